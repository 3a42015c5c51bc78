"""The worm that hunts from below. Its anchor is the middle of its hole."""

from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from creatures import worm
from creatures.campaign import captive, earthworks
from creatures.campaign.staging import Act, once, one_way
from creatures.eyes import Gaze
from kit.atlas import Frame, write_sheet
from kit.motion import cycle, keyed, wave
from kit.rig import Point, aim, bezier, bone, vector
from kit.sculpt import Model, carve
from kit.toon import render

SCALE = 0.85
PITCH = 26
SEGMENT_LENGTH = 15


@dataclass(frozen=True)
class Pose:
    head: Point
    bend: Point  # The body curves toward this point on its way from the hole to the head.
    face: worm.Pose
    pitch: float = -22
    roll: float = 0
    size: float = 1
    spray: float | None = None  # The phase of the flying earth.
    kick: float | None = None  # The phase of the struggle in its belly.


def draw(pose: Pose) -> Frame:
    model = Model(0, PITCH)
    count = max(2, round(pose.head[1] / SEGMENT_LENGTH + abs(pose.head[0]) / 8))
    spine = bezier([(0, 2, 0), pose.bend, vector(0, -8, -6) + pose.head], count + 1)
    back = (0.8, 0.1, -0.6)  # Half turned, so that both its pale belly and its spots show.
    for index, (start, end) in enumerate(pairwise(spine)):
        swollen = pose.kick is not None and index == 2
        material = worm.SADDLE if index == count - 2 and not swollen else worm.SKIN
        worm.add_segment(model, aim(start, end, back), 27 if swollen else 19, material)
        if swollen and pose.kick is not None:
            window = bone(start + (4 * wave(pose.kick), 8, 20), pitch=-20, roll=14 * wave(pose.kick))
            captive.paint_glow(model.parts[-1].on(window @ bone(scale=0.9)), 30)
    head = bone(pose.head, pitch=pose.pitch, roll=pose.roll, scale=pose.size)
    worm.add_head(model, head, pose.face)
    if pose.kick is not None:
        captive.add_feelers(model, head @ bone((6, -5, 22), pitch=30, roll=-75, scale=1.2), pose.kick)
    _cut_at_ground(model)
    earthworks.add_hole(model)
    if pose.spray is not None:
        earthworks.add_spray(model, pose.spray, 52, 8)
    return render(model, SCALE)


def _cut_at_ground(model: Model) -> None:
    """What is still underground must not show below the rim."""
    for part in model.parts:
        if part.bone[1, 3] < 30:
            part.on(bone()).box((0, -30, 0), (50, 30, 50), carve(0.2))


def draw_mound(moment: tuple[float, float]) -> Frame:
    phase, swell = moment
    model = Model(0, PITCH + 6, (2 * swell * wave(2 * phase, 0.25), 0, 0))
    earthworks.add_mound(model, phase, swell)
    earthworks.add_spray(model, phase, 18 + 26 * swell, 6 if swell else 3)
    return render(model, SCALE)


def rise(time: float) -> Pose:
    """It shoots past its full height, and sinks back."""
    height = keyed(time, {0: 8, 0.2: 36, 0.4: 76, 0.6: 98, 0.8: 90, 1: 80})
    gape = keyed(time, {0: 0.6, 0.4: 1.2, 0.8: 1.25, 1: 1})
    return Pose(
        (3 * wave(time), height, 4 * time), (-14 * time, height / 2, -8 * time),
        worm.Pose(gape=gape, gaze=Gaze(toward=(0, -0.15), lid=0.2, slant=26)),
        pitch=keyed(time, {0: -42, 0.6: -32, 1: -16}), roll=-6 * time, size=0.88 + 0.24 * min(1, 2 * time),
        spray=0.8 * time if time < 1 else None,
    )


def full(phase: float) -> Pose:
    sway = wave(phase)
    return Pose((-4 * sway, 84 + 2 * wave(phase, 0.25), -2), (7 * sway, 42, 4),
                worm.Pose(gape=0.3, gaze=Gaze("happy")), roll=7 * sway, kick=phase)


def stunned(phase: float) -> Pose:
    return Pose((46 + 2 * wave(phase), 26, 20), (-14, 108 + 5 * wave(phase, 0.25), -10),
                worm.Pose(gape=0.6, gaze=Gaze("dizzy", spin=phase)), roll=-28 + 7 * wave(phase))


def bake(assets: Path) -> None:
    mound = one_way("mound", draw_mound, {
        "move": Act(cycle(lambda phase: (phase, 0.0), 6), seconds=0.5),
        "quake": Act(cycle(lambda phase: (phase, 1.0), 4), seconds=0.24),
    })
    write_sheet(assets, "digger", mound | one_way("digger", draw, {
        "rise": Act(once(rise, 6), seconds=0.4),
        "full": Act(cycle(full, 4), seconds=0.5),
        "stunned": Act(cycle(stunned, 4), seconds=0.6),
    }))

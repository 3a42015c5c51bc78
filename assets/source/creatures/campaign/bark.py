"""The barkskin as a heavyweight, a fifth larger than Classic's."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from creatures import barkskin, barkskin_clips
from creatures.barkskin import Pose as Body
from creatures.barkskin_looks import HEIGHT, LOOKS, Look
from creatures.campaign import captive
from creatures.campaign.staging import Act, both_ways, once, stage
from creatures.enemy import STRIDE
from creatures.eyes import Gaze
from kit.atlas import Frame, write_sheet
from kit.motion import cycle, keyed, wave
from kit.rig import bone
from kit.toon import render

GROWTH = 1.2


@dataclass(frozen=True)
class Pose:
    body: Body
    struggle: float | None = None  # The phase of the hatchling that tries to climb out of its top.


def draw(look: Look, facing: int, pose: Pose) -> Frame:
    model = stage(facing, barkskin.YAW, barkskin.PITCH, barkskin.SUNK)
    trunk = barkskin.sculpt(model, look, pose.body)
    if pose.struggle is not None:
        at = (0, HEIGHT + 22 + 4 * wave(pose.struggle, 0.25), 4)
        captive.add_head(model, trunk.bone @ bone(at, yaw=24, pitch=-8), pose.struggle)
    return render(model, barkskin.SCALE * GROWTH)


def move(phase: float) -> Pose:
    return Pose(barkskin_clips.move(phase))


def rear(time: float) -> Pose:
    """It ducks, and then towers on one root with its claws up."""
    up = keyed(time, {0: -0.2, 0.33: 0.45, 0.67: 0.88, 1: 1})
    hand = (24 * up, 8 + 38 * up, 8)
    return Pose(Body(
        shift=(0, 9 * up, -4 * up), height=1 + 0.14 * up, pitch=-13 * up, roll=-4 * up, hands=(hand, hand),
        feet=((-4 * time, 22 * time, 18 * time), (0, 0, 0)), gape=0.35 + 0.7 * time, sway=time, scowl=1.3,
        gaze=Gaze(toward=(-0.2, -0.25), lid=0.16, slant=28),
    ))


def full(phase: float) -> Pose:
    right, left = ((-4, 4 + 5 * wave(phase, lag), 16) for lag in (0, 0.5))
    return Pose(Body(
        shift=(0, -4, 0), height=0.93 + 0.03 * wave(phase, 0.25), girth=1.2, roll=3 * wave(phase), gape=0.1,
        hands=(right, left), lick=0.8 * wave(phase), sway=phase, scowl=-0.2, gaze=Gaze("happy"),
    ), struggle=phase)


def stunned(phase: float) -> Pose:
    """It has sat down hard, and its arms hang."""
    hand = (10, -2, -6)
    return Pose(replace(
        barkskin_clips.shoved(phase), shift=(0, -17, -4), height=0.95, roll=8 * wave(phase),
        pitch=-8 + 4 * wave(phase, 0.25), feet=((-10, 8, 32), (8, 8, 32)), hands=(hand, hand), gape=0.3,
    ))


def bake(assets: Path) -> None:
    acts = {
        "move": Act(cycle(move, 8), stride=round(STRIDE * GROWTH)),
        "rear": Act(once(rear, 4), seconds=0.6),
        "full": Act(cycle(full, 4), seconds=0.5),
        "stunned": Act(cycle(stunned, 4), seconds=0.7),
    }
    for number, look in enumerate(LOOKS[:2]):
        write_sheet(assets, f"bark_{number}", both_ways(f"bark/{number}", partial(draw, look), acts))

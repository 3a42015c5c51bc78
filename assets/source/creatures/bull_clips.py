"""The bull's movements in the field, in eight directions."""

from functools import partial
from pathlib import Path

from creatures import bull
from creatures.bull import LEGS, Leg, Pose
from creatures.bull_head import Face
from creatures.eyes import Gaze
from kit.atlas import Clip, write_sheet
from kit.motion import Gait, cycle, draw_all, ground_travel, wave
from kit.rig import Vector, bone

STRIDE = 84
HEADINGS = {"s": 0, "se": 45, "e": 90, "ne": 135, "n": 180, "nw": -135, "w": -90, "sw": -45}


def yaw_of(heading: float) -> float:
    """Diagonals turn toward the camera's axis, along which foreshortening would otherwise flatten them."""
    return heading - 5 * wave(heading / 180)


def ahead(heading: float) -> tuple[float, float]:
    """A glance that makes up for the turn of the head."""
    return 0.22 * wave(heading / 360), 0


def trot(heading: float, phase: float, sweep: float, lift: float) -> dict[Leg, Vector]:
    """Diagonal pairs of hooves move together."""
    gait = Gait(ground_travel(heading, yaw_of(heading), bull.PITCH) * STRIDE / bull.SCALE, sweep, lift)
    return {leg: gait.foot(phase + (0.5 if leg.front == (leg.side > 0) else 0)) for leg in LEGS}


def idle(heading: float, phase: float) -> Pose:
    breath, follow = wave(phase), wave(phase, 0.12)
    blinking = 0.7 < phase < 0.8
    gaze = Gaze("shut" if blinking else "open", ahead(heading))
    return Pose(
        yaw_of(heading), shift=(0, breath * 0.8, 0), height=1 + 0.018 * breath,
        head=bone((0, follow * 0.8, 0), pitch=-1.2 * follow),
        face=Face(gaze, ears=5 * follow - 9 * blinking, bounce=0.3 * follow),
        flutter=phase, wind=0.15, wag=0.8 * wave(phase, 0.3),
    )


def walk(heading: float, phase: float) -> Pose:
    bounce, follow = wave(2 * phase, 0.27), wave(2 * phase, 0.42)
    return Pose(
        yaw_of(heading), shift=(1.5 * wave(phase), 1.5 + 4.5 * bounce, 0), height=1 + 0.03 * bounce,
        pitch=1.5 * follow - 1, roll=3.5 * wave(phase, 0.2), steps=trot(heading, phase, sweep=44, lift=17),
        head=bone((0, 2 * follow, 0), pitch=-2.5 * follow, roll=-5 * wave(phase, 0.28)),
        face=Face(Gaze(toward=ahead(heading)), ears=14 * wave(2 * phase, 0.55), bounce=wave(2 * phase, 0.6)),
        flutter=2 * phase + 0.4, wind=0.8, wag=wave(phase, 0.2), tail_lift=8 * follow,
    )


def push(heading: float, phase: float) -> Pose:
    heave, follow = wave(2 * phase, 0.2), wave(2 * phase, 0.4)
    glare = Gaze(toward=ahead(heading), lid=0.27, slant=22)
    steps = trot(heading, phase, sweep=46, lift=11)
    return Pose(
        yaw_of(heading), shift=(0, 1 + 2 * heave, 1.5 * heave - 3), pitch=11, roll=4.5 * wave(phase, 0.2),
        steps={leg: step - (0, 0, 6 if leg.front else 10) for leg, step in steps.items()},
        head=bone((0, -9 - heave, 2), pitch=3, roll=-4.5 * wave(phase, 0.2)),
        face=Face(glare, "grit", frown=7, ears=16 + 7 * follow, bounce=0.6 * follow),
        flutter=2 * phase, wind=1, wag=0.7 * wave(phase, 0.2), tail_lift=24,
    )


def bake(assets: Path) -> None:
    clips = {}
    for name, heading in HEADINGS.items():
        clips[f"bull/idle/{name}"] = Clip(draw_all(bull.draw, cycle(partial(idle, heading), 8)), seconds=1.6)
        for action, count in (walk, 12), (push, 10):
            frames = draw_all(bull.draw, cycle(partial(action, heading), count))
            clips[f"bull/{action.__name__}/{name}"] = Clip(frames, stride=STRIDE)
    write_sheet(assets, "bull", clips)

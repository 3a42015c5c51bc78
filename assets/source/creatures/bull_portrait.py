"""The bull, large, for the results screen."""

import math
from dataclasses import replace
from functools import partial
from pathlib import Path

from creatures import bull
from creatures.bull import LEGS, Pose
from creatures.bull_head import Face
from creatures.eyes import Gaze
from kit.atlas import Clip, write_sheet
from kit.motion import cycle, draw_all, keyed, wave
from kit.rig import bone, place, vector

SCALE = 1.2
YAW = 42


def cheer(phase: float) -> Pose:
    """Up on his hind legs, hopping and pawing the air."""
    rise = keyed(phase, {0: -3, 0.1: -7, 0.25: 7, 0.48: 14, 0.6: 13, 0.85: 4, 1: -3})
    follow = wave(phase, 0.4)
    pose = Pose(
        YAW, shift=(0, rise - 3, 16), pitch=-31 - 5 * wave(phase, 0.25), height=1 + 0.04 * wave(phase, 0.25),
        head=bone((0, 2, 4), yaw=-6, pitch=29 - 4 * follow, roll=7 * wave(phase, 0.1)),
        face=Face(Gaze("happy"), "laugh", frown=-2, ears=8 - 18 * wave(phase, 0.15), bounce=follow),
        flutter=2 * phase, wind=0.7, wag=wave(2 * phase), tail_lift=18,
    )
    steps = {}
    for leg in LEGS:
        if leg.front:
            paddle = math.tau * phase + leg.side * 1.4
            paw = leg.hip + (leg.side * 14, -30 + 7 * math.sin(paddle), 17 + 7 * math.cos(paddle))
            steps[leg] = place(bull.body_bone(pose), paw) - leg.ankle
        else:
            steps[leg] = vector(leg.side * 3, max(rise - 5, 0), 22)
    return replace(pose, steps=steps)


def glum(phase: float) -> Pose:
    """A long breath in, and a sigh that sinks his head."""
    breath = keyed(phase, {0: 0.15, 0.38: 1, 0.66: -0.6, 0.8: -0.55, 1: 0.15})
    downcast = Gaze(toward=(-0.1, -0.12), lid=0.3 - 0.12 * breath, slant=-24)
    gaze = Gaze("shut") if 0.6 < phase < 0.8 else downcast
    return Pose(
        YAW, shift=(0, 1.5 * breath - 3, 0), pitch=2, height=1 + 0.025 * breath,
        head=bone((0, 3 * breath - 7, 3), yaw=-4, pitch=7 - 4 * breath, roll=-7),
        face=Face(gaze, "frown", frown=-7, ears=9 * breath - 38, bounce=breath - 1),
        flutter=phase, wind=-0.15, wag=0.4 * wave(phase), tail_lift=-105,
    )


def bake(assets: Path) -> None:
    draw = partial(bull.draw, scale=SCALE)
    write_sheet(assets, "bull_portrait", {
        "portrait/bull_cheer": Clip(draw_all(draw, cycle(cheer, 12)), seconds=0.75),
        "portrait/bull_glum": Clip(draw_all(draw, cycle(glum, 8)), seconds=1.8),
    })

"""What the enemy families share: their heading, and the timing and packing of their clips."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from creatures.eyes import Gaze
from kit.atlas import Clip, Frame, write_sheet
from kit.motion import cycle, draw_all

Look = TypeVar("Look")
Pose = TypeVar("Pose")

STRIDE = 70
HEADING = -90

# By frame of a meal: a greedy stare, the snap, a full mouth, the gulp, and bliss.
MEAL_GAZES = {
    **dict.fromkeys((1, 2), Gaze(toward=(-0.25, -0.2), lid=0.14, slant=24)),
    3: Gaze("squeezed"),
    4: Gaze(dilation=0.7),
    **dict.fromkeys((5, 6), Gaze("squeezed")),
    **dict.fromkeys((7, 8), Gaze("happy")),
}
MEAL_LICKS = {7: 0.85, 8: 0, 9: -0.85}


def write_family(
    assets: Path, family: str, looks: Sequence[Look], draw: Callable[[Look, Pose], Frame],
    move: Callable[[float], Pose], eat: Callable[[float], Pose], shoved: Callable[[float], Pose],
) -> None:
    for number, look in enumerate(looks):
        frames = partial(draw_all, partial(draw, look))
        write_sheet(assets, f"{family}_{number}", {
            f"{family}/{number}/move": Clip(frames(cycle(move, 12)), stride=STRIDE),
            f"{family}/{number}/eat": Clip(frames(cycle(eat, 10)), seconds=0.7),
            f"{family}/{number}/shoved": Clip(frames(cycle(shoved, 6)), seconds=0.4),
        })

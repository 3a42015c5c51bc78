"""The shooting galleries' counters. All but the clock are anchored at the screen's origin."""

from pathlib import Path
from random import Random

from interface import emblems
from interface.foliage import sprig
from interface.layers import at, shadowed, stack
from interface.medals import roundel
from interface.palette import BRASS_EDGE, HONEY
from interface.wells import gauge, well
from interface.wood import plank
from kit.atlas import Clip, Frame, write_sheet

_BAR_CENTRE = (1095, 44)
_BAR_WIDTH, _BAR_HEIGHT = 170, 20


def counter(rng: Random, emblem: Frame, y: float) -> Frame:
    """A plank at the screen's left, with a round badge."""
    return shadowed(stack(
        at(sprig(-1, 0.72), 38, y + 2, turn=8),
        at(sprig(1, 0.6), 293, y - 2),
        at(plank(rng, 242, 68), 179, y - 2),
        at(shadowed(stack(roundel(36), emblem), 2), 60, y),
    ))


def _streak() -> Frame:
    return shadowed(stack(
        at(sprig(-1, 0.72), 900, 44),
        at(plank(Random("streak"), 310, 64), 1050, 44),
        at(well(_BAR_WIDTH, _BAR_HEIGHT), *_BAR_CENTRE),
    ))


def bake(assets: Path) -> None:
    parts = {
        "hud/score": counter(Random("score"), emblems.gold_star(42), 46),
        "hud/streak": _streak(),
        "hud/streak_bar": at(gauge(_BAR_WIDTH - 4, _BAR_HEIGHT - 4, HONEY, BRASS_EDGE), *_BAR_CENTRE),
        "hud/clock": shadowed(plank(Random("clock"), 150, 52)),
    }
    write_sheet(assets, "gallery_hud", {name: Clip([part]) for name, part in parts.items()}, "full")

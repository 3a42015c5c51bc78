"""The counters and the pause button. The two planks and the bar are anchored at the screen's origin."""

from pathlib import Path
from random import Random

from interface import emblems, portraits
from interface.foliage import sprig
from interface.layers import at, aura, drawn, shadowed, stack
from interface.medals import roundel
from interface.palette import FOCUS_GLOW, HONEY, LAGOON, SLATE
from interface.relief import Relief, raised
from interface.shapes import pen, slab
from interface.wells import gauge, well
from interface.wood import plank
from kit.atlas import Clip, Frame, write_sheet
from kit.colour import CREAM, Ramp
from kit.curves import moved, spread
from kit.rig import SIDES
from kit.svg import fill

_PLANK_Y, _PLANK_HEIGHT = 43, 68
_BAR_CENTRE = (213, 57.5)
_BAR_WIDTH, _BAR_HEIGHT = 214, 17
_BAR_DIVISIONS = 6


def _saved() -> Frame:
    marks = spread(-_BAR_WIDTH / 2, _BAR_WIDTH / 2, _BAR_DIVISIONS + 1)[1:-1]
    ticks = "".join(pen([(x, -3), (x, 5)], 1.4, SLATE[1], 0.6) for x in marks)
    portrait = stack(roundel(36), at(portraits.hatchling(62), y=-2))
    return shadowed(stack(
        at(sprig(-1, 0.72), 38, 48, turn=8),
        at(sprig(1, 0.72), 349, _PLANK_Y),
        at(plank(Random("saved"), 296, _PLANK_HEIGHT), 206, _PLANK_Y),
        at(stack(well(_BAR_WIDTH, _BAR_HEIGHT), drawn(ticks, _BAR_WIDTH, _BAR_HEIGHT)), *_BAR_CENTRE),
        at(shadowed(portrait, 2), 60, 45),
    ))


def _lost() -> Frame:
    return shadowed(stack(
        at(sprig(-1, 0.72), 916, _PLANK_Y),
        at(plank(Random("lost"), 294, _PLANK_HEIGHT), 1058, _PLANK_Y),
        at(well(176, 42), 1086, _PLANK_Y),
    ))


def _pause(size: float, enamel: Ramp) -> Frame:
    bar = slab(0.12 * size, 0.36 * size, 2)
    bars = "".join(fill(moved(bar, side * 0.11 * size), CREAM) for side in SIDES)
    return stack(roundel(size / 2 - 1.5, enamel), raised(drawn(bars, size, size), Relief(1, ink=1.5)))


def bake(assets: Path) -> None:
    lit_pause = _pause(54, HONEY[::-1])
    parts = {
        "hud/saved": _saved(),
        "hud/bar": at(gauge(_BAR_WIDTH - 4, _BAR_HEIGHT - 3), *_BAR_CENTRE),
        "hud/lost": _lost(),
        "hud/egg": emblems.egg(31),
        "hud/egg_broken": emblems.crossed_shell(30),
        "hud/pause/normal": shadowed(_pause(52, LAGOON)),
        "hud/pause/focus": stack(aura(lit_pause, FOCUS_GLOW, 4, 1.4), lit_pause),
    }
    write_sheet(assets, "hud", {name: Clip([part]) for name, part in parts.items()}, "full")

"""The middle layer: drowned wheels, boilers and pipes, in a dusk that suits every mood."""

from pathlib import Path
from random import Random

from kit.atlas import Frame, write_sheet
from kit.colour import channels
from smoke.hardware import gear, pipe, porthole, strap
from smoke.layer import blank, fog, heights, in_columns, painted
from smoke.metals import IRON, MOSS, OLD_BRASS, alloy
from smoke.pixels import smoothstep
from smoke.relief import Relief
from smoke.shapes import box, disc

_WHEELS = ((110, 432, 96, 20), (244, 462, 54, 10), (790, 424, 84, 20), (905, 460, 50, 10))
_BOILERS = ((420, 420, 42), (570, 440, 32), (1090, 396, 46))
_TANK = alloy(MOSS, IRON, 0.55)


def _boiler(art: Relief, x: float, y: float, radius: float) -> None:
    flue = x + radius * 0.4
    pipe(art, [(flue, y), (flue, y - radius * 2.1)], (14, 12, 16), 3, OLD_BRASS, OLD_BRASS)
    tank = art.plate([disc(x, y, radius), box(x - radius, y, x + radius, 540)], _TANK, rust=0.7)
    for level in (y - 0.45 * radius, y + 0.5 * radius):
        strap(art, [(x - radius, level), (x, level + 6), (x + radius, level)], 7, 7, OLD_BRASS, on=tank)


def draw() -> Frame:
    art = blank()
    for x, y, radius, teeth in _WHEELS:
        gear(art, (x, y), radius, x / 99, OLD_BRASS, teeth, 5, rust=0.9)
    pipe(art, "310,510 318,420 360,388 480,388 610,392 648,424 654,510", (15, 15), 12, _TANK, OLD_BRASS)
    pipe(art, "1090,430 1170,430 1200,450 1204,510", (13, 13), 4, _TANK, OLD_BRASS)
    for boiler in _BOILERS:
        _boiler(art, *boiler)
    for x, y, radius in _BOILERS:
        porthole(art, (x - 6, y + 3), radius * 0.26, rim=OLD_BRASS)
    fog(art, channels("#1e1c3a"), 0.55)
    fog(art, channels("#34385a"), 0.8 * smoothstep(410, 480, heights(art))[..., None])
    return painted(Random(1), art)


def bake(assets: Path) -> None:
    write_sheet(assets, "smoke_works", {"smoke/layer/1": in_columns(draw())})

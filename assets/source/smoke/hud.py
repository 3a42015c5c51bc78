"""The instrument bar above the field, and its cartridges. These are in screen units."""

from pathlib import Path

from interface.shapes import slab
from kit.atlas import DENSITY, Clip, Frame, write_sheet
from kit.colour import INK
from kit.curves import moved
from smoke.hardware import gear, rivets
from smoke.metals import AQUA, BRASS, COPPER, HONEY, IRON, SUN, Metal, alloy, dimmed
from smoke.pixels import to_image
from smoke.relief import Relief
from smoke.shapes import box

_WIDTH, _HEIGHT = 1280, 84
_WELLS = ((24, 264), (290, 900), (926, 1186))
_WELL_TOP, _WELL_BOTTOM = 14, 66
_RESOLUTION = 2 * DENSITY
_MARGIN = 8


def _well(art: Relief, left: float, right: float) -> None:
    width, height = right - left, _WELL_BOTTOM - _WELL_TOP
    centre = (left + width / 2, _WELL_TOP + height / 2)
    opening = moved(slab(width, height, 7), *centre)
    art.paint(opening, "#140e28")
    art.paint(moved(slab(width - 16, 10, 5), centre[0], _WELL_BOTTOM - 8), "#283058", 0.6, soft=4)
    art.plate(moved(slab(width + 10, height + 10, 11), *centre), BRASS, holes=opening, rust=0.45)


def bar() -> Frame:
    art = Relief(_WIDTH, _HEIGHT, _RESOLUTION, _MARGIN)
    for left, right in ((-20, 277), (277, 913), (913, 1199), (1199, 1300)):
        art.plate(box(left, -4, right, 78), IRON, 6, rust=0.5)
    for x in (10, 277, 913):
        gear(art, (x, 27), 15, 0.1, COPPER)
        gear(art, (x, 53), 14, 0.35, BRASS)
    for left, right in _WELLS:
        _well(art, left, right)
    rivets(art, "1198,12 1198,66", 4, 2.2)
    rivets(art, "14,4 1194,4", 60, 1.7, alloy(IRON, BRASS, 0.6))
    art.paint(box(-20, 80, 1300, _HEIGHT), INK)
    art.plate(box(-20, 74, 1300, 82.5), BRASS, 3, rust=0.5)
    rivets(art, "10,78.2 1270,78.2", 43, 2)
    spare = round(_MARGIN * _RESOLUTION)
    return Frame(to_image(art.pixels[spare:-spare, spare:-spare]), (0, 0), _RESOLUTION)


def cartridge(charge: Metal, case: Metal, halo: float) -> Frame:
    art = Relief(8, 36, 2 * _RESOLUTION, _MARGIN)
    art.plate("4,0! 7,5 7.6,12 7.6,25! .4,25! .4,12 1,5", charge, ink=0.6)
    art.plate(box(0.2, 23, 7.8, 34), case, ink=0.6)
    art.plate(box(-0.2, 33.4, 8.2, 36), dimmed(case, 0.1), ink=0.6)
    art.aura(3, charge[1], halo)
    return Frame(to_image(art.pixels), (4 + _MARGIN, 18 + _MARGIN), art.resolution)


def bake(assets: Path) -> None:
    write_sheet(assets, "smoke_hud", {"smoke/hud": Clip([bar()]),
                                      "smoke/ammo/plain": Clip([cartridge(AQUA, BRASS, 0)]),
                                      "smoke/ammo/powered": Clip([cartridge(SUN, HONEY, 1.2)])})

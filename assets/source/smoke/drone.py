"""The hive's worker: half hornet, half torpedo."""

from functools import partial
from pathlib import Path

from kit.atlas import Frame, write_sheet
from kit.curves import loop, ribbon
from kit.motion import wave
from smoke.anatomy import eye, fin
from smoke.field import looped
from smoke.hardware import gear, propeller, rivets, strap
from smoke.metals import AQUA, BRASS, COPPER, IRON, IVORY, SLATE, STEEL, SUN, Metal, alloy
from smoke.relief import Relief
from smoke.shapes import disc


def _wings(art: Relief, phase: float) -> None:
    for aim, length in ((-92, 36), (-40, 42)):
        with art.hinged((0, 0), aim + 24 * wave(3 * phase, aim / 300), length, to=(56, 36)):
            art.plate(loop("0,0! .5,-.22 .9,-.18 1,0 .7,.16"), alloy(AQUA, IVORY, 0.5), 3)
            art.pen("0.05,0 .5,-.04 .9,-.04", 0.03, "#a4582a")


def draw(head: Metal, screw: bool, phase: float) -> Frame:
    art = Relief(115, 95)
    if screw:
        propeller(art, (106, 55), 30, 2 * phase, COPPER)
    else:
        fin(art, (92, 55), 16 * wave(phase), 90, (30, 22, 22, 30), COPPER)
    _wings(art, phase)
    for index, x in enumerate((38, 56, 74)):
        kick = 5 * wave(phase, index / 4)
        art.plate(ribbon([(x, 70), (x + 6 + kick / 2, 83), (x - 3 + kick, 95)], (7, 5, 0.5)), head)
    belly = art.plate("40,34 70,31 102,55 70,79 40,77", BRASS)
    strap(art, "64,26 71,55 64,84", 8, 4, IRON, on=belly)
    strap(art, "81,30 86,55 81,80", 6, 3, IRON, on=belly)
    art.plate("-1,61! 17,49! 19,68!", STEEL)
    art.plate(disc(36, 55, 26), head, rust=0.6)
    eye(art, (32, 56), 14, "#f04820", -0.25, 0.38, SUN)
    art.plate("11,53! 19,37 37,31 54,37! 51,44! 31,47", IRON, 3)
    rivets(art, "20,44 33,38 47,38", 3)
    gear(art, (58, 37), 7, phase, teeth=8)
    art.outline()
    return art.frame()


def bake(assets: Path) -> None:
    write_sheet(assets, "smoke_drone", {"smoke/drone/0": looped(partial(draw, COPPER, False), 0.5),
                                        "smoke/drone/1": looped(partial(draw, SLATE, True), 0.45)})

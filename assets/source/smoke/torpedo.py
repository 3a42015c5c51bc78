"""The kraken's missile: a grinning little shark with a propeller."""

from pathlib import Path

from kit.atlas import Frame, write_sheet
from kit.motion import wave
from smoke.anatomy import eye, teeth
from smoke.field import looped
from smoke.hardware import porthole, propeller, strap
from smoke.metals import GULLET, HONEY, IVORY, RUBY, STEEL, SUN
from smoke.relief import Relief


def draw(phase: float) -> Frame:
    art = Relief(90, 40)
    art.plate("54,12! 68,0! 79,0! 73,20! 79,40! 68,40! 54,28!", SUN, 2)
    propeller(art, (85, 20), 18, phase)
    hull = art.plate("0,20 10,7 32,3 58,7 82,17! 82,23! 58,33 32,37 10,33", STEEL)
    art.plate("-4,0! 36,0! 39,20 36,40! -4,40!", SUN, 2, on=hull)
    art.plate("2,23! 16,24 31,20! 24,30 10,31", GULLET, 1, on=hull)
    teeth(art, "7,23.5 16,24 27,21.5", (-5, -6, -6, -4), 4)
    strap(art, "37,0 40,20 37,40", 5, 5, on=hull)
    eye(art, (21, 14), 4.6, "#f04820", -0.2, 0.36, IVORY, RUBY)
    art.pen("13,13 20,10 29,7", 3)
    porthole(art, (54, 20), 6.5, HONEY)
    art.outline()
    art.aura(5, "#ffb060", 0.9 + 0.4 * wave(phase))
    return art.frame()


def bake(assets: Path) -> None:
    write_sheet(assets, "smoke_torpedo", {"smoke/torpedo/0": looped(draw, 0.25, 8)})

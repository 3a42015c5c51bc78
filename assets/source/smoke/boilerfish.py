"""The first angler: a fat boiler with an underbite and a fire in its throat."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from kit.atlas import Frame, write_sheet
from kit.colour import WHITE
from kit.curves import loop, moved, oval
from kit.motion import wave
from smoke.anatomy import eye, fin, teeth
from smoke.field import looped
from smoke.hardware import gear, pipe, propeller, rivets, strap
from smoke.metals import (AMETHYST, AQUA, BRASS, COPPER, GULLET, HONEY, IRON, LIME, OLIVE, RUBY, STEEL, SUN,
                          VERDIGRIS, Metal, dimmed)
from smoke.relief import Relief


@dataclass(frozen=True)
class Look:
    shell: Metal
    fins: Metal
    lamp: Metal
    fire: Metal
    bites: int  # In each cycle.
    gape: float
    seconds: float
    screw: bool = False  # A propeller for a tail.
    spiked: bool = False  # Spikes for a dorsal fin.


LOOKS = (Look(COPPER, VERDIGRIS, SUN, HONEY, bites=1, gape=7, seconds=0.8),
         Look(AMETHYST, RUBY, LIME, LIME, bites=2, gape=6, seconds=0.7, screw=True),
         Look(OLIVE, COPPER, AQUA, HONEY, bites=1, gape=8, seconds=0.9, spiked=True))


def _fins(art: Relief, look: Look, phase: float) -> None:
    if look.screw:
        pipe(art, "180,98 200,98 214,98", (12, 8, 8), 2, STEEL)
        propeller(art, (216, 98), 50, 2 * phase)
    else:
        with art.hinged((186, 98), scale=(0.92 + 0.1 * wave(2 * phase), 1)):
            fin(art, (186, 98), 14 * wave(phase), 104, (56, 46, 39, 46, 54), look.fins)
    if look.spiked:
        teeth(art, "146,50 164,64 178,88", [size + 5 * wave(phase, size / 20) for size in (44, 52, 40, 30)],
              10, STEEL)
    else:
        fin(art, (160, 66), -46 + 8 * wave(phase, 0.3), 60, (48, 54, 50, 38), look.fins)
    fin(art, (152, 130), 42 - 9 * wave(phase, 0.2), 54, (42, 44, 36), look.fins)


def _throat(art: Relief, look: Look, phase: float) -> None:
    throat = art.plate("50,74 100,60 130,110 110,140 60,142 44,122 58,102", GULLET, 2)
    art.paint(oval(100, 112, 40, 26), look.fire[0], 0.95, soft=6, on=throat)
    art.paint(oval(100, 112, 24 + 4 * wave(3 * phase), 15), look.fire[3], soft=4, on=throat)
    teeth(art, "46,78 68,84 92,98", (-17, -22, -14, -17, -11), 6)


def _boiler(art: Relief, look: Look, phase: float) -> None:
    pipe(art, "168,98 182,98 194,98", (40, 28, 17), 2)
    hull = art.plate("38,76! 54,50 90,31 134,34 168,58 184,96 170,132 138,153 104,148! 108,118 94,96 68,83",
                     look.shell, rust=0.6)
    art.plate("96,128! 140,122 188,100! 184,164! 96,164!", BRASS, 2, on=hull, rust=1)
    strap(art, "118,26 134,62 139,100 130,158", 8, 10, on=hull)
    strap(art, "158,44 171,88 164,142", 5, 9, IRON, on=hull)
    window = oval(153, 80, 11.5, 14.5)
    art.plate(window, dimmed(IRON, 0.6), 1)
    gear(art, (155, 73), 9, phase, teeth=8)
    gear(art, (151, 87), 8, -phase, look.fins, 8)
    art.plate(oval(153, 80, 14, 17), BRASS, holes=window)
    strap(art, "37,75 68,81 95,94 108,116", 7, 8)
    rivets(art, "64,49 88,37 114,36", 7)


def _jaw(art: Relief, look: Look) -> None:
    teeth(art, "26,122 56,134 96,130", (30, 36, 22, 27, 17, 13), 6.5)
    art.plate("16,113! 42,128 76,132 110,114 124,128 108,153 68,163 33,150", look.shell, rust=0.9)
    strap(art, "15,114 42,130 76,134 110,118", 9, 9)
    rivets(art, "42,147 70,155 100,147", 6)


def _lure(art: Relief, look: Look, phase: float) -> None:
    sway = 4 * wave(phase, 0.16)
    x = 15 + sway
    pipe(art, [(88, 40), (76, 13), (48, 3), (23 + sway / 2, 11), (x, 28)], (7, 4.5, 3.5), 7, BRASS, IRON)
    with art.hinged((x, 28), -16 * wave(phase, 0.3)):
        art.plate(oval(x, 45, 11, 12), look.lamp)
        art.plate(moved(loop("-11,3! -6,-5 0,-7 6,-5 11,3!"), x, 34), BRASS)
        art.outline()
        art.glow(x, 47, 30, look.lamp[1], 0.85 + 0.15 * wave(2 * phase))
        art.glow(x, 47, 14, WHITE)


def draw(look: Look, phase: float) -> Frame:
    art = Relief(228, 169)
    _fins(art, look, phase)
    pipe(art, [(128, 46), (132, 28), (137, 8 + 3 * wave(2 * phase))], (15, 14, 15, 23), 2)
    _throat(art, look, phase)
    _boiler(art, look, phase)
    with art.hinged((112, 122), look.gape * (wave(look.bites * phase) + 1) - 8):
        _jaw(art, look)
    fin(art, (128, 116), 12 + 18 * wave(2 * phase), 58, (32, 38, 37, 29), look.fins)
    gear(art, (116, 120), 18, phase, spokes=5)
    eye(art, (94, 64), 14, "#f04820", -0.28 + 0.06 * wave(phase), 0.33, SUN, IRON)
    with art.hinged((114, 46), -4 * wave(look.bites * phase)):
        art.plate("72,62! 76,47 96,39 116,42! 114,50! 94,54", IRON, 3)
        rivets(art, "80,54 96,46 110,45", 4)
    _lure(art, look, phase)
    return art.frame()


def bake(assets: Path) -> None:
    for index, look in enumerate(LOOKS):
        clip = looped(partial(draw, look), look.seconds)
        write_sheet(assets, f"smoke_angler1_{index}", {f"smoke/angler1/{index}": clip})

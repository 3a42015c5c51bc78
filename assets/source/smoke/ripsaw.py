"""The second angler: a lean wedge with a saw for a dorsal fin, open ribs and a caged lantern."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from kit.atlas import Frame, write_sheet
from kit.colour import WHITE
from kit.curves import loop, moved, oval, ribbon
from kit.motion import wave
from smoke.anatomy import eye, fin, teeth
from smoke.field import looped
from smoke.hardware import gear, pipe, rivets, strap
from smoke.metals import (BRASS, COPPER, GULLET, HONEY, IRON, IVORY, PINK, RUBY, STEEL, VERDIGRIS, Metal,
                          dimmed)
from smoke.relief import Relief
from smoke.shapes import box, saw


@dataclass(frozen=True)
class Look:
    shell: Metal
    trim: Metal
    lamp: Metal
    bites: int  # In each cycle.
    seconds: float


LOOKS = (Look(VERDIGRIS, COPPER, PINK, bites=1, seconds=0.7), Look(RUBY, STEEL, HONEY, bites=2, seconds=0.8))


def _stern(art: Relief, look: Look, phase: float) -> None:
    art.plate(moved(saw(16), 124, 46, -phase * 67.5, 44), STEEL, 2)
    gear(art, (124, 46), 24, -phase, look.trim, spokes=5)
    for index, (x, y) in enumerate(((156, 34), (168, 52))):
        stroke = 3 * wave(2 * phase, index / 2)
        pipe(art, [(x - 14, y + 44), (x - 2, y + 22), (x + 8, y + stroke)], (9, 9, 13), 2, look.trim)
    with art.hinged((176, 96), 7 * wave(phase), (0.92 + 0.12 * wave(phase, 0.25), 1)):
        art.plate("172,96! 184,66 212,38! 203,72 197,96! 203,120 211,154! 185,126", look.trim, 5, rust=0.8)
        art.pen("180,94 190,72 204,51", 1.3, opacity=0.6)
        art.pen("180,98 190,120 204,143", 1.3, opacity=0.6)


def _ribcage(art: Relief, look: Look, phase: float) -> None:
    fin(art, (132, 124), 52 + 10 * wave(phase, 0.4), 46, (44, 46, 38), look.trim)
    art.plate("104,62 150,72 180,96 150,122 104,134", dimmed(IRON, 0.55), 4)
    gear(art, (132, 100), 19, phase, spokes=5)
    gear(art, (156, 95), 12, -phase, COPPER, 8, 4)
    art.glow(132, 100, 30, "#ff8030", 0.5)
    for x, half in ((164, 17), (147, 26), (128, 33)):
        art.plate(ribbon([(x - 5, 96 - half), (x + 3, 96), (x - 6, 96 + half * 1.1)], (7, 5, 1.5)), IVORY)
    back = "104,56 140,64 166,80 182,96"
    art.plate(ribbon(back, (24, 19, 14, 11)), look.shell, rust=0.6)
    rivets(art, back, 11)
    gear(art, (180, 96), 10, phase, teeth=8)


def _jaws(art: Relief, look: Look, phase: float) -> None:
    throat = art.plate("44,92 100,84 116,112 96,140 50,142 58,116", GULLET, 2)
    art.paint(oval(94, 118, 30, 18), look.lamp[0], soft=5, on=throat)
    with art.hinged((104, 116), 3 + 9 * wave(look.bites * phase)):
        teeth(art, "28,143 60,139 88,124", (26, 17, 21, 14, 11), 4.5)
        art.plate("20,142! 62,136 96,114! 114,124 96,148 54,159", look.shell)
        strap(art, "20,143 62,138 96,118", 5, 8)
    teeth(art, "16,94 50,96 86,106", (-25, -34, -17, -23, -14, -15, -9), 4.5)


def _head(art: Relief, look: Look, phase: float) -> None:
    skull = art.plate("2,90! 32,72 60,48 94,39 116,58 121,94 112,126! 92,107 54,96", look.shell)
    art.plate("-4,100! 14,60! 44,56! 40,80 46,104!", look.trim, 2, on=skull)
    rivets(art, "36,77 35,84 37,90", 3)
    strap(art, "100,34 114,62 117,96 108,130", 9, 8, look.trim, on=skull)
    strap(art, "2,90 54,95 90,105 104,118", 5.5, 11)
    fin(art, (108, 116), 52 + 16 * wave(2 * phase), 50, (38, 46, 42, 32), RUBY, IVORY)
    gear(art, (104, 116), 13, -phase, teeth=9)
    gear(art, (78, 72), 21, phase, teeth=14)
    eye(art, (78, 72), 13, look.lamp[0], -0.25, 0.36, IVORY, IRON)
    art.plate("56,72! 60,56 78,48 102,50! 96,60! 76,63", look.trim, 3)
    rivets(art, "64,62 78,55 94,54", 4)


def _lantern(art: Relief, look: Look, phase: float) -> None:
    x = 14 + 3 * wave(phase)
    pipe(art, [(76, 44), (68, 16), (46, 3), (24, 4), (x, 14)], (7, 4.5, 3.5), 6)
    with art.hinged((0, 12), -15 * wave(phase, 0.15), to=(x, 12)):
        art.plate(loop("-7,22! 7,22! 11,38! 6,48! -6,48! -11,38!"), look.lamp, 5)
        bars = [ribbon([(at * 0.6, 22), (at, 37), (at * 0.6, 48)], (1.5, 1.5)) for at in (-10.5, -4, 4, 10.5)]
        art.plate([*bars, box(-7, 47, 7, 51), loop("0,12! 11,24! -11,24!")], BRASS, ink=0.5)
        art.outline()
        art.glow(0, 36, 30, look.lamp[1])
        art.glow(0, 36, 14, WHITE)


def draw(look: Look, phase: float) -> Frame:
    art = Relief(213, 165)
    for part in (_stern, _ribcage, _jaws, _head, _lantern):
        part(art, look, phase)
    return art.frame()


def bake(assets: Path) -> None:
    for index, look in enumerate(LOOKS):
        clip = looped(partial(draw, look), look.seconds)
        write_sheet(assets, f"smoke_angler2_{index}", {f"smoke/angler2/{index}": clip})

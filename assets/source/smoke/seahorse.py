"""The player: a crowned clockwork seahorse with a cannon for a snout."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from kit.atlas import Frame, write_sheet
from kit.colour import WHITE
from kit.curves import loop, moved, oval, ribbon, star
from kit.motion import wave
from smoke.anatomy import eye, fin, teeth, tentacle
from smoke.field import looped
from smoke.hardware import gear, porthole, strap
from smoke.metals import AQUA, BRASS, HONEY, IVORY, ROYAL, RUBY, SUN, Metal
from smoke.relief import Relief
from smoke.shapes import box, disc, evenly, rippled, sparkle, toward

_MANE = (((32, 76), 168, 26), ((31, 62), 180, 32), ((33, 48), 194, 36), ((38, 37), 210, 39),
         ((48, 30), 230, 34))


@dataclass(frozen=True)
class Look:
    shell: Metal
    belly: Metal
    mane: Metal
    light: Metal
    powered: bool


PLAIN = Look(ROYAL, IVORY, RUBY, AQUA, powered=False)
POWERED = Look(SUN, AQUA, HONEY, AQUA, powered=True)


def _mane(art: Relief, look: Look, phase: float) -> None:
    for index, (root, aim, length) in enumerate(_MANE):
        with art.hinged((0, 0), aim + 9 * wave(phase, index * 0.16), to=root):
            spine = [(0, 0), (length * 0.5, 3), (length * 0.8, 0), (length, 5)]
            art.plate(ribbon(spine, (11, 15, 9, 0)), look.mane)


def _tail(art: Relief, look: Look, phase: float) -> None:
    spine = rippled("54,116 42,142 40,164 54,181 77,182 91,168 84,153 71,156 74,167", phase, 3.5)
    teeth(art, spine[:10], (-20, -24, -22, -19, -16, -13), 8, BRASS)
    tentacle(art, spine, (40, 28, 21, 17, 14, 12, 10, 8, 5), 14, look.shell)
    if look.powered:
        art.paint([disc(x, y, 2.2) for x, y in evenly(spine, 27)[0][3:-2:2]], WHITE, soft=0.4)


def _body(art: Relief, look: Look, phase: float) -> None:
    trunk = art.plate("46,34 31,50 30,72 28,98 32,122 48,139 70,135 90,120 98,97 88,76 69,64 70,44",
                      look.shell)
    scale = loop("0,-8! 48,-12! 48,3! 22,6 0,1!")
    for y in range(126, 60, -11):
        art.plate(moved(scale, 54, y), look.belly, 2, ink=0.7, shadow=0.7, on=trunk)
    strap(art, "54,56 54,76 60,98 57,120 46,142", 5.5, 8, on=trunk)
    strap(art, "26,66 48,73 78,66", 6, 5, on=trunk)
    gear(art, (78, 98), 17, phase, teeth=12)
    porthole(art, (78, 98), 12.5, look.light)
    fin(art, (46, 94), 128 + 18 * wave(2 * phase), 62, (21, 27, 27, 21), look.light)
    gear(art, (46, 94), 7, -phase, teeth=8)


def _crown(art: Relief) -> None:
    art.plate("48,29! 42,9! 53,16! 60,1! 67,14! 78,6! 76,27!", BRASS, 3)
    art.plate([disc(42, 9, 2.4), disc(60, 2, 2.8), disc(78, 6, 2.4)], IVORY)
    art.plate(moved(star(2, 4.4, 3), 61, 16), RUBY, ink=0.6)


def _head(art: Relief, look: Look, phase: float) -> None:
    art.plate(ribbon("84,48 100,49 110,49 117,49", (17, 12, 12, 14, 22)), BRASS)
    art.plate(oval(117, 49, 3.6, 11.5), BRASS)
    art.plate(oval(118, 49, 1.8, 8), look.light, ink=0.5)
    art.plate(box(101.4, 41.6, 104.6, 56.4), RUBY)
    face = art.plate("36,42 45,27 64,21 82,28 89,38 96,41! 96,57! 84,60 68,68 47,64", IVORY)
    art.plate("30,58! 30,16! 96,16! 98,44! 86,39 74,27 58,31 51,46", look.shell, 2, on=face)
    strap(art, "94,36 95,49 94,62", 4, 3, on=face)
    art.paint(oval(68, 59, 7, 3.6), "#ff8080", 0.6, soft=1, on=face)
    art.pen("90,54 83,59 76,57", 1.5)
    eye(art, (71, 42), 10.4, "#ff9820" if look.powered else "#20b0c8", 0.24, 0.45)
    art.plate("58,32! 65,26 77,28 86,37! 75,33 66,31", BRASS)
    gear(art, (46, 52), 9.5, phase, teeth=9)
    art.plate(disc(46, 52, 3.4), RUBY)


def _blaze(art: Relief, phase: float) -> None:
    heart = (78, 98)
    art.glow(*heart, 36 + 5 * wave(2 * phase), "#b0fff8", 0.9)
    art.paint(sparkle(*heart, 17 + 4 * wave(2 * phase), 90 * phase), WHITE)
    art.aura(3, "#fffbd0", 3)
    art.aura(11 + 1.5 * wave(2 * phase), "#ffc030", 1.2)
    for index in range(6):
        x, y = toward((0, 0), 1, (index + phase) * 60)
        art.paint(sparkle(60 + 58 * x, 98 + 90 * y, 6 + 2.5 * wave(2 * phase, index / 2 + phase / 2)), WHITE)


def draw(look: Look, phase: float) -> Frame:
    art = Relief(120, 190)
    fin(art, (36, 108), 180 + 14 * wave(2 * phase), 92 + 10 * wave(2 * phase, 0.25), (30, 36, 38, 37, 31),
        look.light)
    _mane(art, look, phase)
    _tail(art, look, phase)
    _body(art, look, phase)
    with art.hinged((58, 58), 1.5 * wave(phase, 0.16)):
        _crown(art)
        _head(art, look, phase)
    art.outline()
    art.glow(119, 49, 14, "#50f0ff", 0.8)
    if look.powered:
        _blaze(art, phase)
    return art.frame()


def bake(assets: Path) -> None:
    write_sheet(assets, "smoke_player", {"smoke/player/plain": looped(partial(draw, PLAIN), 0.7),
                                         "smoke/player/powered": looped(partial(draw, POWERED), 0.5)})

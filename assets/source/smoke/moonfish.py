"""The moonfish: a drowsy, cratered pearl in a silver crescent."""

from pathlib import Path

from kit.atlas import Frame, write_sheet
from kit.colour import WHITE
from kit.curves import moved, oval, star
from kit.motion import wave
from smoke.anatomy import eye, fin
from smoke.field import looped
from smoke.hardware import gear, rivets
from smoke.metals import AQUA, PEARL, PINK, SLATE, SUN, alloy
from smoke.relief import Relief
from smoke.shapes import disc, sparkle, toward

_CENTRE = (66, 75)
_CRATERS = ((62, 34, 8), (80, 52, 5), (38, 110, 5), (58, 120, 7), (40, 36, 4), (76, 108, 3.5))
_VEIL = alloy(PEARL, AQUA, 0.5)
_SILVER = alloy(PEARL, SLATE, 0.45)


def _moon(art: Relief, phase: float) -> None:
    moon = art.plate(disc(*_CENTRE, 61), PEARL)
    for x, y, radius in _CRATERS:
        art.paint(disc(x, y, radius), "#9ca0e0", 0.8, on=moon)
        art.paint(disc(x + radius * 0.2, y + radius * 0.25, radius * 0.75), "#d4dcfc", on=moon)
    art.plate(disc(*_CENTRE, 64), _SILVER, 3, holes=disc(44, 75, 60), on=moon)
    rivets(art, "92,28 110,50 116,75 110,100 92,122", 9, 1.9, SUN)
    fin(art, (74, 84), 14 + 18 * wave(phase), 60, (26, 33, 33, 26), _VEIL, PEARL)
    gear(art, (74, 84), 8, phase, SUN, 8)


def _face(art: Relief, phase: float) -> None:
    ball = eye(art, (38, 66), 13, "#7868e8", -0.2, 0.5, PEARL, _SILVER)
    art.plate(oval(38, 50 + 1.5 * wave(phase), 20, 11), _SILVER, 2, on=ball)
    art.paint(oval(42, 88, 9, 5), "#ff90c0", 0.7, soft=1.2)
    pout = 1 + 0.2 * wave(phase)
    art.plate(oval(7, 86, 6, 7.5 * pout), PINK)
    art.paint(oval(5.5, 86, 2, 3 * pout), "#601850")


def draw(phase: float) -> Frame:
    art = Relief(150, 150)
    sway = 9 * wave(phase)
    fin(art, (88, 38), -42 + sway, 64, (36, 45, 52, 43), _VEIL, PEARL)
    fin(art, (88, 112), 42 + sway, 64, (43, 52, 45, 36), _VEIL, PEARL)
    fin(art, (116, 75), -1.4 * sway, 100, (33, 32, 32, 32, 33), _VEIL, PEARL)
    art.plate(moved(star(5, 9, 5), 30, 14, 72 * phase), SUN, 2)
    _moon(art, phase)
    _face(art, phase)
    art.outline(1.2, "#302870")
    art.aura(12, "#c8e8ff", 1.4 + 0.25 * wave(phase))
    for index in range(5):
        art.paint(sparkle(*toward((75, 75), 76, index * 72 - 8), 5 + 3.5 * wave(phase, index * 0.4)), WHITE)
    return art.frame()


def bake(assets: Path) -> None:
    write_sheet(assets, "smoke_moonfish", {"smoke/moonfish/0": looped(draw, 0.8, 8)})

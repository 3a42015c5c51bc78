"""The hive: an ironclad whale with a honeycomb on its back and a drone behind each porthole."""

from pathlib import Path

from kit.atlas import Frame, write_sheet
from kit.curves import moved, oval, star
from kit.motion import wave
from smoke.anatomy import eye, teeth, tentacle
from smoke.field import looped
from smoke.hardware import gear, pipe, porthole, rivets, strap
from smoke.metals import BRASS, COPPER, GULLET, HONEY, IRON, IVORY, SLATE, SUN, VERDIGRIS, alloy, dimmed
from smoke.relief import Relief
from smoke.shapes import disc, rippled

_BELLY = alloy(IVORY, IRON, 0.2)
_PLEAT = "#5a3c68"
_CURL = "0,0 -4,24 2,46 16,56 27,48 23,37 16,41"
_FAR_ARMS = ((118, 164), (186, 166), (252, 158), (316, 140))
_NEAR_ARMS = ((150, 164), (218, 163), (284, 150))
_HOOPS = ((140, 36, 178), (192, 40, 178), (244, 56, 170), (290, 76, 156), (326, 86, 140))
_PORTHOLES = ((169, 92, 16), (221, 97, 15), (270, 106, 12), (311, 112, 8.5))


def _arms(art: Relief, phase: float) -> None:
    for roots, shade in ((_FAR_ARMS, 0.35), (_NEAR_ARMS, 0)):
        for x, y in roots:
            with art.hinged((0, 0), (150 - x) / 7, (-1 if x < 160 else 1, 1), to=(x, y)):
                tentacle(art, rippled(_CURL, phase + x / 170, 6) * (1 + max(0, x - 200) / 300),
                         (20, 15, 10, 6, 2), 11, dimmed(COPPER, shade), dimmed(BRASS, shade))


def _hive(art: Relief, phase: float) -> None:
    for index, (x, y, width) in enumerate(((66, 16, 13), (90, 7, 15))):
        top = y + 3 * wave(2 * phase, index / 2)
        pipe(art, [(x - 3, 54), (x - 2, 32), (x, top)], (width, width, width * 1.5), 2, COPPER)
    dome = art.plate("126,60 140,24 186,2 234,20 256,70", BRASS, rust=0.8)
    for row in range(5):
        for column in range(9):
            cell = moved(star(3, 6.9, 6.9), 130 + column * 15.5 + row % 2 * 7.7, 9 + row * 13.4)
            lit = wave(phase, (column * 3 + row * 5) / 7) > -0.7
            art.plate(cell, HONEY if lit else dimmed(COPPER, 0.3), 2, ink=0.8, shadow=0, on=dome)


def _flukes(art: Relief, phase: float) -> None:
    with art.hinged((352, 78), 9 * wave(phase) - 2):
        flukes = art.plate("346,84! 320,58 304,16! 332,28 352,42! 371,23 398,16! 390,54 362,84!", SLATE, 9)
        strap(art, "302,15 330,28 352,44", 7, 4, on=flukes)
        strap(art, "352,44 371,24 400,16", 7, 4, on=flukes)


def _hull(art: Relief) -> None:
    hull = art.plate("2,92 12,54 52,38 130,41 210,50 270,76 318,94 340,86 348,66! 366,70! 366,104 334,134 "
                     "270,158 190,174 124,170! 112,138 70,130 14,126", SLATE, rust=0.75)
    art.plate("100,136! 190,140 280,126 336,112 374,84! 380,150! 200,190! 100,180!", _BELLY, 2, on=hull)
    for y in (8, 16, 24):
        pleat = [(110, 138 + y), (190, 141 + y), (280, 126 + y * 0.8), (340, 110 + y * 0.6)]
        art.pen(pleat, 1.6, _PLEAT, 0.8, on=hull)
    art.plate("-6,30! 56,30! 42,80 46,140! -6,140!", VERDIGRIS, 2, on=hull)
    strap(art, "58,32 44,80 48,138", 7, 9, on=hull)
    for x, top, bottom in _HOOPS:
        hoop = [(x - 6, top), (x + 4, (top + bottom) / 2), (x - 2, bottom)]
        strap(art, hoop, 6, (bottom - top) // 11, on=hull)
    strap(art, "338,76 352,84 372,82", 6, 3, on=hull)
    rivets(art, "66,54 130,54 210,63 280,90", 26, 1.1, SLATE)
    rivets(art, "19,64 13,90 19,116", 6)


def _portholes(art: Relief, phase: float) -> None:
    for x, y, radius in _PORTHOLES:
        porthole(art, (x, y), radius)
        with art.hinged((0, 0), scale=radius, to=(x, y + radius * 0.15 * wave(phase, x / 200))):
            art.paint([oval(0, 0, 0.34, 0.27), moved(star(3, 0.24, 0.12), 0.42, 0, 30)], "#8a2820", 0.85)
            art.paint(disc(-0.14, -0.05, 0.08), "#fff0a0")


def _face(art: Relief, phase: float) -> None:
    with art.hinged((120, 146), -4 - 4 * wave(phase)):
        teeth(art, "24,148 64,150 104,146", (12, 14, 13, 13, 12, 11, 9), 7)
        art.plate("10,144! 60,148 116,140 134,154 118,176 64,182 24,170", _BELLY, rust=0.8)
        art.pen("24,158 66,164 120,158", 1.6, _PLEAT, 0.8)
        art.pen("40,170 76,174 116,168", 1.6, _PLEAT, 0.8)
        strap(art, "9,144 60,149 118,142", 6, 11)
    strap(art, "10,124 66,129 104,134 122,146", 6, 11)
    gear(art, (124, 150), 16, phase, spokes=5)
    eye(art, (100, 102), 14, "#f08020", -0.25 + 0.1 * wave(phase), 0.38, SUN)
    art.plate("81,103! 84,88 101,82 116,88 120,97! 100,98", SLATE, 6)
    art.plate("74,94! 84,78 104,73 124,80! 102,81 88,85", BRASS)


def _flipper(art: Relief, phase: float) -> None:
    with art.hinged((176, 134), 12 * wave(phase, 0.2)):
        flipper = art.plate("168,128! 200,128 232,146 250,170! 212,164 178,148", VERDIGRIS, 8)
        strap(art, "168,128 200,129 232,147 250,170", 6, 7, on=flipper)
    gear(art, (176, 137), 13, -phase)


def draw(phase: float) -> Frame:
    art = Relief(400, 227)
    _arms(art, phase)
    _hive(art, phase)
    _flukes(art, phase)
    throat = art.plate("20,120 120,110 130,150 70,162 28,160", GULLET, 1)
    art.paint(oval(74, 142, 46, 11), "#ff8020", soft=4, on=throat)
    _hull(art)
    _portholes(art, phase)
    _face(art, phase)
    _flipper(art, phase)
    art.outline(1.5)
    return art.frame()


def bake(assets: Path) -> None:
    write_sheet(assets, "smoke_hive", {"smoke/hive/0": looped(draw, 0.9, 8)})

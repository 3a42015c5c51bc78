"""The seahorse's bolt, the flash as it leaves, and the sparks where it strikes."""

from pathlib import Path
from random import Random

from kit.atlas import Frame, write_sheet
from kit.colour import WHITE
from kit.curves import loop, moved, ribbon, star
from kit.motion import keyed, wave
from smoke.field import looped, once
from smoke.relief import Relief
from smoke.shapes import disc, sparkle, toward

_PLASMA = ((1, "#28a8f0"), (0.8, "#70f8f0"), (0.54, WHITE))
_EMBER = ((1, "#ff8020"), (0.76, "#ffe060"), (0.48, WHITE))


def shot(phase: float) -> Frame:
    art = Relief(36, 16)
    flick = 1.5 * wave(phase)
    bolt = loop(f"-30,{flick}! -16,-4.5 -4,-7.5 9,0! -4,7.5 -16,4.5")
    for scale, colour in _PLASMA:
        art.paint(moved(bolt, 28, 8, scale=scale), colour)
    art.outline(0.8, "#1848b0")
    art.aura(6, "#30c8ff", 1.2)
    art.paint(sparkle(26, 8, 10.5 + flick + wave(phase, 0.25)), WHITE)
    return art.frame()


def muzzle(age: float) -> Frame:
    art = Relief(44, 44)
    flash = loop("-9,0 -7,-17! 1,-7! 16,-15! 10,-4! 25,0! 10,4! 16,15! 1,7! -7,17!")
    size = keyed(age, {0: 0.8, 0.33: 1, 0.67: 0.62, 1: 0.26})
    with art.hinged((0, 0), scale=(0.4, 1), to=(24 + 14 * age, 22)):
        hoop = [toward((0, 0), 11 + 10 * age, angle) for angle in range(180, 541, 30)]
        art.pen(hoop, 5 - 3 * age, "#a8fff0")
    for scale, colour in _PLASMA:
        art.paint(moved(flash, 20, 22, scale=scale * size), colour)
    art.aura(5, "#30c8ff", 1)
    return art.frame()


def hit(age: float) -> Frame:
    rng = Random(3)
    art = Relief(56, 56)
    centre = (28, 28)
    for index in range(9):
        angle, reach = (index + rng.random() * 0.7) * 40, rng.uniform(22, 31) * (0.5 + 0.5 * age**0.5)
        streak = [toward(centre, reach * (0.2 + 0.68 * age), angle), toward(centre, reach, angle)]
        art.paint(ribbon(streak, (0, 2.4, 4.4 - 2.4 * age, 0)), "#fff0a0")
    if age < 0.7:
        size = keyed(age, {0: 0.75, 0.2: 1, 0.7: 0.2})
        for scale, colour in _EMBER:
            art.paint(moved(star(7, 24, 10), *centre, 50 * age, scale * size), colour)
        art.paint(disc(*centre, 6 * size), WHITE)
    art.outline(0.7, "#a02818")
    art.aura(5, "#ff9030", 0.9)
    return art.frame()


def bake(assets: Path) -> None:
    write_sheet(assets, "smoke_gunfire", {"smoke/shot": looped(shot, 0.2, 4), "smoke/muzzle": once(muzzle, 4),
                                          "smoke/hit": once(hit, 6)})

"""The lucky fish: all circles, with no teeth and no iron, and it shares the player's aqua."""

from functools import partial
from pathlib import Path

from kit.atlas import Frame, write_sheet
from kit.curves import Points, loop, moved, oval, ribbon, star
from kit.motion import wave
from smoke.anatomy import eye
from smoke.field import looped
from smoke.hardware import gear, pipe, strap
from smoke.metals import AQUA, BRASS, GULLET, IVORY, PINK, RUBY, SUN, Metal, alloy
from smoke.relief import Relief
from smoke.shapes import disc, sparkle, toward

_HEART = loop("0,11! -10,1 -10,-7 -4,-9 0,-4! 4,-9 10,-7 10,1")
LOOKS = ((SUN, star(5, 12, 6.6), SUN), (PINK, _HEART, RUBY))


def _fins(art: Relief, phase: float) -> None:
    root = (66, 55)
    for aim, length in ((-40, 27), (40, 26), (0, 23)):
        tip = toward(root, length, aim + 16 * wave(phase, aim / 400))
        art.plate([ribbon([root, tip], (5, 17)), disc(*tip, 9)], AQUA)
    with art.hinged((52, 34), 9 * wave(phase, 0.3)):
        art.plate("44,28! 55,12 72,14 72,28 64,42!", AQUA)
    with art.hinged((46, 78), -14 * wave(phase, 0.3)):
        art.plate("36,78! 45,94 59,91 56,76!", AQUA)


def _face(art: Relief, shell: Metal, phase: float) -> None:
    body = art.plate(oval(39, 55, 37, 32), shell)
    art.plate("-2,64! 24,68 50,72 80,62! 74,95! -2,95!", alloy(IVORY, shell, 0.2), 1, ink=0.4, shadow=0,
              on=body)
    strap(art, "56,22 66,54 57,88", 5.5, 7, on=body)
    eye(art, (15, 47), 8.2, "#20b0c8", -0.1, 0.52, rim=shell)
    eye(art, (39, 48), 10.6, "#20b0c8", -0.16, 0.52, rim=shell)
    art.pen("33,32 40,30 46,32", 1.6, "#a4582a")
    art.pen("13,34 17,32 21,32", 1.4, "#a4582a")
    art.paint([oval(47, 65, 6, 3.6), oval(8, 61, 3.4, 2.8)], "#ff5080", 0.8, soft=0.7)
    with art.hinged((26, 63), scale=(1, 1 + 0.2 * wave(phase))):
        mouth = art.plate("16,62! 26,64 36,62! 33,71 26,75 19,70", GULLET, 1, shadow=0)
        art.paint(oval(27, 73, 6, 4.4), "#ff8098", on=mouth)
    with art.hinged((58, 67), 22 * wave(2 * phase)):
        art.plate("56,66! 68,65 77,73 68,79", AQUA)
    gear(art, (58, 67), 5.5, phase, teeth=8)


def draw(shell: Metal, charm: Points, charm_metal: Metal, phase: float) -> Frame:
    art = Relief(99, 95)
    _fins(art, phase)
    tip = (24 + 4 * wave(phase), 11)
    pipe(art, [(34, 30), (31, 20), tip], (3, 3), 2, BRASS)
    art.plate(moved(charm, *tip, 18 * wave(phase, 0.1)), charm_metal, 3)
    _face(art, shell, phase)
    art.outline(1.1)
    art.aura(9, "#fff090", 1.3)
    for index in range(4):
        twinkle = 5.5 + 3 * wave(phase, index / 4)
        art.paint(sparkle(*toward((49, 49), 50, 40 + index * 90), twinkle), "#fffbe0")
    return art.frame()


def bake(assets: Path) -> None:
    write_sheet(assets, "smoke_lucky", {f"smoke/lucky/{index}": looped(partial(draw, *look), 0.7)
                                        for index, look in enumerate(LOOKS)})

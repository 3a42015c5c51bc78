"""What lights each stage's sky, behind the clouds."""

from random import Random

import numpy as np

from kit.curves import oval, ribbon
from smoke.field import LAYER_WIDTH
from smoke.hardware import gear
from smoke.metals import IRON, dimmed
from smoke.relief import Relief
from smoke.shapes import box, disc, sparkle

_DISTANT = ("#1c1a38", "#242244", "#343054", "#4c4064", "#5c4c6c")


def _shafts(art: Relief, rng: Random, colour: str) -> None:
    for left in range(0, LAYER_WIDTH, 125):
        x, width = left + rng.uniform(0, 90), rng.uniform(14, 56)
        shaft = ribbon([(x, -20), (x - 130, 420)], (width, width * 1.8))
        art.paint(shaft, colour, rng.uniform(0.05, 0.12), soft=5)


def _airship(art: Relief) -> None:
    art.plate("30,0! 46,-20! 58,-20! 52,0! 58,20! 46,20!", _DISTANT, 2, ink=0)
    art.plate(box(-18, 14, 18, 27), _DISTANT, 3, ink=0)
    envelope = art.plate(oval(0, 0, 52, 19), _DISTANT, ink=0)
    for y in (-11, 0, 11):
        art.pen([(-52, 0), (0, y), (52, 0)], 1.2, _DISTANT[0], on=envelope)
    art.paint([disc(window, 23, 1.5) for window in (-9, 0, 9)], "#d89050")


def hazy_sun(art: Relief, rng: Random) -> None:
    art.glow(430, 250, 380, "#b06030", 0.5)
    art.paint(disc(430, 130, 72), "#e8a870", 0.55, soft=1)
    art.glow(430, 130, 190, "#c07040", 0.5)
    for x, y, size in ((820, 96, 1), (1010, 150, 0.6), (130, 120, 0.7)):
        with art.hinged((0, 0), rng.uniform(-5, 5), size, to=(x, y)):
            _airship(art)


def green_shafts(art: Relief, rng: Random) -> None:
    art.glow(640, 40, 420, "#40a060", 0.45)
    _shafts(art, rng, "#b8f8a0")


def lightning(art: Relief, rng: Random) -> None:
    for x in (250, 700, 1060):
        art.glow(x, 130, 240, "#8850d8", 0.6)
        path = np.array([(x + rng.uniform(6, 24) * (-1) ** step - 4 * step, 26 * step) for step in range(14)])
        fork = path[4] + [(14 * step + rng.uniform(0, 12) * (step % 2), 20 * step) for step in range(6)]
        bolts = [ribbon(path, (4, 2.4, 1), steps=1), ribbon(fork, (3, 0.5), steps=1)]
        art.paint(bolts, "#c090ff", 0.7, soft=4)
        art.paint(bolts, "#f0d8ff", 0.55)


def moon(art: Relief, rng: Random) -> None:
    for _ in range(90):
        star = sparkle(rng.uniform(0, LAYER_WIDTH), rng.uniform(10, 240), rng.uniform(1.5, 4))
        art.paint(star, "#c0e0ff", rng.uniform(0.3, 0.8))
    art.glow(700, 140, 340, "#4880c0", 0.6)
    art.paint(disc(700, 140, 92), "#88acd8", 0.55, soft=0.6)
    craters = ((672, 104, 22), (738, 150, 15), (684, 176, 11), (730, 92, 8), (644, 150, 7))
    art.paint([disc(*crater) for crater in craters], "#5074ac", 0.4, soft=1)
    _shafts(art, rng, "#88b8f0")


def eclipse(art: Relief, rng: Random) -> None:
    art.glow(560, 170, 420, "#c03010", 0.6)
    art.paint(disc(560, 160, 112), "#f07028", 0.7, soft=7)
    gear(art, (560, 160), 116, 0, dimmed(IRON, 0.6), 24, 6)
    art.glow(560, 160, 260, "#902018", 0.7)
    for _ in range(120):
        ember = oval(rng.uniform(0, LAYER_WIDTH), rng.uniform(20, 380), rng.uniform(1.2, 3), 0.9, -60)
        art.paint(ember, "#ff9838", rng.uniform(0.3, 0.8))

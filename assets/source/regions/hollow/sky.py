"""What shows where the roof has fallen in."""

import math
from random import Random

import numpy as np

from kit.colour import WHITE, tone
from kit.curves import Point, oval, spread
from kit.svg import Svg, blurred, clipped, fill, gradient, halo, place, stroke
from regions.palettes import SNOW
from regions.parts.marks import glint


def aurora(rng: Random) -> Svg:
    """A curtain of rays, green at the hem and violet above."""
    body = ""
    for x in spread(-220, 220, 150):
        hem = 17 * math.sin(x / 52) + 7 * math.sin(x / 21) - x / 14
        strength = (1 - (x / 226) ** 2) * rng.uniform(0.4, 1)
        height = rng.uniform(40, 70)
        body += (halo(x + 4, hem - height * 0.8, 8, "#c060ff", strength * 0.6, height / 8)
                 + halo(x + 1, hem - 20, 7, "#30f0b0", strength, height / 10)
                 + halo(x, hem - 3, 7, "#d0ffd8", strength * 0.8, 1.7))
    return body


def stars(rng: Random) -> Svg:
    return "".join(glint(rng.uniform(-140, 140), rng.uniform(-60, 60), rng.choice((1.2, 1.2, 1.6, 2, 3.4)))
                   for _ in range(22))


def _peak(rng: Random, height: float, half_width: float) -> Svg:
    def slope(foot: float) -> list[Point]:
        return [(0, -height), *((foot * share + rng.uniform(-9, 9), height * (share - 1))
                                for share in spread(0.14, 1, 7))]

    left, ridge, right = slope(-half_width), slope(half_width * 0.16), slope(half_width)
    outline = np.array(left[::-1] + right)
    gullies = "".join(stroke([(x - 10, y + 4), (x - 19, y + 13), (x - 25, y + 30)], 5, SNOW[0], 0.45)
                      for x, y in ridge[1:])
    return (gradient(outline, (SNOW[4], SNOW[2], SNOW[0])) + clipped(gullies, outline)
            + gradient(np.array(ridge[::-1] + right), (tone(SNOW, 0.42), tone(SNOW, 0.08), SNOW[0])))


def peaks(rng: Random) -> Svg:
    return "".join(place(_peak(rng, height, half_width), x)
                   for x, height, half_width in ((86, 78, 120), (-108, 62, 100), (-14, 112, 140)))


def shaft(rng: Random) -> Svg:
    """Daylight, which slants down from the upper left."""
    body = ""
    for offset, width in ((-46, 20), (-12, 44), (30, 14), (54, 26)):
        ray = [(offset * 0.6 - 90, -230), (offset * 0.8, -20), (offset + 90, rng.uniform(170, 220))]
        body += stroke(ray, width, WHITE, 0.5)
    motes = "".join(fill(oval(y * 0.42 + rng.uniform(-50, 60), y, 1.2, 1.2), WHITE)
                    for y in spread(-150, 160, 20))
    return blurred(body, 6) + motes

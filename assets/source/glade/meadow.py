"""The Glade's floor. All of it can be walked on, so nothing here stands up."""

import math
from random import Random

import numpy as np
from scipy.spatial import KDTree

from glade.layout import GATE_XS, GATE_Y, GRASS, HEIGHT, MEADOW_TOP, PETALS, SAND, WIDTH
from kit.colour import blend, tone
from kit.curves import Point, blob, line, moved, oval, spread
from kit.plants import clover, flower, tuft
from kit.svg import Svg, fill

_PATHS = (  # A line, and half the path's width at its start and its end.
    ("240,206 250,276 340,334 480,384 600,440", 26, 24),
    ("440,206 444,270 492,330 520,392", 24, 16),
    ("640,206 626,280 656,350 640,450", 24, 30),
    ("840,206 832,272 790,326 766,394", 24, 16),
    ("1040,206 1028,276 940,334 810,384 690,440", 26, 24),
    ("640,430 610,500 680,580 790,650 810,760", 50, 62),
)
_FORESHORTENING = np.array((1, 1.6))
_SPINES = np.vstack([line(knots, 30) for knots, _, _ in _PATHS])
_HALF_WIDTHS = np.concatenate([np.linspace(near, far, len(line(knots, 30))) for knots, near, far in _PATHS])
_SPINE_INDEX = KDTree(_SPINES * _FORESHORTENING)


def _bareness(x: float, y: float) -> float:
    """How far a point lies inside a path; negative on grass."""
    distance, nearest = _SPINE_INDEX.query(_FORESHORTENING * (x, y))
    return float(_HALF_WIDTHS[nearest] * 1.25 - distance + 4 * math.sin(x / 23 + y / 13))


def _sunniness(x: float, y: float) -> float:
    """Brightest in the middle, and banded as if the ground rolled."""
    swell = math.sin(y / 34 + 1.7 * math.sin(x / 170)) + math.sin(x / 90 + y / 51)
    return 0.36 + 0.29 * math.exp(-((x - 640) / 700) ** 2 - ((y - 380) / 330) ** 2) + 0.036 * swell


def _scatter(rng: Random, count: int) -> list[Point]:
    """Back to front."""
    points = [(rng.uniform(0, WIDTH), rng.uniform(MEADOW_TOP, HEIGHT + 12)) for _ in range(count)]
    return sorted(points, key=lambda point: point[1])


def _turf(rng: Random) -> Svg:
    marks = [fill(oval(x, y, 50, 24), tone(GRASS, _sunniness(x, y)))
             for y in range(MEADOW_TOP, HEIGHT + 20, 16) for x in range(0, WIDTH + 40, 40)]
    for count, size in (900, 36), (4500, 12):
        for x, y in _scatter(rng, count):
            colour = blend(tone(GRASS, _sunniness(x, y) + rng.uniform(-0.06, 0.06)),
                           rng.choice(("#3fa9a0", "#e0c060")), rng.uniform(0, 0.16))
            marks.append(fill(blob(rng, x, y, size, size * 0.26, 0.3), colour, 0.6))
    return "".join(marks)


def _paths(rng: Random) -> Svg:
    """Sand that is palest along the middle, with stones trodden into it."""
    marks = [fill(oval(x, y, half * reach, half * reach / _FORESHORTENING[1]),
                  tone(SAND, _sunniness(x, y) + lift), opacity)
             for reach, lift, opacity in ((1.3, -0.2, 1), (1, -0.02, 0.25), (0.55, 0.08, 0.1))
             for (x, y), half in zip(_SPINES, _HALF_WIDTHS)]
    for x, y in _scatter(rng, 9000):
        if _bareness(x, y) > 5:
            colour = tone(SAND, _sunniness(x, y) + rng.uniform(-0.14, 0.14))
            marks.append(fill(blob(rng, x, y, 10, 2.6, 0.3), colour, 0.5))
    for x, y in _scatter(rng, 1500):
        size = rng.choice((1.5, 2, 3, 5, 9, 14))
        if _bareness(x, y) > size + 3:
            stone = blob(rng, x, y, size, size / 2, 0.2)
            marks.append(fill(moved(stone, 0.8, 1.6), SAND[1], 0.8) + fill(stone, SAND[4])
                         + fill(moved(stone, 0.4, 0.8), blend(SAND[3], "#c0b0b8", 0.35)))
    return "".join(marks)


def _grass(rng: Random) -> Svg:
    """Thick along the verges, and in drifts elsewhere."""
    marks = []
    for x, y in _scatter(rng, 26000):
        bareness, value = _bareness(x, y), _sunniness(x, y)
        height = rng.uniform(5, 9) * (0.7 + y / HEIGHT)
        in_drift = math.sin(x / 47 + 2 * math.sin(y / 31)) * math.sin(y / 19 + x / 140) > 0.6
        if -8 < bareness < 1:
            marks.append(fill(oval(x, y + 2, 8, 2.6), SAND[0], 0.16) + tuft(rng, x, y, height, value, GRASS))
        elif bareness < -8 and rng.random() < (0.34 if in_drift else 0.02):
            marks.append(tuft(rng, x + 1, y + 2, height, value - 0.13, GRASS, 4)
                         + tuft(rng, x, y, height, value + 0.09, GRASS, 4))
    return "".join(marks)


def _flower_beds(rng: Random) -> Svg:
    marks = []
    for middle_x, middle_y in _scatter(rng, 70):
        colour, nearness = rng.choice(PETALS), 0.6 + middle_y / HEIGHT
        seats = [(rng.gauss(middle_x, 22 * nearness), rng.gauss(middle_y, 7 * nearness))
                 for _ in range(rng.randint(5, 17))]
        seats = [(x, y) for x, y in seats if _bareness(x, y) < -10]
        marks += [clover(rng, x, y + 2, 6 * nearness, GRASS, _sunniness(x, y) - 0.1) for x, y in seats]
        marks += [flower(rng, x, y, rng.uniform(1.4, 2.5) * nearness, colour) for x, y in seats]
    return "".join(marks)


def _thresholds(rng: Random) -> Svg:
    """The ground is worn bare where the gates stand."""
    return "".join(fill(blob(rng, x + offset, GATE_Y + rng.uniform(0, 6), 30, 11), SAND[2], 0.55)
                   for x in GATE_XS for offset in spread(-34, 34, 5))


def meadow(rng: Random) -> Svg:
    return "".join(layer(rng) for layer in (_turf, _thresholds, _paths, _grass, _flower_beds))

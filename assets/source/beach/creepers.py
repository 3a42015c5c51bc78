"""Bindweed that creeps out of the forest. It lies flat, and its flowers are never the crowd's colours."""

from random import Random

from beach.layout import FOREST_EDGE, GLADES, HEIGHT
from interface.shapes import pen
from kit.colour import LEAF, TEAL
from kit.curves import line
from kit.plants import flower, leaf
from kit.svg import Svg, halo

_PETALS = ("#f8d8f0", "#f890c8", "#c8a8ff")
_SHADOW = "#38183c"


def _runner(rng: Random, y: float, length: float) -> Svg:
    lean = rng.uniform(-7, 7)
    course = line([(FOREST_EDGE + 6 - length * knot / 4, y + lean * knot + rng.uniform(-5, 5))
                   for knot in range(5)], round(length / 20))
    body = pen(course + (-1, 1.5), 2.4, _SHADOW, 0.35) + pen(course, 1.1, LEAF[2])
    flowers = ""
    for index, (x, down) in enumerate(course):
        size = rng.uniform(7, 10) * (1 - 0.5 * index / len(course))
        angle = 180 + (-1) ** index * rng.uniform(35, 80)
        body += halo(x - 4, down + 2, 1.2 * size, _SHADOW, 0.5, 0.8)
        body += leaf(x, down, size, angle, rng.choice((LEAF, LEAF, TEAL)), rng.uniform(0.42, 0.6), 1.6)
        if rng.random() < 0.14:
            flowers += flower(rng, x, down - 2, rng.uniform(1.5, 2.1), rng.choice(_PETALS))
    return body + flowers


def creepers(rng: Random) -> Svg:
    """They keep to the shade between the glades, which leaves lit paths into the forest."""
    body = ""
    for y in range(72, HEIGHT, 9):
        shade = min(abs(y - glade - 8) for glade in GLADES)
        if shade > 32:
            body += _runner(rng, y, min(shade, 70) * rng.uniform(0.7, 1.7))
    return body

"""What the skylines and the foreground fringes share."""

from collections.abc import Callable
from random import Random

import numpy as np

from kit.colour import CREAM, Ramp
from kit.curves import Points, bounds, oval, spread
from kit.svg import Svg, backlit, fill, gradient, halo
from regions.tiling import SKYLINE_WIDTH, along_skyline, row


def _strip(top: float, bottom: float) -> Points:
    return bounds(np.array([(-40, top), (SKYLINE_WIDTH + 60, bottom)]))


def band(top: float, bottom: float, colours: Ramp) -> Svg:
    return gradient(_strip(top, bottom), colours)


def rank(rng: Random, count: int, draw: Callable[[], Svg], reach: float = 130) -> Svg:
    """A row of drawings along the whole skyline."""
    return along_skyline(((x, draw()) for x in row(rng, count)), reach)


def mist(rng: Random, y: float, depth: float, colour: str, opacity: float) -> Svg:
    return rank(rng, 9, lambda: halo(0, y + rng.uniform(-6, 6), 260, colour, opacity, depth / 260), 260)


def motes(rng: Random, count: int, top: float, bottom: float, colour: str) -> Svg:
    """Stars, fireflies or glow-worms."""
    def mote() -> Svg:
        y, size = rng.uniform(top, bottom), rng.uniform(0.6, 1.5)
        return halo(0, y, size * 7, colour, 0.7) + fill(oval(0, y, size, size), CREAM, 0.9)

    return rank(rng, count, mote)


def fringe(rng: Random, half_width: float, count: int, summit: float, edge: str,
           draw: Callable[[float, float], Svg]) -> Svg:
    """Dark shapes, drawn from an x and a height, that rise to a `summit` from -1 (left) to 1 (right)."""
    sides = spread(-1, 1, count)
    heights = [(0.3 + 0.7 * np.exp(-((side - summit) / 0.7) ** 2)) * rng.uniform(0.8, 1) for side in sides]
    return "".join(backlit(draw(side * half_width, height), edge, 1.2)
                   for height, side in sorted(zip(heights, sides), reverse=True))

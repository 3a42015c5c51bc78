"""Timber. Every piece takes its grain, knots and splits from the generator that it is given."""

from random import Random

import numpy as np

from interface.layers import painted
from interface.palette import BRASS, OAK, OAK_EDGE
from interface.relief import Relief, raised
from interface.shapes import disc, flat, slab
from kit.atlas import Frame
from kit.colour import CREAM, INK, WHITE, Ramp, blend
from kit.curves import Point, Points, moved, oval, spread
from kit.svg import Svg, fill, place, stroke, trace

_AREA_PER_FIBRE = 300
_KNOT_RADIUS = 4.5
_THICKNESS = 4


def _flow(xs: Points, y: float, phase: float, knot: Point) -> Points:
    """The course of a fibre, which meanders with its neighbours and parts round the knot."""
    ys = y + 1.5 * np.sin(xs / 43 + phase + y / 17) + 0.6 * np.sin(xs / 16 + 3 * phase + y / 9)
    gap = ys - knot[1]
    push = np.exp(-((xs - knot[0]) / (3.6 * _KNOT_RADIUS)) ** 2 - np.abs(gap) / (2.2 * _KNOT_RADIUS))
    return np.column_stack([xs, ys + np.sign(y - knot[1]) * 1.3 * _KNOT_RADIUS * push])


def _knot(dark: str, light: str) -> Svg:
    ring = oval(0, 0, 1.9 * _KNOT_RADIUS, 0.85 * _KNOT_RADIUS)
    return (fill(ring, dark, 0.3) + trace(moved(ring, y=1), 0.9, light, 0.35) + trace(ring, 1, dark, 0.55)
            + fill(ring * 0.45, dark, 0.65))


def grain(rng: Random, width: float, height: float, colours: Ramp) -> Svg:
    """Marks that run from left to right. The knot keeps away from the middle, where words go."""
    dark, light = blend(colours[-1], INK, 0.42), blend(colours[0], CREAM, 0.22)
    knot = (rng.choice((-1, 1)) * rng.uniform(0.27, 0.37) * width, rng.uniform(-0.28, 0.28) * height)
    phase = rng.uniform(0, 7)
    bands = fibres = ""
    for y in spread(-height / 2, height / 2, int(width * height / _AREA_PER_FIBRE) + 2):
        x, reach = rng.uniform(-width / 2, width / 2), rng.uniform(22, 75)
        course = _flow(np.linspace(x - reach, x + reach, 12), y, phase, knot)
        bands += stroke(course, rng.uniform(4, 9), rng.choice(colours), 0.4)
        fibres += stroke(course, rng.uniform(0.7, 1.8), dark, 0.45)
        fibres += stroke(moved(course, y=1.3), 1, light, 0.35)
    return bands + fibres + place(_knot(dark, light), *knot)


def nail(x: float, y: float, radius: float = 3.2) -> Svg:
    head = flat(disc(radius), BRASS, fill(disc(0.34 * radius, -0.3 * radius, -0.3 * radius), WHITE))
    return place(fill(disc(radius + 1.1, 0.2, 0.5), OAK_EDGE, 0.85) + head, x, y)


def _half_outline(rng: Random, width: float, height: float) -> Points:
    """The top edge and the right end, which is sawn out of true and split. Some edges have a nick."""
    right, top = width / 2, -height / 2
    split = rng.uniform(0.3, 0.5) * rng.choice((top, -top))
    depth, lean = rng.uniform(8, 14), rng.uniform(-4, 4)
    edge = [(x, top + rng.uniform(-1, 1.4)) for x in spread(-0.7 * right, 0.7 * right, 4)]
    if rng.random() < 0.6:
        after = rng.choice((0, 2))
        x, y = edge[after]
        edge[after + 1:after + 1] = [(x + 4, y), (x + rng.uniform(5, 13), y + 4.5), (x + 13, y)]
    end = [(right - 7 + lean, top + rng.uniform(0, 1.5)), (right - 1 + lean, top + 6),
           (right, split - 2.8), (right - depth, split + rng.uniform(-1, 1)), (right - 1, split + 2.8),
           (right - 1 - lean, -top - 6), (right - 7 - lean, -top - rng.uniform(0, 1.5))]
    return np.array(edge + end)


def plank(rng: Random, width: float, height: float, colours: Ramp = OAK, side: str = OAK_EDGE) -> Frame:
    """A weathered plank. Its size takes in its lower edge."""
    face = height - _THICKNESS - 2
    near, far = (_half_outline(rng, width - 2, face) for _ in range(2))
    surface = flat(np.vstack([near, -far]), colours, grain(rng, width, face, colours))
    return raised(painted(rng, place(surface, y=-1), width, height), Relief(3, _THICKNESS, side, 2.2, 0.6))


def beam(rng: Random, length: float, breadth: float, upright: bool = False, colours: Ramp = OAK) -> Frame:
    """A squared timber."""
    surface = flat(slab(length, breadth, 6), colours, grain(rng, length, breadth, colours))
    size = (breadth, length) if upright else (length, breadth)
    layer = painted(rng, place(surface, turn=-90 if upright else 0), *size)
    return raised(layer, Relief(4, 3, OAK_EDGE, 2.2, 0.55))

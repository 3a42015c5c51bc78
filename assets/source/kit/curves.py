"""Outlines and lines as arrays of points. y points down, and angles are degrees clockwise from right."""

import math
from collections.abc import Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

Point = tuple[float, float]
Points = NDArray[np.float64]
Knots = str | Sequence[Point] | Points
"""Points for a curve to pass through. As text they are "x,y x,y! ...", where "!" marks a corner."""

_GOLDEN_ANGLE = 137.5


def _parse(knots: Knots) -> tuple[Points, list[bool]]:
    if not isinstance(knots, str):
        return np.array(knots, float), [False] * len(knots)
    words = knots.split()
    return np.array([word.rstrip("!").split(",") for word in words], float), ["!" in word for word in words]


def _join(points: Points, handles: Points, steps: int) -> Points:
    """Cubic Beziers from each point to the next, the last point left out."""
    t = np.linspace(0, 1, steps, endpoint=False)[:, None]
    weights = np.hstack([(1 - t) ** 3, 3 * (1 - t) ** 2 * t, 3 * (1 - t) * t**2, t**3])
    controls = np.stack([points[:-1], (points + handles)[:-1], (points - handles)[1:], points[1:]], axis=1)
    joined: Points = (weights @ controls).reshape(-1, 2)
    return joined


def loop(knots: Knots, steps: int = 8) -> Points:
    """A smooth closed outline, with `steps` points to a knot."""
    points, corners = _parse(knots)
    around = np.vstack([points[-1], points, points[0]])
    handles = (around[2:] - around[:-2]) / 5.5
    handles[corners] = 0
    return _join(around[1:], np.vstack([handles, handles[0]]), steps)


def line(knots: Knots, steps: int = 6) -> Points:
    """A smooth open line, with `steps` points to a knot."""
    points, corners = _parse(knots)
    handles = np.gradient(points, axis=0) / 3
    handles[corners] = 0
    return np.vstack([_join(points, handles, steps), points[-1]])


def normals(points: Points) -> Points:
    """Unit vectors to the left of the direction of travel: outward, on a clockwise outline."""
    along = np.gradient(points, axis=0)
    across: Points = along[:, ::-1] * (1, -1) / (np.hypot(*along.T)[:, None] + 1e-9)
    return across


def outward(outline: Points) -> Points:
    """Unit vectors that point out of an outline, whichever way round it runs."""
    across = normals(outline)
    return across if ((outline - outline.mean(axis=0)) * across).sum() > 0 else -across


def bounds(points: Points, margin: float = 0) -> Points:
    """The corners of the upright rectangle that holds the points."""
    (left, top), (right, bottom) = points.min(axis=0) - margin, points.max(axis=0) + margin
    return np.array([(left, top), (right, top), (right, bottom), (left, bottom)])


def ribbon(spine: Knots, widths: Sequence[float], steps: int = 6) -> Points:
    """The outline of a band along a line. The widths are spread evenly over its knots."""
    middle = line(spine, steps)
    width = np.interp(np.linspace(0, 1, len(middle)), np.linspace(0, 1, len(widths)), widths)
    side = normals(middle) * width[:, None] / 2
    return np.vstack([middle + side, (middle - side)[::-1]])


def moved(points: Points, x: float = 0, y: float = 0, turn: float = 0, scale: float | Point = 1) -> Points:
    """Scales and turns points about the origin, then shifts them."""
    cos, sin = polar(1, turn)
    result: Points = (points * scale) @ np.array([(cos, sin), (-sin, cos)]) + (x, y)
    return result


def polar(distance: float, angle: float) -> Point:
    return distance * math.cos(math.radians(angle)), distance * math.sin(math.radians(angle))


def heading(x: float, y: float) -> float:
    return math.degrees(math.atan2(y, x))


def spread(first: float, last: float, count: int) -> list[float]:
    """Evenly spaced numbers, both ends included."""
    return [float(value) for value in np.linspace(first, last, count)]


def sunflower(count: int) -> list[Point]:
    """Points that cover the unit disc evenly, without rows."""
    return [polar(math.sqrt(index / count), index * _GOLDEN_ANGLE) for index in range(count)]


def oval(x: float, y: float, rx: float, ry: float, turn: float = 0) -> Points:
    return moved(np.array([polar(1, angle) for angle in range(0, 360, 6)]), x, y, turn, (rx, ry))


def blob(rng: Random, x: float, y: float, rx: float, ry: float, wobble: float = 0.14,
         turn: float = 0) -> Points:
    """An oval as a hand would draw it."""
    start = rng.uniform(0, 360)
    knots = [polar(rng.uniform(1 - wobble, 1 + wobble), start + index * 360 / 7) for index in range(7)]
    return moved(loop(knots, 4), x, y, turn, (rx, ry))


def star(tips: int, outer: float, inner: float) -> Points:
    """A straight-sided star about the origin, with one tip pointing up."""
    return np.array([polar(inner if index % 2 else outer, index * 180 / tips - 90)
                     for index in range(2 * tips)])

"""Outlines that a machine shop needs."""

import numpy as np

from kit.curves import Knots, Point, Points, bounds, line, moved, normals, oval, polar, spread, star


def disc(x: float, y: float, radius: float) -> Points:
    return oval(x, y, radius, radius)


def box(left: float, top: float, right: float, bottom: float) -> Points:
    return bounds(np.array([(left, top), (right, bottom)]))


def sparkle(x: float, y: float, radius: float, turn: float = 0) -> Points:
    return moved(star(4, radius, radius * 0.22), x, y, turn)


def toward(origin: Point, distance: float, angle: float) -> Point:
    x, y = polar(distance, angle)
    return origin[0] + x, origin[1] + y


def evenly(spine: Knots, count: int) -> tuple[Points, Points]:
    """Equally spaced points on a line, both ends included, and the line's normals there."""
    path = line(spine, 24)
    travelled = np.r_[0, np.hypot(*np.diff(path, axis=0).T).cumsum()]
    chosen = np.searchsorted(travelled, np.linspace(0, travelled[-1], count)).clip(0, len(path) - 1)
    return path[chosen], normals(path)[chosen]


def rippled(spine: Knots, phase: float, reach: float, count: int = 22) -> Points:
    """A line with a wave running down it, which grows from nothing at its root."""
    points, _ = evenly(spine, count)
    along = np.linspace(0, 1, count)[:, None]
    swing = 2 * np.pi * (phase - 0.7 * along)
    bent: Points = points + np.hstack([np.cos(swing), np.sin(swing)]) * reach * along**0.8
    return bent


def cog(teeth: int) -> Points:
    """The rim of a gear of radius 1."""
    root = 1 - 2.3 / max(teeth, 8)
    profile = ((0, root), (0.2, root), (0.3, 1), (0.7, 1), (0.8, root))
    return np.array([polar(radius, (tooth + share) * 360 / teeth)
                     for tooth in range(teeth) for share, radius in profile])


def spoke_gaps(spokes: int, outer: float) -> list[Points]:
    angles = spread(0.16 * 360 / spokes, 0.84 * 360 / spokes, 8)
    gap = np.array([polar(outer, a) for a in angles] + [polar(0.3, a) for a in angles[5:1:-1]])
    return [moved(gap, turn=spoke * 360 / spokes) for spoke in range(spokes)]


def saw(teeth: int) -> Points:
    return np.array([polar(radius, tooth * 360 / teeth) for tooth in range(teeth) for radius in (0.72, 1)])

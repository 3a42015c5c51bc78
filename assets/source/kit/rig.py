"""Points and bones. A model has x to its left, y up and z forward, and stands on the origin."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Vector = NDArray[np.float64]
Point = Sequence[float] | Vector
Bone = NDArray[np.float64]
"""A 4 x 4 transform. `parent @ child` hangs one bone from another."""

SIDES = (-1, 1)
ORIGIN = (0.0, 0.0, 0.0)


def vector(*components: float) -> Vector:
    return np.array(components, float)


def unit(vectors: Point) -> Vector:
    return np.asarray(np.divide(vectors, np.linalg.norm(vectors, axis=-1, keepdims=True)))


def bone(
    at: Point = ORIGIN, yaw: float = 0, pitch: float = 0, roll: float = 0, scale: float | Point = 1
) -> Bone:
    """Angles are degrees. Seen from the front, yaw turns right, pitch bows and roll tips left."""
    result = np.eye(4)
    result[:3, 3] = at
    for degrees, i, j in (yaw, 2, 0), (pitch, 1, 2), (roll, 0, 1):
        if degrees:
            turn = np.eye(4)
            turn[i, i] = turn[j, j] = math.cos(math.radians(degrees))
            turn[j, i] = math.sin(math.radians(degrees))
            turn[i, j] = -turn[j, i]
            result = result @ turn
    result[:3, :3] *= scale
    return result


def mirror(side: int) -> Bone:
    return bone(scale=(side, 1, 1))


def squash(height: float) -> Bone:
    """Changes height and keeps volume."""
    return bone(scale=(height**-0.5, height, height**-0.5))


def aim(start: Point, end: Point, up: Point = (0.13, 0.97, 0.21)) -> Bone:
    """A bone whose z runs from start to end. The default `up` is skew, so that no limb lies along it."""
    forward = unit(np.subtract(end, start))
    upward = unit(np.subtract(up, forward * np.dot(up, forward)))
    sideways = upward[[1, 2, 0]] * forward[[2, 0, 1]] - upward[[2, 0, 1]] * forward[[1, 2, 0]]
    result = bone(start)
    result[:3, :3] = np.transpose([sideways, upward, forward])
    return result


def place(on: Bone, point: Point) -> Vector:
    """Where a point of a bone is in the bone's parent."""
    return np.asarray(on[:3, :3] @ np.asarray(point) + on[:3, 3])


def around(degrees: float, radius: float, height: float = 0) -> Vector:
    """A point on a level ring, with 0 degrees at the front."""
    angle = math.radians(degrees)
    return vector(radius * math.sin(angle), height, radius * math.cos(angle))


def bezier(controls: Sequence[Point] | Sequence[float], count: int) -> Vector:
    """`count` evenly timed samples of the curve."""
    order = len(controls) - 1
    t = np.linspace(0, 1, count)
    weights = [math.comb(order, i) * t**i * (1 - t) ** (order - i) for i in range(order + 1)]
    return np.asarray(np.transpose(weights) @ np.array(controls, float))


def joint(start: Vector, end: Vector, length: float, toward: Point) -> Vector:
    """The knee or elbow between two bones of one length. A limb that cannot reach is stretched."""
    span = float(np.linalg.norm(end - start))
    bend = math.sqrt(max(length**2 - span**2 / 4, 1))
    return (start + end) / 2 + aim(start, end, toward)[:3, 1] * bend

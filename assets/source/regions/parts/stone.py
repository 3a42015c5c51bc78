"""Rocks and masonry. A rock is a solid cut by planes, so that its facets agree about the light."""

import math
from collections.abc import Sequence
from random import Random

import numpy as np
from scipy.spatial import ConvexHull, HalfspaceIntersection

from kit.brush import Finish, form
from kit.colour import INK, Ramp, tone
from kit.curves import Points, blob, moved, polar
from kit.rig import Bone, Vector, bone, unit
from kit.svg import Svg, fill, gradient, halo, place, stroke, trace
from kit.toon import SUN
from regions.palettes import SNOW
from regions.parts.marks import drape, polygon

Facet = tuple[Vector, Vector]
"""A normal, and the corners in order round it."""

_PITCH = 22
_BURIED = 0.3  # How far below its centre a rock meets the ground.


def cut(rng: Random, count: int, roughness: float, floor: float = 2) -> list[Facet]:
    """The facets of a solid of about unit radius, sliced off level at `floor` below its centre."""
    planes = [(0.0, -1.0, 0.0, -floor)]
    start = rng.uniform(0, 360)
    for index in range(count):
        height = 1 - 2 * (index + 0.5) / count
        x, z = polar(math.sqrt(1 - height**2), start + index * 137.5)
        nx, ny, nz = unit([part + rng.uniform(-roughness, roughness) for part in (x, height, z)])
        planes.append((nx, ny, nz, -rng.uniform(1 - roughness, 0.97)))
    corners = HalfspaceIntersection(np.array(planes), np.zeros(3)).intersections
    facets = []
    for plane in np.array(planes):
        own = corners[np.abs(corners @ plane[:3] + plane[3]) < 1e-6]
        if len(own) > 2:
            spokes = own - own.mean(axis=0)
            angles = np.arctan2(spokes @ np.cross(plane[:3], spokes[0]), spokes @ spokes[0])
            facets.append((plane[:3], own[np.argsort(angles)]))
    return facets


def faceted(rng: Random, facets: Sequence[Facet], view: Bone, ramp: Ramp, value: float,
            details: Svg = "") -> tuple[Svg, Points]:
    """A solid as seen through `view`, and its outline."""
    surface, seen = "", []
    for normal, corners in facets:
        facing = unit(np.linalg.inv(view[:3, :3]).T @ normal)
        face = (corners @ view[:3, :3].T + view[:3, 3])[:, :2] * (1, -1)
        seen.append(face)
        if facing[2] > 0.01:
            lit = value - 0.22 + 0.6 * float(facing @ SUN)
            surface += gradient(face, (tone(ramp, lit + 0.08), tone(ramp, lit - 0.12)), (0.4, 1))
            surface += trace(face, 1.1, tone(ramp, lit + 0.2), 0.45)
    points = np.vstack(seen)
    outline = polygon(points[ConvexHull(points).vertices])
    size = float(np.ptp(outline[:, 0]))
    finish = Finish(min(1.7, 0.5 + size / 45), size / 16, rim=0.45 if size > 40 else 0)
    return form(rng, outline, ramp[1:3], finish, surface + details), outline


def weathering(rng: Random, left: float, top: float, width: float, height: float, ramp: Ramp) -> Svg:
    """Pits, lichen and cracks."""
    marks = ""
    for _ in range(int(width * height / 130)):
        x, y, size = left + rng.random() * width, top + rng.random() * height, rng.uniform(0.8, 3)
        marks += fill(blob(rng, x, y, size * 1.4, size * 0.8, 0.3), rng.choice((ramp[0], ramp[-1])), 0.17)
    for _ in range(round(width * height / 2200)):
        x, y = left + rng.random() * width, top + rng.random() * height
        crack = np.array([(x + rng.uniform(-4, 4), y + step * 6) for step in range(4)])
        marks += stroke(crack + (1, 0.6), 1.4, ramp[-1], 0.4) + stroke(crack, 1.6, ramp[0], 0.75)
    return marks


def rock(rng: Random, x: float, y: float, radius: float, height: float, ramp: Ramp, value: float = 0.5,
         cover: Ramp = (), details: Svg = "") -> Svg:
    """A rock that stands on (x, y), perhaps under moss or snow."""
    tall = height / (1 + _BURIED)
    view = bone(pitch=_PITCH) @ bone((0, tall * _BURIED, 0), scale=(radius * 1.06, tall, radius * 0.8))
    marks = weathering(rng, -radius, -height, 2 * radius, height * 1.2, ramp) + details
    marks += halo(0, radius * 0.4, radius * 1.5, INK, 0.6, 0.4)
    body, outline = faceted(rng, cut(rng, 22 + int(radius / 4), 0.2, _BURIED), view, ramp, value, marks)
    if cover:
        body += drape(rng, outline, min(radius, height) * 0.45, cover, (0.14, 0.8), cover is not SNOW)
    return place(body, x, y)


def block(rng: Random, corners: Points, ramp: Ramp, value: float) -> Svg:
    """A dressed stone with chipped corners and a lit bevel."""
    along = np.roll(corners, -1, axis=0) - corners
    chips = np.array([[rng.uniform(1.5, 4.5)] for _ in corners]) / np.hypot(*along.T)[:, None]
    outline = np.hstack([corners + along * chips, corners + along * (1 - chips)]).reshape(-1, 2)
    lit = value + rng.uniform(-0.08, 0.08)
    (left, top), (width, height) = corners.min(axis=0), np.ptp(corners, axis=0)
    face = gradient(moved(outline, 2, 3.5), (tone(ramp, lit + 0.04), tone(ramp, lit - 0.12)))
    return form(rng, polygon(outline), (tone(ramp, lit + 0.28), tone(ramp, lit + 0.1)), Finish(1.2, 3),
                face + weathering(rng, left, top, width, height, ramp))


def course(rng: Random, left: float, foot: float, widths: Sequence[float], ramp: Ramp, value: float,
           cover: Ramp = ()) -> Svg:
    """A row of blocks, each 24 tall."""
    body = ""
    for width in widths:
        corners = np.array([(0, -24), (width, -24), (width, 0), (0, 0)])
        corners = moved(corners, left, foot, rng.uniform(-2, 2))
        body += block(rng, corners, ramp, value)
        if cover and rng.random() < 0.75:
            body += drape(rng, corners, 9, cover, (0.03, 0.95), cover is not SNOW)
        left += width
    return body

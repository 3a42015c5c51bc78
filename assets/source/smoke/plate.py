"""Inflates a flat outline into a metal plate, then lights, tarnishes and inks it.

Most of a creature keeps still from frame to frame, so recent results are remembered.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from kit.colour import INK, blend, channels
from kit.curves import Points
from smoke.metals import VERDIGRIS, Metal, alloy
from smoke.pixels import KEY_LIGHT, Pixels, clouds, coat, graded, mix, smoothstep

# How squarely a surface faces the light, and its tone. The dip is what reads as metal.
_FACING = (-0.7, -0.15, 0.1, 0.27, 0.33, 0.66, 0.72, 0.9, 0.94)
_TONES = (1.3, 0.9, 0.35, 0.8, 1.55, 2.15, 2.7, 3.1, 3.9)
_TILE = 512
_GRAIN = clouds(1, (_TILE, _TILE), (2.2, 9))
_STAIN = clouds(2, (_TILE, _TILE), (20, 11)) + 0.45 * clouds(3, (_TILE, _TILE), (5, 3))
_FURNACE_BOUNCE = np.array((0.3, 0.13, 0.02))
_COLD_RIM = np.array((0.05, 0.42, 0.4))


@dataclass(frozen=True)
class Stencil:
    """Which pixels of a patch of the picture a shape covers."""

    top: int
    left: int
    size: tuple[int, int]
    bits: bytes
    pin: tuple[int, int]  # The point that the grain sticks to, so that it travels with the shape.

    @property
    def mask(self) -> Pixels:
        return np.asarray(Image.frombytes("1", self.size, self.bits)) > 0


@dataclass(frozen=True, eq=False)
class Plate:
    """A raised shape. Others can be laid on it, to be clipped to it and to bend round it."""

    stencil: Stencil
    resolution: float
    depth: Pixels  # Units in from the edge.
    slope: Pixels

    def under(self, other: Stencil) -> Pixels:
        """This plate's slope down, slope across and coverage, over another's patch."""
        rows = np.arange(other.size[1]) + other.top - self.stencil.top
        columns = np.arange(other.size[0]) + other.left - self.stencil.left
        at = np.ix_(rows.clip(0, self.depth.shape[0] - 1), columns.clip(0, self.depth.shape[1] - 1))
        return np.dstack([self.slope[at], self.depth[at] > 0])


def cut(outlines: Sequence[Points], holes: Sequence[Points], margin: float) -> Stencil:
    """All lengths are in pixels."""
    points = np.vstack(outlines)
    corner = np.floor(points.min(axis=0) - margin).astype(int)
    width, height = np.ceil(points.max(axis=0) + margin).astype(int) - corner
    image = Image.new("1", (width, height))
    pen = ImageDraw.Draw(image)
    for value, shapes in ((1, outlines), (0, holes)):
        for shape in shapes:
            pen.polygon((shape - corner).ravel().tolist(), value)
    pin_x, pin_y = (points[0] - corner).astype(int)
    return Stencil(corner[1], corner[0], image.size, image.tobytes(), (pin_x, pin_y))


@lru_cache(maxsize=400)
def inflate(stencil: Stencil, bevel: float, resolution: float) -> Plate:
    depth = ndimage.distance_transform_edt(stencil.mask).astype(np.float32)
    radius = max(1, min(bevel * resolution, depth.max()))
    dome = radius * np.sqrt(1 - (1 - np.minimum(depth / radius, 1)) ** 2)
    # The middle is smoothed most, to melt the ridge where opposite sides meet.
    edge = ndimage.gaussian_filter(dome, 1.3 + radius * 0.04, truncate=3)
    middle = ndimage.gaussian_filter(dome, 1 + radius * 0.2, truncate=3)
    height = edge + (middle - edge) * smoothstep(0, radius * 0.45, depth)
    return Plate(stencil, resolution, depth / resolution, np.dstack(np.gradient(height)))


def _colours(plate: Plate, slope: Pixels, metal: Metal, rust: float) -> Pixels:
    inside = plate.depth > 0
    rows, columns = np.nonzero(inside)
    texel = (rows - plate.stencil.pin[1]) % _TILE, (columns - plate.stencil.pin[0]) % _TILE
    normals = np.c_[-slope[inside][:, ::-1], np.ones(len(rows))]
    normals /= np.linalg.norm(normals, axis=1, keepdims=True)
    rightward, downward = normals[:, 0], normals[:, 1]
    tone = np.interp(normals @ KEY_LIGHT + _GRAIN[texel] * 0.02, _FACING, _TONES) + _GRAIN[texel] * 0.015
    colour = graded(metal, tone)
    brightness = float(channels(metal[3]).max())
    if rust:
        damp = _STAIN[texel] * 0.6 + rust * (np.exp(-plate.depth[inside] / 5) + downward * 0.5)
        patina = graded(alloy(metal, VERDIGRIS, 0.7), tone) * min(1, brightness * 1.1)
        colour = mix(colour, patina, smoothstep(1.25, 1.5, damp))
    bounce = smoothstep(0.55, 0.95, downward)[:, None] * _FURNACE_BOUNCE
    rim = smoothstep(0.74, 0.84, rightward - downward * 0.15)[:, None] * _COLD_RIM
    picture = np.zeros((*inside.shape, 3), np.float32)
    picture[inside] = colour + (bounce + rim) * brightness**2 * (1 - colour)
    return picture


@lru_cache(maxsize=400)
def finish(plate: Plate, metal: Metal, ink: float, rust: float, on: Plate | None) -> tuple[Pixels, Pixels]:
    """The plate's premultiplied pixels, and the strength of the shadow that it casts."""
    slope, visible = plate.slope, np.ones_like(plate.depth)
    if on:
        below = on.under(plate.stencil)
        slope, visible = slope + below[..., :2], below[..., 2]
    inside = plate.depth > 0
    colour, alpha = _colours(plate, slope, metal, rust), inside.astype(np.float32)
    if ink:
        outside = ndimage.distance_transform_edt(~inside)
        heavier_below = np.minimum(outside, np.roll(outside, (1, 1), (0, 1)))
        alpha = np.maximum(alpha, np.clip(ink * plate.resolution * 0.7 - heavier_below + 0.5, 0, 1))
        colour[~inside] = channels(blend(metal[0], INK, 0.62))
    reach = min(2.6, 0.7 + float(plate.depth.max()) * 0.3) * plate.resolution
    dropped = np.roll(inside.astype(np.float32), (round(reach), round(reach * 0.6)), (0, 1))
    return coat(colour, alpha * visible), ndimage.gaussian_filter(dropped, reach * 0.4, truncate=2) * visible

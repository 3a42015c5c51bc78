"""Heaps of spheres, which make smoke, fire and cloud with real volume."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random

import numpy as np
from scipy import ndimage

from kit.curves import polar
from smoke.pixels import Pixels

_NOTHING = -1e4


@dataclass(frozen=True)
class Puff:
    x: float
    y: float
    z: float  # Toward the viewer.
    radius: float
    heat: float = 0
    stretch: float = 1  # Its width over its height.


def cauliflower(rng: Random, puff: Puff, lobes: int, roll: float = 0, least_tilt: float = 0.75) -> list[Puff]:
    """A puff and the smaller ones that swell out of it.

    `roll` turns them round it, in degrees. They lie at least `least_tilt` radians from its front.
    """
    heap = [puff]
    for index in range(lobes):
        tilt = rng.uniform(least_tilt, 1.6)
        reach = puff.radius * 0.74
        x, y = polar(reach * math.sin(tilt), (index + rng.random() * 0.6) * 360 / lobes + roll)
        radius = puff.radius * rng.uniform(0.34, 0.52)
        heap.append(replace(puff, x=puff.x + x * puff.stretch, y=puff.y + y,
                            z=puff.z + reach * math.cos(tilt), radius=radius))
    return heap


class Billows:
    """The front surface of a heap of puffs, seen on a grid of pixels in which x wraps round."""

    def __init__(self, puffs: Iterable[Puff], shape: tuple[int, ...], resolution: float) -> None:
        self._resolution = resolution
        self.height: Pixels = np.full(shape, _NOTHING, np.float32)
        self.heat: Pixels = np.zeros(shape, np.float32)
        self.normals: Pixels = np.zeros((*shape, 3), np.float32)
        for puff in puffs:
            self._add(puff)
        self.covered: Pixels = self.height > _NOTHING

    def hollows(self, reach: float) -> Pixels:
        """How deeply each point lies below its surroundings, from 0 to 1."""
        weight = self.softened(self.covered.astype(np.float32), reach) + 1e-6
        around = self.softened(self.height * self.covered, reach) / weight
        return np.asarray(np.clip((around - self.height) / reach, 0, 1) * self.covered)

    def contours(self, width: float, drop: float) -> Pixels:
        """Lines where a puff stands more than `drop` before what is next to it."""
        nearest = ndimage.maximum_filter(self.height, round(2 * width * self._resolution) | 1)
        return np.asarray(np.clip((nearest - self.height) / drop - 1, 0, 1))

    def softened(self, field: Pixels, reach: float) -> Pixels:
        blur = reach * self._resolution
        return np.asarray(ndimage.gaussian_filter(field, blur, mode=("nearest", "wrap"), truncate=2.5))

    def _add(self, puff: Puff) -> None:
        x, y, radius = (length * self._resolution for length in (puff.x, puff.y, puff.radius))
        if radius < 1:
            return
        half_width = radius * puff.stretch
        rows = np.arange(max(0, int(y - radius)), min(self.height.shape[0], int(y + radius) + 2))
        columns = np.arange(int(x - half_width), int(x + half_width) + 2)
        across, down = np.meshgrid((columns - x) / half_width, (rows - y) / radius)
        out = np.sqrt(np.clip(1 - across**2 - down**2, 0, 1))
        at = np.ix_(rows, columns % self.height.shape[1])
        height = puff.z + out * puff.radius
        front = (out > 0) & (height > self.height[at])
        self.height[at] = np.where(front, height, self.height[at])
        self.heat[at] = np.where(front, puff.heat, self.heat[at])
        self.normals[at] = np.where(front[..., None], np.dstack([across, down, out]), self.normals[at])

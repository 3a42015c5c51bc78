"""Banks and plumes of cloud for the scenery."""

from random import Random

import numpy as np

from smoke.billows import Billows, Puff, cauliflower
from smoke.field import LAYER_WIDTH
from smoke.layer import heights
from smoke.pixels import Pixels, clouds, coat, graded, smoothstep
from smoke.relief import Relief

Tones = tuple[str, str]
"""A cloud's shadow and its light."""


def _lay(art: Relief, puffs: list[Puff], tones: Tones, opacity: Pixels) -> None:
    cloud = Billows(puffs, art.pixels.shape[:2], art.resolution)
    facing = -0.3 * cloud.normals[..., 0] - 0.9 * cloud.normals[..., 1] + 0.8 * ~cloud.covered
    # Blurring melts neighbouring lobes into one mass, where they would otherwise look like pebbles.
    light = 0.3 * facing + 0.7 * cloud.softened(facing, 5) - 0.25 * cloud.hollows(9)
    tone = cloud.softened(0.7 * smoothstep(-0.1, 0.8, light) + 0.3 * smoothstep(0.44, 0.56, light), 0.7)
    art.cover(coat(graded(tones, tone), cloud.softened(cloud.covered.astype(np.float32), 0.7) * opacity))


def bank(art: Relief, rng: Random, y: float, size: float, tones: Tones, opacity: float) -> None:
    """A rolling line of billows, lit along the top and melting away below."""
    swell = clouds(rng.getrandbits(32), (1, art.pixels.shape[1]), (0, 60 * art.resolution))[0] * size * 0.55
    puffs = []
    for row in range(3):
        for x in np.arange(0, LAYER_WIDTH - size, size * 2.1):
            middle = y + swell[int(x * art.resolution)] + size * (0.7 * row + rng.uniform(-0.2, 0.2))
            radius = size * rng.uniform(0.6, 1.2)
            puff = Puff(x + rng.uniform(0, 2 * size), middle, row * size * 1.3, radius, stretch=1.5)
            puffs += cauliflower(rng, puff, 9, least_tilt=1.4)
    _lay(art, puffs, tones, opacity * smoothstep(y + size * 1.9, y - size * 0.3, heights(art) - swell))


def plumes(art: Relief, rng: Random, mouths: list[tuple[float, float]], tones: Tones, opacity: float) -> None:
    """Columns of smoke, which lean with the wind and thin as they rise."""
    puffs = []
    for x, y in mouths:
        for step in range(12):
            puff = Puff(x - step**1.8 * 1.3 + rng.uniform(-1, 1) * step, y - step**1.25 * 10, step * 2,
                        9 + step * 3)
            puffs += cauliflower(rng, puff, 5)
    _lay(art, puffs, tones, opacity * smoothstep(-30, 170, heights(art)))

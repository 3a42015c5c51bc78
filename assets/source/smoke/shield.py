"""The electric bubble that flashes round the seahorse when it is rammed."""

from pathlib import Path
from random import Random

import numpy as np

from kit.atlas import Frame, write_sheet
from kit.colour import WHITE
from kit.curves import Points, moved, polar, ribbon, spread
from kit.motion import keyed
from smoke.field import once
from smoke.pixels import coat, graded, smoothstep
from smoke.relief import Relief
from smoke.shapes import sparkle

_RADII = (95, 115)
_MARGIN = 16


def _skin(art: Relief, size: float, strength: float) -> None:
    """Clear in the middle and bright at the edge, with a honeycomb that curves away like a globe's."""
    down, across = (np.indices(art.pixels.shape[:2]) / art.resolution - _MARGIN)
    x, y = (across / _RADII[0] - 1) / size, (down / _RADII[1] - 1) / size
    radius = np.hypot(x, y)
    bulge = np.arcsin(radius.clip(1e-3, 1)) / radius.clip(1e-3)
    waves = sum(np.cos(20 * bulge * (x * dx + y * dy)) for dx, dy in (polar(1, a) for a in (0, 120, 240)))
    mesh = smoothstep(-0.7, -1, waves) * smoothstep(0.4, 0.95, radius)
    edge = np.exp(-((radius - 0.985) / 0.022) ** 2)
    alpha = (0.08 + 0.5 * radius**7 + 0.36 * mesh) * (radius < 1) + edge
    art.cover(coat(graded(("#30b8ff", "#88fff4", WHITE), mesh + 2 * edge), alpha.clip(0, 1) * strength))


def _lightning(rng: Random, size: float) -> Points:
    start = rng.uniform(0, 360)
    zigzag = [polar(size * (0.96 + (-1) ** index * rng.uniform(0.01, 0.08)), angle)
              for index, angle in enumerate(spread(start, start + rng.uniform(40, 75), 9))]
    return moved(np.array(zigzag), *_RADII, scale=_RADII)


def draw(age: float) -> Frame:
    rng = Random(round(age * 100))
    art = Relief(2 * _RADII[0], 2 * _RADII[1], margin=_MARGIN)
    size = keyed(age, {0: 0.82, 0.15: 1, 0.3: 0.97, 1: 1.03})
    strength = keyed(age, {0: 0.75, 0.15: 1, 0.45: 0.75, 1: 0.1})
    _skin(art, size, strength)
    for _ in range(round(1 + 5 * strength)):
        path = _lightning(rng, size)
        art.paint(ribbon(path, (2, 9, 2), steps=1), "#30c8ff", strength, soft=1.6)
        art.paint([ribbon(path, (0.3, 3.4, 0.3), steps=1), sparkle(path[0][0], path[0][1], 8 * strength)],
                  WHITE, min(1, 0.3 + strength))
    return art.frame()


def bake(assets: Path) -> None:
    write_sheet(assets, "smoke_shield", {"smoke/shield": once(draw, 8)}, density=1)

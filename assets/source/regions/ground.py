"""The ground that repeats under a whole level. It is kept even, since any feature would show the repeat."""

from collections.abc import Callable
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

from kit.brush import paint
from kit.colour import blend, tone
from kit.curves import blob, bounds
from kit.svg import Canvas, Svg, fill, place
from kit.tileset import DENSITY
from regions.palettes import Palette
from regions.tiling import OVERLAP, copies, folded

Sprinkle = Callable[[Random, float, float], Svg]
"""Draws one small mark on the origin, or none, given the ground's value and its lushness, from -2 to 2."""

_SIDE = 640
_CELL = 4
_VALUE = 0.43


def _clouds(rng: Random, size: float) -> NDArray[np.float64]:
    """Smooth noise of unit spread that wraps round, flattened as the ground is by perspective."""
    noise = np.random.default_rng(rng.getrandbits(32)).normal(size=(_SIDE // _CELL,) * 2)
    smooth = ndimage.gaussian_filter(noise, (size / _CELL / 2, size / _CELL), mode="wrap")
    return np.asarray(smooth / smooth.std())


def ground(palette: Palette, sprinkle: Sprinkle) -> Image.Image:
    rng = Random(palette.name)
    light, lushness, hue = _clouds(rng, 30), _clouds(rng, 18), _clouds(rng, 36)

    def dab(size: float, value: float, tint: float) -> Svg:
        colour = blend(tone(palette.turf, value + rng.uniform(-0.03, 0.03)), palette.strays[int(tint > 0)],
                       min(0.4, abs(tint) * 0.2))
        shape = blob(rng, 0, 0, size * rng.uniform(0.6, 1.3), size * rng.uniform(0.2, 0.38), 0.3)
        return fill(shape, blend(colour, palette.strays[2], rng.uniform(0, 0.16)), 0.6)

    marks = [fill(bounds(np.array([(0, 0), (_SIDE, _SIDE)]), 2 * OVERLAP), tone(palette.turf, _VALUE))]
    for count, size in ((1200, 30), (3200, 11), (3000, 0)):
        for y, x in sorted((rng.uniform(0, _SIDE), rng.uniform(0, _SIDE)) for _ in range(count)):
            cell = int(y / _CELL), int(x / _CELL)
            value = _VALUE + light[cell] * 0.016
            mark = dab(size, value, hue[cell]) if size else sprinkle(rng, value, lushness[cell])
            marks += [place(mark, x + dx, y + dy) for dy in copies(y, 30, _SIDE)
                      for dx in copies(x, 55, _SIDE) if mark]
    image = paint(rng, "".join(marks), Canvas(0, 0, _SIDE + OVERLAP, _SIDE + OVERLAP, DENSITY), 0.6).image
    return folded(folded(image).transpose(Image.TRANSPOSE)).transpose(Image.TRANSPOSE)

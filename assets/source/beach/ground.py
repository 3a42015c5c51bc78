"""The sand, the sea and the turf, computed pixel by pixel."""

import numpy as np
from PIL import Image

from beach.dunes import dunes
from beach.flats import flooded
from beach.layout import (FOREST_EDGE, HORIZON, MOON, SCREEN, Map, coordinates, inland, noise, over,
                          picture, step, toned)
from kit.colour import LEAF

_SEA = ("#101c50", "#16407c", "#1c6c98", "#38a8b0", "#c8f4f0")


def _sea(x: Map, y: Map, shore: Map) -> Map:
    far = step(90, 50, y)
    chop = noise(SCREEN, 8, 7, 22) * (1 - far) + noise(SCREEN, 9, 11, 1.1) * far
    moon_path = far * np.exp(-((x - MOON[0]) / (22 + 2 * (y - HORIZON).clip(0))) ** 2)
    value = 0.2 + 0.5 * step(-52, 2, shore) * (1 - 0.55 * far) + 0.07 * step(0.3, 0.6, chop)
    foam = step(-3, -2, shore + 0.8 * chop) + far * step(0.7, 0.2, np.abs(shore + 7 + chop)) * 0.6
    return toned(_SEA, value + moon_path * (0.15 + 0.6 * step(0, 0.6, chop)) + 0.45 * foam)


def ground() -> Image.Image:
    x, y = coordinates(SCREEN)
    shore = inland(SCREEN)
    pixels = flooded(dunes())
    verge = x + 9 * noise(SCREEN, 12, 26, 19)
    pixels = over(pixels, toned(LEAF, 0.36 + 0.04 * noise(SCREEN, 14, 9, 4)),
                  step(FOREST_EDGE - 14, FOREST_EDGE - 8, verge))
    return picture(over(pixels, _sea(x, y, shore), step(0.6, -0.6, shore)))

"""Dusk, baked in. It depends on position alone, so that layers lit one by one still match."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from kit.colour import channels
from kit.svg import Canvas
from scenery.forest.layout import GAPS, HEDGE_FOOT, HEIGHT, WIDTH

Pixels = NDArray[np.float32]

_DUSK = "#9090c8"
_LAMPS = (  # Centre, radii and colour.
    (630, 490, 540, 190, "#847434"),
    (640, 200, 1400, 78, "#807028"),
    (640, 300, 900, 50, "#282410"),
    (130, 620, 240, 90, "#103840"),
    (1120, 600, 240, 100, "#382038"),
    (46, 150, 50, 60, "#584020"),
    (1234, 140, 50, 60, "#584020"),
    (640, 80, 420, 90, "#604828"),
    *((x, HEDGE_FOOT + 14, 62, 44, "#584818") for x in GAPS),
)
_SHAFTS = (  # x at the top, half width, and the y at which it meets the ground.
    (220, 16, 380), (340, 28, 560), (450, 11, 350), (590, 34, 470), (720, 14, 620), (850, 20, 370),
)
_DAPPLE_COLOUR = "#584820"
_SHAFT_COLOUR = "#ffd0a0"
_SHAFT_SLANT = 0.32
_VIGNETTE = "#686098"


def _bell(distance: Pixels) -> Pixels:
    falloff: Pixels = np.exp(-distance**2)
    return falloff


def _illumination(x: Pixels, y: Pixels) -> Pixels:
    light: Pixels = channels(_DUSK) + sum(_bell((x - cx) / rx) * _bell((y - cy) / ry) * channels(colour)
                                          for cx, cy, rx, ry, colour in _LAMPS)
    cornered = np.clip(((2 * x / WIDTH - 1) ** 2 + (2 * y / HEIGHT - 0.9) ** 2 - 0.8) / 1.3, 0, 1)
    light *= 1 - cornered * (1 - channels(_VIGNETTE))
    return light


def _dapples(x: Pixels, y: Pixels) -> Pixels:
    """The patches where the shafts reach the ground."""
    patches = np.zeros((y.size, x.size, 1), np.float32)
    for top, width, landing in _SHAFTS:
        centre = top + landing * _SHAFT_SLANT
        patches += _bell((x - centre) / (width * 2.6 + 20)) * _bell((y - landing) / (width * 0.8 + 12))
    return patches * channels(_DAPPLE_COLOUR)


def _shafts(x: Pixels, y: Pixels) -> Pixels:
    beams = sum(_bell((x - top - y * _SHAFT_SLANT) / (width + y * 0.04)) for top, width, _ in _SHAFTS)
    reach = np.clip(1 - y / 600, 0, 1) * np.clip(y / 90, 0, 1)
    haze: Pixels = beams * reach * channels(_SHAFT_COLOUR) * 0.17
    return haze


def light(image: Image.Image, canvas: Canvas) -> Image.Image:
    x = (np.arange(image.width, dtype=np.float32) / canvas.density + canvas.left)[None, :, None]
    y = (np.arange(image.height, dtype=np.float32) / canvas.density + canvas.top)[:, None, None]
    pixels = np.asarray(image, np.float32) / 255
    lit = np.clip(pixels[..., :3] * (_illumination(x, y) + _dapples(x, y)), 0, 1)
    pixels[..., :3] = lit + _shafts(x, y) * (1 - lit)
    return Image.fromarray((pixels * 255).round().astype(np.uint8), "RGBA")

"""Pictures that repeat without a seam."""

from collections.abc import Iterable
from random import Random

import numpy as np
from PIL import Image

from kit.brush import paint
from kit.svg import Canvas, Svg, place
from kit.tileset import DENSITY

OVERLAP = 16
SKYLINE_WIDTH = 1280
SKYLINE_HEIGHT = 200

_UNDERGROWTH_FADE = (172, 199)


def copies(position: float, reach: float, period: float) -> list[float]:
    """The shifts at which a mark shows in the picture or its overlap."""
    return [shift for shift in (-period, 0, period) if -reach < position + shift < period + OVERLAP + reach]


def along_skyline(pieces: Iterable[tuple[float, Svg]], reach: float = 130) -> Svg:
    """Stands each drawing at its x, and again at the far end if it crosses an edge."""
    return "".join(place(body, x + shift) for x, body in pieces for shift in copies(x, reach, SKYLINE_WIDTH))


def row(rng: Random, count: int) -> list[float]:
    """Nearly even places along the skyline, in no order, so that neighbours overlap either way."""
    step = SKYLINE_WIDTH / count
    return [(index + rng.uniform(0.2, 0.8)) * step for index in rng.sample(range(count), count)]


def folded(image: Image.Image) -> Image.Image:
    """Fades the overlap at the right into the left edge. The drawing repeats, but its brushwork does not."""
    pixels, overlap = np.asarray(image.convert("RGBa"), np.float32), OVERLAP * DENSITY
    share = np.linspace(0, 1, overlap)[:, None]
    pixels[:, :overlap] = pixels[:, :overlap] * share + pixels[:, -overlap:] * (1 - share)
    return Image.fromarray(pixels[:, :-overlap].round().astype(np.uint8), "RGBa").convert("RGBA")


def skyline_picture(rng: Random, body: Svg) -> Image.Image:
    canvas = Canvas(0, 0, SKYLINE_WIDTH + OVERLAP, SKYLINE_HEIGHT, DENSITY)
    pixels = np.array(folded(paint(rng, body, canvas, 0.6).image))
    fade = np.interp(np.arange(len(pixels)) / DENSITY, _UNDERGROWTH_FADE, (1, 0))
    pixels[..., 3] = pixels[..., 3] * fade[:, None]
    return Image.fromarray(pixels)

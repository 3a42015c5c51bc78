"""What the scrolling layers share: a picture that wraps round, its brushwork, and its cutting up."""

from random import Random

import numpy as np
from PIL import Image

from kit.atlas import DENSITY, Clip, Frame
from kit.brush import overpaint
from smoke.field import HEIGHT, LAYER_WIDTH, ZOOM
from smoke.pixels import Pixels, smoothstep, to_image
from smoke.relief import Relief

_SPARE = 100  # Screen units.
_COLUMNS = 8


def blank(resolution: float = 2.56) -> Relief:
    return Relief(LAYER_WIDTH, HEIGHT, resolution, margin=0)


def heights(art: Relief) -> Pixels:
    """The y of each row of pixels, as a column."""
    return np.arange(art.pixels.shape[0], dtype=np.float32)[:, None] / art.resolution


def fog(art: Relief, colour: Pixels, share: float | Pixels) -> None:
    """Fades what has been drawn toward a colour, and leaves the rest clear."""
    drawn = art.pixels[..., :3]
    drawn += (colour * art.pixels[..., 3:] - drawn) * share


def painted(rng: Random, art: Relief, density: float = DENSITY, strength: float = 0.8) -> Frame:
    """Brushwork does not wrap round, so a spare strip is painted too, and faded in over the start."""
    size = round(LAYER_WIDTH * ZOOM * density), round(HEIGHT * ZOOM * density)
    spare = round(_SPARE * density)
    flat = np.asarray(to_image(art.pixels).resize(size, Image.LANCZOS))
    long = overpaint(rng, Image.fromarray(np.hstack([flat, flat[:, :spare]])), density, strength)
    pixels, overlap = np.hsplit(np.array(long.convert("RGBa"), np.float32), [size[0]])
    fade = smoothstep(0.8, 0.2, np.linspace(0, 1, spare))[:, None]
    pixels[:, :spare] += (overlap - pixels[:, :spare]) * fade
    return Frame(Image.fromarray(pixels.round().astype(np.uint8), "RGBa").convert("RGBA"), (0, 0), density)


def in_columns(layer: Frame) -> Clip:
    """Pieces that share the layer's anchor, so that each is trimmed to its own height."""
    image, density = layer.image, layer.density
    width = image.width // _COLUMNS
    return Clip([Frame(image.crop((left, 0, left + width, image.height)), (-left / density, 0), density)
                 for left in range(0, image.width, width)])

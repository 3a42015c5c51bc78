"""The last touches to a picture for a tileset."""

import numpy as np
from PIL import Image

from kit.colour import channels
from kit.tileset import DENSITY

_FEATHER = 5


def trimmed(image: Image.Image, keep_foot: bool) -> Image.Image:
    """Fades any glow that reaches the canvas's edge, and crops to whole units."""
    pixels = np.array(image)
    rows, columns = (np.minimum(np.arange(side), np.arange(side)[::-1]) for side in pixels.shape[:2])
    if keep_foot:
        rows = np.arange(len(rows))
    pixels[..., 3] = pixels[..., 3] * np.clip(np.minimum(rows[:, None], columns) / (_FEATHER * DENSITY), 0, 1)
    pixels[pixels[..., 3] < 4] = 0
    image = Image.fromarray(pixels)
    return image.crop(tuple(side * DENSITY for side in image.reduce(DENSITY).getbbox()))


def dusky(image: Image.Image) -> Image.Image:
    """Shades scenery towards its foot, so that creatures outshine it. Its lights stay as they are."""
    pixels = np.asarray(image, np.float32)
    shade = np.linspace(channels("#f4f0f8"), channels("#a8b0d4"), len(pixels))[:, None]
    glow = np.clip((pixels[..., :3].max(axis=2, keepdims=True) - 190) / 65, 0, 1)
    pixels[..., :3] *= shade + (1 - shade) * glow
    return Image.fromarray(pixels.round().astype(np.uint8))

"""Spots of light and shadow, computed pixel by pixel so that their faint edges keep their hue."""

import numpy as np
from PIL import Image

from kit.atlas import Frame
from kit.svg import Canvas


def soft_spot(canvas: Canvas, colour: str, opacity: float, hardness: float = 2, hollow: float = 0) -> Frame:
    """An ellipse that fills the canvas and fades to exactly nothing at its edge.

    A greater `hardness` keeps more of the middle at full strength, and `hollow`, from 0 to 1, dims
    the very centre.
    """
    width, height = canvas.pixels
    distance = np.hypot(np.linspace(-1, 1, width), np.linspace(-1, 1, height)[:, None])
    alpha = opacity * np.clip(1 - distance**hardness, 0, 1) ** 2.5
    alpha *= 1 - hollow * np.exp(-(distance / 0.45) ** 4)
    image = Image.new("RGBA", canvas.pixels, colour)
    image.putalpha(Image.fromarray((alpha * 255).round().astype(np.uint8)))
    return canvas.frame(image)

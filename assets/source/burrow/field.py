"""The rules' field, which the game shows enlarged. Everything here is drawn in its units."""

from collections.abc import Iterable
from pathlib import Path
from random import Random

from PIL import Image

from kit import tileset
from kit.atlas import Clip, Frame
from kit.brush import paint
from kit.svg import Canvas, Svg

ZOOM = 1.25
"""Screen units to a field unit."""

TILE = 64
WIDTH = 16 * TILE
HEIGHT = 9 * TILE
TILESETS = Path("maps/tilesets")


def standing(width: float, height: float) -> Canvas:
    """A tileset's picture whose origin is the middle of its bottom edge."""
    return Canvas(-width / 2, -height, width, height, tileset.DENSITY)


def hanging(width: float, height: float) -> Canvas:
    """A tileset's picture whose origin is the middle of its top edge."""
    return Canvas(-width / 2, 0, width, height, tileset.DENSITY)


def painted(body: Svg, canvas: Canvas) -> Frame:
    """The brushwork is always the same, so that an animation's surface keeps still."""
    return paint(Random(0), body, canvas, strength=0.7)


def picture(body: Svg, canvas: Canvas) -> Image.Image:
    return painted(body, canvas).image


def on_screen(frames: Iterable[Frame], seconds: float = 0) -> Clip:
    """A clip at the size that the game draws without scaling."""
    return Clip([Frame(frame.image, (frame.anchor[0] * ZOOM, frame.anchor[1] * ZOOM), frame.density / ZOOM)
                 for frame in frames], seconds)

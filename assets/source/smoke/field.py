"""The rules' field, which the game shows enlarged. Everything here is drawn in its units."""

from collections.abc import Callable

from PIL import Image

from kit.atlas import Clip, Frame
from kit.curves import Point
from kit.motion import cycle

ZOOM = 1.28
"""Screen units to a field unit."""

HEIGHT = 500
LAYER_WIDTH = 1250


def on_screen(image: Image.Image, anchor: Point, resolution: float) -> Frame:
    """A picture of `resolution` pixels to a field unit, at the size that the game draws without scaling."""
    return Frame(image, (anchor[0] * ZOOM, anchor[1] * ZOOM), resolution / ZOOM)


def looped(draw: Callable[[float], Frame], seconds: float, count: int = 10) -> Clip:
    """Draws a cycle whose phase runs from 0 to 1."""
    return Clip(cycle(draw, count), seconds)


def once(draw: Callable[[float], Frame], count: int) -> Clip:
    """Draws an effect whose age runs from 0 to 1, both included."""
    return Clip([draw(index / (count - 1)) for index in range(count)])

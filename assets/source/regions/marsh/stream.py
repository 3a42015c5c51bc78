"""The discs from which the game lays a stream. They are sheer, so that a map's bed and light show through.

Both are soft, plain and close in colour, since any edge or mark would repeat along the stream.
"""

from random import Random

from interface.shapes import disc
from kit.colour import blend
from kit.svg import Svg, blurred, fill
from regions.palettes import ICE, Palette


def bank(_rng: Random, palette: Palette) -> Svg:
    """The shallows."""
    return blurred(fill(disc(65), blend(palette.water, ICE[2], 0.46), 0.42), 3.4)


def water(_rng: Random, palette: Palette) -> Svg:
    """Several overlap in midstream, where the water looks deepest."""
    return blurred(fill(disc(42), blend(palette.water, ICE[1], 0.4), 0.24), 9)

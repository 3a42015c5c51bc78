"""Bakes the forest's backdrop, and the front row of its hedge under the same light."""

from dataclasses import replace
from pathlib import Path
from random import Random

from PIL import Image

from kit.atlas import DENSITY, Clip, Frame, write_sheet
from kit.brush import paint
from kit.svg import Canvas, Svg
from scenery.forest.distance import distance
from scenery.forest.floor import floor
from scenery.forest.hedge import hedge
from scenery.forest.layout import FIELD, HEDGE_FOOT
from scenery.forest.lighting import light
from scenery.forest.thicket import thicket, village
from scenery.forest.trees import trees

_HEDGE_STRIP = replace(FIELD, top=HEDGE_FOOT - 78, height=104)
_HEDGE_PIECES = 8


def _finish(body: Svg, canvas: Canvas) -> Image.Image:
    return light(paint(Random(1), body, canvas, strength=0.8).image, canvas)


def backdrop() -> Frame:
    ground = distance(Random(2)) + floor(Random(5))
    home = thicket(Random(11)) + trees(Random(4)) + village(Random(6))
    return FIELD.frame(_finish(ground + home, FIELD))


def _hedge_pieces() -> list[Frame]:
    """Cut at the final density, because pieces that were scaled one by one would show seams."""
    strip = replace(_HEDGE_STRIP, density=DENSITY)
    image = _finish(hedge(Random(7)), _HEDGE_STRIP).resize(strip.pixels, Image.LANCZOS)
    width = image.width // _HEDGE_PIECES
    return [Frame(image.crop((left, 0, left + width, image.height)), (-left / DENSITY, -strip.top))
            for left in range(0, image.width, width)]


def bake(assets: Path) -> None:
    write_sheet(assets, "forest_backdrop", {"forest/backdrop": Clip([backdrop()])}, "jpeg")
    write_sheet(assets, "forest_hedge", {"forest/hedge": Clip(_hedge_pieces())}, "full")

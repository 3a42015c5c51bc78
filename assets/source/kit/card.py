"""The small posters that stand for each game in the menu."""

from collections.abc import Iterable

from PIL import Image, ImageChops, ImageDraw

from kit.atlas import Frame
from kit.curves import Point
from kit.svg import Canvas

CARD = Canvas.centred(240, 135)
_CORNER_RADIUS = 10

Placement = tuple[Frame, Point, float]
"""A picture, where its anchor goes, and its scale."""


def collage(canvas: Canvas, placements: Iterable[Placement]) -> Frame:
    """Lays pictures on a canvas, back to front."""
    page = Image.new("RGBA", canvas.pixels)
    for frame, (x, y), scale in placements:
        zoom = scale * canvas.density / frame.density
        size = round(frame.image.width * zoom), round(frame.image.height * zoom)
        left = round((x - canvas.left - frame.anchor[0] * scale) * canvas.density)
        top = round((y - canvas.top - frame.anchor[1] * scale) * canvas.density)
        page.alpha_composite(frame.image.convert("RGBA").resize(size, Image.LANCZOS), (left, top))
    return canvas.frame(page)


def card(backdrop: Frame, crop: tuple[float, float, float], cast: Iterable[Placement]) -> Frame:
    """A poster with round corners, anchored at its centre.

    `crop` is the left, top and width of the part of the backdrop that fills it, measured from the
    backdrop's anchor. The cast's positions are measured from the poster's top left corner.
    """
    left, top, width = crop
    zoom = CARD.width / width
    layers = [(backdrop, (-left * zoom, -top * zoom), zoom), *cast]
    image = collage(Canvas(0, 0, CARD.width, CARD.height), layers).image
    outline = Image.new("L", image.size)
    corners = (0, 0, image.width - 1, image.height - 1)
    ImageDraw.Draw(outline).rounded_rectangle(corners, round(_CORNER_RADIUS * CARD.density), 255)
    image.putalpha(ImageChops.darker(image.getchannel("A"), outline))
    return CARD.frame(image)

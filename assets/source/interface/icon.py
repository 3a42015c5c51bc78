"""The application's icon: the bull's face on a round badge."""

from pathlib import Path

from PIL import Image

from interface.layers import RESOLUTION, at, stack, stack_in_place
from interface.medals import setting
from interface.portraits import bull_face
from interface.relief import inked
from interface.shapes import disc
from kit.svg import Canvas

_SIDE = 128  # In units, at the least size that it is drawn.
_ENAMEL = ("#5a1848", "#d82850")


def draw_icon(pixels: int) -> Image.Image:
    """A square picture of any size. Small ones are reduced, and large ones are drawn afresh."""
    zoom = max(1, pixels / 256)
    side = _SIDE * zoom
    badge = setting(disc(0.455 * side), disc(0.425 * side), _ENAMEL)
    face = inked(bull_face(zoom), zoom)
    square = Canvas(-side / 2, -side / 2, side, side, RESOLUTION)
    page = square.frame(Image.new("RGBA", square.pixels))
    picture = stack_in_place(page, stack(at(badge, y=-0.012 * side), at(face, y=0.055 * side)))
    return picture.image.resize((pixels, pixels), Image.LANCZOS)


def bake(assets: Path) -> None:
    draw_icon(256).save(assets / "icon.png", optimize=True)

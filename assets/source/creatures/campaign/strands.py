"""What stretches: the toadskin's tongue and the spider's thread."""

from pathlib import Path

from creatures.toadskin import TONGUE
from kit.atlas import Clip, Frame, write_sheet
from kit.colour import INK
from kit.curves import loop, oval
from kit.rig import ORIGIN
from kit.sculpt import Model, carve, paint
from kit.svg import Canvas, fill, gradient
from kit.svg import render as render_svg
from kit.toon import render

THREAD_LENGTH = 720


def bead() -> Frame:
    """Shaded only from top to bottom, and gently: on a slant, strong bands would stripe the tongue."""
    shades = ("#e05088", "#ff84ac", "#ff7ca4", TONGUE.colour, "#f46094", "#d84880")
    canvas = Canvas.centred(16, 16)
    return canvas.frame(render_svg(gradient(oval(0, 0, 6.5, 6.5), shades), canvas))


def tip() -> Frame:
    model = Model(0, 0)
    pad = model.part(TONGUE)
    pad.ball(ORIGIN, (16.5, 15, 13))
    pad.ball((0, -14, 6), (16, 8, 12), paint("#d84880", 3))
    pad.ball((1, -1, 14), (6, 4, 2.5), carve(2, "#e85088"))
    return render(model, 0.6)


def thread() -> Frame:
    """A dark edge lets it show against frost too."""
    def strand(half: float, colour: str, opacity: float) -> str:
        top = -THREAD_LENGTH
        return fill(loop(f"{-half},{top}! {half},{top}! {half},0! {-half},0!"), colour, opacity)

    canvas = Canvas(-4, -THREAD_LENGTH, 8, THREAD_LENGTH)
    return canvas.frame(render_svg(strand(2, INK, 0.45) + strand(0.8, "#f0ecff", 1), canvas))


def bake(assets: Path) -> None:
    write_sheet(assets, "strands", {
        "tongue/bead": Clip([bead()]), "tongue/tip": Clip([tip()]), "dropper/thread": Clip([thread()]),
    }, "full")

"""The hatchlings that the player has saved, grown up."""

from functools import partial
from pathlib import Path
from random import Random

from interface.shapes import disc, pen
from kit.atlas import Clip, Frame, write_sheet
from kit.brush import Finish, form
from kit.colour import CREAM, INK, WHITE, Ramp
from kit.curves import loop, oval
from kit.motion import cycle, wave
from kit.svg import Canvas, Svg, fill, place, render

LOOKS = (
    ("#f0ff88", "#b8f030", "#50b830"),
    ("#a8fff4", "#38dce0", "#2088d8"),
    ("#fff080", "#ffc420", "#f07820"),
)

_CANVAS = Canvas.centred(48, 48)
_FINE = Finish(ink=0.8)


def _wings(rng: Random, colours: Ramp, phase: float) -> Svg:
    """The right pair. The hind wing beats a little after the fore."""
    eyespot = fill(disc(2.7, 12.5, -4.5), WHITE) + fill(disc(1.4, 12.5, -4.5), "#ff7aa8")
    hind = form(rng, loop("0,0! 10,1 13,7 8,11 3,7"), colours[::-1], _FINE, fill(disc(1.4, 8.5, 6.5), WHITE))
    fore = form(rng, loop("0,0! 7,-8 16,-10 17,-2 10,3"), colours, _FINE, eyespot)
    return "".join(place(wing, 1, 2, -17 * wave(phase, lag), (0.9 + 0.17 * wave(phase, lag + 0.2), 1))
                   for wing, lag in ((hind, 0.1), (fore, 0)))


def _half_face() -> Svg:
    return (fill(oval(4.8, 0.4, 1.5, 1), "#ff9aa0") + fill(oval(3, -3, 2.8, 3.2), WHITE)
            + fill(oval(2.8, -2.8, 2.1, 2.5), INK) + pen("0,1.5 0.7,1.3 1.3,0.8", 0.7, INK))


def _paired(half: Svg) -> Svg:
    return half + place(half, scale=(-1, 1))


def moth(colours: Ramp, phase: float) -> Frame:
    rng, tip = Random(1), -15 + wave(phase, 0.3)
    feeler = pen(f"2,-7 3,-12 6,{tip}", 1.1, INK) + form(rng, disc(1.5, 6, tip), colours[:2], _FINE)
    body = form(rng, oval(0, 6, 3.8, 6), (WHITE, CREAM, colours[1]), _FINE)
    head = form(rng, oval(0, -2.5, 7.2, 6.2), colours[:2], _FINE, _paired(_half_face()))
    glints = "".join(fill(disc(0.85, x, -3.8), WHITE) for x in (-3.4, 2.2))
    drawing = _paired(_wings(rng, colours, phase) + feeler) + body + head + glints
    return _CANVAS.frame(render(place(drawing, y=wave(phase)), _CANVAS))


def bake(assets: Path) -> None:
    write_sheet(assets, "glade_moths", {
        f"glade/moth/{look}": Clip(cycle(partial(moth, colours), 6), seconds=0.35)
        for look, colours in enumerate(LOOKS)
    })

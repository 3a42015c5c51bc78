"""The golden mushroom that makes the owlbear grow, and the counter of those it has eaten."""

from pathlib import Path
from random import Random

from glade.layout import GRASS
from interface import emblems
from interface.gallery_hud import counter
from interface.shapes import sparkle
from kit.atlas import Clip, Frame, write_sheet
from kit.brush import Finish, form
from kit.colour import CREAM, WHITE
from kit.curves import loop, oval
from kit.motion import cycle, wave
from kit.plants import tuft
from kit.svg import Canvas, Svg, fill, halo, place, render, stroke

_CANVAS = Canvas(-56, -84, 112, 112)
_SPOTS = ((-15, -9, 5), (3, -19, 5.5), (18, -6, 4.2), (1, -4, 3))
_SPARKLES = ((-30, -52, 0), (33, -40, 0.33), (13, -63, 0.66))  # Where, and when in the cycle.


def _cap(rng: Random) -> Svg:
    marks = "".join(fill(oval(x, y, radius, 0.75 * radius), "#fffbe0") for x, y, radius in _SPOTS)
    marks += stroke("-22,-12 -17,-20 -8,-25", 3, WHITE, 0.85)
    gills = form(rng, oval(0, 3, 23, 6), ("#e8822a", "#ffc878"), Finish(ink=1.3))
    return gills + form(rng, loop("-28,-2 -22,-19 0,-29 22,-19 28,-2 0,3"), ("#fff480", "#ffcc30", "#ff9c28"),
                        Finish(ink=1.5, depth=4, shade="#e04828"), marks)


def mushroom(phase: float) -> Frame:
    rng, stretch = Random(1), 1 + 0.06 * wave(phase)
    stalk = form(rng, loop("-9,-28! 9,-28! 14,-8 10,0 -10,0 -14,-8"), ("#f0c890", CREAM, CREAM),
                 Finish(ink=1.4, depth=3.5, shade="#b06050"))
    body = place(stalk + place(_cap(rng), y=-26, turn=5 * wave(phase, 0.2)), scale=(1 / stretch, stretch))
    glow = 2 * halo(0, -28, 54, "#fff080", 0.85 + 0.15 * wave(phase))
    grass = "".join(tuft(rng, x, 3, 9, 0.7, GRASS, 4) for x in (-14, 13))
    glints = "".join(sparkle(x, y, 4 + 3.9 * wave(phase, lag)) for x, y, lag in _SPARKLES)
    return _CANVAS.frame(render(glow + body + grass + glints, _CANVAS))


def bake(assets: Path) -> None:
    write_sheet(assets, "glade_mushroom", {
        "glade/mushroom": Clip(cycle(mushroom, 8), seconds=1),
        "glade/hud": Clip([counter(Random("glade"), emblems.mushroom(42), 661)]),
    }, "full")

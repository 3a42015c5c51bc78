"""Ribbons for titles, cut from the bull's spotted scarf. The anchor is the middle of the front band."""

from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np

from interface.layers import painted, shadowed, stack
from interface.palette import DUSK, SCARLET
from interface.relief import Relief, raised
from interface.shapes import disc, flat, pen
from kit.atlas import Clip, Frame, write_sheet
from kit.colour import INK, Ramp, blend
from kit.curves import Points, line, loop, moved
from kit.svg import Svg, fill, halo, place, stroke


@dataclass(frozen=True)
class Cloth:
    colours: Ramp
    sheen: str
    trim: str
    tattered: bool = False

    @property
    def crease(self) -> str:
        return blend(self.colours[-1], INK, 0.55)


FESTIVE = Cloth(SCARLET, sheen="#ffb070", trim="#ffd84e")
FORLORN = Cloth(DUSK, sheen="#a8b8f0", trim="#b4bce8", tattered=True)

# A ribbon is designed at this height, and its right tail about the end of the band.
_NOMINAL_HEIGHT = 110
_HALF_BAND = 45
_TAIL_LENGTH = 78
_TAIL = loop("-44,-14! -2,-18 36,-10 76,-19! 55,22! 82,58! 42,68 -2,63 -44,67!")
_TORN_TAIL = loop("-44,-20! -2,-22 34,-10 74,-8! 58,6! 68,14! 46,24! 64,36! 58,44! 76,68! 48,66! 42,54! "
                  "36,68! -2,63 -44,67!")
_TAIL_DOTS = ((22, 3), (46, 2), (36, 25), (20, 46), (50, 48))
_TEARS = ((-0.8, 1, 15), (-0.45, -1, 8), (0.3, 1, 8), (0.7, 1, 12), (0.86, -1, 15))  # Place, edge, depth.


def _hem(reach: float, y: float) -> Points:
    """A line along the band, which is level under the words and falls away at its ends."""
    along = np.linspace(-1, 1, 121)
    return np.column_stack([along * reach, y - 1 + 3 * along**2 + 8 * along**6])


def _edge(reach: float, side: int, cloth: Cloth) -> Points:
    edge = _hem(reach, side * _HALF_BAND)
    for along, torn_side, depth in _TEARS if cloth.tattered else ():
        if torn_side == side:
            index = round((along + 1) / 2 * (len(edge) - 1))
            edge[index:index + 2] += [(3, -side * depth), (1, -side * depth / 3)]
    return edge


def _both_ends(body: Svg, reach: float) -> Svg:
    return place(body, reach) + place(body, -reach, scale=(-1, 1))


def _band(reach: float, cloth: Cloth) -> Svg:
    top, bottom = _edge(reach, -1, cloth), _edge(reach, 1, cloth)
    end = line([top[-1], (reach + 5, 10), bottom[-1]])
    outline = np.vstack([top, end, bottom[::-1], end[::-1] * (-1, 1)])
    folds = (stroke("5,-12 -26,-8 -66,-12", 6, cloth.colours[-1], 0.7)
             + stroke("5,22 -36,16 -90,21", 7, cloth.colours[-1], 0.7)
             + stroke("0,-18 -26,-14 -54,-16", 2.2, cloth.sheen, 0.6)
             + stroke("0,16 -30,10 -66,14", 2, cloth.sheen, 0.35) + halo(10, 10, 60, cloth.crease, 0.7, 2))
    trim = "".join(pen(_hem(reach + 4, y), 2.8, cloth.trim) for y in (8 - _HALF_BAND, _HALF_BAND - 8))
    details = halo(0, -14, reach, cloth.sheen, 0.45, 0.25) + trim + _both_ends(folds, reach)
    if cloth.tattered:
        details += place(_patch(cloth), 22 - reach, 16, -12, 0.85)
    return flat(outline, cloth.colours, details)


def _patch(cloth: Cloth) -> Svg:
    square = loop("-13,-12! 13,-13! 14,12! -12,13!")
    stitches = "".join(pen(moved(np.array([(x, -16), (x, -10)]), turn=turn), 1.5, cloth.trim)
                       for turn in range(0, 360, 90) for x in (-5, 5))
    return fill(square * 1.1, cloth.crease) + fill(square, "#8a62b0") + stitches


def _tail(cloth: Cloth) -> Svg:
    dots = "".join(fill(disc(4.2, x, y), blend(cloth.trim, "#fff4e8", 0.6)) for x, y in _TAIL_DOTS)
    shade = stroke("0,-30 6,16 -4,72", 18, cloth.crease, 0.55)
    turn_under = fill(loop("-44,67! -44,36! 0,52!"), cloth.crease)
    return flat(_TORN_TAIL if cloth.tattered else _TAIL, cloth.colours[1:], dots + shade + turn_under)


def ribbon(width: float, height: float, cloth: Cloth) -> Frame:
    rng = Random(f"ribbon {width} {height}")
    scale = height / _NOMINAL_HEIGHT
    reach = width / 2 / scale - _TAIL_LENGTH
    parts = (_both_ends(_tail(cloth), reach), 0), (_band(reach, cloth), 2)
    return shadowed(stack(*(
        raised(painted(rng, place(body, scale=scale), width + 8, 1.4 * height, 0.7),
               Relief(2.6 * scale, thickness, cloth.crease, 2.4, 0.45))
        for body, thickness in parts
    )), 4)


def bake(assets: Path) -> None:
    write_sheet(assets, "ribbon", {
        "ribbon/won": Clip([ribbon(700, 110, FESTIVE)]),
        "ribbon/lost": Clip([ribbon(700, 110, FORLORN)]),
        "ribbon/small": Clip([ribbon(470, 76, FESTIVE)]),
    })

"""The game's name on a bull's brow: horns, ears, a quiff and a nose ring make the word his face."""

from dataclasses import dataclass
from random import Random

import numpy as np

from interface import emblems, portraits, regalia
from interface.layers import (at, coverage, drawn, grown, painted, shadowed, smoothstep, softened, stack,
                              stencilled, wash)
from interface.palette import BLUE_EDGE
from interface.relief import Relief, raised
from interface.shapes import flat, slab, sparkle
from kit.atlas import Frame
from kit.curves import Points, blob, loop, moved
from kit.rig import SIDES
from kit.svg import clipped, fill, gradient, place, stroke, trace

_SCALE = 0.91
_WORD_LEFT = -364
_WAIST = 44  # The height in a glyph that stays put when it is made taller.
_GILDING = ("#fffbd8", "#ffe060", "#ffb830", "#f8802a")
_HIDE = ("#62b4fa", "#4796ea", "#3570d0")


@dataclass(frozen=True)
class Letter:
    """Drawn 100 tall from its top left, with its outline and holes all clockwise."""

    advance: float
    stretch: tuple[float, float]
    outline: str
    holes: tuple[str, ...] = ()


_L = "-2,0! 36,1! 33,40 33,72! 66,68! 64,102! -1,101! 3,50"
_WORD = [
    Letter(103, (1.17, 1.36), "-2,2! 44,-2 71,7 77,29 64,46! 82,58 84,84 62,101 -3,102! 3,52",
           ("32,21! 43,21 48,29 43,38 32,39!", "32,60! 46,60 52,69 46,79 32,80!")),
    Letter(88, (1, 1.1),
           "-2,0! 33,2! 31,40 32,66 41,74 50,66 51,40 49,2! 84,0! 81,40 79,78 64,98 41,103 17,98 3,78 1,40"),
    Letter(71, (1, 1.14), _L),
    Letter(56, (1, 1.08), _L),
    Letter(116, (1, 1.16), "-4,0! 31,0! 39,56! 51,14! 73,14! 85,56! 93,0! 128,0! 116,50 106,102! 74,102! "
                           "62,62! 50,102! 18,102! 8,50"),
    Letter(102, (1, 1.12), "27,0! 67,0! 84,50 99,101! 63,102! 60,88! 34,88! 31,102! -5,101! 10,50"),
    Letter(91, (1, 1.1), "-1,2! 42,-2 70,7 79,32 72,52 62,60! 88,100! 51,103! 38,68! 33,68! 35,102! "
                         "-2,101! 3,52", ("32,22! 43,22 48,33 43,44 32,45!",)),
    Letter(105, (1.17, 1.36), "-2,0! 35,1! 33,38! 52,-1! 89,2! 62,48! 93,100! 54,103! 38,68! 33,74! "
                              "35,102! -2,101! 3,50"),
]


def _arched(points: Points) -> Points:
    """Bends the word like a brow, and fans its letters out toward the top."""
    x, y = points.T
    return np.column_stack([x - x * y / 2000, y + x**2 / 5200 - 10])


def _letter(rng: Random, letter: Letter, left: float) -> Frame:
    middle = left + letter.advance / 2

    def set_in_word(points: Points) -> Points:
        return moved(_arched(moved(moved(points, y=-_WAIST), left, scale=letter.stretch)), -middle)

    outline = set_in_word(loop(letter.outline))
    holes = [set_in_word(loop(hole))[::-1] for hole in letter.holes]
    surface = gradient(outline, _GILDING)
    surface += fill(set_in_word(loop("-20,54! 20,49 60,56 140,48! 140,120! -20,120!")), "#f07a20", 0.3)
    for _ in range(7):
        radius = rng.uniform(1.6, 4)
        freckle = blob(rng, rng.uniform(4, letter.advance), rng.uniform(58, 96), radius, 0.75 * radius)
        surface += fill(set_in_word(freckle), "#d0482a", 0.4)
    face = painted(rng, clipped(surface, outline, *holes), 170, 210, 0.7)
    return at(raised(face, Relief(5.5, 10, "#a02c34", 3, 0.95)), middle)


def _word(rng: Random) -> Frame:
    letters, left = [], float(_WORD_LEFT)
    for letter in _WORD:
        letters.append(_letter(rng, letter, left))
        left += letter.advance
    hole_of_the_a = at(emblems.egg(49), 116, 4, turn=5)
    return stack(*letters, hole_of_the_a)


def _brow(rng: Random, word: Frame) -> Frame:
    """Blue hide that follows the word at a distance, with its nooks smoothed over."""
    roomy = stack(word, margin=30)
    bridged = 1 - grown(1 - grown(coverage(roomy), 26), 14.5)
    shape = smoothstep(0.46, 0.52, softened(bridged, 3))
    hide = painted(rng, gradient(slab(840, 250, 1), _HIDE), 840, 250)
    return raised(stencilled(hide, wash(roomy, shape, BLUE_EDGE)), Relief(4, 7, BLUE_EDGE, 3.4, 0.8))


def _ear(rng: Random, side: int) -> Frame:
    inner = loop("-30,2! -8,-11 14,-10 32,2! 10,11 -12,10")
    fold = stroke("-26,2 -4,-2 20,1", 5, "#a83c78", 0.55)
    hollow = trace(inner, 2.4, BLUE_EDGE) + flat(inner, ("#c85888", "#ffa8b0"), fold)
    ear = flat(loop("-40,0! -16,-24 18,-22 48,2! 16,22 -18,20"), _HIDE, hollow)
    return raised(painted(rng, place(ear, turn=side * 20, scale=(side, 1)), 104, 70), Relief(4, ink=3))


def logo() -> Frame:
    rng = Random("logo")
    word = _word(rng)
    sparkles = sparkle(-366, -44, 15) + sparkle(92, -58, 10) + sparkle(330, -46, 12)
    face = stack(
        *(at(_ear(rng, side), side * 398, 62) for side in SIDES),
        *(at(regalia.horn(side, 1, lift=-7), side * 373, -14) for side in SIDES),
        at(regalia.nose_ring(1.1), y=102),
        at(regalia.quiff(0.88), y=-68),
        _brow(rng, word),
        shadowed(word),
        at(portraits.hatchling(78), 228, -94, turn=10),
    )
    return at(stack(shadowed(face, 8), drawn(sparkles, 800, 160)), scale=_SCALE)

"""Bakes the dark foliage in front of the field, as small pieces of which some sway."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

import numpy as np

from kit.atlas import Clip, write_sheet
from kit.colour import PLUM, TEAL
from kit.curves import line, ribbon
from kit.plants import frond, leaf, tuft
from kit.svg import Canvas, Svg, backlit, fill, place, render
from scenery.forest.homes import lantern
from scenery.forest.layout import HEIGHT, WIDTH

Drawing = Callable[[Random, float], Svg]
"""Draws a piece at a phase of its sway, in radians."""

_FRAMES = 24
_TIP_SWAY = (3.4, 2.2)
_MOONLIT_EDGE = "#24687c"


@dataclass(frozen=True)
class _Piece:
    draw: Drawing
    canvas: Canvas
    seconds: float = 0


def _silhouette(body: Svg) -> Svg:
    return backlit(body, _MOONLIT_EDGE, 1.2)


def _fern(spine: str, leaflet: float, rng: Random, phase: float) -> Svg:
    """The root stays still, and the bend travels up to the tip."""
    knots = line(spine, 1)
    along = np.linspace(0, 1, len(knots))[:, None]
    knots += along**2 * np.sin(phase - along) * _TIP_SWAY
    return _silhouette(frond(knots, leaflet, TEAL, rng.uniform(0.06, 0.09), steps=4))


def _broad_leaves(x: float, scale: tuple[float, float], rng: Random, _phase: float) -> Svg:
    fan = ((-14, 104, -70), (0, 112, -44), (52, 78, -50), (20, 120, -22), (104, 84, -24), (150, 70, -20))
    body = "".join(leaf(dx, 12, length, angle, (TEAL, PLUM)[index % 2], rng.uniform(0.04, 0.12), 0.95, 0.1)
                   for index, (dx, length, angle) in enumerate(fan))
    return _silhouette(place(body, x, HEIGHT, scale=scale))


def _grass(left: int, right: int, rng: Random, _phase: float) -> Svg:
    return _silhouette("".join(tuft(rng, x, HEIGHT + 6, rng.uniform(18, 36), rng.uniform(0.02, 0.08), TEAL)
                               for x in range(left, right, 21)))


def _vine(x: float, length: float, rng: Random, phase: float) -> Svg:
    knots = [(x + curl + 3.5 * along**1.5 * math.sin(phase - along), length * along - 4)
             for along, curl in ((0, 0), (0.33, 4), (0.66, -2), (1, 0))]
    leaves = "".join(leaf(px, py, rng.uniform(11, 16), 35 + index % 2 * 110 + 7 * math.sin(phase - index / 3),
                          TEAL, 0.24 + py / length * 0.2)
                     for index, (px, py) in enumerate(line(knots, 3)[:-1]))
    return fill(ribbon(knots, (3, 1.6)), TEAL[0]) + leaves + lantern(rng, *knots[-1], 17)


def _hanging(x: float, length: float, seconds: float) -> _Piece:
    return _Piece(partial(_vine, x, length), Canvas(x - 40, 0, 80, length + 40), seconds)


def _along_bottom(left: float, width: float, height: float) -> Canvas:
    return Canvas(left, HEIGHT - height, width, height)


_PIECES = (  # Back to front.
    _Piece(partial(_fern, "-14,730 -10,660 4,606 34,570", 38), _along_bottom(0, 80, 180), 3.7),
    _Piece(partial(_fern, "96,740 122,700 160,676 206,672", 32), _along_bottom(60, 180, 90), 2.9),
    _Piece(partial(_fern, "1290,740 1282,696 1264,662 1236,646", 30), _along_bottom(1200, 80, 100), 3.3),
    _Piece(partial(_fern, "1190,742 1166,710 1132,692 1092,690", 27), _along_bottom(1060, 160, 60), 2.6),
    _Piece(partial(_grass, 200, 660), _along_bottom(170, 520, 40)),
    _Piece(partial(_grass, 664, 1130), _along_bottom(630, 530, 40)),
    _Piece(partial(_broad_leaves, 0, (1, 0.9)), _along_bottom(0, 240, 100)),
    _Piece(partial(_broad_leaves, WIDTH, (-0.85, 0.62)), _along_bottom(WIDTH - 210, 210, 70)),
    _hanging(392, 66, 3.1),
    _hanging(890, 54, 3.9),
)


def _clip(piece: _Piece, seed: int) -> Clip:
    count = _FRAMES if piece.seconds else 1
    drawings = (piece.draw(Random(seed), math.tau * index / count) for index in range(count))
    return Clip([piece.canvas.frame(render(body, piece.canvas)) for body in drawings], piece.seconds)


def bake(assets: Path) -> None:
    clips = {f"forest/foreground/{index}": _clip(piece, seed=index) for index, piece in enumerate(_PIECES)}
    write_sheet(assets, "forest_foreground", clips)

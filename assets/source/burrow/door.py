"""The round door. Its origin is the middle of its threshold."""

import math
from random import Random

import numpy as np

from burrow.materials import SLATE, stone, timber
from interface.shapes import disc, pen, slab
from interface.wood import nail
from kit.brush import Finish, crescent, form
from kit.colour import GOLD, INK, LEAF, SHADE
from kit.curves import moved, polar, ribbon, spread
from kit.plants import leaf
from kit.svg import Svg, clipped, fill, halo, place, trace

_RADIUS = 47
_CENTRE = -60
_PLANKS = ("#e09450", "#c87040", "#a04c38")
_WIDEST_SWING = 78


def _leaf_of_door(rng: Random) -> Svg:
    outline = disc(_RADIUS)
    boards = "".join(timber(rng, (x, 0), (100, 15), 90, _PLANKS) for x in spread(-40, 40, 6))
    body = clipped(boards + crescent(outline, (-5, -6), SHADE, 0.3), outline) + trace(outline, 2.4, INK)
    for y in (-21, 21):
        strap = ribbon([(-44, y), (-28, y), (-10, y)], (9, 6, 9, 1))
        body += form(rng, strap, SLATE[2:0:-1], Finish(1)) + nail(-37, y, 1.4) + nail(-23, y, 1.4)
    bars = "".join(place(pen(np.array([(-12, 0), (12, 0)]), 2, "#5c3030"), turn=turn) for turn in (0, 90))
    window = form(rng, disc(12), ("#fffbe0", "#ffb840"), Finish(2.2), bars)
    return body + place(halo(0, 0, 30, GOLD, 0.6) + window, 8, -17) + nail(30, 8, 5)


def _passage() -> Svg:
    rings = ((1.05, "#c86828"), (0.84, "#f09838"), (0.64, "#ffc458"), (0.45, "#ffe8a0"))
    body = "".join(fill(disc(_RADIUS * share, 0, 16 * (1 - share)), colour) for share, colour in rings)
    return body + halo(0, 10, 56, "#ffffff")


def draw(opened: float) -> Svg:
    rng = Random(2)
    narrowing = math.cos(math.radians(_WIDEST_SWING * opened))
    edge = fill(disc(_RADIUS), "#58282c")
    hinge = _RADIUS * (narrowing - 1)
    body = fill(disc(_RADIUS + 10), INK) + fill(moved(slab(104, 26, 5), y=47), INK) + _passage()
    body += place(edge, hinge + 5 * opened, scale=(narrowing, 1))
    body += place(_leaf_of_door(rng) + fill(disc(_RADIUS), SHADE, 0.3 * opened), hinge, scale=(narrowing, 1))
    body += trace(disc(_RADIUS + 1.5), 1.8, GOLD)
    for x in (-46, 46):
        body += stone(rng, (x, 48), (14, 11), SLATE, 0.52)
    for angle in spread(140, 400, 13):
        block = stone(rng, (0, 0), (11.5, 7.5), SLATE, rng.uniform(0.55, 0.72), 0.2)
        body += place(block, *polar(_RADIUS + 8.5, angle), angle + 90)
    body += "".join(stone(rng, (x, 52), (15, 7.5), SLATE, 0.68, 0.16) for x in (-25, 25, 0))
    for angle in spread(200, 275, 12):
        body += leaf(*polar(_RADIUS + 7, angle), rng.uniform(9, 13), angle + rng.uniform(60, 280), LEAF,
                     rng.uniform(0.6, 0.85))
    return place(body + halo(6, 6, 78, GOLD, 0.55 * opened), y=_CENTRE)

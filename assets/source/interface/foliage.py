"""Greenery that decorates the woodwork."""

from random import Random

import numpy as np

from interface.layers import at, drawn, stack
from interface.palette import FRESH_LEAF
from interface.relief import Relief, inked, raised
from interface.shapes import flat, pen
from kit.atlas import Frame
from kit.colour import tone
from kit.curves import line, loop, polar, spread
from kit.motion import wave
from kit.plants import flower, leaf
from kit.svg import Svg, place, stroke

_BLOSSOM = "#ffd0f0"
_LEAFY = Relief(bevel=1, ink=1.3, shine=0.45)

# The length, angle and value of each leaf, back to front.
_SPRIG = ((38, -66, 0.5), (38, 56, 0.44), (46, -30, 0.74), (44, 20, 0.62), (29, -6, 0.9))
_IVY_LEAF = loop("0,2! -5,-2 -11,0 -13,6 -14,12! -8,13! -5,20 0,26! 5,20 8,13! 14,12! 13,6 11,0 5,-2")
_IVY_VEINS = ("0,2 .5,12 0,23", "0,3 -6,6 -11,10", "0,3 6,6 11,10")
_IVY_SPACING = 16


def sprig(side: int, size: float = 1, phase: float = 0) -> Frame:
    """A fan of leaves that points left (-1) or right (1). Each leaf stirs a little after the last."""
    layers = []
    for index, (length, angle, value) in enumerate(_SPRIG):
        stir = 5 * wave(phase, 0.16 * index + 0.15 * side)
        blade = leaf(0, 0, length, angle + stir, FRESH_LEAF, value, 1.2, 0.3)
        extent = 2 * length * size
        layers.append(raised(drawn(place(blade, scale=(side * size, size)), extent, extent), _LEAFY))
    return stack(*layers)


def _ivy_leaf(value: float) -> Svg:
    vein = tone(FRESH_LEAF, value + 0.25)
    veins = "".join(stroke(spine, 1.3, vein, 0.85) for spine in _IVY_VEINS)
    return flat(_IVY_LEAF, (tone(FRESH_LEAF, value + 0.08), tone(FRESH_LEAF, value - 0.14)), veins)


def ivy(rng: Random, length: float, side: int, climbing: bool = False) -> Frame:
    """A strand that hangs or climbs from its anchor, thins to its tip and spills toward one side."""
    heights = np.linspace(0, length, int(length / _IVY_SPACING))
    weave = 7 * np.sin(heights / 17 + rng.uniform(0, 6))
    course = np.column_stack([weave, -heights if climbing else heights])
    stem = inked(drawn(pen(line(course), 2.6, tone(FRESH_LEAF, 0.42)), 24, 2 * length), 1.2)
    leaves, blossoms = [], []
    for index, (x, y) in enumerate(course):
        lean = rng.uniform(45, 90) * -side if index % 2 else rng.uniform(5, 35) * side
        size = rng.uniform(0.8, 1.1) * (1.05 - 0.4 * (y / length) ** 2)
        blade = place(_ivy_leaf(rng.uniform(0.55, 0.85)), turn=lean, scale=size)
        leaves.append(at(raised(drawn(blade, 56, 56), _LEAFY), x, y))
        if index % 5 == 2:
            blossoms.append(at(inked(drawn(flower(rng, 0, 0, 3.8, _BLOSSOM), 16, 16), 0.9), x, y))
    return stack(stem, *leaves[::1 if climbing else -1], *blossoms)


def laurels(radius: float) -> Frame:
    """Two branches that rise round a circle from its foot."""
    branch = ""
    for angle in spread(-16, 52, 5):
        for splay, value in (40, 0.6), (-4, 0.85):
            x, y = polar(radius, angle)
            branch += leaf(x, y, 0.42 * radius, angle - 90 + splay, FRESH_LEAF, value, 1.1, 0.45)
    return raised(drawn(branch + place(branch, scale=(-1, 1)), 3 * radius, 3 * radius), _LEAFY)

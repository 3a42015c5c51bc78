"""Parts from which each level builds its own sky. They are white, and take their colour from their layer."""

from random import Random

import numpy as np

from gallery.night_trees import bare_tree
from interface.shapes import pen
from kit.colour import WHITE
from kit.curves import blob, bounds, line, loop, moved, oval, ribbon, spread
from kit.plants import tuft
from kit.svg import Svg, blurred, fill, halo, place, stroke

_WHITES = (WHITE, WHITE)
_SMUDGE = "#d8d8e8"


def sky(_rng: Random) -> Svg:
    return fill(bounds(np.array([(-170, -70), (170, 70)])), WHITE)


def haze(_rng: Random) -> Svg:
    return halo(0, 0, 200, WHITE, 1, 0.3)


def moon(rng: Random) -> Svg:
    seas = "".join(fill(blob(rng, x, y, size, size * 0.8, 0.2), _SMUDGE, 0.6)
                   for x, y, size in ((-12, -10, 9), (13, 8, 11), (-8, 18, 5)))
    return halo(0, 0, 76, WHITE) + fill(oval(0, 0, 36, 36), WHITE) + seas


def cloud(rng: Random) -> Svg:
    return "".join(fill(blob(rng, side * 110, rng.uniform(-6, 6), rng.uniform(30, 56),
                             rng.uniform(4, 7) + 9 * (1 - abs(side)), 0.2), rng.choice((WHITE, _SMUDGE)), 0.8)
                   for side in spread(-1, 1, 13))


def far_shore(rng: Random) -> Svg:
    grass = "".join(tuft(rng, x, 0, rng.uniform(5, 9) + 10 * (1 - abs(x) / 160), 1, _WHITES)
                    for x in spread(-150, 150, 44))
    return stroke("-170,0 0,1 170,0", 9, WHITE) + grass


def far_trees(rng: Random) -> Svg:
    """Drawn large and shrunk, since a tree forks only until its twigs are thin."""
    return "".join(place(bare_tree(rng, 0, 0, 300, WHITE), x, scale=size)
                   for x, size in ((-64, 0.2), (0, 0.3), (58, 0.16)))


def windpump(_rng: Random) -> Svg:
    lattice = "".join(pen([(x, 0), (x, 9)], 1.2, WHITE) for x in spread(12, 40, 7))
    sail = pen([(0, 0), (42, 0)], 2.4, WHITE) + pen([(12, 9), (40, 9)], 1.2, WHITE) + lattice
    return (fill(loop("-18,0! -10,-48! 0,-58 10,-48! 17,-14! 30,-18! 42,-10! 42,0!"), WHITE)
            + "".join(place(sail, 0, -48, turn) for turn in (24, 114, 204, 294)))


def far_masts(_rng: Random) -> Svg:
    hull = loop("-44,-16! -26,-12! 20,-12 48,-22! 34,0! -38,0!")
    rig = "".join(pen([(x, -10), (x, top)], 2.4, WHITE)
                  + pen([(x - 14, top + 14), (x + 14, top + 11)], 2, WHITE)
                  + pen([(-42, -16), (x, top), (46, -22)], 0.7, WHITE) for x, top in ((-12, -70), (16, -54)))
    return place(fill(hull, WHITE) + rig, y=3, turn=-11)


def far_roofs(rng: Random) -> Svg:
    gable = loop("-13,6! -13,-12! -17,-12! 0,-28! 7,-21! 7,-28! 11,-28! 11,-18! 17,-12! 13,-12! 13,6!")
    return "".join(fill(moved(gable, x, -2, rng.uniform(-10, 10), (wide, tall)), WHITE) for x, wide, tall in (
        (-64, 0.8, 0.8), (-34, 1.2, 1.2), (0, 0.7, 2.3), (26, 1, 1), (62, 0.7, 0.7)))


def heron(_rng: Random) -> Svg:
    body = fill(loop("-22,-24! -8,-40 6,-42 9,-33 -4,-25"), WHITE)
    neck = fill(ribbon("4,-38 11,-46 6,-56 9,-64 14,-64 28,-61", (8, 5, 3.6, 5, 4, 0)), WHITE)
    return (body + neck + stroke("9,-65 2,-66 -4,-62", 1.6, WHITE) + pen([(-4, -28), (-3, 0)], 1.4, WHITE)
            + pen([(0, -28), (6, -16), (-2, -12)], 1.4, WHITE))


def lightning(_rng: Random) -> Svg:
    forks = (("0,-110 -12,-84 4,-72 -14,-40 -2,-32 -10,0", 3.4), ("4,-72 24,-58 20,-44 38,-26", 1.8),
             ("-12,-84 -32,-70 -38,-50", 1.5))
    bolt = "".join(pen(line(knots, 1), width, WHITE) for knots, width in forks)
    return blurred(bolt * 2, 5) + bolt

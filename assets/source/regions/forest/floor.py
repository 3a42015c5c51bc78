"""What covers the forest's floor, and the foliage in front of it."""

from functools import partial
from random import Random

from kit.colour import CREAM, EARTH, LEAF, PLUM, TEAL
from kit.curves import oval, polar, spread
from kit.plants import clover, flower, leaf, toadstool, tuft
from kit.svg import Svg, blurred, stroke, trace
from regions.palettes import GRANITE, MOSS, RUST
from regions.parts.distance import fringe
from regions.parts.growth import ferns
from regions.parts.marks import contact
from regions.parts.scatter import Bed, cushion, grassy, littered, mossy, paving
from regions.parts.stone import rock

_PETALS = ("#f0a8d8", CREAM, "#c0a8f8")


def sprinkle(rng: Random, value: float, lushness: float) -> Svg:
    if lushness > 0.5:
        return cushion(rng, 0, 0, LEAF, value + min(lushness, 1.6) * 0.035)
    if rng.random() < (0.45 if lushness < -0.9 else 0.1):
        return tuft(rng, 0, 1, 10, value - 0.09, blades=4) + tuft(rng, 0, 0, rng.uniform(5, 10), value + 0.09)
    return clover(rng, 0, 0, 4.5, TEAL, value + 0.06) if rng.random() < 0.03 else ""


def _flowers(rng: Random) -> Svg:
    bed = Bed(rng, (130, 68))
    return (bed.wash(TEAL[1], 0.45)
            + bed.strew(150, lambda x, y, depth: clover(rng, x, y, 6.5, TEAL, 0.52 + depth * 0.16), 0.7)
            + bed.strew(36, lambda x, y, _: flower(rng, x, y - 4, rng.uniform(1.8, 3), rng.choice(_PETALS))))


def _flagstones(rng: Random) -> Svg:
    bed = Bed(rng, (160, 88), 0.2)
    return (bed.wash(EARTH[1], 0.8, 9, 0.8) + paving(rng, (150, 80), GRANITE, 0.42)
            + bed.strew(60, lambda x, y, _: tuft(rng, x, y, rng.uniform(6, 11), 0.55), 0.25))


def _fairy_ring(rng: Random) -> Svg:
    body = blurred(trace(oval(0, 0, 96, 52), 24, LEAF[3], 0.6), 6)
    seats = (polar(rng.uniform(0.9, 1.1), angle) for angle in spread(0, 352, 44))
    for x, y in sorted(seats, key=lambda seat: seat[1]):
        if rng.random() < 0.55:
            body += toadstool(rng, x * 96, y * 52, rng.uniform(9, 15), "#58d8d0", 0.3)
        body += tuft(rng, x * 96 + 3, y * 52 + 3, 9, 0.6)
    return body


def _stones(rng: Random) -> Svg:
    return (contact(22, 7, 2) + rock(rng, -5, 0, 15, 15, GRANITE, 0.45, MOSS)
            + rock(rng, 14, 4, 8, 7, GRANITE, 0.45) + tuft(rng, -15, 7, 11, 0.6))


def _toadstools(colour: str, rng: Random) -> Svg:
    return (toadstool(rng, 0, 0, 27, colour, 0.3) + toadstool(rng, 13, 4, 16, colour, 0.2)
            + toadstool(rng, -12, 4, 12, colour, 0.2) + tuft(rng, 0, 6, 11, 0.58, blades=8))


def _posy(rng: Random) -> Svg:
    return tuft(rng, 0, 2, 22, 0.58, blades=9) + "".join(
        stroke([(x / 3, 0), (x, y)], 1.8, LEAF[3]) + flower(rng, x, y, 3.4, _PETALS[0])
        for x, y in ((-13, -20), (1, -30), (14, -18)))


def _fringe(half_width: float, summit: float, rng: Random) -> Svg:
    def plant(x: float, height: float) -> Svg:
        if rng.random() < 0.45:
            return ferns(x, 8, height * 120, TEAL, 0.14)
        return "".join(leaf(x, 10, height * rng.uniform(80, 125), angle + rng.uniform(-12, 12),
                            rng.choice((TEAL, PLUM)), rng.uniform(0.08, 0.17), 0.9, 0.1)
                       for angle in (-100, -66, -132))

    grass = fringe(rng, half_width + 50, 22, summit, "#24687c",
                   lambda x, height: tuft(rng, x, 4, 20 + height * 22, 0.06, TEAL))
    return fringe(rng, half_width, 8, summit, "#24687c", plant) + grass


PATCHES = (
    lambda rng: mossy(rng, (180, 98), LEAF, 0.55),
    lambda rng: grassy(rng, (150, 78), LEAF, 0.56),
    _flowers,
    lambda rng: littered(rng, (150, 82), EARTH, (RUST, RUST, PLUM)),
    _flagstones,
    _fairy_ring,
)
TUFTS = (
    lambda rng: tuft(rng, 0, 2, 30, 0.42, blades=9) + tuft(rng, 0, 4, 23, 0.64, blades=8),
    lambda rng: ferns(0, 4, 33, LEAF, 0.66),
    _stones,
    partial(_toadstools, "#4af0dc"),
    partial(_toadstools, "#ff88b8"),
    _posy,
)
FRINGES = tuple(partial(_fringe, *shape) for shape in ((140, -0.8), (140, 0.8), (165, 0), (100, 0.2)))

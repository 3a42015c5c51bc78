"""What covers the hollow's floor, and the dark crystals in front of it."""

from functools import partial
from random import Random

import numpy as np

from kit.colour import Ramp, tone
from kit.curves import blob, moved, oval, polar, star
from kit.plants import toadstool, tuft
from kit.svg import Svg, clipped, fill, halo, place, stroke, trace
from regions.palettes import FROST, HOLLOW, ICE, ROSE, SNOW, VIOLET
from regions.parts.crystal import cluster, drift
from regions.parts.distance import fringe
from regions.parts.growth import ferns
from regions.parts.marks import contact, glint, ragged
from regions.parts.scatter import Bed, flagstone, mossy, paving
from regions.parts.stone import rock

_LICHEN = (FROST[1], "#283c78", "#2c5c8c", "#3c88a0", "#70c8c0")
_NIGHT = ("#080620", "#141038", "#241c58", "#3c3488", "#6058b8")


def _crack(rng: Random, angle: float, steps: int, stride: float) -> list[tuple[float, float]]:
    moves = [polar(stride * rng.uniform(0.6, 1.3), angle + rng.uniform(-45, 45)) for _ in range(steps)]
    return [(x, y * 0.55) for x, y in np.cumsum([(0, 0), *moves], axis=0)]


def sprinkle(rng: Random, value: float, lushness: float) -> Svg:
    chance = rng.random()
    if lushness > 0.6:  # Rime.
        return fill(blob(rng, 0, 0, rng.uniform(5, 15), rng.uniform(1.5, 3.5), 0.3), SNOW[1], 0.09 * lushness)
    if lushness < -0.7 and chance < 0.3:
        return flagstone(rng, 0, 0, rng.choice((2, 3, 4, 7, 12)), FROST, value)
    if chance < 0.035:
        crack = _crack(rng, rng.choice((0, 180)), 3, 9)
        return place(stroke(crack, 1.7, FROST[3], 0.55), y=1.2) + stroke(crack, 1.7, FROST[1], 0.55)
    return fill(oval(0, 0, 0.9, 0.7), rng.choice((ICE[3], SNOW[2])), 0.5) if chance < 0.14 else ""


def _snow(radii: tuple[float, float], rng: Random) -> Svg:
    """Wind-blown, and in shadow, so that eggs still show on it."""
    def streak(x: float, y: float, depth: float) -> Svg:
        return fill(blob(rng, x, y, rng.uniform(6, 20), rng.uniform(1.5, 4), 0.3),
                    tone(SNOW, 0.2 + depth * 0.3), 0.5)

    def dune(x: float, y: float, depth: float) -> Svg:
        crest = np.array([(x - 28, y + 3), (x, y - 3), (x + 32, y + 2)])
        return (stroke(moved(crest, 2, 3), 6, SNOW[0], 0.3)
                + stroke(crest, 4, tone(SNOW, 0.45 + depth * 0.2), 0.7))

    bed = Bed(rng, radii)
    return (bed.wash(tone(SNOW, 0.26), 0.9, 5) + bed.strew(int(radii[0] * 2.4), streak, 0.45)
            + bed.strew(int(radii[0] / 16), lambda x, y, depth: dune(x * 0.75, y * 0.8, depth), 0.5)
            + bed.strew(9, lambda x, y, _: glint(x, y, 2.2, ICE[3])))


def _hoar_frost(rng: Random) -> Svg:
    def flake(x: float, y: float, depth: float) -> Svg:
        arm = stroke("0,0 10,0", 1.3, SNOW[3], 0.3 + depth * 0.4)
        arm += "".join(stroke([(along, 0), (along + 2.6, side * 3)], 1, SNOW[3], 0.45) for along in (4, 6.5)
                       for side in (-1, 1))
        size, start = 0.5 + depth * rng.uniform(0.6, 2), rng.uniform(0, 60)
        return place("".join(place(arm, turn=start + turn) for turn in range(0, 360, 60)), x, y,
                     scale=(size, size * 0.6))

    bed = Bed(rng, (130, 72))
    return bed.wash(SNOW[1], 0.4, 10, 0.8) + bed.strew(44, flake, 0.5)


def _vein(rng: Random) -> Svg:
    """A seam of rose quartz, worn flush with the floor."""
    def chip(x: float, y: float, depth: float) -> Svg:
        return flagstone(rng, x, y - x / 5, rng.uniform(1.5, 4 + depth * 9), rng.choice((ROSE, VIOLET)),
                         rng.uniform(0.28, 0.46))

    bed = Bed(rng, (124, 46))
    return (halo(0, 0, 140, ROSE[2], 0.35, 0.5) + bed.strew(110, chip, 0.65)
            + bed.strew(7, lambda x, y, _: glint(x, y - x / 5, 2.6, ROSE[3])))


def _mosaic(rng: Random) -> Svg:
    sigil = (trace(oval(0, 0, 84, 46), 3, ICE[3], 0.35)
             + trace(moved(star(8, 76, 22), scale=(1, 0.55)), 2.4, ICE[3], 0.35))
    return (Bed(rng, (160, 88), 0.2).wash(FROST[1], 0.7, 9, 0.8) + paving(rng, (150, 80), HOLLOW.rock, 0.44)
            + clipped(sigil, ragged(rng, 104, 58, 0.3)))


def _shards(ramp: Ramp, rng: Random) -> Svg:
    return cluster(rng, 0, 0, 33, ramp) + drift(rng, 0, 5, 17, 5, 0.4)


def _fringe(half_width: float, summit: float, rng: Random) -> Svg:
    rocks = fringe(rng, half_width + 16, 10, summit, "#3c4c9c",
                   lambda x, height: rock(rng, x, 8, 34, 22 + height * 30, _NIGHT, 0.2))
    return fringe(rng, half_width, 7, summit, "#4878c0",
                  lambda x, height: cluster(rng, x, 8, height * 128, _NIGHT, 0.3, 0)) + rocks


PATCHES = (
    partial(_snow, (185, 100)),
    partial(_snow, (115, 60)),
    _hoar_frost,
    lambda rng: mossy(rng, (140, 76), _LICHEN, 0.38),
    _mosaic,
    _vein,
)
TUFTS = (
    partial(_shards, VIOLET),
    partial(_shards, ICE),
    lambda rng: (contact(22, 7, 2) + rock(rng, -5, 0, 16, 15, HOLLOW.rock, 0.5, SNOW)
                 + rock(rng, 15, 4, 8, 7, HOLLOW.rock)),
    lambda rng: toadstool(rng, 0, 0, 26, ROSE[3], 0.3) + toadstool(rng, 12, 4, 15, ROSE[3], 0.2)
    + drift(rng, 3, 6, 15, 5, 0.4),
    lambda rng: tuft(rng, 0, 2, 25, 0.72, FROST, 9) + drift(rng, 0, 5, 15, 5, 0.4),
    lambda rng: ferns(0, 4, 32, FROST, 0.8),
)
FRINGES = tuple(partial(_fringe, *shape) for shape in ((160, -0.8), (160, 0.8), (185, 0), (110, 0.2)))

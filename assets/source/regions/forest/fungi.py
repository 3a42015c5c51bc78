"""The luminous fungi round the fairy ring."""

from random import Random

from kit.brush import form
from kit.colour import TEAL, WHITE, Ramp
from kit.curves import loop, oval, spread
from kit.plants import toadstool, tuft
from kit.svg import Svg, halo, place, stroke
from regions.parts.growth import skirt
from regions.parts.marks import contact
from regions.parts.scatter import Bed
from scenery.obstacles.parts import bead, gills, gloss, solid, stem, wart

AQUA = ("#d8fff0", "#48e0d0", "#2078a8", "#283880")
ORCHID = ("#ffe0ff", "#d880ff", "#8040d0", "#402888")

_STALK = ("#e0e0f8", "#9088c0", "#483870")
_DOME = loop("-78,0! -66,-28 -34,-50 4,-56 42,-46 68,-24 78,2! 40,-8 -36,-10")


def _cap(rng: Random, colours: Ramp) -> Svg:
    underside = gills(rng, oval(0, 1, 74, 19)[::4], (0, 4), (WHITE, colours[0], colours[1]), colours[2])
    skin = gloss("-58,-24 -36,-42 -8,-48", 7, colours[0]) + "".join(
        wart(rng, x, y, radius, x / 2, colours[0], colours[3])
        for x, y, radius in ((-44, -22, 8), (-12, -32, 10), (24, -38, 6), (44, -20, 8), (12, -18, 5)))
    drops = ""
    for x in spread(-66, 66, 6):
        drop = rng.uniform(20, 44)
        drops += stroke([(x, 8), (x, drop)], 1.3, colours[0], 0.7) + bead(rng, x, drop, 2.4, colours[1])
    return underside + form(rng, _DOME, colours[1:], solid(7, (0, -70)), skin) + drops


def glowcap(colours: Ramp, rng: Random) -> Svg:
    return (contact(52, 13) + stem(rng, "14,2 36,-26 52,-66", (17, 11, 9), _STALK)
            + place(_cap(rng, colours), 54, -76, 14, 0.46)
            + stem(rng, "0,6 -10,-50 -8,-100 0,-136", (38, 25, 20, 20), _STALK, halo(0, -120, 70, colours[1]))
            + place(_cap(rng, colours), 0, -148, -6) + skirt(rng, 36, TEAL, 16))


def sparks(colour: str, rng: Random) -> Svg:
    """A huddle of caps, too small to be taken for the springy ones."""
    return Bed(rng, (30, 12)).strew(
        6, lambda x, y, depth: toadstool(rng, x, y, 10 + depth * 14, colour, 0.25)
        + tuft(rng, x, y + 3, 7, 0.55, TEAL, 4), 0.4)

"""Moonlit mist over open water, behind willows and reed beds."""

from random import Random

from gallery.night_trees import bare_tree
from kit.colour import TEAL
from kit.curves import oval
from kit.plants import bush, tuft
from kit.svg import Svg, fill, halo, place, stroke
from regions.palettes import LAGOON, SEDGE
from regions.parts.distance import band, mist, motes, rank
from regions.parts.growth import lily_pad, reeds, weeping
from regions.parts.wood import bole, bough
from regions.tiling import along_skyline
from scenery.forest.homes import lantern

_HAZE = "#a8d8b8"
_BARK = ("#1c3038", "#3c4848", "#28303c")


def _far_willow(rng: Random, height: float, colour: str) -> Svg:
    body = bare_tree(rng, 0, 108, height, colour)
    for _ in range(46):
        side = rng.uniform(-1, 1)
        x, top = side * height * 0.5, 108 - height * (1 - 0.3 * side**2) + rng.uniform(0, 12)
        body += stroke([(x * 0.5, top - 4), (x * 0.9, top + 10), (x, top + height * rng.uniform(0.4, 0.65))],
                       height / 14, colour)
    return body


def _willow(rng: Random, girth: float) -> Svg:
    body = "".join(place(bough(rng, "0,80 40,40 96,14", (26, 16, 9), _BARK), scale=(side, 1))
                   for side in (-1, 1))
    body += place(bole(rng, girth, 170, _BARK, 0.7, 10, details=halo(-girth, -70, 70, "#ffb050", 0.4)), y=160)
    for x, drop in ((-140, 46), (140, 40), (-84, 62), (86, 66), (-28, 30), (32, 26)):
        body += weeping(rng, x, -22, 42, drop, rng.uniform(0.42, 0.52))
    return body + "".join(stroke([(x, 20), (x, y + 8)], 2, SEDGE[0]) + lantern(rng, x, y, 19)
                          for x, y in ((-52, 86), (118, 76)))


def _lamp_post(rng: Random) -> Svg:
    return bough(rng, "0,176 3,130 0,100 16,90 24,96", (7, 5, 4, 3), _BARK) + lantern(rng, 24, 97, 17)


def skyline(rng: Random) -> Svg:
    body = band(-2, 106, ("#143848", "#3c7c78", "#a8c898"))
    body += along_skyline([(640, halo(0, 44, 170, "#f0f8c0", 0.75) + fill(oval(0, 44, 23, 23), "#f4f8d0")
                            + fill(oval(-6, 38, 6, 5), _HAZE, 0.4) + fill(oval(8, 52, 8, 6), _HAZE, 0.35))])
    body += (rank(rng, 13, lambda: _far_willow(rng, rng.uniform(40, 66), "#5c9488"))
             + mist(rng, 96, 40, _HAZE, 0.5))
    body += rank(rng, 6, lambda: _far_willow(rng, rng.uniform(74, 100), "#2c6468"))
    body += band(104, 170, ("#7cb09c", LAGOON[3], LAGOON[2], LAGOON[1]))
    body += along_skyline((640 + rng.uniform(-12, 12), stroke([(-reach, y), (reach, y)], 2.4, "#f0f8c8", 0.7))
                          for y, reach in zip(range(108, 150, 5), (22, 34, 26, 40, 24, 34, 18, 26, 12)))
    body += rank(rng, 60, lambda: tuft(rng, 0, rng.uniform(106, 110), rng.uniform(9, 20), 0.55, LAGOON, 9))
    body += mist(rng, 108, 24, _HAZE, 0.5)
    body += rank(rng, 46, lambda: lily_pad(rng, 0, rng.uniform(124, 150), rng.uniform(6, 11), 0.62))
    body += rank(rng, 9, lambda: reeds(rng, 0, 140, 26, rng.uniform(40, 60), 0.52, 4, LAGOON))
    body += mist(rng, 134, 22, _HAZE, 0.25) + mist(rng, 178, 26, SEDGE[0], 0.8)
    body += rank(rng, 30, lambda: bush(rng, 0, rng.uniform(160, 168), rng.uniform(20, 30),
                                       rng.choice((SEDGE, TEAL, SEDGE)), 0.48, 12))
    body += along_skyline(((150, _willow(rng, 30)), (930, _willow(rng, 36))), 220)
    body += along_skyline((x, _lamp_post(rng)) for x in (410, 690, 1190))
    body += rank(rng, 17, lambda: reeds(rng, 0, rng.uniform(172, 180), 20, rng.uniform(38, 66), 0.6))
    body += rank(rng, 110, lambda: tuft(rng, 0, rng.uniform(178, 190), rng.uniform(11, 19), 0.5, SEDGE))
    return body + mist(rng, 140, 50, "#5c9c90", 0.26) + motes(rng, 20, 60, 165, "#c8ff90")

"""Dusk behind giant caps, old trunks and three banks of bushes."""

from random import Random

from kit.colour import FIREFLY, LEAF, PLUM, SKY, TEAL, Ramp, blend
from kit.curves import blob, loop, oval, ribbon
from kit.plants import bush, flower, toadstool, tuft
from kit.svg import Svg, fill, halo, place
from regions.parts.distance import band, mist, motes, rank
from regions.parts.growth import ferns, ivy
from regions.parts.wood import bole, brackets, knothole
from regions.tiling import along_skyline
from scenery.forest.homes import garland

_BARK = ("#2a1e48", "#583a68", "#4a3252")
_CAPS = ("-70,6! -48,-22 0,-38 48,-22 70,6! 0,12", "-44,14! -30,-24 0,-50 30,-24 44,14! 0,10")


def _giant(rng: Random, scale: float, colour: str) -> Svg:
    height = rng.uniform(85, 120)
    cap = fill(oval(0, 11, 40, 7), blend(colour, "#ffc890", 0.4)) + fill(loop(rng.choice(_CAPS)), colour)
    cap += "".join(fill(blob(rng, x, rng.uniform(-20, -4), 4.5, 2.8), "#ffc8e0", 0.4) for x in (-22, -4, 18))
    stalk = fill(ribbon([(0, 30), (rng.uniform(-9, 9), -height / 2), (0, -height)], (30, 15, 14)), colour)
    return place(place(cap, y=-height) + stalk, 0, 78 + 46 * scale, rng.uniform(-9, 9), scale)


def _bank(rng: Random, count: int, y: float, radius: float, value: float, ramps: tuple[Ramp, ...]) -> Svg:
    return rank(rng, count, lambda: bush(rng, 0, y + rng.uniform(-9, 9), radius * rng.uniform(0.8, 1.25),
                                         rng.choice(ramps), value + rng.uniform(-0.06, 0.06), 7 + y / 22))


def _tree(rng: Random, girth: float) -> Svg:
    marks = knothole(rng, 4, -92, 7, _BARK) + halo(-girth, -50, 70, "#ff9a48", 0.4)
    trunk = bole(rng, girth, 180, _BARK, 0.95, rng.uniform(-14, 14), details=marks)
    trunk += ivy(rng, "-30,0 0,-26 24,-60 6,-110 -22,-130", TEAL) + brackets(rng, 5 - girth, -78, 0.8)
    return place(trunk, y=160) + "".join(bush(rng, x, -2 - abs(x) / 9, 52, TEAL, 0.33, 18)
                                         for x in (-110, 110, -56, 56, 0))


def _verge(rng: Random) -> Svg:
    y = rng.uniform(172, 180)
    if rng.random() < 0.45:
        return ferns(0, y, rng.uniform(26, 40), rng.choice((LEAF, TEAL)), 0.56)
    if rng.random() < 0.5:
        colour = rng.choice(("#4af0dc", "#ff88c8", "#ffae4a"))
        return toadstool(rng, 0, y, 24, colour) + toadstool(rng, 13, y + 2, 14, colour)
    return "".join(flower(rng, rng.uniform(-18, 18), y - rng.uniform(14, 40), 2.6, "#e898d0")
                   for _ in range(5))


def skyline(rng: Random) -> Svg:
    body = band(-2, 96, SKY) + band(95, 168, (PLUM[2], TEAL[0])) + mist(rng, 78, 60, "#ffc890", 0.36)
    body += motes(rng, 26, 2, 36, SKY[1])
    body += rank(rng, 15, lambda: _giant(rng, 0.42, "#a070a0"))
    body += rank(rng, 7, lambda: _giant(rng, rng.uniform(0.6, 0.8), "#54428a"))
    body += _bank(rng, 26, 98, 34, 0.46, (PLUM, PLUM, TEAL)) + mist(rng, 92, 44, "#9a70b8", 0.36)
    body += _bank(rng, 22, 124, 40, 0.46, (TEAL, TEAL, PLUM)) + mist(rng, 178, 26, LEAF[0], 0.8)
    body += _bank(rng, 24, 152, 36, 0.55, (LEAF, LEAF, TEAL))
    lights = garland(rng, "0,70 110,104 220,100") + garland(rng, "-220,112 -110,110 0,76")
    body += along_skyline(((170, lights), (860, lights)), 260)
    body += along_skyline(((170, _tree(rng, 34)), (860, _tree(rng, 40)), (1130, _tree(rng, 24))), 220)
    body += rank(rng, 30, lambda: _verge(rng))
    body += rank(rng, 110, lambda: tuft(rng, 0, rng.uniform(178, 190), rng.uniform(11, 19), 0.48))
    return body + motes(rng, 22, 70, 165, FIREFLY)

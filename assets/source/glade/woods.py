"""The wood behind the meadow: ranks of trunks that fade into golden haze."""

from random import Random

from glade.layout import BLUE_FOLIAGE, FOLIAGE, GRASS, GREAT_TREES, MEADOW_TOP, PETALS, SUNLIGHT, WIDTH
from kit.brush import Finish, crescent, form
from kit.colour import blend, tone
from kit.curves import Points, blob, line, loop, moved, ribbon, spread
from kit.plants import clump, fern, flower, leaf, tuft
from kit.svg import Svg, fill, gradient, halo, place, stroke

_HAZE = "#ffe088"
_SKY = ("#ffd070", "#fff0a0", "#ffc070")
_BARK = ("#48304c", "#7c5050", "#684450")
_TRUNK = loop("-70,-215! -46,-160 -38,-100 -42,-48 -58,-18 -88,0! -52,-1 -32,-12! -20,3! 4,-9! 34,4! 40,-11! "
              "58,-2 86,-1! 56,-22 41,-54 38,-110 48,-165 76,-215!")


def _far_trunk(rng: Random, x: float, girth: float) -> Points:
    lean = rng.uniform(-14, 14)
    return ribbon([(x, MEADOW_TOP), (x + lean / 2, 130), (x - lean / 3, 60), (x + lean, -10)],
                  (1.7 * girth, girth, 0.9 * girth, 1.1 * girth))


def _distance(rng: Random) -> Svg:
    body = gradient(loop(f"0,0! {WIDTH},0! {WIDTH},{MEADOW_TOP}! 0,{MEADOW_TOP}!"), _SKY)
    for count, width, haze, horizon in (30, 9, 0.78, 128), (19, 17, 0.52, 150):
        ramp = [blend(colour, _HAZE, haze) for colour in BLUE_FOLIAGE]
        for x in spread(0, WIDTH, count):
            body += fill(_far_trunk(rng, x + rng.uniform(-20, 20), width * rng.uniform(0.6, 1.3)), ramp[1])
        for x in spread(0, WIDTH, 24):
            body += (clump(rng, x, horizon + rng.uniform(0, 24), 44, ramp, 0.5, 15)
                     + clump(rng, x, rng.uniform(-14, 50) * haze, 44, ramp, 0.55, 15))
    return body + halo(330, 60, 420, "#fff0a0", 0.75, 0.45)


def _great_tree(rng: Random, girth: float) -> Svg:
    trunk = moved(_TRUNK, scale=(girth, 1))
    bark = ""
    for _ in range(int(70 * girth)):
        side, start = rng.uniform(-1, 1) * girth, rng.randrange(9)
        run = line([(side * 66, -215), (side * 38, -130), (side * 40, -52), (side * 74, 2)], 4)
        bark += stroke(run[start:start + 6:2], rng.uniform(1.5, 4),
                       rng.choice(("#40243c", "#40243c", "#d09868")), 0.5)
    moss = "".join(fill(blob(rng, rng.uniform(-70, 70) * girth, -rng.expovariate(1 / 16), 9, 5, 0.3),
                        tone(GRASS, rng.uniform(0.35, 0.65)), 0.8) for _ in range(60))
    sunny_side = crescent(trunk, (13 * girth, 0), "#ffc070", 0.35) + crescent(trunk, (4, 0), SUNLIGHT, 0.7)
    ivy = "".join(leaf(x * girth + rng.uniform(-4, 4), y, rng.uniform(9, 14), rng.uniform(20, 160), FOLIAGE,
                       rng.uniform(0.45, 0.75), 1.5)
                  for x, y in line("-40,-24 0,-48 36,-84 10,-116 -36,-140", 8))
    return form(rng, trunk, _BARK, Finish(1.4, 13 * girth, dabs=0.4), bark + moss + sunny_side) + ivy


def _undergrowth(rng: Random) -> Svg:
    body = ""
    for x in spread(0, WIDTH, 30):
        ramp = [blend(colour, _HAZE, 0.16) for colour in rng.choice((FOLIAGE, FOLIAGE, BLUE_FOLIAGE))]
        y, colour = MEADOW_TOP - rng.uniform(14, 26), rng.choice(PETALS)
        body += clump(rng, x, y, rng.uniform(28, 40), ramp, rng.uniform(0.48, 0.66), 14)
        body += "".join(flower(rng, rng.gauss(x, 11), rng.gauss(y - 6, 7), 2.2, colour) for _ in range(4))
    return body


def woods(rng: Random) -> Svg:
    body = _distance(rng) + _undergrowth(rng)
    for x, girth in GREAT_TREES:
        body += halo(x + 24, MEADOW_TOP + 8, 150 * girth, GRASS[0], 0.8, 0.2)
        body += place(_great_tree(rng, girth), x, MEADOW_TOP + 3)
        body += "".join(fern(x + side * 56 * girth, MEADOW_TOP + 4, 44, side * 14, FOLIAGE, 0.7, side)
                        for side in (-1, 1))
    for x in spread(0, WIDTH, 150):
        body += tuft(rng, x, MEADOW_TOP + rng.uniform(2, 8), rng.uniform(8, 15), rng.uniform(0.4, 0.6), GRASS)
    for x, girth in GREAT_TREES:
        for offset in -95, 95, -45, 45, 0:
            body += clump(rng, x + offset * girth, rng.uniform(0, 12) * girth - abs(offset) / 7,
                          32 + 20 * girth, FOLIAGE, 0.72 - 0.2 * girth, 19)
    return body

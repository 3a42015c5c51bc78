"""The marsh's obstacles, its reed wall and its haven."""

from random import Random

from burrow.materials import timber
from burrow.ornaments import lantern as storm_lantern
from interface.shapes import pen
from kit.brush import Finish, form
from kit.colour import CREAM, GOLD, INK, WHITE, tone
from kit.curves import loop, moved, oval, spread
from kit.plants import toadstool
from kit.svg import Svg, fill, halo, place, stroke
from regions.palettes import DRIFTWOOD, LAGOON, MARSH, MOSS, OAK, SEDGE, VIOLET
from regions.parts.doorway import doorstep, doorway
from regions.parts.growth import lily_pad, lotus, reeds, skirt, tress, weeping
from regions.parts.marks import contact, drape, outlined
from regions.parts.stone import rock
from regions.parts.wood import bole, bough, brackets, knothole
from scenery.forest.homes import lantern, window
from scenery.obstacles.parts import (GREEN, bead, broad_leaf, freckles, gills, gloss, mound, rosette, solid,
                                     stem)

_STRAW = ("#3c2c34", "#7c5c3c", "#b8904c", "#e4c470", "#fff0b0")
_DRY = ("#1c2c30", "#485038", "#80843c", "#c0b458", "#f4e8a0")  # Pale, so that a wall stands out.
_SAPPY = ("#a8d860", "#68b058", "#3a7858")


def _planted(rng: Random, body: Svg) -> Svg:
    return contact(50, 24) + mound(rng) + body + skirt(rng, 35, SEDGE, 23)


def _willow(rng: Random) -> Svg:
    limbs = (bough(rng, "0,-80 -24,-120 -44,-142", (20, 12, 7), OAK)
             + bough(rng, "4,-80 30,-112 46,-134", (20, 12, 7), OAK))
    return _planted(rng, weeping(rng, 0, -150, 52, 70, 0.5) + limbs
                    + bole(rng, 25, 160, OAK, 0.4, 4, details=halo(0, -140, 70, INK))
                    + weeping(rng, -44, -156, 32, 84, 0.76) + weeping(rng, 46, -150, 30, 80, 0.7)
                    + weeping(rng, 2, -160, 24, 44, 0.7) + weeping(rng, 0, -186, 44, 50, 0.84))


def _cattails(rng: Random) -> Svg:
    return _planted(rng, outlined(reeds(rng, 0, 6, 28, 165, 0.7, 4)))


def _lamp_post(rng: Random) -> Svg:
    post = bough(rng, "-6,6 -14,-60 -18,-130 0,-172 34,-174 46,-160", (26, 17, 14, 11, 8, 5), DRIFTWOOD)
    lashing = "".join(pen([(-25, y), (-6, y + 4)], 4.6, INK) + pen([(-25, y), (-6, y + 4)], 2.6, _STRAW[3])
                      for y in (-84, -79, -74))
    return _planted(rng, post + lashing + place(storm_lantern(rng, 34), 45, -162, scale=(0.9, 1.15))
                    + rock(rng, -16, 8, 24, 34, MARSH.rock, 0.55, MOSS)
                    + rock(rng, 18, 11, 22, 26, MARSH.rock, 0.55))


def _cypress(rng: Random) -> Svg:
    limbs = (bough(rng, "-8,-84 -44,-112 -50,-146 -66,-164", (20, 13, 8, 2), DRIFTWOOD)
             + bough(rng, "8,-100 44,-118 64,-150", (18, 11, 2), DRIFTWOOD))
    beard = "".join(tress(rng, [(x, y), (x + 1, y + rng.uniform(24, 46))], 10, SEDGE, 0.76)
                    for x, y in ((-48, -120), (-42, -108), (-34, -100), (40, -114), (48, -118), (55, -128)))
    eyes = halo(0, -78, 14, GOLD) + "".join(fill(oval(x, -78, 2.2, 3), GOLD) for x in (-3.6, 3.6))
    return _planted(rng, beard + limbs + bole(rng, 28, 150, DRIFTWOOD, 0.55, 4, True)
                    + knothole(rng, 0, -78, 9, DRIFTWOOD) + eyes + brackets(rng, 20, -48, -0.9))


def _great_lotus(rng: Random) -> Svg:
    pads = "".join(stem(rng, [(x / 5, 6), (x * 0.7, y / 2), (x, y)], (13, 8, 6), _SAPPY)
                   + place(outlined(lily_pad(rng, 0, 0, radius, 0.76)), x, y - 4, x / 4)
                   for x, y, radius in ((-44, -70, 38), (46, -50, 32)))
    return _planted(rng, stem(rng, "0,8 8,-50 2,-112", (24, 13, 11), _SAPPY) + pads + lotus(rng, 2, -104, 72)
                    + rosette(rng, 42))


def _iris_bloom(rng: Random, x: float, y: float, size: float) -> Svg:
    petal = loop("0,0! -7,-10 -13,-24 -7,-35 0,-38 7,-35 13,-24 7,-10")
    blaze = stroke("0,-2 0,-14 0,-27", 7, GOLD) + stroke("0,-2 0,-20", 2, WHITE)
    body = "".join(place(form(rng, petal, VIOLET[3:1:-1], Finish(1.3, 2, dabs=1)), turn=turn, scale=0.85)
                   for turn in (-34, 34, 0))
    body += "".join(place(form(rng, petal, VIOLET[1:4], Finish(1.3, 2, dabs=1), blaze), turn=turn)
                    for turn in (-112, 112, 180))
    return place(body, x, y, x / 4, size)


def _iris(rng: Random) -> Svg:
    swords = "".join(broad_leaf(rng, (angle + 90) * 0.7, 10, length, angle, GREEN, 0.32)
                     for angle, length in (
        (-100, 128), (-78, 120), (-114, 96), (-64, 92), (-90, 76), (-126, 60), (-54, 58)))
    blooms = ((4, -146, 1), (-42, -100, 0.72), (44, -88, 0.66))
    stalks = "".join(stem(rng, [(x / 4, 6), (x / 2, y / 2), (x, y)], (10, 7, 5), _SAPPY)
                     for x, y, _ in blooms)
    return _planted(rng, stalks + swords + "".join(_iris_bloom(rng, *bloom) for bloom in blooms))


def _parasol(rng: Random, x: float, y: float, size: float) -> Svg:
    cap = loop("-68,-2! -50,-22 -20,-36 0,-48 20,-36 50,-22 68,-2! 40,-4 0,-8 -40,-4")
    ribs = "".join(stroke([(0, -50), (side * 40, -24), (side * 68, 2)], 2, "#38783c", 0.5)
                   for side in spread(-1, 1, 11))
    skin = ribs + gloss("-48,-16 -24,-29 -6,-40", 7) + freckles(rng, cap, 30, (CREAM, GOLD))
    head = (halo(0, 0, 84, "#b0ff70", 0.4)
            + gills(rng, "-64,-3 0,-14 64,-3 36,12 0,16 -36,12", (0, 0), (CREAM, "#d8f880"), "#68a838"))
    stalk = stem(rng, [(x / 3, 8), (x * 0.7, y / 2), (x, y)], (40 * size, 19 * size, 15 * size),
                 ("#88b050", CREAM, "#88a090"))
    top = form(rng, cap, ("#f0f078", "#a0d048", "#48a058"), solid(8, (0, -60), "#14504c"), skin)
    drips = "".join(bead(rng, across, down, 2.4, "#c0ff70") for across, down in ((-50, 22), (42, 28)))
    return place(head, x, y, x / 4, size) + stalk + place(top + drips, x, y, x / 4, size)


def _foxfire(rng: Random) -> Svg:
    return _planted(rng, _parasol(rng, -6, -128, 1) + _parasol(rng, 42, -68, 0.58)
                    + _parasol(rng, -40, -42, 0.44))


def _cairn(rng: Random) -> Svg:
    stones = "".join(rock(rng, x, y, radius, height, MARSH.rock, 0.58, MOSS) for x, y, radius, height in (
        (0, 4, 41, 46), (3, -34, 33, 38), (-3, -66, 25, 32), (1, -92, 16, 22)))
    wisp = form(rng, loop("0,-118 -9,-127 -6,-140 3,-154! 4,-141 10,-128"), (LAGOON[4], LAGOON[5], WHITE),
                Finish(0))
    return _planted(rng, stones + halo(0, -132, 48, "#80ffc8", 0.8) + wisp
                    + toadstool(rng, 30, 16, 20, MOSS[4]))


def wall(rng: Random) -> Svg:
    side = rng.choice((-1, 1))
    roots = "".join(bough(rng, moved(loop(spine, 1), rng.uniform(-3, 3), rng.uniform(-2, 2), scale=(side, 1)),
                          (10, 9, 8, 6), OAK)
                    for spine in ("-33,12 -22,-12 2,-14 16,16", "34,12 22,-6 0,-2 -12,21"))
    return (contact(38, 20, 12, 0.45) + fill(oval(0, 0, 30, 19), SEDGE[1])
            + outlined(reeds(rng, 0, 0, 27, 66, 0.74, rng.choice((0, 2)), _DRY)
                       + reeds(rng, 0, 6, 22, 50, 0.84, 0, _DRY))
            + roots + skirt(rng, 26, SEDGE, 25, 12))


def _thatch(rng: Random) -> Svg:
    body = ""
    for eave, reach in ((-116, 102), (-142, 76), (-168, 48)):
        hem = [(side * reach, eave - side**2 * 12 + index % 2 * 6)
               for index, side in enumerate(spread(1, -1, 23))]
        tier = loop([(-reach * 0.75, eave - 30), (-reach * 0.4, eave - 44), (0, eave - 48),
                     (reach * 0.4, eave - 44),
                     (reach * 0.75, eave - 30), *hem], 3)
        straws = "".join(stroke([(side * reach * 0.5, eave - rng.uniform(24, 48)),
                                 (side * reach * 1.05, eave + 4)],
                                1.8, tone(_STRAW, rng.choice((0.15, 0.3, 0.95))), 0.55)
                         for side in spread(-1, 1, reach // 2))
        body += form(rng, tier, _STRAW[1:4], Finish(1.7, 9, rim=0.5), straws)
    return body + drape(rng, tier, 16, MOSS, (0.15, 0.7))


def haven(rng: Random) -> Svg:
    """A thatched hut on stilts."""
    stilts = "".join(bough(rng, [(x * 1.08, -2), (x, -24), (x, top)], (13, 11, 10), OAK)
                     for x, top in ((-92, -66), (92, -66), (-54, -36), (54, -36)))
    boards = "".join(timber(rng, (x, -82), (96, 16), 90, OAK) for x in spread(-60, 60, 9))
    boards += halo(0, -124, 90, INK, 0.8, 0.3) + window(-50, -76, 9) + window(50, -76, 9)
    rails = "".join(timber(rng, (side * 80, -58), (32, 5), side * 5, OAK) for side in (-1, 1))
    steps = "".join(timber(rng, (0, y), (width, 10)) for y, width in ((-27, 62), (-17, 70), (-7, 78)))
    lamps = "".join(pen([(x, -124), (x, -108)], 1.6, INK) + lantern(rng, x, -110, 24) for x in (-94, 94))
    return (contact(104, 24, -10, 0.7) + reeds(rng, -84, -12, 16, 60, 0.6)
            + reeds(rng, 84, -12, 16, 56, 0.6) + rails
            + stilts + boards + timber(rng, (0, -33), (204, 12), 0, OAK) + _thatch(rng)
            + doorstep(rng, MARSH.rock)
            + steps + place(doorway(rng, 27, 70, OAK), y=-34) + lamps
            + "".join(place(skirt(rng, 30, SEDGE, 6), side * 76) for side in (-1, 1))
            + lotus(rng, -60, 8, 15))


OBSTACLES = (_willow, _cattails, _lamp_post, _cypress, _great_lotus, _iris, _foxfire, _cairn)

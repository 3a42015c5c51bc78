"""The forest's low obstacles, its hedge and its haven."""

from random import Random

from kit.brush import Finish, form
from kit.colour import CREAM, GOLD, INK, LEAF, PLUM, TEAL
from kit.curves import line, moved, normals, ribbon
from kit.plants import clump, flower, toadstool
from kit.svg import Svg, fill, halo, place
from regions.palettes import GRANITE, MOSS, OAK
from regions.parts.doorway import doorway, doorstep
from regions.parts.growth import ferns, ivy, skirt
from regions.parts.marks import contact, outlined
from regions.parts.stone import rock
from regions.parts.wood import bole, bough, brackets, knothole, sawn_end
from scenery.forest.homes import lantern, window
from scenery.obstacles.parts import broad_leaf, fringe, mound, rosette


def _stump(rng: Random) -> Svg:
    sprout = broad_leaf(rng, 24, -50, 24, -50) + broad_leaf(rng, 24, -50, 17, -110)
    return (contact(50, 24) + mound(rng) + bole(rng, 31, 46, OAK, 0.95)
            + place(sawn_end(rng, 30, 15, OAK), y=-46) + sprout + brackets(rng, -27, -28, 0.8) + fringe(rng))


def _rocks(rng: Random) -> Svg:
    return (contact(50, 24) + mound(rng) + rock(rng, -2, 4, 39, 68, GRANITE, 0.55, MOSS)
            + rock(rng, 27, 14, 17, 20, GRANITE, 0.55) + fringe(rng) + toadstool(rng, -30, 16, 20, "#4af0dc"))


def _fern(rng: Random) -> Svg:
    return (contact(50, 24) + mound(rng) + outlined(ferns(0, 4, 92, TEAL, 0.72))
            + outlined(ferns(0, 10, 62, LEAF, 0.78)) + rosette(rng, 32) + fringe(rng))


def _snag(rng: Random) -> Svg:
    birch = ("#f0e0d0", "#b8a0a8", "#605070")
    return (contact(50, 24) + mound(rng) + bough(rng, "10,-36 34,-54 42,-78", (17, 11, 7), birch)
            + bole(rng, 28, 84, birch, 0.75, -6, True, knothole(rng, -3, -50, 7, birch))
            + brackets(rng, -21, -62, 0.85, ("#ffb0d8", "#b83c90")) + ivy(rng, "-26,4 0,-14 22,-28")
            + fringe(rng))


def _bramble(rng: Random) -> Svg:
    side = rng.choice((-1, 1))
    spine = moved(line("-26,4 -22,-30 2,-50 24,-40 26,-20", 1), 0, rng.uniform(-4, 8), scale=(side, 1))
    course = line(spine, 3)
    thorns = "".join(fill(ribbon([at, at + out * 7], (5, 0)), PLUM[5])
                     for at, out in zip(course[1::2], normals(course)[1::2] * side))
    return outlined(thorns) + form(rng, ribbon(spine, (6, 5, 4, 1)), PLUM[4:1:-1], Finish(0.9))


def wall(rng: Random) -> Svg:
    leaves = (clump(rng, 0, 0, 33, TEAL, 0.46, 14)
              + clump(rng, rng.uniform(-4, 4), rng.uniform(-28, -22), 31, LEAF, rng.uniform(0.62, 0.7), 14))
    blossom = "".join(flower(rng, rng.uniform(-24, 24), rng.uniform(-40, -4), 2.8, "#f0a8d8")
                      for _ in range(rng.choice((0, 2, 4))))
    return (contact(38, 20, 12, 0.45) + (_bramble(rng) if rng.random() < 0.6 else "") + outlined(leaves)
            + blossom)


def haven(rng: Random) -> Svg:
    """A hollow tree with a lit door."""
    limbs = "".join(place(bough(rng, "30,-100 68,-118 100,-150", (30, 17, 9), OAK), scale=(side, 1))
                    for side in (-1, 1))
    warmth = halo(0, -24, 100, "#ffb050", 0.75) + halo(0, -150, 110, INK, 0.9, 0.5)
    trunk = place(bole(rng, 64, 135, OAK, 0.78, details=warmth), y=-24)
    crown = "".join(outlined(clump(rng, x, y, radius, LEAF, value, 15)) for x, y, radius, value in (
        (-36, -182, 42, 0.6), (38, -184, 42, 0.58), (-76, -156, 34, 0.68), (76, -158, 34, 0.62),
        (0, -168, 42, 0.76)))
    crown += "".join(flower(rng, rng.uniform(-90, 90), rng.uniform(-184, -146), 3.2,
                            rng.choice((CREAM, "#f8b0d8")))
                     for _ in range(16))
    lamps = "".join(fill(ribbon([(x, -140), (x, y)], (1.6, 1.6)), INK) + lantern(rng, x, y, 22, GOLD)
                    for x, y in ((-84, -108), (86, -116)))
    return (contact(104, 26, -8) + limbs + trunk + ivy(rng, "-84,-14 -56,-50 -50,-100") + lamps + crown
            + window(0, -112, 10) + window(45, -74, 7) + doorstep(rng, GRANITE) + doorway(rng, 34, 84, OAK)
            + "".join(place(skirt(rng, 30, LEAF, 2), side * 72) for side in (-1, 1))
            + toadstool(rng, -54, 6, 26, "#ff7060", 0.2) + toadstool(rng, 58, 6, 20, "#ffae4a", 0.2))


OBSTACLES = (_stump, _rocks, _fern, _snag)

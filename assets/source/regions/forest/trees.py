"""The trees that frame the forest's levels. Most are trunks only: a map crowns them with shrubs."""

from random import Random

from kit.brush import Finish, form
from kit.colour import INK, LEAF, TEAL
from kit.curves import line, loop, moved, ribbon, spread
from kit.plants import clump, flower, leaf, toadstool
from kit.svg import Svg, fill, halo, stroke
from regions.forest.covers import AUTUMN, CRIMSON
from regions.forest.flowers import CHERRY
from regions.palettes import MOSS, OAK, SEDGE
from regions.parts.growth import ivy, skirt, tress
from regions.parts.marks import contact, drape, outlined
from regions.parts.wood import bole, bough, brackets, knothole

_OLD_BARK = ("#8c6468", "#6c485c", "#3c2848")
_DEAD_BARK = ("#786c84", "#504060", "#2c2040")


def oak(rng: Random) -> Svg:
    limbs = (bough(rng, "10,-150 62,-196 96,-262", (46, 30, 20), _OLD_BARK)
             + bough(rng, "-10,-160 -54,-206 -72,-266", (44, 28, 20), _OLD_BARK))
    marks = knothole(rng, 10, -118, 12, _OLD_BARK) + halo(0, -262, 130, INK, 0.9)
    marks += "".join(fill(loop("0,-3 2,0 0,3 -2,0") + (x, -119), "#ffd860") for x in (6, 14))
    return (contact(88, 24, 14) + limbs + bole(rng, 50, 268, _OLD_BARK, 0.72, 6, details=marks)
            + ivy(rng, "-62,8 -30,-36 16,-62 40,-104") + brackets(rng, 44, -70, -1.1)
            + skirt(rng, 76, LEAF, 30))


def birch(rng: Random) -> Svg:
    colours = ("#c8c0d8", "#f4ecec", "#b0a4c0")
    spine = line("0,4 3,-70 -3,-150 6,-240", 12)
    scars = ""
    for x, y in spine[1::2]:
        middle, reach = x + rng.uniform(-11, 11), rng.uniform(4, 10)
        scars += stroke([(middle - reach, y), (middle, y + 1.5), (middle + reach, y)], rng.uniform(1.5, 5),
                        "#382c50", 0.85)
    limb = form(rng, ribbon("0,-130 22,-168 30,-226", (10, 7, 4)), colours, Finish(1.2, 2))
    return (contact(30, 9) + limb + skirt(rng, 18, TEAL, 4)
            + form(rng, ribbon(spine[::12], (30, 21, 19, 15)), colours, Finish(1.5, 5, rim=0.5), scars)
            + skirt(rng, 22, TEAL, 14))


def cherry(rng: Random) -> Svg:
    body = contact(54, 14) + "".join(bough(rng, spine, (17, 11, 6), _OLD_BARK) for spine in (
        "0,-50 -36,-80 -62,-120", "4,-54 42,-84 60,-124"))
    body += bole(rng, 17, 116, _OLD_BARK, 0.6, 8)
    crown = ""
    for x, y, radius, value in ((-34, -160, 40, 0.74), (36, -164, 40, 0.68), (-74, -124, 34, 0.68),
                                (76, -126, 34, 0.58), (-22, -126, 32, 0.72), (28, -132, 30, 0.64)):
        crown += clump(rng, x, y, radius, CHERRY, value, 12)
        crown += "".join(flower(rng, x + rng.uniform(-0.8, 0.6) * radius, y + rng.uniform(-0.7, 0.3) * radius,
                                rng.uniform(2.4, 3.6), rng.choice(CHERRY[4:])) for _ in range(8))
    return body + outlined(crown) + skirt(rng, 28, LEAF, 14, 13)


def pine(rng: Random) -> Svg:
    boughs = ""
    for tier in range(7):
        reach, y = 76 - tier * 10.5, -62 - tier * 25
        boughs += fill(moved(loop("0,-.7! 1,.3! 0,.36 -1,.3!"), 0, y, scale=(reach * 0.9, 50)), TEAL[1])
        for drop, lit in ((0, 0.42), (-13, 0.56)):
            for side in sorted(spread(-1, 1, 11 - tier), key=abs, reverse=True):
                boughs += leaf(side * reach * (0.6 + drop / 60), y + drop - 4, rng.uniform(22, 26),
                               90 - side * 58, TEAL, lit - side * 0.12 + rng.uniform(-0.04, 0.04), 0.8, 0.18)
    tip = leaf(0, -214, 26, -90, TEAL, 0.6, 0.7)
    return contact(60, 15) + bole(rng, 13, 70, _OLD_BARK) + outlined(tip + boughs)


def great_stump(rng: Random) -> Svg:
    marks = knothole(rng, -8, -44, 15, OAK) + halo(-8, -34, 22, "#ff9030", 0.9)
    body = contact(100, 24, 14) + form(rng, loop("-48,-100! -40,-146! -22,-128! -4,-160! 16,-130! 40,-148! "
                                                 "48,-100!"), ("#c08850", "#40202c"), Finish(1.6, dabs=1.5))
    body += bole(rng, 58, 104, OAK, 0.86, 0, True, marks)
    body += drape(rng, loop("-92,12 -70,-16 -44,-8 -30,20"), 12, MOSS)
    body += brackets(rng, -52, -78, 1.3) + brackets(rng, 54, -52, -1.1)
    body += "".join(leaf(x, 34 - x * x / 380 + rng.uniform(-8, 5), 17, rng.uniform(0, 360),
                         rng.choice((AUTUMN, CRIMSON)), rng.uniform(0.5, 0.75), 1.2)
                    for x in spread(-90, 90, 44))
    return body + toadstool(rng, 56, 28, 32, "#ff5848", 0.2) + toadstool(rng, 74, 26, 20, "#ff5848", 0.2)


def dead_tree(rng: Random) -> Svg:
    limbs = (("-4,-84 -44,-110 -58,-152 -92,-166", 22), ("-48,-118 -78,-112 -98,-128", 9),
             ("6,-104 48,-122 66,-160 96,-170 102,-154", 20), ("58,-144 44,-176 52,-204", 9),
             ("8,-128 -8,-170 4,-204 -16,-228", 24))
    body = contact(56, 15) + "".join(bough(rng, spine, (width, width * 0.55, 1), _DEAD_BARK)
                                     for spine, width in limbs)
    body += bole(rng, 27, 138, _DEAD_BARK, 0.55, 8, True, knothole(rng, 2, -70, 8, _DEAD_BARK))
    for x, y, drop in ((-84, -164, 56), (-66, -114, 44), (40, -120, 40), (84, -168, 70), (70, -160, 40)):
        body += tress(rng, [(x, y), (x + 2, y + drop / 2), (x, y + drop)], 11, SEDGE, 0.7)
    return body + skirt(rng, 42, SEDGE, 18)

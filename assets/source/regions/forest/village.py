"""What the forest's folk have put up: fences, hives, bunting and lamps."""

from random import Random

from burrow.materials import timber
from interface.shapes import pen
from kit.brush import Finish, form
from kit.colour import CREAM, GOLD, INK, LEAF
from kit.curves import line, loop, moved, oval, ribbon
from kit.svg import Svg, fill, halo, place
from regions.palettes import OAK
from regions.parts.growth import ivy, skirt
from regions.parts.marks import contact
from regions.parts.wood import bough
from scenery.forest.homes import cottage, garland, lantern

_WHITEWASH = (CREAM, "#e0c8c0", "#9880a0")
_STRAW = ("#f8d878", "#d09848", "#905840")
_FLAGS = (("#ff8080", "#d84060"), ("#fff0a0", "#f0b040"), ("#90e8e0", "#40a0b8"))


def rail_fence(rng: Random) -> Svg:
    rails = "".join(timber(rng, (0, y), (150, 9), rng.uniform(-3, 3), OAK) for y in (-16, -36))
    posts = "".join(timber(rng, (x, -25), (54, 12), rng.uniform(85, 95), OAK) for x in (-48, 26))
    return (contact(74, 7, 2) + rails + posts + ivy(rng, "-56,0 -44,-24 -50,-44", steps=4)
            + skirt(rng, 70, LEAF, 11, 12))


def picket_fence(rng: Random) -> Svg:
    picket = loop("-6,0! -6,-40! 0,-49! 6,-40! 6,0!")
    body = contact(70, 7, 2) + "".join(timber(rng, (0, y), (140, 6), 0, _WHITEWASH) for y in (-12, -31))
    body += "".join(form(rng, moved(picket, x, rng.uniform(0, 4), rng.uniform(-4, 4)), _WHITEWASH,
                         Finish(1.1, 2)) for x in range(-60, 61, 20))
    return body + skirt(rng, 66, LEAF, 12, 11)


def beehive(rng: Random) -> Svg:
    body = contact(32, 8) + "".join(timber(rng, (x, -9), (24, 7), 90, OAK) for x in (-16, 16))
    body += timber(rng, (0, -21), (58, 7), 0, OAK)
    for y, reach in ((-30, 24), (-38, 24), (-46, 21), (-54, 17), (-61, 10)):
        body += form(rng, oval(0, y, reach, 6.5), _STRAW, Finish(1, 3, dabs=1))
    return body + fill(oval(-3, -30, 5, 4), INK)


def toadstool_house(rng: Random) -> Svg:
    return contact(52, 12) + cottage(rng, 0, 0, 1.35, ("#ff8868", "#c03050")) + skirt(rng, 44, LEAF, 11, 13)


def bunting(rng: Random) -> Svg:
    cord = line("-110,-16 0,12 110,-16", 6)
    flag = loop("-7,0! 7,0! 0,19!")
    return pen(cord, 1.6, INK) + "".join(
        form(rng, moved(flag, x, y, -x / 6 + rng.uniform(-6, 6)), _FLAGS[index % 3], Finish(0.8))
        for index, (x, y) in enumerate(cord[1:-1]))


def lamp_post(rng: Random) -> Svg:
    """Its lantern hangs to the right."""
    post = bough(rng, "0,4 -4,-50 0,-104 18,-128 44,-122", (15, 10, 9, 7, 3), OAK, halo(20, -90, 50, GOLD))
    return (contact(24, 8) + post + ivy(rng, "-6,0 2,-24 -6,-50", steps=4) + skirt(rng, 16, LEAF, 12, 13)
            + fill(ribbon("38,-124 38,-108", (1.8, 1.8)), INK) + lantern(rng, 38, -110, 30))


def lanterns(rng: Random) -> Svg:
    return place(garland(rng, "-80,-16 0,4 80,-16"), scale=1.4)

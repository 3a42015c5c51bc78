"""What the marsh's people left behind: their houses, their boats and their stones."""

from random import Random

import numpy as np

from burrow.materials import timber
from burrow.ornaments import lantern as storm_lantern
from interface.shapes import pen
from kit.brush import Finish, form
from kit.colour import GOLD, INK, tone
from kit.curves import line, loop, moved, oval, polar, spread
from kit.svg import Svg, blurred, fill, halo, place, stroke
from regions.palettes import DRIFTWOOD, GRANITE, LAGOON, MOSS, OAK, SEDGE
from regions.parts.growth import ivy, reeds, skirt
from regions.parts.marks import contact, drape
from regions.parts.stone import course, rock, weathering
from regions.parts.water import rings
from regions.parts.wood import bough, sawn_end
from scenery.forest.homes import lantern, window

_SLATE = ("#241c44", "#34446c", "#487090", "#78a8b0")
_PLASTER = ("#a89098", "#d0b8a0", "#6c7878")


def _slates(rng: Random, top: float, eave: float, ridge: float, reach: float) -> Svg:
    """A roof that flares from a half width of `ridge` to one of `reach`."""
    body = ""
    for share in spread(1, 0, int((eave - top) / 12)):
        half, y = ridge + (reach - ridge) * share**1.4, top + (eave - top) * share
        for side in spread(-1, 1, 2 + int(half / 8)):
            value = rng.uniform(0.45, 0.85) - side * 0.16
            slate = moved(loop("-9,-18! 9,-18! 9,-4 0,2 -9,-4", 4), side * half, y - side**2 * 6,
                          -side * 14 + rng.uniform(-5, 5))
            body += form(rng, slate, (tone(_SLATE, value - 0.25), tone(_SLATE, value)), Finish(0.8))
    return body


def cottage(rng: Random) -> Svg:
    """It has settled to one side, and somebody still keeps a lamp in it."""
    frame = "".join(timber(rng, (x, -48), (100, 9), 90, OAK[1:]) for x in (-76, -4, 76))
    frame += timber(rng, (0, -26), (156, 8), 0, OAK[1:]) + halo(0, -100, 110, INK, 0.9, 0.3)
    wall = form(rng, loop("-78,0! -80,-100! 80,-100! 78,0! 0,4"), _PLASTER, Finish(1.6, 8, dabs=1),
                frame + halo(0, 6, 130, LAGOON[1], 1, 0.3))
    chimney = "".join(course(rng, 26, foot, (28,), GRANITE, 0.5) for foot in (-160, -182))
    roof = chimney + _slates(rng, -160, -92, 52, 90) + drape(rng, oval(-14, -168, 50, 10), 15, MOSS)
    house = wall + roof + window(-40, -56, 14) + window(36, -56, 14) + window(0, -128, 9)
    return (contact(96, 14, 2) + rings(0, 0, 74) + place(house + ivy(rng, "-78,-84 -70,-44 -76,-6"), turn=5)
            + reeds(rng, 74, 16, 16, 54, 0.6, 2) + reeds(rng, -66, 6, 18, 38, 0.6, 0))


def belfry(rng: Random) -> Svg:
    masonry = "".join(course(rng, -42, -row * 23, (24, 34, 26) if row % 2 else (34, 22, 28), GRANITE, 0.52)
                      for row in range(5))
    arch = fill(loop("-19,-40! -19,-78 0,-102! 19,-78 19,-40!"), INK) + halo(0, -62, 44, GOLD, 0.8)
    bell = form(rng, loop("-14,-54! -9,-64 -7,-78 0,-82 7,-78 9,-64 14,-54! 0,-52"), (GOLD, "#b87030"),
                Finish(1, 3))
    tower = masonry + arch + bell + _slates(rng, -170, -108, 1, 46) + ivy(rng, "38,-90 30,-44 38,-4")
    return rings(0, 0, 48) + place(tower, turn=-8) + reeds(rng, -36, 12, 16, 40, 0.6, 0)


def hulk(rng: Random) -> Svg:
    """A ship's ribs, with the last of its planks at the bow."""
    def rib(x: float, height: float, bulge: float, colours: tuple[str, ...]) -> Svg:
        spine = [(x, -x / 9), (x + bulge, -height * 0.4 - x / 9), (x + bulge * 0.7, -height - x / 9)]
        return bough(rng, spine, (15, 13, 8), colours)

    stations = [(x, 92 + x * 0.3 + rng.uniform(-22, 10)) for x in spread(-120, 70, 6)]
    body = contact(140, 24, 2) + "".join(place(rib(x + 20, height, 16, DRIFTWOOD[1:]), y=-14)
                                         for x, height in stations)
    body += "".join(rib(x, height, -22, DRIFTWOOD) for x, height in stations)
    for level, (start, colour) in enumerate(((-132, "#6c5c50"), (-84, "#487c78"), (-30, "#5c9890"),
                                             (-48, "#d8d0a8"), (24, "#c85848"))):
        foot = -level * 17 - start / 9
        bow = (108 + level * 7, -44 - level * 21)
        body += bough(rng, [(start, foot), ((start + bow[0]) / 2 + 10, (foot + bow[1]) / 2 + 12), bow],
                      (17, 18, 18), (colour, colour, OAK[2]))
    body += bough(rng, "84,-4 118,-56 140,-140 136,-184 118,-190 116,-176", (16, 18, 16, 13, 10, 6), OAK)
    return (body + place(storm_lantern(rng, 40), 108, -186, scale=0.8)
            + "".join(place(skirt(rng, 30, SEDGE, 18 - x / 9), x) for x in (-110, 50)))


def moorings(rng: Random) -> Svg:
    body = contact(50, 12)
    for x, y, height in ((-26, -2, 70), (24, 0, 48), (-2, 8, 96)):
        coils = "".join(pen([(x - 10, y - up), (x + 10, y - up + 3)], width, colour)
                        for up in (height - 26, height - 21) for width, colour in ((5, INK), (3, "#d8c898")))
        body += (bough(rng, [(x, y), (x + 1, y - height / 2), (x, y - height)], (20, 18, 19), DRIFTWOOD)
                 + place(sawn_end(rng, 9.5, 5, DRIFTWOOD), x, y - height) + coils)
    return body + skirt(rng, 36, SEDGE, 14)


def lanterns(rng: Random) -> Svg:
    cord = line("-150,-30 -80,0 0,10 80,0 150,-30", 4)
    return pen(cord, 2, INK) + "".join(lantern(rng, x, y, 19, colour) for (x, y), colour in zip(
        cord[2::3], (GOLD, "#ff90a8", GOLD, "#90f0e0", GOLD)))


def headstones(rng: Random) -> Svg:
    colours = (GRANITE[3], GRANITE[2], GRANITE[1])
    tablet = loop("-24,0! -25,-48 -16,-68 0,-73 16,-68 25,-48 24,0!")
    words = "".join(stroke([(-reach, y), (reach, y)], 3, INK, 0.6) for y, reach in ((-44, 14), (-34, 11)))
    cross = loop("-10,0! -7,-66! -28,-64! -28,-82! -7,-80! -9,-106! 9,-106! 7,-80! 28,-82! "
                 "28,-64! 7,-66! 10,0!")
    body = contact(62, 14)
    for outline, marks, x, y, turn in ((cross, "", 22, -4, 9), (tablet, words, -26, 6, -10)):
        stone = form(rng, outline, colours, Finish(1.6, 5, rim=0.6, dabs=1),
                     weathering(rng, -28, -106, 56, 106, GRANITE) + marks)
        body += place(stone, x, y, turn)
    return body + ivy(rng, "-48,-46 -42,-20 -34,2") + skirt(rng, 52, SEDGE, 14)


def trilithon(rng: Random) -> Svg:
    """Two uprights and a lintel, carved with spirals that still hold a light."""
    def upright(x: float) -> Svg:
        spiral = moved(np.array([polar(2 + turn / 50, turn) for turn in range(0, 760, 20)]), y=-84)
        carving = pen(spiral, 2.6, "#a0f0ff")
        outline = moved(loop("-32,2! -31,-60 -25,-150! 0,-154 24,-148! 30,-70 33,0! 4,8"), turn=-x / 22)
        flank = fill(loop("12,10! 15,-70 10,-156! 44,-156! 44,10!"), GRANITE[0], 0.4)
        return place(form(rng, outline, GRANITE[2:0:-1], Finish(1.8, 7, rim=0.6, dabs=1),
                          weathering(rng, -32, -154, 64, 160, GRANITE) + flank + blurred(carving * 2, 4)
                          + carving), x)

    lintel = loop("-92,-140! -96,-166 -84,-186! 0,-190 86,-180! 96,-160 88,-136! 0,-140")
    return (contact(104, 20) + upright(-52) + upright(52)
            + form(rng, lintel, GRANITE[3:0:-1], Finish(1.8, 8, rim=0.6, dabs=1, grain=0),
                   weathering(rng, -96, -190, 192, 54, GRANITE))
            + drape(rng, lintel, 17, MOSS) + rock(rng, -78, 16, 20, 20, GRANITE, 0.4)
            + rock(rng, 70, 18, 14, 13, GRANITE, 0.4))

"""The marsh's set pieces."""

from random import Random

import numpy as np

from burrow.materials import timber
from burrow.ornaments import lantern as storm_lantern
from interface.shapes import pen
from kit.brush import Finish, form
from kit.colour import GOLD, INK, tone
from kit.curves import blob, line, loop, moved, oval
from kit.plants import toadstool
from kit.svg import Svg, blurred, clipped, fill, halo, place, stroke, trace
from regions.palettes import DRIFTWOOD, LAGOON, MARSH, MOSS, OAK, RUST, SEDGE
from regions.parts.growth import ivy, lily_pad, lotus, reeds, skirt, weeping
from regions.parts.marks import contact, drape
from regions.parts.stone import rock, weathering
from regions.parts.water import pool, rings
from regions.parts.wood import bole, bough, knothole, sawn_end
from scenery.forest.homes import lantern


def _lilies(rng: Random, *seats: tuple[float, float]) -> Svg:
    body = ""
    for x, y in seats:
        body += lily_pad(rng, x + 22, y - 6, 11, 0.6) + lily_pad(rng, x, y, 18, 0.68)
    return body + lotus(rng, *seats[0], 17)


def _boat(rng: Random) -> Svg:
    """Its stern has gone under, and its bow points at the sky."""
    near, far = line("-132,-2 -50,-16 44,-52 132,-128"), line("-116,-26 -44,-62 44,-98 132,-128")
    keel = line("-132,2 -30,14 76,0 112,-30")
    ribs = "".join(pen([near[index], far[index]], 5, OAK[1]) for index in range(2, 18, 2))
    flood = fill(oval(-90, -4, 110, 32), LAGOON[2]) + lily_pad(rng, -74, -26, 13, 0.66)
    inside = form(rng, np.vstack([near, far[::-1]]), (OAK[2], "#2c2030"), Finish(1.5), ribs + flood)
    inside += timber(rng, (22, -66), (52, 15), 72, OAK) + timber(rng, (78, -96), (30, 13), 66, OAK)
    strakes = ""
    for share, colour in ((0.75, OAK[1]), (0.5, "#487c78"), (0.25, "#5c9890"), (0, "#c85848")):
        upper, lower = near + (keel - near) * share, near + (keel - near) * (share + 0.27)
        strakes += form(rng, np.vstack([upper, lower[::-1]]), (colour, colour, OAK[2]),
                        Finish(0.9, dabs=1.4, grain=-25))
    hull = np.vstack([near, keel[::-1]])
    wear = (weathering(rng, -130, -120, 260, 130, RUST)
            + fill(loop("30,-22! 48,-34! 52,-26! 70,-32! 56,-12! 40,-8!"), INK))
    body = (pool(rng, (190, 62), -4) + reeds(rng, -128, -30, 24, 96) + reeds(rng, 150, -22, 16, 76)
            + rings(-10, 4, 110))
    body += (bough(rng, far[::6], (6, 7, 7), OAK) + inside
             + bough(rng, "-6,-40 -22,-120 -40,-196", (13, 11, 8), DRIFTWOOD))
    sail = loop("-36,-180! 44,-172! 38,-140 46,-112! 30,-124! 22,-100! 8,-122! -6,-106! -22,-116!")
    body += form(rng, sail, ("#d8d0a8", "#889880"), Finish(1.3, 7, dabs=1.2),
                 fill(blob(rng, 14, -148, 9, 8), RUST[3]))
    body += (bough(rng, "-74,-184 -10,-180 54,-172", (5, 7, 5), DRIFTWOOD)
             + place(storm_lantern(rng, 30), -68, -184, scale=0.8))
    body += form(rng, hull, OAK, Finish(1.8, 8), strakes + wear) + bough(rng, near[::6], (7, 8, 8), OAK)
    body += bough(rng, "108,-22 124,-80 134,-130 128,-148", (9, 11, 11, 8), OAK)
    body += blurred(fill(oval(-84, 8, 74, 17, 6), LAGOON[2], 0.85), 3) + rings(-90, 4, 40)
    return body + _lilies(rng, (-70, 30), (70, 26)) + reeds(rng, -156, 20, 16, 54, 0.7, 2)


def _great_willow(rng: Random) -> Svg:
    body = (contact(130, 30)
            + "".join(weeping(rng, x, y, 56, 140, 0.42, 16) for x, y in ((-84, -220), (84, -216), (0, -236))))
    for spine in ("-10,-110 -60,-170 -124,-196", "10,-110 64,-164 126,-186", "0,-120 6,-190 -6,-240"):
        body += bough(rng, spine, (44, 24, 11), OAK)
    body += bole(rng, 48, 170, OAK, 0.6,
                 details=knothole(rng, -6, -80, 11, OAK) + halo(0, -170, 90, INK, 0.9))
    body += "".join(weeping(rng, x, y, 34, 44, 0.6, 16) for x, y in ((-44, -204), (46, -200), (0, -210)))
    for x, y, rx, drop, value in ((-132, -206, 42, 140, 0.7), (134, -200, 42, 132, 0.62),
                                  (-66, -250, 52, 84, 0.78),
                                  (68, -246, 52, 80, 0.7), (0, -272, 52, 66, 0.82)):
        body += weeping(rng, x, y, rx, drop, value, 16)
    body += "".join(pen([(x, -150), (x, y)], 1.5, INK) + lantern(rng, x, y, 22, colour)
                    for x, y, colour in ((-74, -104, GOLD), (66, -118, "#ffa0b0"), (90, -84, GOLD)))
    return (body + reeds(rng, -96, 14, 18, 56) + skirt(rng, 105, SEDGE, 34, 19)
            + toadstool(rng, 62, 26, 24, MOSS[4]))


def _pile(rng: Random, x: float, y: float, height: float) -> Svg:
    return (rings(x, y, 15)
            + bough(rng, [(x, y), (x + 1, y - height / 2), (x, y - height)], (16, 15, 16), DRIFTWOOD)
            + place(sawn_end(rng, 8, 4, DRIFTWOOD), x, y - height))


def _jetty(rng: Random) -> Svg:
    """A fisher's landing, with a net hung out to dry."""
    body = pool(rng, (192, 64), -4) + reeds(rng, 140, -30, 24, 92) + reeds(rng, -150, -26, 18, 84)
    body += _pile(rng, -104, -24, 150) + _pile(rng, 6, -24, 136)
    net = loop("-100,-162! -48,-142 2,-150! 0,-100 -20,-78 -60,-88 -96,-104")
    mesh = "".join(pen([(x, -170), (x + slant, -70)], 1.2, "#d8d0a0", 0.85) for x in range(-180, 90, 12)
                   for slant in (-80, 80))
    body += clipped(mesh, net) + trace(net, 2, "#b8a070")
    body += "".join(form(rng, oval(x, y, 6, 7), ("#ffb070", "#d04848"), Finish(1, 1.5))
                    for x, y in ((-76, -152), (-30, -142), (-22, -78)))
    for x in range(-140, 90, 21):
        sag = max(0, x - 30) * 0.42
        body += timber(rng, (x, -52 + sag), (rng.uniform(44, 52), 19), 100 + sag + rng.uniform(-3, 3),
                       DRIFTWOOD)
    body += (timber(rng, (-56, -26), (196, 10), 0, OAK) + _pile(rng, -124, 14, 58) + _pile(rng, -40, 16, 56)
             + _pile(rng, 124, 14, 28))
    hoops = "".join(pen(line([(-22, y), (0, y + 4), (22, y)]), 3.4, INK) for y in (-12, -32))
    staves = "".join(stroke([(x * 0.8, -46), (x, -22), (x * 0.8, 4)], 1.5, INK, 0.6)
                     for x in (-13, -4, 6, 14))
    barrel = form(rng, loop("-16,-42! 16,-42! 20,-20 16,0! 0,3 -16,0! -20,-20"), OAK, Finish(1.4, 4),
                  staves + hoops)
    body += place(barrel + place(sawn_end(rng, 16, 6, OAK), y=-42), -128, -50)
    body += (rings(44, 18, 14)
             + bough(rng, "44,18 46,-70 44,-160 66,-186 96,-178", (15, 13, 11, 8, 5), DRIFTWOOD))
    return (body + halo(94, 6, 50, GOLD, 0.5, 0.35) + place(storm_lantern(rng, 36), 94, -178)
            + _lilies(rng, (-84, 32), (80, 34)))


def _idol(rng: Random) -> Svg:
    """The stone head of some old king of the toads, sunk to its chin."""
    stone = MARSH.rock
    colours = (tone(stone, 0.78), stone[2], stone[1])
    head = loop("-112,2! -126,-44 -104,-100 -50,-132 50,-132 104,-100 126,-44 112,2! 0,18")
    face = weathering(rng, -126, -132, 252, 150, stone) + halo(0, 20, 170, LAGOON[1], 0.9, 0.35)
    face += place(stroke("-112,-34 -70,-58 0,-62 70,-58 112,-34", 9, stone[4], 0.6), y=8)
    face += stroke("-112,-34 -70,-58 0,-62 70,-58 112,-34", 13, INK, 0.9)
    face += "".join(fill(oval(side * 15, -90, 4, 6, side * 20), INK) for side in (-1, 1))
    carving = form(rng, head, colours, Finish(2, 20, rim=0.5, dabs=1), face)
    carving += form(rng, loop("-34,-126! -44,-184! -20,-162! 0,-196! 16,-164! 30,-172! 34,-126! 0,-120"),
                    colours,
                    Finish(1.7, 6, dabs=1),
                    weathering(rng, -40, -190, 80, 70, stone) + fill(oval(0, -142, 7, 9), LAGOON[4]))
    for side in (-1, 1):
        socket = blob(rng, side * 68, -126, 36, 34, 0.04)
        eye = moved(loop("-23,-3! 0,-6 23,-3! 14,13 0,17 -14,13"), side * 68, -122, -side * 10)
        carving += (form(rng, socket, colours, Finish(1.8, 7, dabs=1))
                    + drape(rng, socket, 19, MOSS, (0.04, 0.96)))
        carving += form(rng, eye, (LAGOON[3], LAGOON[5]), Finish(1.6),
                        fill(oval(side * 68, -117, 11, 3.4), INK))
        carving += halo(side * 68, -116, 46, "#80ffc8", 0.5)
    carving += ivy(rng, "-98,-110 -112,-66 -96,-14") + ivy(rng, "92,-104 84,-70", SEDGE)
    flood = blurred(fill(oval(-4, 17, 126, 17, -4), LAGOON[2], 0.9), 3)
    flood += stroke("-116,12 -50,6 40,0 112,-6", 2.4, LAGOON[5], 0.6)
    return (pool(rng, (188, 60), 0) + reeds(rng, -136, -16, 22, 104)
            + rings(0, 4, 118) + place(carving, -4, 0, -5) + flood
            + rock(rng, 142, 12, 24, 24, stone, 0.5, MOSS)
            + _lilies(rng, (60, 36), (-90, 34)))


LANDMARKS = (_boat, _great_willow, _jetty, _idol)

"""The hollow's obstacles, its wall of ice and its haven."""

from functools import partial
from random import Random

from interface.shapes import arc, pen
from kit.brush import Finish, form
from kit.colour import GOLD, INK, TEAL, WHITE, Ramp, tone
from kit.curves import line, loop, moved, ribbon, spread
from kit.plants import toadstool
from kit.svg import Svg, clipped, fill, halo, place, stroke, trace
from regions.palettes import AMBER, HOLLOW, ICE, OAK, ROSE, SNOW, VIOLET
from regions.parts.crystal import cluster, drift, gem, icicles, snowbank
from regions.parts.doorway import ARCH, doorstep, doorway
from regions.parts.marks import contact, drape, glint
from regions.parts.stone import rock, weathering
from regions.parts.wood import bole, bough
from scenery.forest.homes import lantern
from scenery.obstacles.parts import bead, gills, gloss, solid, stem, wart

_STONE = HOLLOW.rock
_PALE_BARK = ("#e0d8f0", "#a090c0", "#584880")


def _planted(rng: Random, body: Svg) -> Svg:
    return contact(52, 25) + drift(rng, 0, 10, 44, 30, 0.5) + body + snowbank(rng, 32, 19)


def _crystals(ramp: Ramp, height: float, rng: Random) -> Svg:
    rubble = rock(rng, -24, 12, 17, 20, _STONE, 0.55) + rock(rng, 24, 13, 16, 16, _STONE, 0.55)
    return _planted(rng, cluster(rng, 0, 2, height, ramp) + rubble)


def _spire(rng: Random) -> Svg:
    return _planted(rng, halo(0, -80, 100, ICE[2], 0.45) + gem(rng, 16, 0, 126, 12, ICE, 0.54)
                    + gem(rng, -6, 6, 196, -4, ICE, 0.68) + gem(rng, -22, 12, 64, -24, ICE, 0.66)
                    + gem(rng, 20, 14, 48, 26, ICE, 0.66) + glint(-26, -164, 10))


def _stalagmite(rng: Random) -> Svg:
    body = ""
    for x, y, height, width in ((-4, 6, 172, 66), (24, 12, 84, 36), (-26, 14, 52, 28)):
        spine = [(x + rng.uniform(-2, 2), y - height * share) for share in spread(0, 1, 9)]
        outline = ribbon(spine, [width * share
                                 for share in (1.1, 0.9, 0.88, 0.66, 0.64, 0.44, 0.42, 0.24, 0.08)])
        bands = ""
        for level in range(y - 12, y - height, -19):
            drip = line([(x + side * width * 0.6, level + rng.uniform(-3, 4) - side**2 * 6)
                         for side in spread(-1, 1, 7)], 1)
            bands += stroke(drip, 3.4, _STONE[1], 0.6) + stroke(drip - (0, 3), 3, WHITE, 0.45)
        body += form(rng, outline, ("#f0e0f8", "#b898d8", "#7058a8"), solid(width / 6), bands)
    return _planted(rng, body + gem(rng, 6, 16, 30, 10, ROSE))


def _fir(rng: Random) -> Svg:
    body = bole(rng, 20, 50, OAK)
    for y, reach in ((-26, 66), (-64, 54), (-100, 41), (-134, 27)):
        hem = [(side * reach, y - side**2 * 10 + index % 2 * 9)
               for index, side in enumerate(spread(1, -1, 13))]
        tier = loop([(-reach * 0.55, y - 30), (0, y - 58), (reach * 0.55, y - 30), *hem], 4)
        body += form(rng, tier, (TEAL[2], TEAL[3], TEAL[4]), solid(7, (0, y - 70)))
        body += drape(rng, tier, 36 - reach / 9 if reach > 30 else 30, SNOW, (0.05, 0.93), False)
    return _planted(rng, body)


def _frost_cap(rng: Random) -> Svg:
    cap = loop("-76,-100 -62,-134 -30,-162 8,-168 46,-152 70,-124 76,-100 40,-104 0,-106 -40,-102")
    skin = gloss("-58,-120 -44,-140", 8) + "".join(wart(rng, x, y, 7, x / 3, ROSE[4], ROSE[1])
                                                   for x, y in ((-46, -116), (-10, -118), (24, -120),
                                                                (54, -114)))
    return _planted(rng, gills(rng, "-72,-100 0,-116 72,-100 42,-84 0,-80 -42,-84", (0, -98),
                               (ICE[4], ICE[3]), ICE[1])
                    + stem(rng, "0,10 -3,-30 0,-70 2,-106", (60, 48, 32, 28),
                           (ICE[2], SNOW[4], SNOW[3], SNOW[1]))
                    + icicles(rng, "-68,-100 -48,-102 -28,-104", 30, 2)
                    + icicles(rng, "34,-104 52,-102 68,-100", 34, 2)
                    + form(rng, cap, ROSE[3:0:-1], solid(12, (0, -190)), skin)
                    + drape(rng, cap, 32, SNOW, (0.08, 0.9), False) + toadstool(rng, -32, 12, 24, ROSE[3]))


def _winterberry(rng: Random) -> Svg:
    limbs = ("-20,-106 -16,-140 -28,-172", "30,-104 30,-140 44,-164", "-2,-60 -30,-104 -62,-122 -72,-150",
             "2,-60 34,-100 64,-110 76,-134", "0,-70 6,-130 4,-186")
    body = "".join(bough(rng, spine, (17 if index > 1 else 9, 9 if index > 1 else 6, 2), _PALE_BARK)
                   for index, spine in enumerate(limbs))
    body += bole(rng, 24, 150, _PALE_BARK, 0.14, 5)
    body += drift(rng, -36, -112, 15, 8, 0.85) + drift(rng, 44, -108, 15, 8, 0.85)
    for spine in limbs:
        for x, y in line(spine, 2)[-3:]:
            body += pen([(x, y), (x + 4, y + 10)], 1, INK) + bead(rng, x + 4, y + 13, 3.6, "#ff58a8")
    return _planted(rng, body)


def _floating_gem(rng: Random) -> Svg:
    rune = pen("0,-48! 10,-33! 0,-18! -10,-33! 0,-48! 0,-33!", 2.2, ICE[3]) + halo(0, -30, 26, ICE[3], 0.6)
    facets = "".join(fill(loop(knots), tone(ICE, value)) for knots, value in (
        ("0,-40! -22,-4! -5,2!", 0.95), ("0,-40! -5,2! 22,-4!", 0.72), ("0,34! -22,-4! -5,2!", 0.62),
        ("0,34! -5,2! 22,-4!", 0.4)))
    stone = place(form(rng, loop("0,-40! 22,-4! 0,34! -22,-4!"), ICE[1:3], Finish(1.4), facets), 0, -126)
    return _planted(rng, rock(rng, 0, 6, 44, 80, _STONE, 0.6, SNOW, rune)
                    + halo(0, -128, 76, ICE[3], 0.6) + stone
                    + glint(-26, -146, 6) + glint(28, -112, 4))


def wall(rng: Random) -> Svg:
    side = rng.choice((-1, 1))
    spikes = "".join(gem(rng, x, -4, rng.uniform(46, 62) - abs(x) / 2, x + rng.uniform(-8, 8), ICE, 0.46)
                     for x in (-17, 17, rng.uniform(-5, 5)))
    glacier = (ICE[0], "#34489c", "#5878c0", "#90b8e8", SNOW[4])
    return (contact(38, 20, 12, 0.45) + spikes
            + rock(rng, side * 8, 8, 29, rng.uniform(32, 42), glacier, 0.5, SNOW)
            + rock(rng, -side * 16, 15, 20, 24, glacier, 0.55))


def haven(rng: Random) -> Svg:
    """A geode, broken open and warm inside."""
    shell = loop("-100,-4! -110,-60 -88,-130 -40,-172 14,-180 66,-156 102,-104 110,-50 100,-4! 0,2")
    mouth = moved(ARCH, y=-2, scale=(78, 142))
    bands = "".join(trace(mouth, width, colour)
                    for width, colour in ((24, INK), (21, VIOLET[1]), (13, VIOLET[2]), (6, GOLD)))
    lining = fill(mouth, AMBER[0])
    # The crystals point outward, like a sunrise. Pointing inward they would be teeth.
    for count, reach, value in ((14, 1.16, 0.26), (11, 0.98, 0.5), (8, 0.76, 0.72)):
        for angle in sorted(spread(-100, 100, count), key=abs, reverse=True):
            length = reach * (100 - abs(angle) * 0.18) * rng.uniform(0.88, 1)
            lining += gem(rng, 0, -36, length, angle, AMBER, value, 0.85)
    crust = weathering(rng, -110, -180, 220, 180, _STONE) + bands + clipped(lining, mouth)
    body = contact(108, 26, -8) + cluster(rng, 52, -146, 70, AMBER) + cluster(rng, -72, -124, 48, AMBER)
    body += form(rng, shell, _STONE[3:0:-1], Finish(2, 7, rim=0.5, dabs=1.2), crust)
    body += drape(rng, shell, 20, SNOW, (0.1, 0.84), False)
    body += doorstep(rng, _STONE) + doorway(rng, 31, 80, OAK)
    body += "".join(cluster(rng, side * 92, 0, 44, AMBER) + drift(rng, side * 82, 4, 32, 13, 0.7)
                    for side in (-1, 1))
    body += "".join(pen([(x, -104), (x, -92)], 1.6, INK) + lantern(rng, x, -94, 23) for x in (-92, 94))
    return body + "".join(glint(x, y - 60, 4, GOLD) for x, y in arc(58, 66, 170, 370, 5))


OBSTACLES = (partial(_crystals, VIOLET, 168), _spire, partial(_crystals, ROSE, 136), _stalagmite, _fir,
             _frost_cap, _winterberry, _floating_gem)

"""The forest's set pieces."""

from random import Random

import numpy as np

from burrow.materials import timber
from interface.shapes import arc, pen
from kit.brush import Finish, form
from kit.colour import CREAM, GOLD, INK, LEAF, PLUM, TEAL, tone
from kit.curves import blob, loop, moved, oval, polar, ribbon, spread
from kit.plants import clump, flower, toadstool
from kit.svg import Svg, clipped, gradient, halo, place
from regions.palettes import GRANITE, MOSS, OAK, RUST
from regions.parts.growth import ferns, ivy, skirt
from regions.parts.marks import contact, drape, outlined
from regions.parts.stone import block, course, rock
from regions.parts.wood import bough, brackets, knothole, sawn_end
from scenery.forest.homes import lantern
from scenery.obstacles.parts import bead, freckles, gills, gloss, solid, stem, wart


def _shrub(rng: Random, x: float, y: float, radius: float, value: float = 0.52) -> Svg:
    return outlined(clump(rng, x, y, radius, rng.choice((TEAL, LEAF)), value, 15))


def _ruin(rng: Random) -> Svg:
    """An arch, and what is left of its wall."""
    body = contact(160, 26, 2) + _shrub(rng, -10, -34, 52, 0.4) + _shrub(rng, 120, -50, 44)
    walls = ((-150, (40, 34, 40), (38, 42)), (-132, (48, 48), (44, 34, 40)), (-112, (36, 40), (40, 44)),
             (-82, (46,), (46,)), (-76, (40,), (38,)))
    for level, (left, near, far) in enumerate(walls):
        body += course(rng, left, -24 * level, near, GRANITE, 0.5, MOSS if level in (0, 2) else ())
        body += course(rng, 56, -24 * level, far, GRANITE, 0.46, MOSS if level in (1, 2) else ())
    for start in range(180, 360, 20):
        outer = 94 if start == 260 else 84
        corners = [polar(46, start), polar(outer, start), polar(outer, start + 20), polar(46, start + 20)]
        body += block(rng, moved(np.array(corners), 10, -120), GRANITE, 0.56)
    body += drape(rng, arc(85, 87, 180, 360) + (10, -120), 15, MOSS, (0.08, 0.6))
    body += ivy(rng, "-110,-6 -70,-50 -62,-110 -44,-170 -10,-196") + ivy(rng, "60,-186 84,-140 76,-84")
    body += pen("10,-166 10,-138", 1.6, INK) + lantern(rng, 10, -140, 26, "#60f0d8")
    return (body + rock(rng, 150, 10, 20, 20, GRANITE, 0.5, MOSS) + ferns(-140, 12, 48, LEAF, 0.64)
            + place(skirt(rng, 60, LEAF, 12), -88) + place(skirt(rng, 50, LEAF, 12), 96)
            + toadstool(rng, 62, 16, 24, "#4af0dc"))


def _fallen_cap(rng: Random) -> Svg:
    """A giant toadstool on its side, with its gills towards the viewer."""
    dome = loop("-40,-108! -86,-98 -124,-50 -134,4 -118,58 -78,98 -36,106! 0,0")
    skin = gloss("-84,-84 -112,-46 -122,0", 12) + freckles(rng, dome, 90, ("#ffd0a0", "#8a1448"))
    skin += "".join(wart(rng, *seat, CREAM, "#7a1648") for seat in (
        (-106, -22, 17, 96), (-92, -70, 12, 120), (-104, 34, 14, 70), (-80, 74, 10, 50), (-124, 6, 6, 90)))
    rim = oval(-34, 0, 54, 108)
    underside = gills(rng, rim[::4] * (0.88, 0.94) - (3, 0), (-26, 0), (GOLD, "#f09848", "#b8503c"),
                      "#983038")
    cap = (form(rng, dome, ("#f87858", "#d83450", "#841c54"), solid(12, (-150, 0)), skin)
           + form(rng, rim, ("#ff9068", "#b82858"), Finish(1.8)) + underside)
    stalk = stem(rng, "150,-22 96,-34 30,-66 -28,-94 -42,-101", (66, 56, 42, 36, 14),
                 ("#f8dcb0", "#e0b898", "#8a6484"))
    stalk += halo(-40, -100, 30, "#782038", 0.9)
    stalk += place(form(rng, blob(rng, 0, 0, 17, 33), (CREAM, "#c89888"), Finish(1.5),
                        freckles(rng, oval(0, 0, 15, 30), 30, RUST[1:4])), 151, -22, 12)
    moss = drape(rng, ribbon("140,-24 96,-36 30,-66", (66, 54, 44)), 15, MOSS, (0.25, 0.9))
    return (contact(165, 26, 2) + _shrub(rng, 50, -22, 44, 0.42) + place(cap, -12, -96, 16, 0.98)
            + stalk + moss
            + ferns(-128, 12, 54, TEAL, 0.66) + skirt(rng, 160, LEAF, 20, 19)
            + toadstool(rng, 98, -62, 24, "#ffae4a") + toadstool(rng, 30, 20, 26, "#ff7060", 0.3))


def _well(rng: Random) -> Svg:
    body = contact(120, 28) + _shrub(rng, -86, -26, 42) + _shrub(rng, 88, -20, 36)
    mouth = oval(0, -58, 54, 20)
    body += form(rng, oval(0, -58, 72, 30), GRANITE[:1:-1], Finish(1.6, dabs=1, grain=0))
    body += gradient(mouth, (INK, TEAL[2], TEAL[4])) + clipped(halo(0, -44, 50, TEAL[5], 0.9, 0.4), mouth)
    for level in range(3):
        angles = [0, *spread(15, 165, 6), 180] if level % 2 else spread(0, 180, 7)
        for first, last in zip(angles, angles[1:]):
            edge = arc(72, 28, first, last, 2) - (0, 18 * level + 2)
            body += block(rng, np.vstack([edge, edge[::-1] - (0, 19)]), GRANITE, 0.34 + first / 520)
    body += "".join(timber(rng, (x, -108), (112, 12), 90, OAK) for x in (-60, 60))
    body += timber(rng, (4, -122), (150, 9), 0, OAK) + pen("0,-122 0,-96", 2.2, RUST[4])
    body += form(rng, loop("-13,-98! 13,-98! 10,-76! -10,-76!"), OAK, Finish(1.2, 3),
                 pen("-14,-87 14,-87", 2, INK))
    for level in range(4):
        reach = 88 - level * 9
        for x in spread(-reach, reach, 10 - level):
            shingle = moved(loop("-11,-22! 11,-22! 11,-5 0,2 -11,-5"), x, -144 - level * 15, -x / 7)
            lit = 0.62 + level * 0.03 - x / 900 + rng.uniform(-0.05, 0.05)
            body += form(rng, shingle, (tone(PLUM, lit - 0.2), tone(PLUM, lit + 0.1)), Finish(1))
    ridge = ribbon("-80,-208 0,-212 80,-208", (12, 12))
    body += (bough(rng, "-80,-208 0,-212 80,-208", (12, 13, 12), OAK)
             + drape(rng, ridge, 20, MOSS, (0.05, 0.6)))
    body += "".join(bead(rng, rng.uniform(-40, 40), rng.uniform(-112, -66), 1.6, TEAL[5]) for _ in range(7))
    body += ivy(rng, "-70,0 -58,-60 -62,-130") + skirt(rng, 110, LEAF, 32, 17)
    return body + "".join(flower(rng, side * rng.uniform(76, 116), rng.uniform(-44, 6), 3.2, "#f0a8d8")
                          for side in (-1, 1) * 6)


def _hollow_log(rng: Random) -> Svg:
    spine, widths = "-128,-46 -30,-58 70,-66 160,-84", (116, 104, 96, 86)
    bore = gradient(blob(rng, 2, 1, 27, 44, 0.06), (INK, "#1c1838", TEAL[2])) + halo(2, 24, 28, TEAL[4], 0.8)
    mouth = sawn_end(rng, 38, 59, OAK) + bore + toadstool(rng, -2, 40, 26, "#4af0dc")
    body = (contact(175, 30, -4) + _shrub(rng, 150, -70, 42)
            + bough(rng, "40,-90 56,-140 88,-176", (40, 25, 16), OAK))
    body += bough(rng, spine, widths, OAK, knothole(rng, 30, -52, 11, OAK) + halo(40, 0, 220, INK, 0.8, 0.2))
    body += drape(rng, ribbon(spine, widths), 32, MOSS, (0.1, 0.92)) + place(mouth, -130, -46, -5)
    body += "".join(toadstool(rng, x, y, height, "#ff88b8", 0.35)
                    for x, y, height in ((-56, -100, 44), (-30, -102, 28), (-76, -96, 20), (112, -112, 26)))
    return (body + brackets(rng, 92, -58, 1.2) + _shrub(rng, 156, -34, 34, 0.62)
            + ferns(-30, 8, 46, TEAL, 0.68) + place(skirt(rng, 160, LEAF, 10, 20), turn=-6))


LANDMARKS = (_ruin, _fallen_cap, _well, _hollow_log)

"""Giant plants."""

from random import Random

import numpy as np

from kit.brush import Finish, form
from kit.colour import CREAM, GOLD, TEAL, WHITE, Ramp
from kit.curves import Points, heading, line, loop, moved, normals, oval, polar, ribbon, spread
from kit.plants import flower
from kit.svg import Svg, fill, halo, place, stroke
from scenery.obstacles.parts import (FINE, GREEN, INKED, bead, broad_leaf, freckles, fringe, gloss, rosette,
                                     solid, stem)

_SAPPY = ("#a8d860", "#68b058", "#3a7858")
_MOONLIT = ("#80dcc0", "#2f9498", "#1c5478")


def _husk(rng: Random, x: float, y: float, size: float) -> Svg:
    """A papery lantern that hangs from (x, y), with its berry shining through."""
    paper = halo(-2, 28, 36, "#fff8b0", 1) + halo(-2, 28, 20, WHITE, 1)
    for side in (-1, -0.4, 0.4, 1):
        rib = [(side * 4, 0), (side * 19, 14), (side * 17, 38), (0, 64)]
        paper += stroke(rib, 2.2, "#c83c28", 0.75) + place(stroke(rib, 1.4, "#ffe890", 0.7), -1.8)
    outline = loop("0,3! 14,-1 27,12 27,32 14,50 1,66! -13,50 -27,32 -27,12 -14,-1")
    paper += freckles(rng, outline, 30, ("#e05828", GOLD))
    husk = form(rng, moved(outline, scale=size), ("#ff9030", "#ff7828", "#e83c38"),
                Finish(ink=1.7, depth=5 * size, shade="#901848", dabs=1), place(paper, scale=size))
    calyx = "".join(broad_leaf(rng, 0, 0, 17 * size, angle) for angle in (12, 168, 90))
    return place(halo(0, 28 * size, 48 * size, "#ffa040", 0.6) + husk + calyx, x, y)


def lantern_plant(rng: Random) -> Svg:
    stalks = (stem(rng, "8,8 10,-50 20,-106 44,-130 62,-114", (20, 11, 8, 6, 4), _SAPPY)
              + stem(rng, "-10,8 -16,-36 -32,-72 -54,-80 -62,-68", (16, 9, 6, 5, 4), _SAPPY)
              + stem(rng, "-2,8 2,-60 2,-130 -14,-176 -38,-180 -46,-164", (26, 14, 11, 8, 6, 4), _SAPPY))
    leaves = broad_leaf(rng, 2, -142, 44, -42) + broad_leaf(rng, 12, -52, 38, -16)
    return (leaves + stalks + _husk(rng, -45, -166, 1.12) + _husk(rng, 62, -116, 0.95)
            + _husk(rng, -62, -70, 0.66) + rosette(rng, 50) + fringe(rng))


def _pinnae(rng: Random, spine: Points, radius: float, side: int) -> Svg:
    """Leaflets: open on both sides of the stalk, and still tucked inward round the coil."""
    points = line(spine, 2)
    body = ""
    for index, ((x, y), normal) in enumerate(zip(points[:22], normals(points) * side)):
        if index > 6:
            body += broad_leaf(rng, x, y, radius * (0.72 - index / 60), heading(*-normal) + side * 20)
        elif index > 1:
            body += "".join(broad_leaf(rng, x, y, radius * (1.02 - index / 14), angle, plump=0.8)
                            for angle in (-24, -156))
    return body


def _crozier(rng: Random, root_x: float, x: float, y: float, radius: float, side: int) -> Svg:
    """A young fern frond, coiled about (x, y) and curling to the right when `side` is 1."""
    coil = [polar(radius * (1 - turned / 700) ** 1.1, 180 + turned) for turned in range(0, 640, 40)]
    curl = moved(np.array(coil), x, y, scale=(side, 1))
    stalk = [(root_x, 9), ((root_x * 2 + curl[0, 0]) / 3 + side * 4, y * 0.3),
             (curl[0, 0] + side * 4, y * 0.68)]
    spine = np.vstack([stalk, curl])
    band = ribbon(spine, [radius * share for share in (0.6, 0.34, 0.32, 0.3, 0.27, 0.24, 0.21, 0.18, 0.16)])
    skin = (place(stroke(spine, radius * 0.1, "#fff8c0", 0.75), -radius * 0.05, -radius * 0.05)
            + freckles(rng, band, int(radius * 5), (CREAM, "#a84838")))
    frond = form(rng, band, ("#f4f078", "#e8b850", "#d06850", "#803868"),
                 Finish(ink=1.6, depth=radius * 0.07, dabs=1), skin)
    heart = fill(oval(x, y, radius * 0.8, radius * 0.8), "#143c40")
    return heart + _pinnae(rng, spine, radius, side) + frond + bead(rng, x, y, radius * 0.11, "#e8ff80")


def fiddlehead(rng: Random) -> Svg:
    return (_crozier(rng, -14, -58, -84, 25, -1) + _crozier(rng, 0, 18, -142, 42, 1)
            + _crozier(rng, 14, 56, -58, 22, 1) + rosette(rng, 44, _MOONLIT) + fringe(rng))


def _veins(rng: Random, paths: list[Points]) -> Svg:
    veins = ""
    for path in paths:
        veins += stroke(path, 2, "#a01c50", 0.75)
        for x, y in line(path, 3)[3:]:
            reach = rng.choice((-7, 7))
            veins += stroke([(x, y), (x + reach * 0.6, y - 3), (x + reach, y - 8)], 1.2, "#a01c50", 0.6)
    return veins


def _pitcher(rng: Random, size: float) -> Svg:
    """A veined jug under a raised lid, standing on the origin."""
    ribs = [[(-22, -132), (fan * 16 - 14, fan * 16 - 170), (fan * 36 + 14, fan * 32 - 188)]
            for fan in spread(0, 1, 4)]
    lid_veins = _veins(rng, [line(rib, 1) for rib in ribs])
    lid = loop("-28,-128! -33,-150 -24,-175 2,-187 30,-181 56,-160! 36,-161 20,-152 2,-153 -6,-134!")
    jug = loop("-12,0! -29,-18 -36,-48 -25,-82 -21,-106 -29,-128! "
               "29,-130! 21,-106 25,-82 36,-48 29,-18 12,0!")
    skin = _veins(rng, [line([(side * 20, -24), (side * 23, -52), (side * 15, -96), (side * 22, -128)], 1)
                        for side in spread(-1, 1, 5)])
    skin += gloss("-20,-30 -22,-52 -15,-80", 7) + halo(0, 6, 40, TEAL[1], 0.8)
    lip = oval(0, -129, 33, 13, -3)
    throat = "".join(stroke(moved(np.array([polar(reach, angle) for reach in (0.6, 0.85, 1.1)]), y=-129,
                                  scale=(33, 13)), 1.3, "#ffc0a0", 0.7) for angle in range(0, 360, 15))
    throat += fill(oval(0, -130, 23, 7, -3), "#3c1038") + halo(0, -125, 22, "#d8ff70", 1, 0.3)
    parts = ((lid, ("#e83c60", "#ff9080", "#e8e088"), lid_veins),
             (jug, ("#e84868", "#f8d888", "#b0d858", "#4a9858"), skin))
    body = "".join(form(rng, moved(outline, scale=size), colours, solid(8 * size), place(details, scale=size))
                   for outline, colours, details in parts)
    return body + form(rng, moved(lip, scale=size), ("#ff6070", "#c82050"), INKED, place(throat, scale=size))


def pitcher_plant(rng: Random) -> Svg:
    blades = "".join(broad_leaf(rng, 0, 6, 96, angle, GREEN, 0.45) for angle in (-140, -38))
    return (blades + place(_pitcher(rng, 1), -4, 6, -7) + place(_pitcher(rng, 0.68), 14, 10, 19)
            + place(_pitcher(rng, 0.42), -20, 12, -24, (-1, 1)) + fringe(rng))


def _petals(rng: Random, length: float, start: int, colours: Ramp) -> Svg:
    outline = loop("0,0! .3,-.24 .66,-.31 .88,-.14 1.04,0! .88,.15 .66,.31 .3,.24") * length
    finish = Finish(ink=1.4, depth=length / 16, dabs=1, grain=(0, 0))
    veins = halo(0, 0, length * 0.85, "#7a70e8", 0.9) + halo(0, 0, length * 0.6, "#fff0a0", 1)
    for side in (-1, 0, 1):
        vein = line([(0.2, 0), (0.55, side * 0.14), (0.92, side * 0.1)], 1)
        veins += stroke(vein * length, 1.4, "#8888e0", 0.55)
    turns = [angle + rng.uniform(-4, 4) for angle in range(start, start + 360, 60)]
    return "".join(form(rng, moved(outline, turn=turn), colours, finish, place(veins, turn=turn))
                   for turn in turns)


def _moon_bloom(rng: Random, radius: float) -> Svg:
    stamens = ""
    for angle in range(0, 360, 40):
        x, y = polar(radius * rng.uniform(0.24, 0.32), angle)
        stamens += stroke([(0, 0), (x / 2, y / 2 - 1), (x, y - 2)], 1.4, "#d88838")
        stamens += bead(rng, x, y - 2, radius / 32)
    eye = form(rng, oval(0, 0, radius * 0.13, radius * 0.13), (CREAM, GOLD, "#f09838"), FINE)
    return (_petals(rng, radius, 0, ("#c0d8ff", "#8898e8"))
            + _petals(rng, radius * 0.86, 30, (WHITE, "#d0e4ff")) + stamens + eye)


def moonflower(rng: Random) -> Svg:
    twined = (stem(rng, "-10,8 10,-36 -6,-74 -40,-78", (20, 11, 8, 6), _MOONLIT)
              + stem(rng, "12,8 18,-30 44,-52 58,-70", (16, 8, 6, 5), _MOONLIT)
              + stem(rng, "6,8 -9,-36 8,-80 4,-126", (24, 14, 12, 10), _MOONLIT))
    twists = "".join(stroke([(x - 9, -4), (x, -18), (x + 6, -38)], 1.6, "#7a70e8", 0.7) for x in (-4, 2, 8))
    bud = form(rng, loop("0,2! -10,-10 -8,-26 2,-42! 9,-24 10,-10"), (WHITE, "#a0a8f0"), solid(3), twists)
    leaves = "".join(broad_leaf(rng, 4, -104, 72, angle, _MOONLIT) for angle in (-8, -164))
    return (leaves + twined + place(bud, 56, -64, 26) + place(_moon_bloom(rng, 27), -50, -68, -20, (1, 0.9))
            + place(_moon_bloom(rng, 62), 4, -134, 8, (1, 0.88)) + rosette(rng, 48, _MOONLIT) + fringe(rng)
            + flower(rng, 22, 16, 2.6, WHITE))

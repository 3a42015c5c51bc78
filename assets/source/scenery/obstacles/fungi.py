"""Fungi of stranger shapes than a cap on a stem."""

import math
from random import Random

import numpy as np

from kit.brush import Finish, form
from kit.colour import CREAM, GOLD, INK, Ramp, blend
from kit.curves import (Point, Points, blob, bounds, heading, line, loop, moved, oval, polar, ribbon, spread,
                        sunflower)
from kit.plants import toadstool
from kit.svg import Svg, clipped, dry_brushed, fill, gradient, halo, place, stroke, trace
from scenery.obstacles.parts import bead, freckles, fringe, gloss, solid, stem


def _funnel(rng: Random, size: float) -> Svg:
    """A wavy dish on a stem that flares into it, with ridges running all the way down."""
    ridges = halo(0, -112, 70, "#fff0a0", 0.7, 0.6)
    for side in spread(-1, 1, 17):
        start = rng.uniform(-62, -20)
        ridge = [(side * 15, start), (side * 25, -80), (side * 52, -112), (side * 88, -140)]
        ridges += stroke(ridge, 3.2, "#c04a28", 0.7) + place(stroke(ridge, 2, "#fff0b0", 0.7), -2.6)
    ridges += halo(0, -146, 110, "#8a2848", 0.9, 0.36) + halo(0, 14, 46, "#3a3048", 0.8, 0.7)
    body = loop("-27,8! -19,-26 -21,-66 -42,-102 -80,-134! 0,-150 82,-140! 46,-104 23,-68 19,-28 28,8! 0,12")
    dish = loop("-88,-140 -76,-158 -52,-162 -32,-175 -4,-172 22,-180 48,-169 74,-166 90,-148 78,-134 58,-136 "
                "40,-123 16,-127 -6,-119 -30,-128 -54,-122 -70,-130")
    hollow = (fill(moved(dish, 0, -62, scale=(0.72, 0.6)), "#e07828", 0.55)
              + halo(2, -147, 52, "#a03428", 0.95, 0.3))
    for x, y in dish[::7]:
        crease = [(x * 0.2, -147), (x * 0.55, y * 0.6 - 62), (x * 0.9, y * 0.9 - 15)]
        hollow += stroke(crease, 1.8, "#d06828", 0.5)
    hollow += stroke(dish[68::6], 7, "#fff4b8", 0.85) + freckles(rng, dish, 30, (CREAM, "#c05828"))
    return (form(rng, moved(body, scale=size), ("#f08428", "#ffb838", "#ffd878", "#d89058"),
                 solid(9 * size, shade="#7a2050"), place(ridges, scale=size))
            + form(rng, moved(dish, scale=size), ("#ffdc58", "#ffbc30", "#f89c28"),
                   solid(6 * size, (0, -147 * size), "#8a2848"), place(hollow, scale=size)))


def chanterelle(rng: Random) -> Svg:
    return (place(_funnel(rng, 0.97), -2, 2, -4) + place(_funnel(rng, 0.44), 17, 9, 20)
            + place(_funnel(rng, 0.3), -21, 11, -24) + fringe(rng))


def _honeycomb(rng: Random, size: float) -> Svg:
    """A morel's head. Its pits smoulder, and narrow towards the sides as they turn away."""
    pits = ""
    for row, y in enumerate(spread(-8, -122, 7)):
        reach = float(np.interp(-y, (0, 30, 80, 130), (44, 50, 36, 10)))
        step = 30 + row * 4
        for angle in range(-90 + row % 2 * step // 2, 91, step):
            facing, side = polar(1, angle + rng.uniform(-4, 4))
            pit = blob(rng, side * reach, y + facing * 5 + rng.uniform(-3, 3),
                       1.5 + facing * reach * step / 175, rng.uniform(9.5, 12), 0.2, side * (4 - row * 4))
            ember = gradient(moved(pit, 0.8, 4), ("#5a2038", "#d0582c", "#ffc850"))
            lip = trace(moved(pit, 0.5, 0.8), 2, "#ffe4b0", 0.7)
            pits += lip + fill(pit, "#3c1834") + clipped(ember, pit)
    outline = loop("-38,0 -49,-16 -48,-32 -50,-46 -42,-62 -39,-80 -28,-96 -22,-114 -6,-132 9,-130 21,-112 "
                   "30,-98 37,-78 46,-62 47,-44 52,-28 46,-10 34,3 0,8")
    return form(rng, moved(outline, scale=size), ("#f0c080", "#d09058", "#a86048"), solid(11 * size),
                place(pits, scale=size))


def morel(rng: Random) -> Svg:
    flesh = ("#b06848", "#ffe4b8", "#ecd0b0", "#98788c")
    return (stem(rng, "-18,8 -34,-12 -44,-36", (24, 15, 14), flesh)
            + place(_honeycomb(rng, 0.44), -44, -30, -20)
            + stem(rng, "4,10 3,-16 5,-40 8,-64", (60, 44, 38, 46), flesh)
            + place(_honeycomb(rng, 0.98), 8, -56, 5) + fringe(rng) + toadstool(rng, 28, 18, 15, GOLD, 0.3))


def _puffball(rng: Random, radius: float, colours: Ramp) -> Svg:
    """A studded ball on a wrinkled neck, burst open at the top, standing on the origin."""
    outline = loop("-.42,0! -.4,-.5 -.62,-.98 -.98,-1.5 -.9,-2.12 -.42,-2.52 .36,-2.54 .9,-2.12 .98,-1.5 "
                   ".62,-.98 .4,-.5 .44,0! 0,.08") * radius
    skin = halo(-radius * 0.35, -radius * 2, radius, CREAM, 0.6)
    for side in spread(-1, 1, 6):
        skin += stroke(line([(side * 0.3, 0), (side * 0.3, -0.55), (side * 0.55, -1.1)], 1) * radius, 1.8,
                       colours[-1], 0.7)
    for across, down in sunflower(int(radius * 1.5)):
        reach = math.hypot(across, down)
        # Studs crowd and shrink towards the edge, as they would on a sphere.
        x, y = polar(radius * math.sin(reach * 1.45), heading(across, down))
        stud = moved(loop("-1,.6! 0,-1.3! 1,.6! 0,1"), x, y * 0.82 - radius * 1.74, x / radius * 60,
                     (1.4 + radius / 26) * (1.15 - reach * 0.5))
        skin += fill(moved(stud, 1, 1.4), colours[-1], 0.8) + fill(stud, blend(colours[0], CREAM, 0.7))
    vent = moved(loop("-1,0! -.5,-.15! -.45,-.42! 0,-.25! .5,-.42! .55,-.12! 1,.05! .45,.2! .3,.5! -.1,.25! "
                      "-.6,.42! -.55,.15!"), y=-radius * 2.3, scale=radius * 0.42)
    skin += trace(vent, 2.4, CREAM, 0.8) + gradient(vent, ("#3c1450", "#8a3878", GOLD))
    return form(rng, outline, colours, solid(radius * 0.26, (0, -radius * 2.6)), skin)


def puffballs(rng: Random) -> Svg:
    rose, peach = ("#ffc0d8", "#f078b0", "#d868a8", "#8a4488"), ("#ffd8b8", "#f89898", "#e07898", "#8a4880")
    spores = "".join(halo(x, y, 15, "#ffc8e8", 0.45)
                     + bead(rng, x + rng.uniform(-10, 10), y, rng.uniform(1, 2.2))
                     for x, y in line("-2,-126 4,-142 -4,-158 10,-174", 3))
    return (place(_puffball(rng, 51, rose), 0, 2, -2) + place(_puffball(rng, 30, peach), 16, 8, 27)
            + place(_puffball(rng, 24, peach), -18, 9, -30) + place(_puffball(rng, 14, rose), -1, 14, 4)
            + spores + fringe(rng))


def _branches(rng: Random, root: Point, angle: float, length: float, width: float,
              forks: int) -> list[Points]:
    """A limb and all that forks from it. Each limb curves back towards the upright."""
    elbow = np.add(root, polar(length * 0.55, angle))
    rising = angle + (-90 - angle) * 0.55
    tip = elbow + polar(length * 0.5, rising)
    limbs = [ribbon(np.array([root, elbow, tip]), (width, width * 0.8, width * 0.78)),
             oval(tip[0], tip[1], width * 0.39, width * 0.39)]
    for side in (-1, 1) if forks else ():
        limbs += _branches(rng, (tip[0], tip[1]), rising + side * rng.uniform(32, 48),
                           length * rng.uniform(0.6, 0.86), width * 0.72, forks - 1)
    return limbs


def _antler(rng: Random, limbs: list[Points], colours: Ramp) -> Svg:
    """Paints limbs as one body, with no ink where they join."""
    wash = bounds(np.vstack(limbs))
    ink = "".join(trace(moved(limb, 0.4, 0.5), 3.6, blend(colours[-1], INK, 0.8)) for limb in limbs)
    shade = gradient(wash, [blend(colour, "#6a1c70", 0.45) for colour in colours])
    flesh = form(rng, wash, colours, Finish(ink=0, dabs=1.6))
    lit = dry_brushed(clipped(flesh, *(moved(limb, -3.6, -1) for limb in limbs)))
    pores = freckles(rng, wash, int(np.ptp(wash, axis=0).prod() / 50), (CREAM, colours[0], colours[-1]))
    return ink + clipped(shade + lit + pores, *limbs)


def coral(rng: Random) -> Svg:
    behind, ahead = ("#ffc0b0", "#e85888", "#a03878", "#582860"), ("#fff4c0", "#ff9078", "#f05878", "#983c78")
    body = ""
    for x, angle, length, width, forks, colours in (
        (-10, -120, 48, 22, 3, behind), (10, -60, 48, 22, 3, behind), (0, -92, 66, 30, 3, ahead),
        (-18, -126, 28, 17, 2, ahead), (18, -56, 30, 17, 2, ahead),
    ):
        limbs = _branches(rng, (x, 10), angle, length, width, forks)
        body += _antler(rng, limbs, colours)
        tips = [knuckle.mean(axis=0) for knuckle in limbs[1::2] if np.ptp(knuckle[:, 0]) < 9]
        body += "".join(bead(rng, tip[0], tip[1], 2.2, "#ffc890") for tip in tips)
    return body + gloss("-9,-12 -9,-34 -8,-54", 5) + fringe(rng)

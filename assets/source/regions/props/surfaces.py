"""Mud, ice and the glints on a stream."""

import math
from random import Random

import numpy as np

from interface.shapes import arc, pen
from kit.brush import crescent
from kit.colour import WHITE, tone
from kit.curves import blob, moved, oval, polar, spread
from kit.svg import Svg, blurred, clipped, faded, fill, gradient, halo, stroke, trace
from regions.palettes import ICE, SNOW
from regions.parts.marks import glint, ragged
from regions.parts.scatter import Bed, cushion

_MUD = ("#1c0c24", "#341a30", "#54302e", "#886040", "#f0d0a8")


def _swirl(rng: Random, x: float, y: float, reach: float) -> Svg:
    """Slow rings where a bubble has burst. Each has a dark trough, and a wet gleam on its crest."""
    body = halo(x, y, reach * 1.1, _MUD[0], 0.5, 0.5)
    for radius in spread(reach, 7, int(reach / 12)):
        start = rng.uniform(0, 360)
        ridge = moved(arc(radius, radius * 0.48, start, start + rng.uniform(200, 320), 9), x, y)
        gleam = moved(arc(radius, radius * 0.48, 200, rng.uniform(235, 275), 4), x, y - 1)
        body += (stroke(ridge + (0.5, 3), 6, _MUD[1], 0.75) + stroke(ridge, 5.5, tone(_MUD, 0.66), 0.85)
                 + stroke(gleam, 2.2, _MUD[4], 0.8))
    return body


def _bubble(rng: Random, x: float, y: float) -> Svg:
    size = rng.uniform(3, 7.5)
    return (fill(oval(x + 1, y + size * 0.5, size * 1.3, size * 0.6), _MUD[0], 0.6)
            + gradient(oval(x, y, size, size * 0.8), _MUD[3:0:-1])
            + fill(oval(x - size / 3, y - size / 3, size / 3.5, size / 5), _MUD[4]))


def mud(rng: Random) -> Svg:
    """A hollow, with its far bank in shadow. It is a little sheer, to take on the light of the ground."""
    def slick(x: float, y: float, _depth: float) -> Svg:
        sheet = blob(rng, x, y, rng.uniform(9, 26), rng.uniform(2, 5), 0.3)
        return fill(moved(sheet, y=-1.5), _MUD[1], 0.6) + fill(sheet, "#d0a0b0", 0.34)

    edge, bed = ragged(rng, 193, 121, 0.11, 23), Bed(rng, (172, 106), 0.05)
    swirls = ((-78, -26, 62), (62, 30, 76), (72, -56, 40), (-62, 58, 42), (-142, 20, 26), (146, -14, 26))
    surface = (gradient(edge, (tone(_MUD, 0.4), tone(_MUD, 0.56), tone(_MUD, 0.44)))
               + halo(-30, -10, 190, "#d89878", 0.36, 0.55) + bed.strew(46, slick, 0.4)
               + "".join(_swirl(rng, x, y, reach) + _bubble(rng, x, y) for x, y, reach in swirls)
               + bed.strew(12, lambda x, y, _: _bubble(rng, x, y), 0.4)
               + blurred(trace(edge, 22, _MUD[0], 0.4) + crescent(edge, (3, 16), _MUD[0], 0.5), 5)
               + crescent(edge, (1, 6), _MUD[0], 0.7) + crescent(edge, (0, -2), _MUD[3], 0.7))
    clods = "".join(cushion(rng, x * rng.uniform(0.95, 1), y * rng.uniform(0.96, 1.03), _MUD,
                            rng.uniform(0.36, 0.62), rng.uniform(0.3, 0.85))
                    for x, y in edge if rng.random() < 0.4)
    return blurred(trace(edge, 9, _MUD[0], 0.5), 2.5) + faded(clipped(surface, edge), 0.86) + clods


def ice(rng: Random) -> Svg:
    edge = ragged(rng, 195, 125, 0.06, 61)
    surface = gradient(edge, ("#6098b8", "#3c6894", "#4c80a8"), (0.6, 1)) + halo(10, 6, 190, ICE[0], 0.5, 0.6)
    for x, width in ((-170, 30), (-120, 9), (-10, 44), (46, 12), (70, 5)):
        surface += stroke([(x, 130), (x + 130, -130)], width, WHITE, 0.13)
    for x, y in ((-90, 26), (84, -34), (50, 70)):
        for angle in range(0, 360, 72):
            steps = [polar(rng.uniform(9, 22), angle + rng.uniform(-40, 40)) for _ in range(3)]
            crack = np.cumsum([(0, 0), *steps], axis=0) * (1, 0.65) + (x, y)
            surface += pen(crack + (1, 2.5), 2.4, ICE[1], 0.3) + pen(crack, 1.1, ICE[4], 0.7)
    bed = Bed(rng, (176, 110), 0.05)
    surface += bed.strew(40, lambda x, y, _: trace(oval(x, y, 2, 1.4), 0.8, ICE[4], 0.4))
    surface += blurred(trace(edge, 20, SNOW[3], 0.55), 5) + trace(edge, 3, SNOW[3], 0.7)
    rime = "".join(fill(blob(rng, x * 0.97, y * 0.97, rng.uniform(3, 9), rng.uniform(1.5, 4), 0.3), SNOW[3],
                        0.5) for x, y in edge[::3])
    return (blurred(fill(moved(edge, y=2), ICE[0], 0.6), 1.5) + clipped(surface, edge) + rime
            + bed.strew(6, lambda x, y, _: glint(x, y, rng.uniform(3, 7)), 0.4))


def ripple(age: float) -> Svg:
    reach = 7 + 15 * age
    crest = stroke(arc(reach, 1 + 3 * age, 10, 170, 5), 2.6, ICE[4])
    wake = "".join(stroke([(x - reach * 0.4, y), (x + reach * 0.4, y)], 1.8, ICE[3], 0.8)
                   for x, y in ((-5, -3 - 2 * age), (6, 5 + 4 * age)))
    return faded(crest + wake, 0.75 * math.sin(math.pi * age))

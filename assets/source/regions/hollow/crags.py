"""Masses of rock and crystal, which wall a field in."""

from random import Random

import numpy as np

from kit.brush import Finish, form
from kit.colour import INK, Ramp, tone
from kit.curves import moved, oval, polar, ribbon, spread
from kit.svg import Svg, blurred, fill, gradient, halo, place, stroke, trace
from regions.hollow.ramps import BASALT, EMBER, PALE
from regions.parts.crystal import cluster, gem
from regions.parts.marks import contact, glint, polygon
from regions.parts.stone import rock, weathering


def _rocks(rng: Random, ramp: Ramp, *rocks: tuple[float, float, float, float]) -> Svg:
    return "".join(rock(rng, *shape, ramp, 0.52) for shape in rocks)


def crag(rng: Random) -> Svg:
    return contact(112, 26) + _rocks(rng, PALE, (-14, -30, 72, 215), (48, -14, 50, 130), (-60, -4, 50, 104),
                                     (8, 10, 44, 58), (78, 12, 28, 34), (-48, 22, 20, 20))


def rubble(rng: Random) -> Svg:
    return contact(66, 14) + _rocks(rng, PALE, (-10, -4, 34, 44), (32, 4, 24, 26), (-44, 6, 18, 18),
                                    (4, 12, 12, 11))


def dripstone(rng: Random) -> Svg:
    """Stalagmites, ringed where the water has run down them."""
    body = contact(74, 18)
    for x, y, height, width in ((-6, -6, 236, 76), (38, 4, 132, 48), (-44, 8, 88, 42), (6, 16, 48, 30)):
        spine = [(x + rng.uniform(-3, 3), y - height * share) for share in spread(0, 1, 9)]
        outline = ribbon(spine, [width * share for share in (1.2, 0.92, 0.84, 0.6, 0.56, 0.36, 0.3, 0.16, 0)])
        rings = ""
        for level in range(y - 8, y - height, -21):
            ring = np.array([(x + side * width * 0.6, level + rng.uniform(-3, 5) - side**2 * 8)
                             for side in spread(-1, 1, 7)])
            rings += stroke(ring, 4, PALE[0], 0.4) + stroke(ring - (0, 3.5), 3, PALE[4], 0.4)
        body += form(rng, outline, (PALE[3], PALE[2], PALE[1]), Finish(1.5, width / 6, rim=0.4), rings)
    return body + _rocks(rng, PALE, (-40, 18, 24, 16), (42, 14, 26, 18), (4, 24, 20, 12))


def outcrop(ramp: Ramp, rng: Random) -> Svg:
    prisms = ((-26, -8, 140, -24, 0.46), (30, -8, 158, 20, 0.48), (0, 0, 208, -4, 0.62),
              (-36, 6, 84, -44, 0.58), (34, 8, 92, 38, 0.62), (-8, 14, 66, -10, 0.68))
    body = contact(72, 18) + "".join(gem(rng, x, y, length, lean, ramp, value)
                                     for x, y, length, lean, value in prisms)
    return (body + _rocks(rng, BASALT, (-40, 18, 22, 18), (30, 20, 24, 20), (-6, 26, 14, 11))
            + glint(-24, -172, 9) + glint(70, -122, 6))


def shards(ramp: Ramp, rng: Random) -> Svg:
    return (contact(24, 7, 3) + cluster(rng, 0, 0, 34, ramp, 0.62, 0) + gem(rng, 20, 6, 13, 30, ramp)
            + gem(rng, -19, 5, 11, -30, ramp))


def organ_pipes(rng: Random) -> Svg:
    """Columns of basalt, lit from below by embers."""
    body = contact(104, 20)
    for y, count, tallest in ((-22, 5, 200), (-4, 6, 126), (14, 5, 52)):
        for side in spread(-1, 1, count):
            height = tallest * (1 - 0.4 * side**2) * rng.uniform(0.7, 1)
            cap = moved(np.array([polar(19, angle) for angle in range(0, 360, 60)]), scale=(1, 0.5))
            top = cap - (0, height)
            faces = "".join(
                gradient(np.array([top[index], top[index + 1], cap[index + 1], cap[index]]),
                         (tone(BASALT, value), tone(BASALT, value - 0.16)))
                for index, value in enumerate((0.3, 0.5, 0.66)))
            faces += (weathering(rng, -19, -height, 38, height, BASALT) + halo(0, 8, 40, EMBER[2], 0.6, 1.6)
                      + fill(top, tone(BASALT, 0.8)) + trace(top, 1.2, BASALT[4], 0.7))
            outline = polygon(np.vstack([cap[:4], top[3:], top[:1]]))
            body += place(form(rng, outline, BASALT[1:3], Finish(1.3), faces), side * (count - 1) * 17, y)
    return body


def vent(rng: Random) -> Svg:
    """A chimney with a molten throat."""
    cone = ribbon([(0, 0), (2, -30), (-2, -60), (0, -88)], (120, 78, 56, 46))
    runs = ""
    for side in (-0.8, -0.15, 0.6):
        run = [(side * (20 + step**2 * 1.8) + rng.uniform(-5, 5), step * 19 - 88) for step in range(5)]
        runs += blurred(stroke(run, 14, EMBER[1]), 3) + stroke(run, 5, EMBER[2]) + stroke(run, 2, EMBER[3])
    body = contact(66, 16) + form(rng, cone, BASALT[3:0:-1], Finish(1.6, 8, dabs=1.2), runs)
    throat = oval(0, -88, 23, 9)
    body += trace(throat, 7, INK) + trace(throat, 4, BASALT[3]) + gradient(throat, EMBER[2:])
    body += halo(0, -104, 54, EMBER[2], 0.8, 1.2) + halo(0, -92, 30, EMBER[4], 0.9, 0.7)
    for _ in range(12):
        x, y = rng.uniform(-24, 24), rng.uniform(-160, -100)
        body += halo(x, y, 5, EMBER[2]) + fill(oval(x, y, 1, 1.6), EMBER[4])
    return body + _rocks(rng, BASALT, (-44, 8, 24, 24), (42, 8, 26, 28), (0, 14, 24, 17))


def embers(rng: Random) -> Svg:
    """Cobbles of basalt, flush with the floor, with a glow in the joints."""
    body = halo(0, 0, 170, EMBER[1], 1, 0.52) * 2 + halo(0, 0, 130, EMBER[2], 1, 0.52) * 2
    body += halo(0, 0, 80, EMBER[3], 1, 0.52)
    for column in range(-5, 6):
        for row in range(-4, 5):
            x, y = column * 33, (row + column % 2 / 2) * 21
            reach = float(np.hypot(x / 165, y / 88))
            if reach > rng.uniform(0.78, 1):
                continue
            corners = np.array([polar(rng.uniform(18.5, 21.5), angle) for angle in range(0, 360, 60)])
            top = moved(corners, x, y, scale=(1, 0.53))
            value = rng.uniform(0.46, 0.62)
            body += (fill(moved(top, y=1.5), BASALT[0], reach * 0.8)
                     + gradient(top, (tone(BASALT, value + 0.06), tone(BASALT, value - 0.06)))
                     + stroke(top[3:], 1.6, BASALT[4], 0.4))
    return body

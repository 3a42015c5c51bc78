"""Small plants for any scene. Each takes a ramp and a value from 0 to 1 that says how well lit it is."""

import math
from random import Random

from kit.brush import Finish, form
from kit.colour import CREAM, LEAF, SHADE, WHITE, Ramp, blend, tone
from kit.curves import (Knots, blob, heading, line, loop, moved, normals, oval, polar, ribbon, spread,
                        sunflower)
from kit.svg import Svg, fill, halo, place, stroke

BLADE = loop("0,0! 22,-22 55,-23 82,-9 104,-6! 80,14 50,26 20,20", 4) / 100
"""A leaf of length 1, from its stalk at the origin to its tip at the right."""

_UPPER_HALF = slice(0, 17)
_VEINED_LENGTH = 26


def _veins(length: float, plump: float, colour: str) -> Svg:
    veins = ""
    for along in (0.15, 0.32, 0.5, 0.66):
        for side in (-plump, plump):
            spine = line([(along, -0.06 * along), (along + 0.08, side * 0.11 - 0.02),
                          (along + 0.2, side * (0.25 - along * 0.24) - 0.02)], 1)
            veins += stroke(spine * length, length / 55, colour, 0.8)
    return veins


def leaf(x: float, y: float, length: float, angle: float, ramp: Ramp = LEAF, value: float = 0.6,
         plump: float = 1, edge: float = 0.2) -> Svg:
    """A leaf that grows from (x, y). Its outline is `edge` darker than it, and its upper half lighter."""
    blade = moved(BLADE, scale=(length, length * plump))
    body = (fill(moved(blade + normals(blade) * 0.8, y=0.7, scale=(1.04, 1)), tone(ramp, value - edge))
            + fill(blade, tone(ramp, value)) + fill(blade[_UPPER_HALF], tone(ramp, value + 0.07)))
    if length > _VEINED_LENGTH:
        body += _veins(length, plump, tone(ramp, value - 0.16))
    points_left = polar(1, angle)[0] < 0
    return place(body, x, y, angle, (1, -1 if points_left else 1))


def clump(rng: Random, x: float, y: float, radius: float, ramp: Ramp, value: float,
          leaf_length: float = 20) -> Svg:
    """Leaves that hang like shingles. Each takes its value from its place on the clump."""
    body = (fill(blob(rng, x, y, radius * 0.95, radius * 0.66), tone(ramp, value - 0.3))
            + fill(blob(rng, x, y - radius * 0.42, radius * 0.5, radius * 0.26), tone(ramp, value + 0.06)))
    for angle in spread(190, 350, int(radius / leaf_length * 3.6)):
        dx, dy = polar(radius, angle)
        body += leaf(x + dx * 0.7, y + dy * 0.55, leaf_length * rng.uniform(0.9, 1.4),
                     angle + rng.uniform(-30, 30), ramp, value + rng.uniform(0, 0.12), 1.05, 0.14)
    seats = sunflower(int(7.5 * (radius / leaf_length) ** 2) + 14)
    for dx, dy in sorted(seats, key=lambda seat: -math.hypot(seat[0], seat[1] + 0.9)):
        lit = value - dy * 0.23 - dx * 0.08 - 0.07 + rng.uniform(-0.035, 0.035)
        body += leaf(x + dx * radius * 0.85, y + dy * radius * 0.62 - 4, leaf_length * rng.uniform(0.7, 1.25),
                     heading(dx * 1.2, dy + 1) + rng.uniform(-26, 26), ramp, lit, 1.15, 0.14)
    return body


def bush(rng: Random, x: float, y: float, radius: float, ramp: Ramp, value: float,
         leaf_length: float = 20) -> Svg:
    """A clump that shades whatever is behind and below it."""
    shadow = halo(x, y + radius * 0.5, radius * 1.7, ramp[0], 0.95, 0.7)
    return shadow + clump(rng, x, y, radius, ramp, value, leaf_length)


def frond(spine: Knots, leaflet: float, ramp: Ramp, value: float, steps: int = 5) -> Svg:
    """Pairs of leaflets along a line, `steps` to a knot, that shrink and lighten towards its tip."""
    points = line(spine, steps)
    body = ""
    for index, ((x, y), normal) in enumerate(zip(points, normals(points))):
        along = index / len(points)
        blade = leaf(0, 0, leaflet * (1.12 - along) ** 0.8, 0, ramp, value + along * 0.2 - 0.1, 0.66, 0.16)
        # Mirrored by side rather than by angle, so that no leaflet flips over when a frond sways.
        for lean, mirror in ((25, -1), (155, 1)) if index > 1 else ():
            body += place(blade, x, y, heading(*normal) + lean, (1, mirror))
    return body + stroke(spine, leaflet / 12, tone(ramp, value + 0.15))


def fern(x: float, y: float, height: float, lean: float, ramp: Ramp, value: float, bend: float = 1) -> Svg:
    """A frond that rises from (x, y) and arches right, or left when `bend` is negative."""
    spine = moved(line("0,0 .03,-.4 .2,-.78 .52,-.95", 1), x, y, lean, (height * bend, height))
    return frond(spine, height * 0.27, ramp, value)


def tuft(rng: Random, x: float, y: float, height: float, value: float, ramp: Ramp = LEAF,
         blades: int = 6) -> Svg:
    """Grass that fans out from (x, y)."""
    body = ""
    for side in sorted(spread(-1, 1, blades), key=abs, reverse=True):
        length = height * rng.uniform(0.6, 1.1) * (1 - 0.3 * abs(side))
        spine = [(0, 0), (side * length * 0.15, -length * 0.55),
                 (side * length * 0.65 + rng.uniform(-2, 2), -length)]
        blade = ribbon(spine, (0.2 * height, 0.19 * height, 0), 3)
        body += fill(moved(blade, x + side * height * 0.3, y + rng.uniform(-1, 1)),
                     tone(ramp, value + rng.uniform(-0.08, 0.13)))
    return body


def clover(rng: Random, x: float, y: float, size: float, ramp: Ramp, value: float) -> Svg:
    return "".join(leaf(x, y, size * rng.uniform(0.8, 1.2), angle + rng.uniform(-20, 20), ramp, value, 1.7)
                   for angle in (-90, 20, 160))


def flower(rng: Random, x: float, y: float, radius: float, colour: str) -> Svg:
    """Five petals round a golden eye. `radius` reaches the middle of a petal."""
    start = rng.uniform(0, 72)
    seats = [polar(radius, start + index * 72) for index in range(5)]
    petals = [blob(rng, x + dx, y + dy * 0.75, radius * 0.75, radius * 0.62) for dx, dy in seats]
    return ("".join(fill(moved(petal, y=radius * 0.3), blend(colour, SHADE, 0.6)) for petal in petals)
            + "".join(fill(petal, colour) for petal in petals)
            + fill(oval(x, y, radius * 0.5, radius * 0.45), "#ffc53a"))


def toadstool(rng: Random, x: float, y: float, height: float, colour: str, glow: float = 0.5) -> Svg:
    """A little luminous mushroom."""
    finish = Finish(ink=0.9)
    stalk = form(rng, ribbon("0,0 2,-8 0,-16", (5, 3, 3)), (CREAM, "#8a7aa0"), finish)
    spots = fill(oval(3, -17, 2, 1.4), WHITE, 0.8) + fill(oval(-5, -15.5, 1.3, 1), WHITE, 0.7)
    cap = form(rng, loop("-10,-13! -7,-21 0,-25 7,-21 10,-13! 0,-11"), (WHITE, colour, colour), finish, spots)
    return place(halo(0, -14, 34, colour, glow) + stalk + cap, x, y, rng.uniform(-16, 16), height / 25)

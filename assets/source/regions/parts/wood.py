"""Trunks, boughs and sawn ends."""

from collections.abc import Sequence
from random import Random

import numpy as np

from kit.brush import Finish, form
from kit.colour import CREAM, GOLD, INK, Ramp, blend
from kit.curves import Knots, Points, blob, line, loop, moved, polar, ribbon
from kit.svg import Svg, fill, halo, place, stroke, trace
from regions.palettes import SAPWOOD


def bark(rng: Random, one_side: Points, other_side: Points, colours: Ramp) -> Svg:
    """Furrows that run between two edges with equally many points, each with a lit ridge beside it."""
    width = float(np.hypot(*(one_side - other_side).T).mean())
    length = float(np.hypot(*np.diff(one_side, axis=0).T).sum())
    run = max(3, min(len(one_side) - 1, int(len(one_side) * 46 / length)))
    marks = ""
    for _ in range(int(width * length / 95) + 3):
        start = rng.randrange(-run // 2, len(one_side) - 3)
        course = (one_side + (other_side - one_side) * rng.random())[max(0, start):max(3, start + run)]
        furrow = course[::max(1, len(course) // 4)] + (rng.uniform(-1, 1), 0)
        weight = rng.uniform(1, 1.8 + min(width, 90) / 36)
        marks += stroke(furrow - (weight * 0.8, weight * 0.6), weight, blend(colours[0], CREAM, 0.25), 0.4)
        marks += stroke(furrow, weight, blend(colours[-1], INK, 0.55), 0.65)
    return marks


def bough(rng: Random, spine: Knots, widths: Sequence[float], colours: Ramp, details: Svg = "") -> Svg:
    outline = ribbon(spine, widths, 8)
    half = len(outline) // 2
    finish = Finish(1.5 if max(widths) > 8 else 1, max(widths) * 0.13, rim=0.4 if max(widths) > 14 else 0)
    grain = bark(rng, outline[:half], outline[half:][::-1], colours)
    return form(rng, outline, colours, finish, grain + details)


def bole(rng: Random, girth: float, height: float, colours: Ramp, taper: float = 0.8, lean: float = 0,
         splintered: bool = False, details: Svg = "") -> Svg:
    """A trunk that grips the ground with its roots. `girth` is its half width above them."""
    def flank(side: int) -> Points:
        return line([(side * girth * 1.55, girth * 0.2), (side * girth * 1.08, -min(girth, height) * 0.36),
                     (side * girth * (1 + taper) / 2.1 + lean * 0.1, -height * 0.62),
                     (side * girth * taper + lean, -height)], 8)

    left, right = flank(-1), flank(1)
    top = np.linspace(left[-1], right[-1], 10)[1:-1]
    if splintered:
        top[:, 1] += [rng.uniform(0.1, 0.7) * girth * (0.4 if index % 2 else -1) for index in range(8)]
    toes = line("1.55,.2 1.3,.33 .82,.2! .8,.56! .4,.46 .12,.3! -.2,.48 -.62,.6! -.68,.24! -1.2,.36 -1.55,.2")
    outline = np.vstack([left, top, right[::-1], toes[1:-1] * girth])
    grain = bark(rng, left + (0, girth * 0.3), right + (0, girth * 0.3), colours)
    for x in (0.82, 0.12, -0.68):
        grain += stroke(line([(x, 0.36), (x * 0.8, -0.1), (x * 0.7, -0.7)], 1) * girth, girth / 8, INK, 0.5)
    return form(rng, outline, colours, Finish(1.8, girth * 0.26, rim=0.5, dabs=0.7), grain + details)


def sawn_end(rng: Random, rx: float, ry: float, colours: Ramp) -> Svg:
    """Growth rings about the origin, inside a collar of bark."""
    edge = blob(rng, 0, 0, rx, ry, 0.03)
    rings = "".join(trace(edge * share, 1, "#9c6040", 0.6) for share in (0.14, 0.32, 0.5, 0.68))
    for angle in (rng.uniform(20, 70), rng.uniform(170, 260)):
        rings += stroke(np.array([polar(reach, angle) for reach in (0.2, 0.7, 1.2)]) * (rx, ry), 2, "#643a38")
    return form(rng, edge, SAPWOOD, Finish(1.3), rings + trace(edge, min(rx, ry) / 3, colours[1]))


def knothole(rng: Random, x: float, y: float, radius: float, colours: Ramp) -> Svg:
    hole = blob(rng, x, y, radius, radius * 1.45, 0.08)
    return trace(hole, radius * 0.8, colours[-1]) + trace(hole, radius * 0.5, colours[0]) + fill(hole, INK)


def brackets(rng: Random, x: float, y: float, size: float, colours: Ramp = (GOLD, "#e0603a")) -> Svg:
    """Three shelf fungi that grow leftward, or rightward if `size` is negative."""
    body = ""
    for drop, share in ((22, 0.6), (11, 0.8), (0, 1)):
        shelf = moved(loop("12,0! 0,-7 -15,-6 -20,1 -6,5"), rng.uniform(-2, 3), drop, 5, share)
        lip = stroke([(-19 * share, drop), (-6, drop + 2.5), (9, drop + 1)], 2, CREAM, 0.8)
        body += halo(0, drop + 6, 16, INK, 0.6, 0.4) + form(rng, shelf, colours, Finish(1.1), lip)
    return place(body, x, y, scale=(size, abs(size)))

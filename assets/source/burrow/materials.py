"""What a cave is made of: stones, roots, timber and crystals."""

from collections.abc import Sequence
from random import Random

import numpy as np

from interface.shapes import slab
from interface.wood import grain
from kit.brush import Finish, form
from kit.colour import INK, WHITE, Ramp, blend, tone
from kit.curves import Knots, Point, Points, heading, line, moved, normals, polar, ribbon
from kit.svg import Svg, clipped, fill, gradient, place, stroke, trace

WOOD = ("#f0c488", "#c08450", "#8a5040")
BARK = ("#a06c4a", "#643a38")
SLATE = ("#241c40", "#463c68", "#70648c", "#9c90b0", "#d0c4d8")
AMETHYST = ("#2c1c60", "#5838a8", "#9068e0", "#c8a8ff", "#f4e8ff")


def _chipped(rng: Random, rx: float, ry: float, rounding: float) -> Points:
    """A rough polygon whose corners are cut off twice over."""
    start = rng.uniform(0, 360)
    corners = np.array([polar(rng.uniform(0.92, 1.1), start + index * 60 + rng.uniform(-15, 15))
                        for index in range(6)])
    for _ in range(2):
        along = (np.roll(corners, -1, axis=0) - corners) * rounding
        corners = np.hstack([corners + along, np.roll(corners, -1, axis=0) - along]).reshape(-1, 2)
    return moved(corners / np.abs(corners).max(axis=0), scale=(rx, ry))


def stone(rng: Random, at: Point, radii: Point, ramp: Ramp, value: float, rounding: float = 0.24,
          relief: float = 1) -> Svg:
    """A stone with a lit brow and a shaded foot. `relief` is how strongly they and its outline show."""
    rx, ry = radii
    outline = _chipped(rng, rx, ry, rounding)
    face = moved(outline, -0.12 * rx, -0.26 * ry)
    surface = (fill(outline, tone(ramp, value - 0.13 * relief)) + fill(face, tone(ramp, value))
               + fill(outline, tone(ramp, value + 0.17 * relief), 0.15)
               + fill(moved(_chipped(rng, rx, ry, rounding), -0.22 * rx, -0.62 * ry, scale=(0.66, 0.42)),
                      tone(ramp, value + 0.13 * relief)))
    for _ in range(int(rx / 4)):
        pit = moved(outline, rng.uniform(-rx, rx) * 0.7, rng.uniform(-0.1, 0.6) * ry, scale=1.2 / rx)
        surface += fill(pit, tone(ramp, value - 0.2 * relief), 0.7)
    edge = tone(ramp, value - 0.48 * relief)
    shadow = fill(moved(outline, 0.5, 1.5), edge) + trace(outline, 1.7, edge)
    return place(shadow + clipped(surface, outline), *at)


def root(rng: Random, spine: Knots, widths: Sequence[float], colours: Ramp = BARK, ink: float = 1.3) -> Svg:
    course = line(spine)
    half = np.interp(np.linspace(0, 1, len(course)), np.linspace(0, 1, len(widths)), widths)[:, None] / 2
    across = normals(course) * half
    fibres = ""
    for start in list(range(len(course) - 4)) * max(1, int(max(widths) / 9)):
        fibre = (course + across * rng.uniform(-0.9, 0.9))[start:start + 6]
        colour = rng.choice((blend(colours[-1], INK, 0.6), blend(colours[0], WOOD[0], 0.16)))
        fibres += stroke(fibre, rng.uniform(0.8, 1.4 + max(widths) / 30), colour, 0.55)
    return form(rng, ribbon(spine, widths), colours, Finish(ink, depth=max(widths) * 0.2), fibres)


def taproot(rng: Random, spine: str, width: float, colours: Ramp = BARK) -> Svg:
    """A root that comes to a point at both ends, and forks to each side in turn."""
    course = line(spine, 3)
    forks = ""
    for index in range(2, len(course) - 2, 2):
        side, reach = (-1) ** (index // 2), width * rng.uniform(1.5, 2.5)
        (x, y), onward = course[index], heading(*(course[index + 1] - course[index]))
        fork = moved(line("0,0 .35,.3 .7,.36 1,.62", 1), x, y, onward, (reach, reach * side))
        forks += root(rng, fork, [width * share for share in (0.5, 0.3, 0.18, 0.02)], colours, 1.1)
    widths = [width * share for share in (0.05, 0.85, 1, 0.8, 0.95, 0.7, 0.5, 0.03)]
    return forks + root(rng, spine, widths, colours, 1.6)


def timber(rng: Random, at: Point, size: Point, turn: float = 0, colours: Ramp = WOOD) -> Svg:
    """A board with a lit upper edge."""
    length, breadth = size
    edges = "".join(fill(moved(slab(length, 3, 1), y=side * breadth / 2), colour, 0.45)
                    for side, colour in ((-1, blend(colours[0], WHITE, 0.4)), (1, INK)))
    board = form(rng, slab(length, breadth, 2), colours, Finish(1), grain(rng, *size, colours) + edges)
    return place(board, *at, turn)


def crystal(at: Point, length: float, lean: float, ramp: Ramp = AMETHYST, value: float = 0.6) -> Svg:
    """A prism with a blunt end, so that nobody takes it for a thorn."""
    def facet(knots: str) -> Points:
        return line(knots, 1) * length / 10

    outline = facet("-1.5,0 -2.2,-8.4 -1,-10 1,-10 2.2,-8.4 1.5,0")
    facets = (("-1.5,0 -2.2,-8.4 -.8,-7.8 -.5,0", 0.18), (".5,0 .8,-7.8 2.2,-8.4 1.5,0", -0.2),
              ("-2.2,-8.4 -1,-10 1,-10 2.2,-8.4 .8,-7.8 -.8,-7.8", 0.32))
    body = trace(outline, 2, tone(ramp, value - 0.55))
    body += gradient(outline, (tone(ramp, value + 0.15), tone(ramp, value - 0.2)))
    body += "".join(fill(facet(knots), tone(ramp, value + light), 0.8) for knots, light in facets)
    return place(body, *at, lean)


def crystals(at: Point, height: float, ramp: Ramp = AMETHYST, value: float = 0.6) -> Svg:
    prisms = ((-0.2, 0.66, -28), (0.2, 0.74, 24), (0, 1, -4), (0.3, 0.4, 52), (-0.2, 0.36, -48))
    return "".join(crystal((at[0] + x * height, at[1]), share * height, lean, ramp, value)
                   for x, share, lean in prisms)

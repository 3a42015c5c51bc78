"""Natural floors. Most have a crisp edge and no outline, so that overlapping copies merge into one.

A map shades the rim of the whole by laying the same copies underneath, darker and a little lower.
"""

from random import Random

import numpy as np

from kit.colour import WHITE, tone
from kit.curves import Point, Points, blob, line, moved, oval, polar, ribbon, spread, sunflower
from kit.plants import clover, tuft
from kit.svg import Svg, blurred, clipped, fill, gradient, halo, place, stroke, trace
from regions.hollow.ramps import PALE
from regions.parts.marks import glint
from regions.parts.scatter import Bed, cushion


def _sheet(rng: Random, bed: Bed, value: float, marks: Svg) -> Svg:
    """The bed's own shape, with lobes round its edge."""
    lobes = [blob(rng, x * 0.96, y * 0.96, size, size * 0.42)
             for x, y in bed.outline[::4] for size in [rng.uniform(16, 32)]]
    shapes = [bed.outline, *lobes]
    return (blurred("".join(fill(shape, tone(PALE, value)) for shape in shapes), 1.2)
            + clipped(marks, *shapes))


def _pebble(rng: Random, x: float, y: float) -> Svg:
    size = rng.choice((1.5, 1.5, 2, 2, 2.5, 3, 4, 6, 10))
    top = blob(rng, x, y, size, size * 0.55, 0.25)
    return (fill(moved(top, 0.8, 1.4 + size / 6), PALE[0], 0.55) + fill(top, tone(PALE, 0.95))
            + fill(moved(top, 0.5, 1), tone(PALE, rng.uniform(0.62, 0.82))))


def snow(radii: Point, rng: Random) -> Svg:
    def dune(x: float, y: float, _depth: float) -> Svg:
        half = rng.uniform(18, 46)
        crest = np.array([(-half, 4), (-half / 3, -2), (half / 3, rng.uniform(-2, 3)), (half, -1)]) + (x, y)
        return (blurred(stroke(crest + (3, 5), 11, "#9498d0", 0.42), 1.5)
                + stroke(crest, 5, WHITE, 0.75))

    def streak(x: float, y: float, _depth: float) -> Svg:
        return fill(blob(rng, x, y, rng.uniform(10, 30), rng.uniform(2, 6), 0.3),
                    tone(PALE, rng.uniform(0.8, 0.95)), 0.5)

    bed, area = Bed(rng, radii), radii[0] * radii[1]
    return _sheet(rng, bed, 0.87, bed.strew(int(area / 110), streak, 0.5)
                  + bed.strew(int(area / 1500), dune, 0.6)
                  + bed.strew(int(area / 300), lambda x, y, _: fill(oval(x, y, 1.1, 0.9), WHITE), 0.5))


def gravel(radii: Point, rng: Random) -> Svg:
    def dab(x: float, y: float, _depth: float) -> Svg:
        return fill(blob(rng, x, y, rng.uniform(7, 22), rng.uniform(2, 5), 0.3),
                    tone(PALE, rng.uniform(0.58, 0.82)), 0.55)

    bed, area = Bed(rng, radii), radii[0] * radii[1]
    return _sheet(rng, bed, 0.7, bed.strew(int(area / 45), dab, 0.45)
                  + bed.strew(int(area / 380), lambda x, y, _: _pebble(rng, x, y), 0.5))


def grit(rng: Random) -> Svg:
    """Loose pebbles, to break up the border between two floors."""
    return Bed(rng, (105, 46)).strew(110, lambda x, y, _: _pebble(rng, x, y), 0.75)


def moss(rng: Random) -> Svg:
    def growth(x: float, y: float, depth: float) -> Svg:
        value, chance = 0.56 + depth * 0.22 + rng.uniform(-0.06, 0.06), rng.random()
        if chance < 0.1:
            return tuft(rng, x, y, rng.uniform(9, 15), value + 0.14, PALE, 5)
        if chance < 0.16:
            return clover(rng, x, y, 5.5, PALE, value + 0.22)
        return cushion(rng, x, y, PALE, value, 0.6 + depth * 0.7)

    bed = Bed(rng, (130, 66))
    return (bed.wash(tone(PALE, 0.5), 0.9, 5, 0.85) + bed.strew(430, growth, 0.55)
            + bed.strew(16, lambda x, y, _: halo(x, y, 6, WHITE) + fill(oval(x, y, 1.4, 1.4), WHITE)))


def _cut_stone(rng: Random, size: float, value: float) -> Svg:
    """A flat table inside a ring of facets."""
    start = rng.uniform(0, 360)
    girdle = np.array([polar(size * rng.uniform(0.8, 1.15), start + angle + rng.uniform(-14, 14))
                       for angle in range(0, 360, 60)]) * (1, 0.56)
    table = moved(girdle, y=-size * 0.12, scale=0.56)
    body = trace(moved(girdle, 0.5, 1), 2.4, PALE[0], 0.7)
    for index in range(6):
        facet = np.array([girdle[index - 1], girdle[index], table[index], table[index - 1]])
        body += fill(facet, tone(PALE, value - float(facet.mean(axis=0) @ (0.2, 0.5)) / size))
    return body + gradient(table, (tone(PALE, value + 0.24), tone(PALE, value)), (1, 1))


def quartz(rng: Random) -> Svg:
    """Crystals worn flush with the floor, which dwindle towards the edge of their bed."""
    body = Bed(rng, (145, 76)).wash(PALE[2], 0.6, 10)
    for x, y in sorted(sunflower(96), key=lambda seat: seat[1]):
        depth = 1 - float(np.hypot(x, y))
        if rng.random() < 0.55 + depth:
            stone = _cut_stone(rng, (5 + depth * 19) * rng.uniform(0.7, 1.25), rng.uniform(0.56, 0.74))
            body += place(stone + (glint(-3, -3, 3) if rng.random() < 0.1 else ""),
                          x * 140 + rng.uniform(-7, 7), y * 72 + rng.uniform(-4, 4))
    return body


def _zigzag(rng: Random, start: Point, angle: float, steps: int) -> Points:
    moves = [polar(rng.uniform(12, 24), angle + rng.uniform(-55, 55)) for _ in range(steps)]
    points: Points = np.cumsum([(0, 0), *moves], axis=0) * (1, 0.4) + start
    return points


def seam(rng: Random) -> Svg:
    """A hairline of glowing mineral."""
    trunk = line([(x + rng.uniform(-4, 4), rng.uniform(-6, 6) + x / 9) for x in spread(-125, 125, 24)], 1)
    cracks = [ribbon(trunk, (0, 2, 4, 1.6, 5, 2, 3.5, 0), 1)]
    cracks += [ribbon(_zigzag(rng, (x, y), (-1) ** index * rng.uniform(20, 150), 4), (2.4, 1.4, 0), 1)
               for index, (x, y) in enumerate(trunk[4:-3:4])]
    glow = blurred("".join(trace(crack, 13, PALE[3], 0.55) for crack in cracks), 7)
    specks = "".join(fill(blob(rng, x + rng.gauss(0, 8), y + rng.gauss(0, 9), 2, 1.1), WHITE, 0.8)
                     for x, y in trunk)
    return glow + specks + "".join(fill(crack, WHITE) for crack in cracks)


def hoofprints(rng: Random) -> Svg:
    return "".join(fill(blob(rng, x, (-1) ** step * 7 + cleft, 6, 2.1), PALE[2])
                   for step, x in enumerate(spread(-65, 65, 6)) for cleft in (-2.5, 2.5))

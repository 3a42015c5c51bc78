"""Ground covers. Most are pale and have no hue, so that a layer's tint can make them any colour."""

import math
from random import Random

import numpy as np

from burrow.materials import timber
from interface.shapes import pen
from kit.colour import tone
from kit.curves import Point, blob, line, moved, oval, polar, spread, sunflower
from kit.plants import tuft
from kit.svg import Svg, blurred, clipped, fill, halo, place, stroke
from regions.parts.growth import blade
from regions.parts.marks import ragged
from regions.parts.scatter import Bed, flagstone, paving

PALE = ("#302c50", "#646084", "#9894a8", "#ccc8c4", "#fffce4")
"""Its shadows are cool and its lights warm, which a tint keeps."""

HEATHER = ("#1c2038", "#343454", "#704880", "#b870ac", "#f8c0e0")

_RUNES = ("-6,9 -6,-9 7,-4 -6,1 7,9", "-9,8 5,-3 0,-9 -5,-3 9,8", "-9,-7 -9,7 9,-7 9,7 -9,-7",
          "4,-9 -7,-2 7,2 -4,9", "-8,8 -8,-8 0,0 8,-8 8,8")


def silt(rng: Random) -> Svg:
    """Bare ground, rippled by old floods."""
    def ripple(x: float, y: float, _depth: float) -> Svg:
        reach = rng.uniform(12, 32)
        crest = np.array([(x + side * reach, y + rng.uniform(-2, 2)) for side in spread(-1, 1, 4)])
        return stroke(crest + (0, 2.4), 3.2, tone(PALE, 0.56), 0.6) + stroke(crest, 2.6, tone(PALE, 0.8), 0.7)

    def dab(x: float, y: float, _depth: float) -> Svg:
        return fill(blob(rng, x, y, rng.uniform(9, 24), rng.uniform(3, 7), 0.3),
                    tone(PALE, rng.uniform(0.61, 0.75)), 0.7)

    bed = Bed(rng, (160, 92), 0.12)
    return (bed.wash(tone(PALE, 0.68), 1, 3, 0.95) + bed.strew(300, dab, 0.35) + bed.strew(56, ripple, 0.5)
            + bed.strew(12, lambda x, y, _: flagstone(rng, x, y, rng.uniform(1.5, 4), PALE, 0.72), 0.5))


def crazed(rng: Random) -> Svg:
    """Peat that has dried into plates. They are the cells between points of a shaken honeycomb."""
    corners = {(column, row): (column * 21 + rng.uniform(-9, 9),
                               row * 20 + (column + row) % 2 * 7 + rng.uniform(-4, 4))
               for column in range(-8, 10) for row in range(-5, 6)}
    body = ""
    for (column, row), (x, y) in corners.items():
        if (column + row) % 2 and ((x + 21) / 135) ** 2 + ((y + 10) / 78) ** 2 < rng.uniform(0.5, 1):
            around = ((0, 1), (1, 1), (2, 1), (2, 0), (1, 0), (0, 0))
            cell = np.array([corners[column + across, row + down] for across, down in around])
            plate = cell + (cell.mean(axis=0) - cell) * 0.08
            value = rng.uniform(0.62, 0.72)
            body += (fill(moved(cell, y=1), tone(PALE, 0.42)) + fill(plate, tone(PALE, value + 0.16))
                     + fill(plate * 0.9 + plate.mean(axis=0) * 0.1 + (0.6, 1), tone(PALE, value)))
    return body


def _lock(rng: Random, x: float, y: float, value: float) -> Svg:
    """A few blades of sedge, which the wind has combed one way."""
    body = ""
    for step, light in ((-5, -0.2), (5, -0.16), (-2, 0), (2, 0.12)):
        reach = rng.uniform(10, 19)
        spine = [(0, 0), (reach * 0.3, -reach * 0.6), (step * 0.6 + reach * 0.8, -reach * 0.95)]
        body += stroke(np.array(spine) + (x + step, y), 3.4, tone(PALE, value + light))
    return body


def _pillow(rng: Random, x: float, y: float, value: float) -> Svg:
    """A low dome of sphagnum, built up from its shadow to its lit shoots."""
    size = rng.uniform(8, 19)
    body = fill(blob(rng, x + 2, y + 3, size * 1.1, size * 0.5), tone(PALE, value - 0.3), 0.6)
    for dx, dy in sorted(sunflower(int(size * 1.5)), key=lambda seat: -seat[1]):
        lit = value - dy * 0.13 - dx * 0.05 + rng.uniform(-0.03, 0.05)
        body += fill(blob(rng, x + dx * size, y + dy * size * 0.46, 4.2, 2.6, 0.3), tone(PALE, lit))
    return body


def _swell(x: float, y: float) -> float:
    """The value of ground that rises and falls a little."""
    return 0.7 + 0.06 * math.sin(y / 9 + 2 * math.sin(x / 31))


def straw(rng: Random, radii: Point) -> Svg:
    bed = Bed(rng, radii, 0.2)
    return (fill(bed.outline * 0.94, tone(PALE, 0.58))
            + bed.strew(int(radii[0] * radii[1] / 34) + 20,
                        lambda x, y, _: _lock(rng, x, y + 6, _swell(x, y) + rng.uniform(-0.04, 0.06)), 0.4))


def moss(rng: Random, radii: Point) -> Svg:
    bed = Bed(rng, radii, 0.2)
    return (fill(bed.outline * 0.94, tone(PALE, 0.6))
            + bed.strew(int(radii[0] * radii[1] / 80) + 8,
                        lambda x, y, _: _pillow(rng, x, y, _swell(x, y)), 0.4))


def pillows(rng: Random) -> Svg:
    """Moss with gaps in it, for one colour to drift into another."""
    return Bed(rng, (84, 44)).strew(26, lambda x, y, depth: _pillow(rng, x, y, 0.66 + depth * 0.14), 0.7)


def verge(rng: Random) -> Svg:
    """Long grass that thins out all round, to soften an edge."""
    def blades(x: float, y: float, depth: float) -> Svg:
        height = rng.uniform(9, 13) + depth * 14
        return tuft(rng, x + 1, y + 1, height * 1.1, 0.42, PALE) + tuft(rng, x, y + 2, height, 0.74, PALE, 5)

    return halo(0, 0, 56, PALE[0], 0.8, 0.3) + Bed(rng, (50, 13)).strew(17, blades)


def heather(rng: Random, radii: Point) -> Svg:
    def spike(x: float, y: float, lean: float, value: float) -> Svg:
        return "".join(fill(oval(x + lean * step + rng.uniform(-1, 1), y - step * 3, 2.7 - step * 0.45, 2),
                            tone(HEATHER, value + step * 0.075)) for step in range(4))

    def plant(x: float, y: float, _depth: float) -> Svg:
        value = rng.uniform(0.42, 0.66)
        return fill(blob(rng, x, y + 1, 14, 6), HEATHER[1]) + "".join(
            spike(x + side * 9, y - rng.uniform(0, 5), side * 1.5, value) for side in spread(-1, 1, 5))

    return Bed(rng, radii).strew(int(radii[0] * radii[1] / 85), plant, 0.55)


def setts(rng: Random) -> Svg:
    return place(paving(rng, (150, 92), PALE, 0.72), scale=0.76)


def boards(rng: Random) -> Svg:
    """A walkway that runs across the field. Lengths of it join end to end."""
    body = "".join(timber(rng, (0, y), (190, 7), 0, PALE[1::-1]) for y in (-24, 30))
    for x in spread(-84, 84, 8):
        value = rng.uniform(0.62, 0.8)
        body += timber(rng, (x, rng.uniform(-3, 3)), (rng.uniform(76, 86), 22), rng.uniform(88, 92),
                       (tone(PALE, value), tone(PALE, value - 0.08), tone(PALE, value - 0.12)))
        body += "".join(fill(oval(x, y, 1.4, 1.2), PALE[0]) for y in (-26, 28))
    return body


def puddle(rng: Random) -> Svg:
    """It has no rim, so that several join into one sheet of water. A darker copy behind makes the bank."""
    return fill(ragged(rng, 84, 40, 0.26, 11), PALE[3])


def glitter(rng: Random) -> Svg:
    def streak(x: float, y: float, depth: float) -> Svg:
        reach = rng.uniform(4, 10) + depth * 24
        return stroke([(x - reach, y), (x + reach, y)], 1.4 + depth * 2, PALE[4], 0.5 + depth / 2)

    return Bed(rng, (54, 36)).strew(26, streak, 0.6)


def tussock(rng: Random) -> Svg:
    blades = "".join(blade(rng, side * 9, -abs(side) * 3, rng.uniform(14, 36), side * 0.6 + 0.2, PALE, value)
                     for value in (0.5, 0.76) for side in spread(-1, 1, 6))
    return (halo(2, 2, 34, PALE[0], 1, 0.35) + blades
            + "".join(tuft(rng, x, y, 10, 0.68, PALE) for x, y in ((-14, 2), (12, 3), (-2, 6))))


def rune_arc(rng: Random) -> Svg:
    """The upper left quarter of a ring round the origin. Flipped copies make the rest."""
    def at(reach: float, angle: float) -> Point:
        x, y = polar(reach, angle)
        return x, y * 0.6

    body = ""
    for start in range(180, 270, 10):
        slab = np.array([at(reach + rng.uniform(-3, 3), start + turn)
                         for reach, turn in ((350, 0.5), (350, 5), (350, 9.5), (296, 9.5), (296, 0.5))])
        rune = pen(moved(line(_RUNES[start // 10 % len(_RUNES)], 1), *at(323, start + 5)), 2.2, PALE[4])
        face = fill(slab, tone(PALE, 0.56)) + fill(moved(slab, 1, 2), tone(PALE, rng.uniform(0.34, 0.44)))
        body += fill(moved(slab, y=2.5), PALE[0]) + clipped(face, slab) + blurred(rune, 3) + rune
    return body

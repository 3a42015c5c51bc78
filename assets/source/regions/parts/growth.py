"""Grass, ivy, reeds, lilies and willows."""

import math
from random import Random

from kit.brush import Finish, form
from kit.colour import GOLD, LEAF, WHITE, Ramp, tone
from kit.curves import Knots, heading, line, loop, moved, oval, polar, ribbon, spread
from kit.plants import fern, leaf, tuft
from kit.svg import Svg, fill, halo, place, stroke, trace
from regions.palettes import LAGOON, RUST, SEDGE
from regions.parts.marks import outlined

BLOSSOM = ("#fff4f0", "#ffb0d0", "#d8589c")


def skirt(rng: Random, rx: float, ramp: Ramp, y: float = 20, height: float = 16) -> Svg:
    """Grass that hides the foot of something, along the front of its footprint."""
    body = ""
    for side in sorted(spread(-1, 1, int(rx / 3.6)), key=abs, reverse=True):
        x, foot = side * rx, y - side**2 * 12 + rng.uniform(-3, 3)
        body += (tuft(rng, x + 1, foot, height * rng.uniform(0.7, 1.35), 0.42, ramp, 5)
                 + tuft(rng, x, foot + 2, height * rng.uniform(0.5, 0.9), 0.66 - side * 0.08, ramp, 4))
    return body


def ivy(rng: Random, spine: Knots, ramp: Ramp = LEAF, steps: int = 7) -> Svg:
    return stroke(spine, 2, ramp[1]) + "".join(
        leaf(x + rng.uniform(-4, 4), y + rng.uniform(-4, 4), rng.uniform(8, 13), rng.uniform(10, 170), ramp,
             rng.uniform(0.55, 0.82), 1.5, 0.4) for x, y in line(spine, steps))


def ferns(x: float, y: float, height: float, ramp: Ramp, value: float) -> Svg:
    """A crown of fronds."""
    fronds = ((1, -6, -1), (0.95, 2, 1), (0.8, -30, -1), (0.82, 28, 1), (0.6, -54, -1), (0.6, 52, 1))
    return "".join(fern(x, y, height * share, lean, ramp, value + index * 0.035 - 0.08, bend)
                   for index, (share, lean, bend) in enumerate(fronds))


def blade(rng: Random, x: float, y: float, length: float, lean: float, ramp: Ramp, value: float) -> Svg:
    """A strap of a leaf. Its tip reaches sideways by `lean` of its length, and droops."""
    spine = moved(line([(0, 0), (lean * 0.15, -0.45), (lean * 0.5, -0.85), (lean, abs(lean) * 0.35 - 1)], 1),
                  x, y, scale=length)
    width = (2.6 + length / 20) * rng.uniform(0.85, 1.2)
    outline = ribbon(spine, (width * 0.7, width, width * 0.8, 0), 4)
    return (trace(outline, 1.3, tone(ramp, value - 0.32)) + fill(outline, tone(ramp, value))
            + stroke(spine[1:] - (width / 5, 0), width * 0.45, tone(ramp, value + 0.16)))


def cattail(rng: Random, x: float, y: float, height: float, lean: float, value: float = 0.6) -> Svg:
    size = height / 100
    head = loop("0,-92 4.5,-88 5,-76 4.5,-65 0,-61 -4.5,-65 -5,-76 -4.5,-88") * size
    shine = stroke([(-2 * size, -89 * size), (-2 * size, -68 * size)], 2.4 * size, tone(RUST, value + 0.12))
    return place(fill(ribbon([(0, 0), (0, -height)], (1.2 + size * 2, 1 + size, 0.8)), tone(SEDGE, value))
                 + form(rng, head, (tone(RUST, value - 0.06), tone(RUST, value - 0.3)), Finish(size * 0.7),
                        shine), x, y, lean)


def reeds(rng: Random, x: float, y: float, rx: float, height: float, value: float = 0.62,
          heads: int = 3, ramp: Ramp = SEDGE) -> Svg:
    def sheaf(share: float, forward: float, lit: float) -> Svg:
        sides = spread(-1, 1, 3 + int(rx / 4.5))
        return "".join(blade(rng, side * rx, forward * (1 - side**2), height * share * rng.uniform(0.65, 1),
                             side * 0.3 + rng.uniform(-0.2, 0.2), ramp, lit + rng.uniform(-0.07, 0.07))
                       for side in rng.sample(sides, len(sides)))

    stalks = "".join(cattail(rng, side * rx, 0, height * rng.uniform(0.8, 1.1), side * 15, value)
                     for side in (rng.uniform(-0.2, 0.2) + place for place in spread(-0.6, 0.6, heads)))
    return place(sheaf(0.9, 0, value - 0.14) + stalks + sheaf(0.58, rx * 0.3, value + 0.04), x, y)


def lily_pad(rng: Random, x: float, y: float, radius: float, value: float, ramp: Ramp = LEAF) -> Svg:
    notch = rng.uniform(0, 360)
    rim = [polar(rng.uniform(0.97, 1.03), notch + angle) for angle in spread(16, 344, 22)]
    pad = moved(line([(0, 0), *rim], 1), scale=(radius, radius * 0.55))
    veins = "".join(stroke([(0, 0), tip * 0.9], 1, tone(ramp, value + 0.16), 0.7) for tip in pad[2::3])
    return place(fill(moved(pad, 0.5, 2.2), LAGOON[0], 0.7) + fill(pad, tone(ramp, value))
                 + trace(pad, 0.9, tone(ramp, value + 0.14)) + veins, x, y)


def lotus(rng: Random, x: float, y: float, size: float, colours: Ramp = BLOSSOM) -> Svg:
    petal = loop("0,0! -.24,-.3 -.24,-.66 0,-1! .24,-.66 .24,-.3") * size
    finish = Finish(min(1.4, 0.3 + size / 40), size / 22, colours[-1])
    veins = "".join(stroke(line([(0, 0), (side, -0.5), (0, -1)], 1) * size, size / 45, colours[-1], 0.45)
                    for side in (-0.14, 0, 0.14))

    def whorl(turns: tuple[float, ...], length: float) -> Svg:
        return "".join(place(form(rng, petal, colours, finish, veins), turn=turn, scale=(1, length))
                       for turn in turns)

    heart = halo(0, -size * 0.6, size * 0.7, GOLD) + fill(oval(0, -size * 0.56, size / 5, size / 8), WHITE)
    return place(whorl((-48, 48, -20, 20, 0), 1) + heart + whorl((-84, 84, -54, 54), 0.86)
                 + whorl((-24, 24, 0), 0.56), x, y)


def tress(rng: Random, spine: Knots, size: float, ramp: Ramp, value: float) -> Svg:
    """A hanging twig with narrow leaves, which darken on the way down."""
    rough = line(spine, 3)
    length = sum(math.dist(start, end) for start, end in zip(rough, rough[1:]))
    points = line(rough[::3], max(2, int(length / size * 2.4 / (len(rough) // 3))))
    leaves = [leaf(x, y, size * rng.uniform(0.85, 1.15),
                   heading(*(onward - (x, y))) + (-1) ** index * rng.uniform(8, 26), ramp,
                   value + 0.14 - 0.26 * index / len(points), 0.62, 0.24)
              for index, ((x, y), onward) in enumerate(zip(points, points[1:]))]
    return "".join(leaves[::-1])


def weeping(rng: Random, x: float, y: float, rx: float, drop: float, value: float, size: float = 14,
            ramp: Ramp = SEDGE) -> Svg:
    """One bough of a willow: tresses that spring from (x, y) and fall all round it."""
    body = fill(oval(0, rx * 0.45, rx * 0.8, rx * 0.5), tone(ramp, value - 0.3))
    for side in sorted(spread(-1, 1, 2 + int(rx / size * 3.2)), key=abs, reverse=True):
        fall = drop * rng.uniform(0.7, 1.1) * (0.6 + 0.4 * abs(side))
        spine = [(side * rx * 0.1, 0), (side * rx * 0.6, rx * (0.3 - 0.22 * abs(side))),
                 (side * rx * 0.94, rx * 0.3 + fall * 0.3), (side * rx + rng.uniform(-2, 2), rx * 0.3 + fall)]
        body += tress(rng, spine, size, ramp, value - side * 0.08 + rng.uniform(-0.04, 0.04))
    return place(outlined(body), x, y)

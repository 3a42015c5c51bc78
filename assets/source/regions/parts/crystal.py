"""Crystals, icicles and snow."""

from random import Random

import numpy as np

from kit.brush import Finish, form
from kit.colour import WHITE, Ramp, tone
from kit.curves import Knots, Points, blob, line, loop, moved, spread
from kit.svg import Svg, fill, gradient, halo, place, stroke
from regions.palettes import ICE, SNOW
from regions.parts.marks import glint, polygon

_CLUSTER = (  # Back to front: where a prism stands, its share of the height, and its lean.
    (-0.1, -0.03, 0.68, -20), (0.11, -0.03, 0.76, 17), (0, 0, 1, -3), (0.13, 0.03, 0.44, 36),
    (-0.12, 0.03, 0.4, -38), (0.02, 0.07, 0.3, 8),
)


def gem(rng: Random, x: float, y: float, length: float, lean: float, ramp: Ramp, value: float = 0.58,
        stout: float = 1) -> Svg:
    """A six-sided prism with a point, lit from inside."""
    half = (length * 0.11 + min(5, length / 8)) * stout
    shoulder, apex = -length + half * 1.35, (rng.uniform(-0.25, 0.25) * half, -length)
    ridges = (-1, rng.uniform(-0.55, -0.3), rng.uniform(0.3, 0.55), 1)
    tops = [(ridge * half, shoulder + (1 - abs(ridge)) * half * rng.uniform(0.3, 0.8)) for ridge in ridges]
    feet = [(ridge * half * 0.72, (1 - abs(ridge)) * half * 0.4) for ridge in ridges]
    facets = ""
    for index, light in enumerate((0.16, 0, -0.24)):
        side = np.array([tops[index], tops[index + 1], feet[index + 1], feet[index]])
        lit = value + light
        facets += gradient(side, (tone(ramp, lit + 0.08), tone(ramp, lit - 0.04), tone(ramp, lit - 0.3)))
        facets += fill(np.array([tops[index], apex, tops[index + 1]]), tone(ramp, lit + 0.26))
    facets += halo(0, -length * 0.4, half * 1.3, tone(ramp, value + 0.35), 0.7, 2.2)
    for _ in range(int(length / 22)):  # Flaws, which catch the light.
        level, thick = rng.uniform(shoulder, -8), rng.uniform(2, 9)
        flaw = np.array([(-half, level), (half * rng.random(), level - half), (-half, level + thick)])
        facets += fill(moved(flaw, scale=(rng.choice((-1, 1)), 1)), tone(ramp, value + 0.4), 0.25)
    for index in (1, 2):
        facets += stroke([apex, tops[index]], 1.3, tone(ramp, value + 0.45), 0.8)
        facets += stroke([tops[index], feet[index]], 2.4 - index * 0.7, tone(ramp, value + 0.45), 0.7)
    outline = polygon(np.array([tops[0], apex, tops[3], *feet[::-1]]))
    return place(form(rng, outline, ramp[1:3], Finish(min(1.6, 0.5 + length / 70)), facets), x, y, lean)


def cluster(rng: Random, x: float, y: float, height: float, ramp: Ramp, value: float = 0.58,
            glow: float = 0.45) -> Svg:
    side = rng.choice((-1, 1))
    body = halo(0, -height * 0.4, height * 0.7, ramp[2], glow)
    for index, (across, down, share, lean) in enumerate(_CLUSTER):
        body += gem(rng, side * across * height, down * height, height * share * rng.uniform(0.88, 1.04),
                    side * lean + rng.uniform(-4, 4), ramp, value - (0.1 if index < 2 else 0))
    return place(body + (glint(-height * 0.1, -height * 0.76, 3 + height / 26) if glow else ""), x, y)


def icicles(rng: Random, eave: Knots, length: float, steps: int = 3) -> Svg:
    body = ""
    for x, y in line(eave, steps):
        drop, half = length * rng.uniform(0.35, 1), 1.6 + length / 16
        spike = polygon(np.array([(x - half, y - 1), (x + half, y - 1), (x, y + drop)]))
        body += form(rng, spike, (ICE[4], ICE[3], ICE[2]), Finish(0.5),
                     stroke([(x - 1, y), (x - 0.5, y + drop * 0.7)], 1.2, WHITE))
    return body


def _heap(rng: Random, rx: float, height: float) -> Points:
    crest = [(side * rx, -height * (1 - side**2) ** 0.7 * rng.uniform(0.75, 1.05))
             for side in spread(-1, 1, 7)]
    foot = [(side * rx, height * rng.uniform(0.3, 0.45)) for side in spread(0.7, -0.7, 4)]
    return loop(crest + foot)


def drift(rng: Random, x: float, y: float, rx: float, height: float, value: float = 0.62) -> Svg:
    """A heap of snow."""
    heap = _heap(rng, rx, height)
    lit = fill(moved(heap, -rx * 0.1, -height * 0.35, scale=(0.75, 0.7)), tone(SNOW, value + 0.2), 0.6)
    lit += "".join(fill(blob(rng, rng.uniform(-rx, rx), rng.uniform(-height, 3), 0.9, 0.7), WHITE, 0.7)
                   for _ in range(int(rx / 3)))
    colours = (tone(SNOW, value + 0.1), tone(SNOW, value - 0.08), tone(SNOW, value - 0.45))
    return place(halo(0, 3, rx * 1.7, SNOW[1], 0.8, 0.45) + form(rng, heap, colours, Finish(0), lit), x, y)


def snowbank(rng: Random, rx: float, y: float = 14, value: float = 0.62) -> Svg:
    """Drifts that hide the foot of something, along the front of its footprint."""
    return "".join(drift(rng, side * rx * 0.8, y - side**2 * 9, rng.uniform(15, 21) + rx / 14,
                         rng.uniform(11, 18) + rx / 18, value + rng.uniform(-0.05, 0.05))
                   for side in sorted(spread(-1, 1, 2 + int(rx / 22)), key=abs, reverse=True))

"""The hedge's low front row, which saved larvae slip behind."""

import math
from itertools import cycle, pairwise
from random import Random

from kit.colour import CREAM, GOLD, LEAF, TEAL
from kit.curves import blob, polar, ribbon
from kit.plants import clump, fern, flower, leaf, toadstool, tuft
from kit.svg import Svg, backlit, fill, halo, place
from scenery.forest.homes import burrow, hollow_log, leafy_gap
from scenery.forest.layout import GAPS, HEDGE_FOOT, LAMPLIGHT, WIDTH

_LAMPLIT_EDGE = "#ffe9a0"
_DOORWAYS = ((leafy_gap, 32), (burrow, 38), (hollow_log, 34), (leafy_gap, 38), (burrow, 31))


def _to_nearest_gap(x: float) -> float:
    return min(abs(x - gap) for gap in GAPS)


def _clumps(rng: Random) -> Svg:
    """Bushes that stand tallest over the gaps, with lamplight in the chinks between their leaves."""
    body = fill(ribbon([(-10, HEDGE_FOOT - 18), (WIDTH + 10, HEDGE_FOOT - 18)], (28, 28)), LEAF[1])
    places = list(range(0, WIDTH + 30, 33))
    for x in rng.sample(places, len(places)):
        radius = rng.uniform(20, 26) + 6 * math.exp(-(_to_nearest_gap(x) / 36) ** 2)
        body += clump(rng, x + rng.uniform(-6, 6), HEDGE_FOOT - 4 - radius * 0.8, radius,
                      rng.choice((LEAF, LEAF, TEAL)), rng.uniform(0.48, 0.58), 13)
    return body


def _chink(rng: Random, x: float, y: float) -> Svg:
    light = halo(x, y, 19, "#ffb848", 0.8) + fill(blob(rng, x, y, 4.5, 4, 0.3), "#ffeca0")
    leaves = ""
    for angle in (200, 270, 340, 90):
        dx, dy = polar(8, angle)
        leaves += leaf(x + dx, y + dy - 3, rng.uniform(7, 10), 90 + dx * 4 + rng.uniform(-40, 40), LAMPLIGHT,
                       rng.uniform(0.36, 0.52), 1.3, 0.16)
    return light + leaves + halo(x, y, 9, GOLD, 0.6)


def _planting(rng: Random, x: float, kind: int) -> Svg:
    """What grows between two gaps: ferns, broad leaves or toadstools, with blossom above."""
    colour = rng.choice(("#ff9ad0", CREAM, "#d8b8ff"))
    body = "".join(flower(rng, x + rng.uniform(-46, 46), HEDGE_FOOT - rng.uniform(22, 40),
                          rng.uniform(2, 3.2), colour) for _ in range(4))
    if kind == 0:
        return body + "".join(fern(x, HEDGE_FOOT + 2, 36, lean, LEAF, 0.66, bend)
                              for lean, bend in ((-4, -1), (8, 1), (-34, -1), (38, 1)))
    if kind == 1:
        return body + "".join(leaf(x, HEDGE_FOOT + 1, rng.uniform(28, 34), angle, TEAL, 0.7, 0.9)
                              for angle in (-84, -128, -42))
    return (body + toadstool(rng, x - 6, HEDGE_FOOT + 1, 25, "#ff8ad8", 0.3)
            + toadstool(rng, x + 10, HEDGE_FOOT + 3, 16, "#ff8ad8", 0))


def _grass(rng: Random) -> Svg:
    body = ""
    for x in range(0, WIDTH, 7):
        distance = _to_nearest_gap(x)
        if distance > 17:
            y = HEDGE_FOOT + 1 + 2 * math.sin(x / 23) + rng.uniform(-1.5, 1.5)
            body += tuft(rng, x, y, rng.uniform(8, 17), 0.52 + 0.4 * math.exp(-distance / 30), blades=4)
    return body


def hedge(rng: Random) -> Svg:
    body = backlit(_clumps(rng), _LAMPLIT_EDGE, 1.3)
    body += "".join(_chink(rng, x + rng.uniform(-9, 9), HEDGE_FOOT - rng.uniform(16, 32))
                    for x in range(12, WIDTH, 34) if _to_nearest_gap(x) > 32)
    for x, (draw, size) in zip(GAPS, cycle(_DOORWAYS)):
        body += place(draw(rng, size), x, HEDGE_FOOT + 1, rng.uniform(-3, 3))
    for index, (left, right) in enumerate(pairwise(GAPS)):
        body += _planting(rng, (left + right) / 2 + rng.uniform(-16, 16), index % 3)
    return body + _grass(rng)

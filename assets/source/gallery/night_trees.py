"""Haunt's crooked trees, and the cobwebs between their boughs."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random

import numpy as np

from gallery.land import furrows
from kit.brush import Finish, crescent, form
from kit.colour import FIREFLY, TEAL
from kit.curves import Point, Points, blob, line, loop, oval, polar, ribbon, spread
from kit.plants import bush
from kit.svg import Svg, fill, halo, place, stroke

Limb = tuple[str, Sequence[float]]
"""A spine and its widths."""

SILK = "#b8d0f8"
MOONLIGHT = "#5c9cc0"

_BARK = ("#201c48", "#342858", "#282048")
_GRAIN = ("#0c0a24", "#0c0a24", "#54508c")
_TWIG = "#2c2c5c"
_HOLLOW = "#08061c"
_TRUNK = (
    ("70,540 130,606 190,622 250,644", (80, 50, 26, 3)),
    ("52,640 60,550 38,440 70,300 44,160 60,-30", (170, 124, 104, 112, 96, 100)),
)


def _boughs(rng: Random, root: Point, angle: float, length: float, width: float) -> Iterator[Points]:
    """A limb that zigzags, and all that fork from it."""
    knots, kink = [root], rng.choice((-1, 1))
    for _ in range(3):
        kink = -kink
        dx, dy = polar(length / 3, angle + kink * rng.uniform(8, 30))
        knots.append((knots[-1][0] + dx, knots[-1][1] + dy))
    is_twig = width < 3.5
    yield ribbon(knots, (width, width * 0.75, 0 if is_twig else width * 0.62), 4)
    if not is_twig:
        yield oval(*knots[3], width * 0.32, width * 0.32)  # A knuckle hides the cut end.
        for side, fork in (-kink, knots[3]), (kink, knots[rng.choice((2, 3))]):
            turned = angle + side * rng.uniform(14, 46)
            yield from _boughs(rng, fork, turned, length * rng.uniform(0.55, 0.76), width * 0.58)


def bare_tree(rng: Random, x: float, y: float, height: float, colour: str) -> Svg:
    """A silhouette for the distance."""
    limbs = _boughs(rng, (x, y), rng.uniform(-98, -82), height * 0.45, height / 12)
    return "".join(fill(outline, colour) for outline in limbs)


def _limb(rng: Random, spine: str, widths: Sequence[float]) -> Svg:
    middle = line(spine, 2)
    twigs = "".join(fill(outline, _TWIG) for x, y in middle[4:-2:2]
                    for outline in _boughs(rng, (x, y), rng.uniform(-90, -30), 50, 9))
    outline = ribbon(spine, widths)
    moonlit = crescent(outline, (-16, 5), MOONLIGHT, 0.14) + crescent(outline, (-3, 2.5), MOONLIGHT, 0.7)
    return twigs + form(rng, outline, _BARK, Finish(ink=1.6, dabs=0.4),
                        furrows(rng, spine, widths, _GRAIN) + moonlit)


def old_tree(rng: Random, boughs: Sequence[Limb], hollow_y: float) -> Svg:
    """It stands at the left edge. Moss hangs from its first bough, and something watches from its trunk."""
    body = "".join(_limb(rng, spine, widths) for spine, widths in (*boughs, *_TRUNK))
    eyes = "".join(fill(oval(x, 0, 4.4, 5.6), FIREFLY, 0.8) + fill(oval(x + 1, 0, 1.6, 3.8), _HOLLOW)
                   for x in (-6.5, 6.5))
    rim = form(rng, blob(rng, 0, 0, 27, 39, 0.08), ("#443c74", _BARK[0]), Finish(ink=1.2))
    body += place(rim + fill(blob(rng, 0, 1, 20, 31, 0.08), _HOLLOW) + halo(0, 0, 26, FIREFLY, 0.3) + eyes,
                  62, hollow_y)
    for x, y in line(boughs[0][0], 5)[5:-4]:
        drop = rng.uniform(20, 74)
        body += stroke([(x, y), (x + rng.uniform(-3, 3), y + drop / 2), (x + 2, y + drop)], rng.uniform(3, 7),
                       rng.choice(TEAL[1:3]), 0.9)
    for x, y, radius in (128, 622, 30), (-4, 606, 48), (66, 620, 40):
        body += bush(rng, x, y, radius, TEAL, 0.36, 16)
    for x in range(280, -1, -70):
        body += bush(rng, x, 6 - x / 12, 74 - x / 12, TEAL, 0.34, 22)
    return body


def cobweb(rng: Random, hub: Point, moorings: str) -> Svg:
    """Threads from the hub to each mooring, and sagging turns between them."""
    spokes = loop(moorings, 1) - hub
    body = "".join(fill(ribbon([(0, 0), spoke], (1, 1), 1), SILK, 0.4) for spoke in spokes)
    for share in spread(0.14, 0.8, 6):
        for start, end in pairwise(np.vstack([spokes, spokes[0]]) * share):
            if rng.random() < 0.92:
                body += stroke(np.array([start, (start + end) * 0.43, end]), 1.3, SILK, 0.42)
            if rng.random() < 0.2:
                body += halo(start[0], start[1], 4.5, SILK, 1)
    return place(body, *hub)

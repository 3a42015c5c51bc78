"""The spiders' work."""

from random import Random

import numpy as np

from interface.shapes import pen
from kit.brush import Finish, form
from kit.colour import WHITE
from kit.curves import Points, loop, moved, polar, spread
from kit.svg import Svg, fill, halo, place, stroke
from regions.hollow.ramps import PALE


def _net(rng: Random, spokes: Points, turns: int, weight: float) -> Svg:
    """Threads from the origin along each spoke, and sagging turns between neighbours."""
    body = "".join(stroke([spoke * -0.05, spoke / 2, spoke], weight * 1.4, WHITE, 0.9) for spoke in spokes)
    for share in spread(0.12, 0.84, turns):
        knots = spokes * [[share + rng.uniform(-0.012, 0.012)] for _ in spokes]
        for start, end in zip(knots, knots[1:]):
            sag = np.array([start, (start + end) * 0.46, end])
            if rng.random() < 0.1:
                body += fill(np.vstack([sag, sag[::-1] * (1 - 0.08 / share)]), WHITE, 0.18)
            if rng.random() < 1.05 - share * 0.2:
                body += stroke(sag, weight, WHITE, 0.85)
            if rng.random() < 0.1:
                body += halo(start[0], start[1], 5, WHITE)
    return body


def orb(rng: Random) -> Svg:
    """A whole web, lying on the floor."""
    spokes = [polar(rng.uniform(0.9, 1), angle + rng.uniform(-5, 5)) for angle in range(0, 360, 24)]
    return _net(rng, moved(np.array([*spokes, spokes[0]]), scale=(330, 200)), 11, 2.2)


def corner(rng: Random) -> Svg:
    """It fills a corner whose walls run right and down from the origin."""
    spokes = [polar(rng.uniform(0.85, 1) * (190 + abs(angle - 45)), angle) for angle in spread(2, 88, 6)]
    return _net(rng, np.array(spokes), 8, 1.9)


def cocoons(rng: Random) -> Svg:
    """Long and lumpy, so that nobody takes them for eggs."""
    bundle = loop("0,0! 7,12 13,30 10,46 14,62 7,84 0,98! -8,80 -14,58 -11,40 -12,26 -6,12")
    body = ""
    for x, drop, size in ((-32, 70, 0.7), (30, 92, 0.62), (0, 84, 1)):
        windings = "".join(stroke([(-17, y), (0, y + tilt / 2 + 3), (17, y + tilt)], 1.8,
                                  rng.choice((PALE[1], WHITE)), 0.7)
                           for y in range(4, 94, 4) for tilt in [rng.uniform(-10, 10)])
        body += pen([(x, 0), (x, drop + 2)], 1.3, PALE[3])
        body += place(form(rng, bundle, PALE[:1:-1], Finish(1.2, 4), windings), x, drop, scale=size)
    return body

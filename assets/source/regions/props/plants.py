"""The springy cap and the snapping pod."""

from random import Random

import numpy as np

from interface.shapes import arc
from kit.brush import Finish, form
from kit.colour import CREAM, GOLD, INK, WHITE
from kit.curves import loop, moved, oval, polar, ribbon, spread
from kit.svg import Svg, fill, halo, place, stroke, trace
from regions.parts.marks import contact, polygon
from scenery.obstacles.parts import GREEN, broad_leaf, freckles, gloss, solid

_FLESH = ("#ff8890", "#e03860", "#981c50")
_HUSK = ("#c8e060", "#68b048", "#2c7050")
_JAW = 45


def cap(stretch: float) -> Svg:
    """`stretch` is its height as a share of that at rest."""
    rng = Random(1)
    lift = 17 * stretch**2
    pleats = "".join(form(rng, oval(0, 16 - (lift + 6) * share, 21, 9), (CREAM, "#c098a8"), Finish(1.1, 2))
                     for share in spread(0, 1, 4))
    size = (stretch**-0.45, stretch**0.7)
    dome = loop("-43,0 -36,-20 -18,-33 0,-36 18,-33 36,-20 43,0 28,16 0,21 -28,16")
    target = "".join(fill(oval(0, y, rx, ry), colour) for y, rx, ry, colour in (
        (-15, 34, 22, CREAM), (-17, 26, 16, "#ff68b8"), (-19, 16, 10, CREAM), (-20, 8, 5, "#ff68b8")))
    skin = place(target + gloss("-33,-8 -27,-22 -12,-30", 6, WHITE) + freckles(rng, dome, 16, (CREAM,)),
                 scale=size)
    top = form(rng, moved(dome, scale=size), ("#ff88c8", "#f048a8", "#b02c90"), solid(6, (0, -20)), skin)
    return contact(44, 25, 11) + pleats + place(top, y=-lift + 3)


def _tooth(rng: Random, root: tuple[float, float], tip: tuple[float, float]) -> Svg:
    return form(rng, ribbon([root, tip], (8, 0), 4), (WHITE, "#f0d8a8"), Finish(0.8))


def _open_jaws(rng: Random, gape: float) -> Svg:
    """Two lobes, hinged along x, that rise as they close."""
    body = ""
    rise = 30 * (1 - gape**2)
    for side in (-1, 1):
        reach = side * 35 * gape - rise
        rim = arc(_JAW, reach, 0, 180, 24)
        veins = "".join(stroke([(x * 0.3, 0), (x, y)], 1.8, _FLESH[2], 0.6) for x, y in rim[1::2])
        inner = reach * side > 0
        lobe = np.vstack([rim, arc(_JAW, -side * 2 if inner else 18, 180, 0, 12)])
        lining = halo(0, 0, 34, GOLD, 0.7, 0.7) + veins + trace(lobe, 9, _HUSK[1]) + trace(lobe, 4, _HUSK[0])
        body += form(rng, lobe, _FLESH[::side] if inner else _HUSK, Finish(1.6, 2), lining if inner else "")
        body += "".join(_tooth(rng, (x, y), (x * (0.9 + 0.2 * gape), y + side * 5 * gape - 13))
                        for x, y in rim[2:-1:3])
    throat = fill(oval(0, 0, 30, 9 * gape), "#500c38") + fill(oval(0, 1, 20, 5 * gape), INK)
    return body + (throat if gape > 0.6 else "")


def _shut_jaws(rng: Random, swell: float, lean: float) -> Svg:
    bulb = loop("-45,-6 -34,-34 0,-46 34,-34 45,-6 30,16 0,22 -30,16")
    seam = [(x, -24 + x * x / 110) for x in spread(-45, 45, 11)]
    skin = "".join(stroke([(x * 0.5, 22), (x, -2), (x * 0.8, -40)], 2, _HUSK[2], 0.5)
                   for x in spread(-36, 36, 6))
    skin += freckles(rng, bulb, 30, _FLESH[1:]) + gloss("-30,-28 -18,-38 0,-41", 5)
    skin += stroke(seam, 17, _FLESH[1]) + stroke(seam, 5, INK)
    teeth = "".join(form(rng, polygon(np.array([(x - 4, y), (x + 4, y), (x, y + (-1) ** index * 12)])),
                         (WHITE, "#f0d8a8"), Finish(0.7)) for index, (x, y) in enumerate(seam[1:-1]))
    return place(form(rng, bulb, _HUSK, solid(8), skin) + teeth, turn=lean, scale=(swell**-0.6, swell))


def pod(gape: float, swell: float = 1, lean: float = 0) -> Svg:
    rng = Random(2)
    leaves = "".join(broad_leaf(rng, *polar(12, angle), 48, angle, GREEN[1:], 1.2)
                     for angle in range(22, 382, 45))
    jaws = _open_jaws(rng, gape) if gape else _shut_jaws(rng, swell, lean)
    return contact(52, 40, 3) + place(leaves, y=2, scale=(1, 0.82)) + jaws

"""The two old trees that frame the hedge, and their canopy."""

from random import Random

from kit.brush import Finish, form
from kit.colour import LEAF, TEAL
from kit.curves import line, loop
from kit.plants import bush, leaf
from kit.svg import Svg, halo, place, stroke
from scenery.forest.homes import window
from scenery.forest.layout import WIDTH

_TRUNK = "-80,-20! -62,70 -66,170 -90,254! 100,254! 62,208 46,150 56,84 104,36 190,-20!"
_FURROW = "#140e2a"


def _bark(rng: Random) -> Svg:
    furrows = ""
    for _ in range(80):
        side = rng.uniform(-1, 1)
        run = line([(side * 90 + 40, -10), (side * 52 + 4, 80), (side * 50 - 4, 170), (side * 84, 254)], 4)
        start = rng.randrange(8)
        furrows += stroke(run[start:start + 6:2], rng.uniform(1.5, 5),
                          rng.choice((_FURROW, _FURROW, "#8a6494")), 0.55)
    return furrows + halo(60, 200, 110, "#ff9a48", 0.6)


def _ivy(rng: Random) -> Svg:
    return "".join(leaf(x + rng.uniform(-5, 5), y + rng.uniform(-5, 5), rng.uniform(8, 13),
                        rng.uniform(20, 160), LEAF, 0.3 + y / 520 + rng.uniform(-0.06, 0.06), 1.5)
                   for x, y in line("-50,226 -10,200 30,176 46,130 30,96 -20,70 -50,40", 11))


def _tree(rng: Random, window_heights: tuple[float, float]) -> Svg:
    trunk = form(rng, loop(_TRUNK), ("#2a1e48", "#503662", "#4a3252"),
                 Finish(ink=2, depth=8, shade="#0c0820", dabs=0.4), _bark(rng))
    return trunk + _ivy(rng) + window(8, window_heights[0], 11) + window(-22, window_heights[1], 7)


def trees(rng: Random) -> Svg:
    body = place(_tree(rng, (132, 172)), 46) + place(_tree(rng, (146, 112)), WIDTH - 44, scale=(-1, 1))
    for inset in range(350, -1, -70):
        for x in (inset, WIDTH - inset):
            body += bush(rng, x, -6 - inset / 40, 66 - inset / 12, TEAL, 0.3, 22)
    return body

"""The strips above and below the walkable sand: the night sky, far dunes, and marram grass."""

from random import Random

from beach.layout import HEIGHT, HORIZON, MOON, SAND, WIDTH
from interface.shapes import disc, flat, slab
from kit.colour import CREAM, PLUM, TEAL, WHITE, tone
from kit.curves import blob, loop, moved, ribbon
from kit.plants import tuft
from kit.svg import Svg, backlit, fill, halo, place, stroke

_DUNES = (  # An outline and its value, back to front.
    ("620,50! 720,30 830,20 940,27 1060,14 1280,10! 1280,52! 900,52", 0.26),
    ("700,56! 790,40 880,44 990,31 1100,38 1280,26! 1280,62! 1120,66 1030,57 930,64 820,57", 0.36),
)
_STACK = loop("-15,0! -11,-9! -7,-10! -5,-22! 1,-24! 5,-13! 10,-11! 14,0!")
_SEA_STACKS = ((392, 0.5), (366, 1), (640, 0.6), (150, 0.7), (176, 1.2))


def _sky(rng: Random) -> Svg:
    body = halo(*MOON, 420, "#c078b0", 0.7, 0.12) + halo(*MOON, 70, "#e8e0ff", 0.9)
    body += halo(960, HORIZON, 520, "#ff7890", 1, 0.12) + halo(1000, HORIZON, 330, "#ffd080", 1, 0.13)
    for _ in range(90):
        body += fill(disc(rng.uniform(0.3, 0.9), rng.uniform(0, WIDTH), rng.uniform(0, 24)), CREAM, 0.8)
    craters = "".join(fill(disc(radius, MOON[0] + x, MOON[1] + y), "#c8b8e0", 0.6)
                      for x, y, radius in ((-4, -3, 2.8), (4, 3, 2), (-2, 6, 1.4), (5, -5, 1.2)))
    body += flat(disc(12, *MOON), (WHITE, CREAM), craters)
    for _ in range(14):
        x, y, reach = rng.uniform(100, 900), rng.uniform(16, 28), rng.uniform(30, 80)
        body += stroke([(x - reach, y), (x, y - 1), (x + reach, y)], rng.uniform(2, 4), "#b890d0", 0.3)
    return flat(moved(slab(WIDTH + 4, HORIZON, 0), WIDTH / 2, HORIZON / 2), ("#181450", "#54449c"), body)


def _far_mushroom(rng: Random, x: float) -> Svg:
    colour = tone(PLUM, rng.uniform(0.45, 0.62))
    spots = "".join(fill(blob(rng, dx, -25 + abs(dx) / 3, 1.4, 1), "#f8b0e0", 0.8) for dx in (-7, -1, 6))
    body = fill(ribbon("0,10 1,-8 0,-20", (7, 4, 4)), colour)
    body += backlit(fill(loop("-15,-17! -8,-27 8,-27 15,-17!"), colour), PLUM[4], 1)
    return place(body + spots, x, 30, rng.uniform(-9, 9), rng.uniform(0.55, 0.8) + (x - 900) / 900)


def _marram(rng: Random, x: float, y: float, height: float, value: float) -> Svg:
    return "".join(tuft(rng, x + rng.uniform(-9, 9), y + rng.uniform(-1.5, 1.5),
                        height * rng.uniform(0.6, 1), value, TEAL, 7) for _ in range(3))


def skyline(rng: Random) -> Svg:
    body = _sky(rng) + "".join(_far_mushroom(rng, x + rng.uniform(-12, 12)) for x in range(860, 1220, 36))
    stack = backlit(flat(_STACK, (PLUM[2], TEAL[1])), SAND[5], 0.8) + stroke("-20,0 0,1 20,0", 1.6, TEAL[5])
    for x, scale in _SEA_STACKS:
        body += place(stack, x, HORIZON + 5 * scale, 0, scale)
    for outline, value in _DUNES:
        dune = flat(loop(outline), (tone(PLUM, value + 0.36), tone(PLUM, value + 0.2), "#80587c"))
        body += backlit(dune, "#f8a890", 0.9)
    far = "".join(_marram(rng, x + rng.uniform(-16, 16), rng.uniform(48, 60), 13, 0.4)
                  for x in range(740, 1200, 34))
    near = "".join(_marram(rng, x + rng.uniform(-14, 14), HEIGHT + 4, rng.uniform(14, 30), 0.1)
                   for x in range(110, WIDTH, 24))
    return body + far + backlit(near, "#386890", 0.9)

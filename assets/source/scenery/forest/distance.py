"""The dusk sky, and the far forest that fades into it."""

from random import Random

from kit.colour import CREAM, SKY, blend
from kit.curves import blob, loop, oval, ribbon
from kit.svg import Svg, blurred, fill, gradient, halo, place, stroke
from scenery.forest.layout import WIDTH

_HORIZON = 130
_CAPS = ("-70,6! -48,-22 0,-38 48,-22 70,6! 0,12", "-44,14! -30,-24 0,-50 30,-24 44,14! 0,10")
_AFTERGLOW = "#ffc890"
_LANDMARKS = (  # The nearer mushrooms on the skyline: x, height and scale.
    (250, 105, 0.9), (440, 112, 0.8), (560, 120, 0.55), (775, 98, 0.86), (868, 130, 0.55), (1030, 110, 0.9),
)


def _sky(rng: Random) -> Svg:
    body = gradient(loop(f"0,0! {WIDTH},0! {WIDTH},{_HORIZON}! 0,{_HORIZON}!"), SKY)
    body += halo(640, 105, 620, _AFTERGLOW, 0.85, 0.2)
    for _ in range(70):
        x, y, size = rng.uniform(0, WIDTH), rng.uniform(0, 55), rng.uniform(0.4, 1.1)
        body += fill(oval(x, y, size, size), CREAM, 0.9 - y / 70)
    for _ in range(16):
        x, y, reach = rng.uniform(200, 1080), rng.uniform(35, 85), rng.uniform(40, 110)
        body += stroke([(x - reach, y), (x, y - 2), (x + reach, y)], rng.uniform(3, 7), "#f8a8b0", 0.25)
    return body


def _far_mushroom(rng: Random, x: float, height: float, scale: float, colour: str) -> Svg:
    stalk = fill(ribbon([(0, 60), (rng.uniform(-9, 9), -height / 2), (0, -height)], (30, 15, 14)), colour)
    gills = fill(oval(0, 11, 40, 7), blend(colour, _AFTERGLOW, 0.4))
    spots = "".join(fill(blob(rng, dx, -6 - rng.uniform(0, 20) * (1 - abs(dx) / 40), rng.uniform(3, 6), 2.8),
                         "#ffc8e0", 0.4) for dx in (-24, -8, 8, 25))
    cap = fill(loop(rng.choice(_CAPS)), colour) + spots
    body = place(gills, y=-height) + stalk + place(cap, y=-height)
    return place(body, x, _HORIZON, rng.uniform(-9, 9), scale)


def distance(rng: Random) -> Svg:
    farthest = "".join(_far_mushroom(rng, x + rng.uniform(-25, 25), rng.uniform(120, 170), 0.42, "#a878a0")
                       for x in range(190, 1140, 82))
    nearer = "".join(_far_mushroom(rng, x, height, scale, "#54428a") for x, height, scale in _LANDMARKS)
    return _sky(rng) + blurred(farthest, 1.1) + blurred(nearer, 0.6)

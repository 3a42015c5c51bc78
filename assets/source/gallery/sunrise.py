"""Raven Watch's view. All of it is pale with mist, because dark birds fly in front of every part."""

from dataclasses import dataclass
from random import Random

import numpy as np

from gallery.clouds import cloud
from gallery.land import SCREEN, haze, height_at, hill, sweeps
from kit.brush import Finish, form
from kit.colour import CREAM, WHITE, Ramp, blend
from kit.curves import blob, loop, moved, oval, polar, ribbon, spread
from kit.plants import clump, fern, flower, toadstool, tuft
from kit.svg import Svg, blurred, clipped, faded, fill, gradient, halo, place, stroke
from scenery.forest.layout import HEIGHT, WIDTH

SUN = (800, 468)
CLOUD = ("#fffbe0", "#ffe6c4", "#fcc4b8", "#dca8cc")
MEADOW = ("#2c5c68", "#42846c", "#72ac68", "#b4d070", "#f4ec98")

_HORIZON = 540
_SKY = ("#7c9ce4", "#a8b0ec", "#e8b8d8", "#ffc8a8", "#ffe098", "#fff0b8")
_GILL_SHADE = "#a068b0"
_MIST = "#ffe8c0"
_BANKS = (  # Clouds that stay put: x, y, width, height and opacity.
    (1090, 210, 380, 50, 0.35),
    (1200, 440, 560, 200, 0.85), (300, 470, 600, 170, 0.8),
    (1010, 480, 280, 60, 0.8), (590, 486, 260, 50, 0.8),
)
_PEAKS = "-20,490 130,452 270,486 420,440! 520,478 590,466! 700,506 830,512 1080,446! 1180,480 1300,456"
_SHORE = "380,590 560,570 680,572 800,564 930,570 1120,566"
_CAPS = ("-74,4! -54,-24 0,-44 54,-24 74,4! 0,0", "-50,8! -36,-30 0,-62 36,-30 50,8! 0,2")


@dataclass(frozen=True)
class _Ridge:
    crest: str
    colours: Ramp  # From its shadow to its sunlit edge.
    tree_size: float
    mushrooms: tuple[tuple[float, float, str], ...]  # x, scale and the cap's colour.
    mist: float  # How far it has faded.


_RIDGES = (
    _Ridge("-20,520 200,510 480,534 790,550 1040,528 1300,512", ("#a888c8", "#cc9cc8", "#ffd4b4"), 11,
           ((250, 0.4, "#d890c0"), (560, 0.42, "#c890d0"), (612, 0.26, "#e898b0"), (960, 0.36, "#e898b0"),
            (1240, 0.45, "#c890d0")), 0.36),
    _Ridge("-20,548 220,544 440,566 640,640 800,670 930,630 1040,574 1300,548",
           ("#7484c0", "#90acc4", "#f8e4a8"), 17,
           ((390, 0.92, "#e87898"), (462, 0.48, "#b080d8"), (1056, 0.52, "#68b0d8")), 0.22),
    _Ridge("-20,590 240,604 480,652 760,720 1020,654 1160,606 1300,590",
           ("#4888a0", "#68b498", "#ecf090"), 26,
           ((1170, 1.4, "#a870d8"), (1262, 0.8, "#f07880"), (270, 0.62, "#f09858")), 0.1),
)


def _sky(rng: Random) -> Svg:
    body = gradient(SCREEN * (1, _HORIZON / HEIGHT), _SKY) + sweeps(rng, 0, _HORIZON, _SKY, 420, 260)
    rays = ""
    for angle in spread(188, 352, 13):
        middle, half = angle + rng.uniform(-3, 3), rng.uniform(1.4, 3.6)
        wedge = np.array([(0, 0), polar(1000, middle - half), polar(1000, middle + half)])
        rays += fill(moved(wedge, *SUN), CREAM, rng.uniform(0.1, 0.2))
    body += blurred(rays, 5) + halo(*SUN, 640, "#ffe488", 0.9, 0.7)
    for x, y, width, height, opacity in _BANKS:
        body += faded(place(cloud(rng, width, height, CLOUD), x, y), opacity)
    return body + halo(*SUN, 230, WHITE, 0.9) + fill(oval(*SUN, 58, 58), "#fffef0")


def _mountains(rng: Random) -> Svg:
    outline = hill(_PEAKS, _HORIZON + 40)
    gullies = ""
    for x in spread(60, WIDTH, 46):
        y, slant = height_at(_PEAKS, x), rng.uniform(14, 34) * (1 if x < SUN[0] else -1)
        gullies += stroke([(x, y), (x + slant * 0.3, y + 16), (x + slant, y + rng.uniform(26, 50))],
                          rng.uniform(3, 9), rng.choice((_MIST, "#c098cc")), 0.3)
    return (fill(moved(outline, y=-2), CREAM) + gradient(outline, ("#bc94d0", "#eab8c4", _MIST))
            + clipped(gullies, outline))


def _giant_mushroom(rng: Random, ridge: _Ridge, colour: str) -> Svg:
    shade, middle, light = ridge.colours
    finish = Finish(ink=0, depth=6, shade=shade, dabs=0.8)
    tint = blend(colour, _MIST, ridge.mist)
    under = blend(tint, _GILL_SHADE, 0.45)
    outline = loop(rng.choice(_CAPS))
    reach = float(outline[:, 0].max())
    spots = "".join(fill(blob(rng, x * reach, y, size, size * 0.6, turn=x * 40), CREAM, 0.75)
                    for x, y, size in ((-0.6, -12, 7), (-0.22, -28, 9), (0.1, -11, 6), (0.42, -24, 8),
                                       (0.74, -7, 4)))
    gills = fill(oval(0, 5, reach - 2, 12), under) + "".join(
        stroke(moved(np.array([(0, 0), polar(1, angle)]), y=4, scale=(reach - 2, 13)), 2.2, CREAM, 0.6)
        for angle in range(0, 181, 12))
    stalk = ribbon([(0, 150), (rng.uniform(-12, 12), 70), (0, 4)], (40, 20, 18))
    skirt = loop("-9,30! 9,30! 18,50! 6,47 -2,53 -17,49!")
    cap = form(rng, outline, (blend(tint, light, 0.4), tint), finish, spots)
    flesh = blend(tint, CREAM, 0.7)
    return (gills + form(rng, stalk, (blend(under, flesh, 0.4), flesh, flesh, middle), finish)
            + fill(moved(skirt, y=4, scale=(0.7, 1)), under, 0.6) + gradient(skirt, (tint, flesh, CREAM))
            + fill(moved(outline, y=-2), CREAM) + cap)


def _ridge(rng: Random, ridge: _Ridge) -> Svg:
    body = "".join(place(_giant_mushroom(rng, ridge, colour), x, height_at(ridge.crest, x) - 120 * scale,
                         rng.uniform(-8, 8), scale) for x, scale, colour in ridge.mushrooms)
    body += gradient(hill(ridge.crest), (ridge.colours[1], ridge.colours[0]))
    size = ridge.tree_size
    for row in range(3):
        for x in spread(0, WIDTH, int(WIDTH / size / 1.5)):
            y = height_at(ridge.crest, x) + size * (row * 0.9 + rng.uniform(-0.35, 0.35))
            value = 0.62 - row * 0.1 + rng.uniform(-0.12, 0.12)
            body += clump(rng, x + rng.uniform(-8, 8), y, size * rng.uniform(0.9, 1.4), ridge.colours, value,
                          size * 0.55)
    return body + haze(height_at(ridge.crest, 400) + size * 2.4, 40, _MIST, 1.3 * ridge.mist)


def _lake(rng: Random) -> Svg:
    """It mirrors the sky, and the sun lays a path across it."""
    water = hill(_SHORE)
    colours = _SKY[:0:-1]
    surface = gradient(water, colours) + sweeps(rng, 566, HEIGHT, colours, 300, 120)
    surface += halo(SUN[0], 590, 130, "#fff4b0", 1, 1.3)
    for y in spread(570, 700, 46):
        x, reach = rng.gauss(SUN[0], 8 + (y - 560) / 4), rng.uniform(10, 44)
        surface += stroke([(x - reach, y), (x, y), (x + reach, y)], rng.uniform(1.5, 3.6), WHITE, 0.85)
    return fill(moved(water, y=-1.5), CREAM) + clipped(surface, water)


def _meadow(rng: Random) -> Svg:
    crest = "-20,650 220,664 520,692 820,700 1080,680 1300,660"
    body = gradient(hill(crest), (MEADOW[3], MEADOW[2]))
    seats = [(x, rng.uniform(height_at(crest, x), HEIGHT + 8)) for x in spread(0, WIDTH, 620)]
    for x, y in sorted(seats, key=lambda seat: seat[1]):
        value = 0.84 - (y - height_at(crest, x)) / 150
        body += tuft(rng, x, y, rng.uniform(9, 19), value + rng.uniform(-0.08, 0.08), MEADOW, 5)
    for x, y in rng.sample(seats, 70):
        body += flower(rng, x, y - 6, rng.uniform(1.8, 3.2), rng.choice((WHITE, "#ffb0d0", "#ffe070")))
    for x, height, colour in (300, 30, "#f0605c"), (324, 19, "#f0605c"), (1010, 26, "#b878e8"):
        body += toadstool(rng, x, height_at(crest, x) + 18, height, colour, 0.1)
    return body + "".join(fern(x, 700, 62, lean, MEADOW, 0.62, bend)
                          for x, lean, bend in ((210, 6, 1), (1100, -8, -1), (1092, -34, -0.8)))


def sunrise(rng: Random) -> Svg:
    far, *nearer = (_ridge(rng, ridge) for ridge in _RIDGES)
    land = _mountains(rng) + far + _lake(rng) + "".join(nearer)
    return _sky(rng) + land + halo(SUN[0], SUN[1] + 40, 340, "#fff0b0", 0.75, 0.45) + _meadow(rng)

"""An old temple of the bulls, frozen over."""

from random import Random

import numpy as np

from interface.shapes import arc, disc, pen
from kit.brush import Finish, form
from kit.colour import INK, tone
from kit.curves import Points, bounds, loop, moved, polar, ribbon, spread, star
from kit.svg import Svg, clipped, faded, fill, gradient, halo, place, stroke, trace
from regions.hollow.ramps import BRASS, MARBLE, PALE
from regions.palettes import ICE, SNOW
from regions.parts.crystal import icicles, snowbank
from regions.parts.marks import contact, drape, polygon
from regions.parts.stone import block, course, weathering

_BULL = loop("0,-20 15,-19 20,-10! 33,-8! 19,0! 13,14 12,26 0,31 -12,26 -13,14 -19,0! -33,-8! -20,-10! "
             "-15,-19")
_HORN = ribbon("12,-15 30,-20 36,-33 29,-46", (11, 9, 6, 0))


def _box(left: float, top: float, right: float, bottom: float) -> Points:
    return bounds(np.array([(left, top), (right, bottom)]))


def _emblem(rng: Random) -> Svg:
    horn = form(rng, _HORN, BRASS[:0:-1], Finish(1))
    face = stroke("5,-4 9,-5 14,-8", 4, BRASS[0]) + fill(disc(2.2, 5, 22), BRASS[0])
    return (horn + place(horn, scale=(-1, 1))
            + form(rng, _BULL, BRASS[:0:-1], Finish(1, 3), face + place(face, scale=(-1, 1))))


def flags(rng: Random) -> Svg:
    """Square slabs on a grid of 64 by 40, so that copies fit together."""
    body = ""
    for row in range(4):
        for column in range(5):
            x, y = column * 64 - 160, row * 40 - 80
            value = 0.66 + (row + column) % 2 * 0.07 + rng.uniform(-0.04, 0.04)
            slab = _box(x + 2, y + 2, x + 62, y + 38) + [(rng.uniform(-1, 1), rng.uniform(-1, 1))
                                                         for _ in range(4)]
            body += (trace(slab, 4.5, tone(PALE, 0.36)) + fill(slab, tone(PALE, value + 0.16))
                     + gradient(moved(slab, 1, 1.8), (tone(PALE, value + 0.02), tone(PALE, value - 0.04))))
    return body + faded(weathering(rng, -156, -78, 312, 138, PALE), 0.55)


def medallion(rng: Random) -> Svg:
    """A sun with a bull's head, inlaid in the floor."""
    body = fill(disc(150), MARBLE[1]) + trace(disc(149), 4, BRASS[1])
    for angle in range(0, 360, 10):
        tile = np.array([polar(reach, angle + turn)
                         for reach, turn in ((122, 1), (143, 1), (143, 9), (122, 9))])
        body += fill(tile, tone(MARBLE if angle % 20 else BRASS, rng.uniform(0.5, 0.66)))
    body += trace(disc(116), 3, BRASS[2]) + fill(star(16, 112, 72), tone(BRASS, 0.48))
    body += fill(disc(68), tone(MARBLE, 0.34)) + trace(disc(68), 3, BRASS[2])
    body += place(_emblem(rng), y=10, scale=1.35)
    return place(body + clipped(weathering(rng, -150, -150, 300, 300, MARBLE), disc(150)), scale=(1, 0.6))


def column(height: float, broken: bool, rng: Random) -> Svg:
    top = [(x, -height + (rng.uniform(-12, 12) + x / 2 if broken else 0)) for x in spread(-22, 22, 6)]
    shaft = polygon(np.array([*top, (25, -20), (-25, -20)]))
    flutes = "".join(pen([(x, -20), (x * 0.88, -height - 20)], 3.4, MARBLE[1], 0.6)
                     + pen([(x - 3, -20), (x * 0.88 - 3, -height - 20)], 1.6, MARBLE[4], 0.6)
                     for x in spread(-17, 19, 5))
    body = contact(48, 14) + form(rng, shaft, MARBLE[4:1:-1], Finish(1.5, 8, rim=0.4),
                                  flutes + weathering(rng, -25, -height, 50, height, MARBLE))
    body += block(rng, _box(-31, -30, 31, -16), BRASS, 0.5) + block(rng, _box(-38, -18, 38, 6), MARBLE, 0.6)
    if broken:
        body += drape(rng, shaft, 15, SNOW, (0.07, 0.93), False)
    else:
        abacus = _box(-39, -height - 28, 39, -height - 8)
        body += block(rng, _box(-29, -height - 10, 29, 4 - height), BRASS, 0.55)
        body += icicles(rng, [(-34, -height - 9), (0, -height - 9), (34, -height - 9)], 34, 3)
        body += block(rng, abacus, MARBLE, 0.66) + drape(rng, abacus, 10, SNOW, (0.02, 0.98), False)
    return body + snowbank(rng, 34, 12, 0.7)


def bay(rng: Random) -> Svg:
    """One bay of the temple's wall, 200 wide, with the emblem in a lit niche."""
    body = fill(_box(-100, -192, 100, 0), MARBLE[0])
    for row in range(8):
        body += course(rng, -100, -row * 24, (25, 50, 50, 50, 25) if row % 2 else (50,) * 4, MARBLE,
                       0.44 - row * 0.025)
    niche = np.vstack([arc(44, 40, 180, 360, 16) - (0, 84), [(44, -22), (-44, -22)]])
    body += gradient(niche, (INK, ICE[0], ICE[1])) + clipped(halo(0, -40, 90, ICE[3], 0.8), niche)
    for angle in spread(180, 360, 8)[:-1]:
        stone = np.array([polar(reach, angle + turn)
                          for reach, turn in ((42, 0), (60, 0), (60, 25), (42, 25))])
        body += block(rng, moved(stone, y=-84), MARBLE, 0.64)
    body += "".join(block(rng, _box(x, y, x + 18, y + 31), MARBLE, 0.6)
                    for x in (-60, 42) for y in (-84, -53))
    return (body + place(_emblem(rng), y=-62, scale=0.92) + icicles(rng, "-34,-108 -24,-118", 26, 2)
            + course(rng, -100, 2, (66, 68, 66), MARBLE, 0.62, SNOW))

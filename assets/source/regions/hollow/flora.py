"""What grows in the hollow: firs where the roof has fallen in, and fungi where it has not."""

from random import Random

from kit.brush import Finish, form
from kit.colour import WHITE, tone
from kit.curves import blob, loop, oval, ribbon, spread
from kit.plants import toadstool
from kit.svg import Svg, fill, halo, place, stroke
from regions.hollow.ramps import EMERALD, NEEDLES, PALE
from regions.palettes import OAK, SNOW
from regions.parts.crystal import snowbank
from regions.parts.marks import contact, outlined
from regions.parts.wood import bole


def _bough(rng: Random, reach: float, drop: float) -> Svg:
    """It droops from the origin under a pillow of snow."""
    needles = ""
    for _ in range(20):
        along = rng.uniform(0.35, 1)
        x, y = reach * along + rng.uniform(-8, 8), drop * along
        needles += stroke([(x, y - 8), (x + reach * 0.12 + rng.uniform(-5, 5), y + rng.uniform(8, 18))], 6,
                          tone(NEEDLES, rng.uniform(0.2, 0.85) - reach / 400))
    spine = [(reach * 0.2, drop * 0.1), (reach * 0.5, drop * 0.48), (reach * 0.76, drop * 0.74),
             (reach, drop * 0.9)]
    lit = 0.82 - reach / 420
    pillow = ribbon(spine, (3, rng.uniform(12, 17), rng.uniform(17, 23), 17, 5))
    return needles + form(rng, pillow, (tone(SNOW, lit - 0.3), tone(SNOW, lit + 0.12), tone(SNOW, lit)),
                          Finish(0, 2.5, SNOW[0]))


def fir(rng: Random) -> Svg:
    crown = ""
    for share in spread(1, 0.14, 7):
        y, reach = -262 + share * 186, share * 76
        crown += fill(loop([(0, y - 10), (reach * 0.8, y + 42), (-reach * 0.8, y + 42)]), NEEDLES[0])
        for side in sorted(spread(-1, 1, 2 + int(share * 4)), key=abs, reverse=True):
            drop = (22 + share * 24) * (1.15 - 0.3 * abs(side)) * rng.uniform(0.85, 1.1)
            crown += place(_bough(rng, side * reach * rng.uniform(0.9, 1.1), drop), side * 3, y)
    tip = form(rng, loop("0,-268! 9,-238 0,-230 -9,-238"), SNOW[:1:-1], Finish(0))
    return contact(66, 16) + bole(rng, 14, 50, OAK) + outlined(crown + tip) + snowbank(rng, 30, 12, 0.7)


def _glowcap(rng: Random, height: float, radius: float, lean: float) -> Svg:
    stalk = ribbon([(0, 0), (lean * 0.2, -height / 2), (lean, -height)], (radius / 2, radius / 4, radius / 5))
    body = form(rng, stalk, (EMERALD[4], "#70b8b0", EMERALD[1]), Finish(1.3, 3, dabs=1))
    bell = loop("-1,0! -.84,-.44 -.44,-.84 0,-.96 .44,-.84 .84,-.44 1,0! .5,.08 0,.12 -.5,.08") * radius
    skin = "".join(stroke([(side * radius * 0.1, -radius), (side * radius * 0.7, -radius / 2),
                           (side * radius, 8)], 2, EMERALD[4], 0.5) for side in spread(-0.9, 0.9, 9))
    skin += "".join(fill(blob(rng, rng.uniform(-0.7, 0.7) * radius, rng.uniform(-0.7, 0) * radius, 3, 2),
                         WHITE, 0.85) for _ in range(int(radius / 5)))
    cap = halo(0, 8, radius * 1.5, EMERALD[3], 0.7, 0.6)
    cap += form(rng, bell, ("#1878a0", "#28c0b0", "#c8ffa0"), Finish(1.4, radius / 10, EMERALD[0]), skin)
    for side in (-0.8, -0.4, 0.5, 0.85):
        x, y = side * radius, rng.uniform(0.3, 0.6) * radius
        cap += stroke([(x, 2), (x, y)], 1.2, EMERALD[3]) + fill(oval(x, y, 1.8, 2.4), EMERALD[4])
    return body + place(cap, lean, -height, lean / 3)


def glowcaps(rng: Random) -> Svg:
    moss = "".join(fill(blob(rng, x, rng.uniform(5, 11), 12, 5, 0.3), tone(EMERALD, rng.uniform(0.2, 0.4)))
                   for x in spread(-34, 30, 9))
    return (contact(56, 14) + place(_glowcap(rng, 128, 52, -10), -4)
            + place(_glowcap(rng, 70, 32, 28), 18, 5) + place(_glowcap(rng, 38, 22, -20), -24, 8)
            + moss)


def sprouts(rng: Random) -> Svg:
    return "".join(toadstool(rng, x, y, height, PALE[4], 0.3)
                   for x, y, height in ((0, 0, 24), (-14, 4, 14), (13, 6, 17)))

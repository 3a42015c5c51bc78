"""The tree at the left of Raven Watch, with the nest that the player guards."""

from collections.abc import Sequence
from random import Random

from creatures import egg
from gallery.land import furrows
from gallery.sunrise import MEADOW
from kit.brush import Finish, crescent, form
from kit.card import Placement
from kit.colour import GOLD, tone
from kit.curves import line, loop, oval, polar, ribbon
from kit.plants import clump, flower, leaf, tuft
from kit.svg import Svg, fill, halo, place, stroke

NEST = (122, 388)

_BARK = ("#a87468", "#b88460", "#8c6068")
_LEAVES = ("#283858", *MEADOW)
_GRAIN = ("#54345c", "#54345c", "#e8b478")
_STRAW = ("#6c4038", "#b07838", "#e8b458", "#ffe8a0")
_WOOD = (  # Back to front: a spine and its widths.
    ("20,190 80,120 170,66 290,40", (50, 32, 20, 8)),
    ("150,428 196,440 232,466", (14, 9, 3)),
    ("10,500 70,446 150,428 214,400 246,362", (62, 40, 28, 14, 4)),
    ("30,600 76,668 160,704", (70, 44, 10)),
    ("6,740 22,620 6,470 14,300 8,150 34,-20", (190, 112, 96, 86, 90, 110)),
)
_IVY = ("70,690 40,640 -4,600 10,556 50,520", "-4,290 36,250 44,190")
_CANOPY = (  # Back to front: x, y, radius and value.
    (300, 14, 50, 0.74), (232, 44, 50, 0.7), (110, 96, 46, 0.66), (36, 112, 56, 0.56), (186, 2, 66, 0.6),
    (90, 36, 70, 0.56), (0, 30, 72, 0.46),
)


def _limb(rng: Random, spine: str, widths: Sequence[float]) -> Svg:
    outline = ribbon(spine, widths)
    sunlit = crescent(outline, (-13, 2), "#ffb868", 0.35) + crescent(outline, (-4, 2), "#ffe8a0", 0.85)
    shade = crescent(outline, (max(widths) * 0.3, -10), "#4c3468", 0.35)
    bark = furrows(rng, spine, widths, _GRAIN) + shade + sunlit
    return form(rng, outline, _BARK, Finish(ink=1.5, dabs=0.5), bark)


def _straws(rng: Random, count: int, angles: tuple[float, float], depth: float) -> Svg:
    """Twigs woven round the bowl between two angles, from its rim down to `depth`."""
    body = ""
    for index in range(count):
        down = 1 - index / count
        start, narrowing = rng.uniform(*angles), 1 - 0.5 * down**2 * depth / 30
        spine = []
        for angle in start - 24, start, start + 24:
            x, y = polar(narrowing * rng.uniform(0.94, 1.1), angle)
            spine.append((x * 62, y * 13 + down * depth + rng.uniform(-5, 5)))
        colour = tone(_STRAW, rng.uniform(0.55, 1) - down * 0.35)
        body += stroke(spine, 5, _STRAW[0]) + stroke(spine, 3, colour)
    return body


def tree(rng: Random) -> Svg:
    """Everything that lies behind the eggs."""
    body = "".join(_limb(rng, spine, widths) for spine, widths in _WOOD)
    for x, y in (point for vine in _IVY for point in line(vine, 10)):
        body += leaf(x, y, rng.uniform(12, 19), rng.uniform(0, 180), MEADOW, rng.uniform(0.35, 0.7), 1.4, 0.3)
    for x, y in (246, 364), (232, 464), (208, 404):
        body += "".join(leaf(x, y, rng.uniform(20, 27), angle, MEADOW, rng.uniform(0.55, 0.75), edge=0.45)
                        for angle in (-70, -10, 50)) + flower(rng, x, y, 4.5, "#ffc0dc")
    for x, y, radius, value in _CANOPY:
        body += clump(rng, x + 2, y + 9, radius, _LEAVES, value - 0.2, 21)
        body += clump(rng, x, y, radius, _LEAVES, value + 0.07, 21)
        body += "".join(flower(rng, x + rng.uniform(-30, 30), y + rng.uniform(-10, 30), 3.4, "#ffd0e4")
                        for _ in range(3))
    body += "".join(tuft(rng, x, 712 + rng.uniform(0, 12), rng.uniform(22, 36), 0.56, MEADOW)
                    for x in range(0, 200, 9))
    hollow = fill(oval(0, 0, 60, 14), _STRAW[0]) + _straws(rng, 30, (190, 350), 2)
    return body + place(halo(0, -26, 120, GOLD, 0.7) + hollow, *NEST)


def eggs() -> list[Placement]:
    clutch = ((2, 2, 2, -4), (0, -14, -28, 9), (1, 14, 29, 10))  # Look, tilt and place in the nest.
    return [(egg.draw(egg.Pose(look, tilt=tilt), 0.56), (NEST[0] + x, NEST[1] + y), 1)
            for look, tilt, x, y in clutch]


def nest_front(rng: Random) -> Svg:
    bowl = fill(loop("-63,0! 0,12 63,0! 46,30 0,43 -46,30"), _STRAW[0])
    return place(bowl + _straws(rng, 120, (14, 166), 30), *NEST)

"""Drifts of flowers for the open ground, and the bushes and tall plants that edge it."""

from random import Random

from kit.colour import CREAM, LEAF, TEAL, Ramp, tone
from kit.curves import blob, line, loop, moved, oval, spread
from kit.plants import clover, clump, flower, leaf, tuft
from kit.svg import Svg, fill, stroke
from regions.palettes import MOSS
from regions.parts.growth import blade, ferns
from regions.parts.marks import contact, outlined
from regions.parts.scatter import Bed

CHERRY = ("#38184c", "#743070", "#b8548c", "#ec8cb0", "#ffc4d4", "#fff4f0")
BLUEBELL = ("#201860", "#3c34a8", "#6460e0", "#9898ff", "#d8d8ff")
HEATHER = ("#241448", "#502c78", "#8848a0", "#c078c8", "#f0b8e8")

_BELL = loop("0,0 2.4,1.4 2.8,5 4.4,7.4! 0,6.8 -4.4,7.4! -2.8,5 -2.4,1.4", 3)


def _bell(x: float, y: float, turn: float, size: float, ramp: Ramp, value: float) -> Svg:
    outline = moved(_BELL, x, y, turn, size)
    return (fill(moved(outline, 0.7, 0.9), tone(ramp, value - 0.45)) + fill(outline, tone(ramp, value))
            + fill(moved(_BELL, x - size * 0.7, y + size * 0.6, turn, size * 0.5), tone(ramp, value + 0.2)))


def bluebells(count: int, reach: float, rng: Random) -> Svg:
    def plant(x: float, y: float, depth: float) -> Svg:
        side, value = rng.choice((-1, 1)), rng.uniform(0.45, 0.68) + depth * 0.14
        stalk = moved(line("0,0 1,-11 4,-19 10,-20", 1), x, y, scale=(side, rng.uniform(0.8, 1.15)))
        return (tuft(rng, x, y + 1, 12, 0.55, TEAL, 3) + stroke(stalk, 1.4, TEAL[4])
                + "".join(_bell(at[0], at[1], -side * 24, 0.86, BLUEBELL, value) for at in stalk[1:]))

    bed = Bed(rng, (reach, reach * 0.5))
    return bed.strew(count, plant, 0.62)


def meadow(colour: str, rng: Random) -> Svg:
    bed = Bed(rng, (72, 36))
    return (bed.strew(34, lambda x, y, _: clover(rng, x, y, 6, MOSS, rng.uniform(0.4, 0.62)))
            + bed.strew(22, lambda x, y, _: flower(rng, x, y - 4, rng.uniform(2, 3.6), colour)))


def petals(rng: Random) -> Svg:
    def petal(x: float, y: float, _depth: float) -> Svg:
        outline = blob(rng, x, y, rng.uniform(2.6, 4.6), 2.2, 0.2, rng.uniform(-35, 35))
        return (fill(moved(outline, 0.5, 1.2), CHERRY[1], 0.6)
                + fill(outline, tone(CHERRY, rng.uniform(0.55, 0.9))))

    return Bed(rng, (115, 62)).strew(170, petal, 0.8)


def heather(rng: Random) -> Svg:
    def sprig(x: float, y: float, depth: float) -> Svg:
        lean, value = rng.uniform(-0.5, 0.5), rng.uniform(0.3, 0.55) + depth * 0.2
        return tuft(rng, x, y + 2, 10, 0.4, TEAL, 4) + "".join(
            fill(oval(x + lean * up + rng.uniform(-1, 1), y - up, 3.2 - up / 9, 1.9),
                 tone(HEATHER, value + up / 60)) for up in spread(4, 16, 5))

    return Bed(rng, (74, 34)).strew(95, sprig)


def shrub(ramp: Ramp, bloom: str, rng: Random) -> Svg:
    """With no shadow under it, it also serves as part of a tree's crown."""
    body = "".join(clump(rng, x, y, radius, ramp, value, 16) for x, y, radius, value in (
        (4, -58, 42, 0.66), (-34, -32, 38, 0.62), (34, -28, 38, 0.54)))
    blooms = "".join(flower(rng, rng.uniform(-52, 52), rng.uniform(-70, -18), rng.uniform(2.4, 4), bloom)
                     for _ in range(16 if bloom else 0))
    return outlined(body) + blooms


def bracken(ramp: Ramp, rng: Random) -> Svg:
    return outlined(ferns(0, 0, 80, ramp, 0.6) + ferns(rng.uniform(-4, 4), 4, 50, ramp, 0.74))


def foxgloves(rng: Random) -> Svg:
    body = ""
    for x, height in ((-20, 84), (4, 112), (24, 70)):
        body += stroke([(x / 2, 0), (x, -height / 2), (x, -height)], 3, LEAF[3])
        for index, along in enumerate(spread(0.36, 1, 13)):
            side = (-1, 1, 0)[index % 3]
            body += _bell(x + side * 2, -height * along, -side * 42, 2 - along * 1.35, CHERRY,
                          0.45 + along * 0.25)
    leaves = "".join(leaf(0, 2, 36, angle, LEAF, 0.62) for angle in (-120, -58, -160, -20))
    return contact(34, 9, 2) + outlined(body + leaves)


def sunflowers(rng: Random) -> Svg:
    gold = ("#78381c", "#d08020", "#ffc830", "#fff090")
    body = "".join(blade(rng, x, 2, 44, x / 22, LEAF, 0.62) for x in spread(-16, 16, 6))
    for x, y, size in ((-24, -74, 14), (6, -102, 17), (26, -56, 13)):
        body += stroke([(x / 3, 0), (x * 0.8, y / 2), (x, y)], 4.5, LEAF[3])
        body += "".join(leaf(x * 0.8, y / 2, 24, angle, LEAF, 0.7, 1.3) for angle in (-14, 170))
        body += "".join(leaf(x, y, size * 1.4, angle, gold, rng.uniform(0.6, 0.8), 0.8, 0.3)
                        for angle in spread(0, 336, 15))
        body += fill(oval(x, y, size * 0.55, size * 0.55), "#502830")
        body += fill(oval(x - 2, y - 2, size * 0.25, size * 0.2), CREAM, 0.25)
    return contact(34, 9, 2) + outlined(body)

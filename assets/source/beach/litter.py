"""What lies on the sand. All of it is flat and dim, so that none of it seems to block the way."""

from random import Random

from beach.layout import HEIGHT, NESTS, POOLS, SAND
from interface.shapes import arc, disc, flat, pen
from kit.colour import PLUM, TEAL, blend, tone
from kit.curves import blob, line, loop, moved, oval, polar, ribbon, star
from kit.plants import frond
from kit.svg import Svg, blurred, faded, fill, halo, place, stroke, trace

_SHELL = ("#fff0dc", "#c0b0c8")
_STRAW = ("#a08078", "#d0b090", "#b88c70", "#504060", "#387078")
_TINTS = ("#d890b0", "#c8b8d8", "#d8a090", "#88b0d0")
_CUP = loop("-6,-2! -4,0.5! -2,-3! 0,0! 2.5,-3.5! 4,0! 6,-2.5! 5,3.5 0,6 -5,3.5")
_DRIFT_LINES = (  # A line, and how much the tide has left along it.
    ("650,84 614,170 604,270 570,360 506,440 474,530 434,620 428,730", 230),
    ("930,70 868,190 900,330 846,470 884,600 850,730", 130),
)


def _grounded(body: Svg, x: float, y: float, size: float) -> Svg:
    return halo(x + 0.25 * size, y + 0.4 * size, 2 * size, SAND[0], 0.9, 0.65) + body


def _eggshell(rng: Random, x: float, y: float) -> Svg:
    spots = "".join(fill(disc(1, *seat), "#489ca8") for seat in ((-2.5, 3), (2.5, 2.4)))
    if rng.random() < 0.15:
        outline = loop("0,-7 4,-4 5.4,1.6 0,6.4 -5.4,1.6 -4,-4")
        body = trace(outline, 1.5, SAND[0]) + flat(outline, _SHELL, spots + fill(disc(1.2, 1, -3), "#489ca8"))
    else:
        inside = loop("-6,-2! -4.5,-6! -2,-4.6! .5,-7! 3,-4.8! 5,-6! 6,-2.5! 0,2")
        body = (trace(inside, 1.5, SAND[0]) + trace(_CUP, 1.5, SAND[0]) + fill(inside, "#4c3c70")
                + flat(_CUP, _SHELL, spots))
    return place(body, x, y, rng.uniform(-45, 45), rng.uniform(1, 1.25))


def _shards(rng: Random, x: float, y: float, reach: float, count: int) -> Svg:
    body = ""
    for _ in range(count):
        shard = moved(loop("-2,1! 0,-2! 1,-.4! 2.4,-1! 1,1.6!", 1), rng.gauss(x, reach),
                      rng.gauss(y, 0.6 * reach), rng.uniform(0, 360), rng.uniform(0.5, 1.2))
        body += fill(moved(shard, 0.5, 0.9), SAND[0], 0.6) + fill(shard, _SHELL[1], rng.uniform(0.5, 1))
    return body


def _nest(rng: Random, x: float, y: float) -> Svg:
    """A scrape in the sand, lined with weed, from which tracks lead toward the forest."""
    size = rng.uniform(17, 32)
    bank, bowl = blob(rng, x, y, size + 9, 0.68 * size + 6, 0.08), blob(rng, x, y, size, 0.64 * size, 0.06)
    body = halo(x + 6, y + 9, 2.1 * size, "#182450", 0.7, 0.7) + blurred(fill(bank, "#8090c0", 0.5), 2)
    body += flat(bowl, ("#484070", "#807098"))
    for _ in range(110):
        turn, reach = rng.uniform(0, 360), size * rng.uniform(0.82, 1.16)
        straw = arc(reach, 0.64 * reach, turn, turn + rng.uniform(25, 55), 4)
        straw[-1] *= rng.uniform(0.9, 1.25)
        body += stroke(moved(straw, x, y + rng.uniform(-2, 2)), rng.uniform(1, 2.2), rng.choice(_STRAW))
    count = round(size / 6.5)
    seats = [polar(0.5 * size, index * 360 / count + rng.uniform(-14, 14) + x) for index in range(count)]
    body += "".join(_eggshell(rng, x + dx, y + 0.55 * dy) for dx, dy in sorted(seats, key=lambda s: s[1]))
    for _ in range(2):
        dx, dy = polar(size + rng.uniform(14, 28), rng.uniform(-100, 100))
        body += _grounded(_eggshell(rng, x + dx, y + 0.7 * dy), x + dx, y + 0.7 * dy, 5)
    return _tracks(rng, x + size, y) + body + _shards(rng, x + 8, y, size, 26)


def _tracks(rng: Random, x: float, y: float) -> Svg:
    body = ""
    for _ in range(3):
        lean = rng.uniform(-14, 14)
        course = line([(x + 36 * index, y + lean * index + rng.uniform(-5, 5)) for index in range(5)], 9)
        body += "".join(fill(oval(px, py + (-1) ** index * 1.5, 1.1, 0.7), SAND[0], 0.5 * (1 - index / 38))
                        for index, (px, py) in enumerate(course))
    return body


def _scallop(colour: str) -> Svg:
    fan = loop("-2,5! -2,3.5! -6,-.5 -4,-4.5 0,-6 4,-4.5 6,-.5 2,3.5! 2,5!")
    ribs = "".join(pen([(0, 4), polar(7, turn)], 0.6, SAND[1], 0.6) for turn in range(210, 340, 24))
    return trace(fan, 1.2, SAND[0]) + flat(fan, (colour, blend(colour, SAND[2], 0.5)), ribs)


def _whelk(colour: str) -> Svg:
    cone = loop("-8,0! 0,-3.6 5,-3 7,1 2,4")
    whorls = "".join(pen([(x, -4), (x - 1.5, 4)], 0.7, SAND[1], 0.7) for x in (-4, -1, 2))
    mouth = fill(oval(4.4, 1, 1.6, 2), SAND[1])
    return trace(cone, 1.2, SAND[0]) + flat(cone, (colour, blend(colour, SAND[2], 0.6)), whorls + mouth)


def _starfish(colour: str) -> Svg:
    arms = loop(star(5, 8.5, 3))
    studs = "".join(fill(disc(0.6, *polar(reach, turn)), _SHELL[0])
                    for turn in range(-90, 270, 72) for reach in (2.4, 5))
    return trace(arms, 1.2, SAND[0]) + fill(arms, blend(colour, "#d05878", 0.6)) + studs


def _keepsake(rng: Random, x: float, y: float) -> Svg:
    draw = rng.choice((_scallop, _scallop, _whelk, _starfish))
    size = rng.uniform(0.7, 1.25)
    body = place(place(draw(rng.choice(_TINTS)), turn=rng.uniform(0, 360)), x, y, scale=(size, 0.8 * size))
    return faded(_grounded(body, x, y, 5 * size), 0.72)


def _pebble(rng: Random, x: float, y: float) -> Svg:
    size = rng.uniform(0.9, 2.8)
    stone = blob(rng, x, y, size, 0.65 * size)
    return fill(moved(stone, 0.7, 1), SAND[0], 0.55) + fill(stone, tone(SAND, rng.uniform(0.5, 0.76)))


def _wrack(rng: Random, x: float, y: float) -> Svg:
    ramp = rng.choice((TEAL, TEAL, PLUM))
    spine = moved(line("0,0 3,9 -2,18 3,28", 1), x, y, rng.uniform(-50, 50), rng.uniform(0.5, 1.1))
    if rng.random() < 0.5:
        return frond(spine, 7, ramp, 0.42, steps=3)
    strand = ribbon(spine, (1, 4, 2, 3.4, 0))
    return fill(moved(strand, 0.8, 1), SAND[0], 0.6) + fill(strand, tone(ramp, 0.42))


def _drift(rng: Random, spine: str, count: int) -> Svg:
    course = line(spine, 30)
    body = ""
    for _ in range(count):
        x, y = course[rng.randrange(len(course))]
        draw = rng.choices((_pebble, _wrack, _keepsake), (16, 2.6, 1))[0]
        body += draw(rng, rng.gauss(x, 9), rng.gauss(y, 4))
    return body


def _anemone(rng: Random, x: float, y: float) -> Svg:
    colour, size = rng.choice(("#ff88c8", "#ffa088", "#d0a0ff")), rng.uniform(3.5, 5.5)
    arms = "".join(stroke([(0, 0), polar(0.6 * size, turn), polar(size, turn + 16)], 1.4, colour)
                   for turn in range(0, 360, 30))
    body = halo(0, 0, 3.4 * size, colour, 0.5) + arms + fill(disc(1), _SHELL[0])
    return place(body, x, y, 0, (1, 0.7))


def _pool_life(rng: Random, x: float, y: float, reach: float) -> Svg:
    """What lives in a pool and round its rim."""
    body = faded(place(_starfish("#ff9878"), x + rng.uniform(-0.3, 0.3) * reach, y + 2, 0, (0.8, 0.55)), 0.65)
    for draw in (_pebble,) * 12 + (_anemone,) * round(reach / 17):
        dx, dy = polar(reach * rng.uniform(0.8, 1.1), rng.uniform(0, 360))
        body += draw(rng, x + dx, y + dy / 2.8)
    return body


def litter(rng: Random) -> Svg:
    body = "".join(_drift(rng, *drift) for drift in _DRIFT_LINES)
    for _ in range(26):
        x, y = rng.uniform(600, 1140), rng.uniform(80, HEIGHT - 30)
        body += "".join(_pebble(rng, rng.gauss(x, 16), rng.gauss(y, 8)) for _ in range(rng.randint(2, 9)))
        body += _keepsake(rng, x, y)
    body += "".join(_pool_life(rng, *pool) for pool in POOLS)
    return body + faded("".join(_nest(rng, *seat) for seat in NESTS), 0.92)

"""Haunt's moonlit hollow. It is kept dark and calm, because the ghosts are half transparent."""

from random import Random

from gallery.clouds import cloud
from gallery.land import SCREEN, haze, height_at, hill, sweeps
from gallery.night_trees import MOONLIGHT, SILK, bare_tree, cobweb, old_tree
from kit.brush import Finish, crescent, form
from kit.colour import PLUM, TEAL, tone
from kit.curves import Knots, Points, blob, loop, moved, oval, polar, spread
from kit.plants import bush, fern, leaf, toadstool, tuft
from kit.svg import Svg, blurred, clipped, faded, fill, gradient, halo, place, stroke
from scenery.forest.layout import HEIGHT, WIDTH

MINT = "#70f0c8"
FLAME = loop("0,9 -7,4 -7,-3 -7,-8! -3.5,-4! -2,-9 2,-14! 2.5,-8 4,-4! 7.5,-7! 7.5,-1 6,5")

_MOON = (742, 128)
_SKY = ("#100c30", "#1c1648", "#282460", "#28386c", "#245070", "#1c4058")
_NIGHT_CLOUD = ("#6870b0", "#3c3c80", "#282460", "#201c54")
_MOSS = ("#0a1424", "#102c3c", "#1a4c4e", "#2c7060", "#58a078")
_SOIL = ("#181434", "#2c2848", "#444060", "#646080")
_STONE = ("#4c5488", "#384070", "#242c54")
_WOODS = (  # Far to near: the foot, the height, the colour and each x.
    (540, 250, "#223a68", (190, 300, 410, 520, 610, 730, 830, 940, 1060)),
    (566, 400, "#1a2856", (250, 450, 880, 1090)),
    (590, 560, "#141a44", (330, 975)),
)
_STONES = (  # x, the foot, the scale across and up, and the lean.
    (560, 596, (0.62, 0.92), 2), (708, 596, (-0.62, 0.92), -2), (440, 606, (0.6, 0.66), -7),
    (836, 606, (-0.62, 0.72), 8), (322, 624, (0.9, 0.95), -9), (968, 626, (0.95, 1.1), 6),
)
_WISPS = ((262, 470, 5), (500, 500, 3.5), (634, 540, 6), (790, 470, 3), (900, 520, 4), (1070, 450, 5))
_LEFT_BOUGHS = (
    ("60,250 150,170 236,150 310,96 400,104 440,76", (66, 42, 30, 20, 11, 2)),
    ("60,420 140,372 190,380 232,340 222,312 204,322", (50, 28, 18, 11, 6, 2)),
    ("60,140 130,60 210,30 260,-20", (60, 40, 28, 20)),
)
_RIGHT_BOUGHS = (
    ("60,330 130,250 210,244 270,196 330,200 356,170 338,150 322,166", (70, 44, 32, 22, 15, 9, 5, 2)),
    ("50,170 130,84 230,66 300,20 380,30", (64, 40, 28, 16, 3)),
)
_CARVINGS: tuple[Knots, ...] = (  # A spiral, a moon and an egg.
    [polar(1 + turn / 42, turn) for turn in range(0, 760, 40)],
    "10,-20 -8,-16 -15,0 -8,16 12,18! -1,10 -5,0 -1,-11 10,-20",
    "0,-22 11,-8 13,10 0,19 -13,10 -11,-8 0,-22",
)
_LINTEL = loop("522,484! 517,462! 534,447! 640,444 738,449! 752,464! 746,486! 630,481")
_LANTERN_CAPS = ((168, 634, "#40c8d8"), (392, 622, "#9870e8"), (890, 624, "#40c8d8"), (1116, 634, "#c070e8"))
_BANK = "-20,580 260,596 640,584 1000,598 1300,578"
_VERGE = "-20,640 200,646 480,636 800,642 1060,636 1300,644"


def _sky(rng: Random) -> Svg:
    body = gradient(SCREEN, _SKY) + sweeps(rng, 0, HEIGHT, _SKY, 300, 240)
    for _ in range(170):
        y, size = rng.uniform(0, 380), rng.uniform(0.5, 1.4)
        body += fill(oval(rng.uniform(0, WIDTH), y, size, size), SILK, 0.8 - y / 520)
    disc = oval(0, 0, 62, 62)
    seas = "".join(fill(blob(rng, x, y, size, size * 0.85), "#7080bc", 0.5)
                   for x, y, size in ((-20, -22, 15), (22, 6, 19), (-26, 20, 9), (14, -36, 7), (2, 40, 8)))
    bright_limb = crescent(disc, (7, 4), "#dce8ff", 0.8)
    moon = gradient(disc, ("#a8b8e4", "#8494cc")) + clipped(seas + bright_limb, disc)
    body += place(halo(0, 0, 430, "#5060b8", 0.55) + halo(0, 0, 130, SILK, 0.5) + moon, *_MOON)
    for x, y, width, height in (850, 190, 330, 50), (560, 130, 280, 44):
        body += faded(place(cloud(rng, width, height, _NIGHT_CLOUD), x, y), 0.75)
    return body


def _woods(rng: Random) -> Svg:
    body = halo(640, 520, 560, "#38a0a8", 0.5, 0.42)
    for foot, height, colour, places in _WOODS:
        trees = "".join(bare_tree(rng, x, foot, height * rng.uniform(0.85, 1.1), colour) for x in places)
        ground = "".join(fill(blob(rng, x, foot + 14, 70, rng.uniform(22, 40)), colour)
                         for x in range(0, WIDTH, 70))
        body += blurred(trees + ground, 220 / height) + haze(foot, 70, "#3c84a0", 0.24)
    for x in (150, 1130, 230, 1050, 390, 890, 480, 790):
        away = abs(x - WIDTH / 2)
        body += bush(rng, x, 596 - away / 12, 28 + away / 12, rng.choice((TEAL, TEAL, PLUM)), 0.33, 15)
    return body


def _moss(rng: Random, span: tuple[float, float], y: float, creep: float, count: int) -> Svg:
    return "".join(fill(blob(rng, rng.uniform(*span), rng.gauss(y, creep), rng.uniform(3, 8), 3.6),
                        tone(_MOSS, rng.uniform(0.5, 0.8)), 0.9) for _ in range(count))


def _weathered(rng: Random, outline: Points, marks: Svg) -> Svg:
    return form(rng, outline, _STONE, Finish(ink=1.7, depth=6, shade=_SOIL[0], rim=0.3, dabs=1), marks)


def _stone(rng: Random, carving: Knots) -> Svg:
    outline = loop("-38,8! -40,-50 -33,-108! -12,-134! 20,-128! 34,-92 40,8!")
    outline += [(rng.uniform(-0.7, 0.7), 0) for _ in outline]
    marks = fill(loop("20,-128! 34,-92! 44,8! 16,8! 20,-60! 10,-104!"), _STONE[2], 0.6)
    marks += stroke("-36,-96 -22,-88! -24,-76! -14,-68", 2.4, _SOIL[0], 0.8)
    marks += place(halo(0, 0, 44, MINT, 0.3) + stroke(carving, 3.6, MINT, 0.6), -4, -56)
    marks += _moss(rng, (-40, 24), -130, 12, 70) + _moss(rng, (-40, 40), 6, 13, 60)
    return _weathered(rng, outline, marks)


def _circle(rng: Random) -> Svg:
    """Standing stones. A lintel joins the farthest two."""
    body = halo(634, 550, 120, MINT, 0.3)
    for (x, foot, scale, lean), carving in zip(_STONES, _CARVINGS * 2):
        body += halo(x, foot + 10, 80, _MOSS[0], 0.9, 0.25)
        body += place(_stone(rng, carving), x, foot, lean, scale)
        body += "".join(tuft(rng, x + dx, foot + 10, rng.uniform(12, 22), 0.58, _MOSS)
                        for dx in spread(-36, 36, 7))
    return body + _weathered(rng, _LINTEL, _moss(rng, (520, 748), 448, 6, 70))


def _bank(rng: Random) -> Svg:
    body = gradient(hill(_BANK, 660), (_MOSS[2], _MOSS[1]))
    for down in spread(2, 50, 5):
        for x in spread(0, WIDTH, 90):
            value = 0.6 - abs(x - WIDTH / 2) / 2200 + rng.uniform(-0.08, 0.08)
            body += tuft(rng, x + rng.uniform(-9, 9), height_at(_BANK, x) + down + rng.uniform(-5, 5),
                         rng.uniform(7, 14), value, _MOSS, 4)
    return body


def _floor(rng: Random) -> Svg:
    body = gradient(hill(_VERGE), (_SOIL[1], _SOIL[2], _SOIL[1])) + sweeps(rng, 650, 715, _SOIL[1:3], 160, 90)
    for _ in range(90):
        x, y, size = rng.uniform(0, WIDTH), rng.uniform(652, 706), rng.uniform(2, 12)
        pebble = blob(rng, x, y, size, size * 0.36)
        body += fill(moved(pebble, y=1.6), _SOIL[0], 0.6) + fill(pebble, tone(_SOIL, rng.uniform(0.55, 0.85)))
    body += "".join(leaf(rng.uniform(0, WIDTH), rng.uniform(650, 704), 10, rng.uniform(-30, 30), PLUM, 0.55)
                    for _ in range(46))
    for x in spread(0, WIDTH, 130):
        y = height_at(_VERGE, x) + rng.uniform(0, 7)
        body += halo(x, y + 3, 20, _SOIL[0], 0.6, 0.3) + tuft(rng, x, y, rng.uniform(8, 15), 0.5, _MOSS)
        body += tuft(rng, x, HEIGHT + rng.uniform(0, 5), rng.uniform(12, 24), 0.26, _MOSS)
    return body + halo(660, 668, 460, MOONLIGHT, 0.3, 0.12)


def _lights(rng: Random) -> Svg:
    body = ""
    for x, y, colour in _LANTERN_CAPS:
        body += halo(x, y, 80, colour, 0.25, 0.5) + fern(x - 14, y, 44, -10, TEAL, 0.45, -1)
        body += toadstool(rng, x, y, 24, colour, 0.4) + toadstool(rng, x + 17, y + 3, 15, colour, 0.3)
    for x, y, size in _WISPS:
        body += halo(x, y, size * 9, MINT, 0.4) + fill(moved(FLAME, x, y, scale=size / 7), MINT, 0.7)
        body += halo(x, y - 1, size * 1.4, "#ffffff", 1)
    return body


def hollow(rng: Random) -> Svg:
    land = _sky(rng) + _woods(rng) + _bank(rng) + _circle(rng) + _floor(rng)
    webs = (cobweb(rng, (166, 268), "104,236 160,176 236,160 226,330 170,376 100,340")
            + cobweb(rng, (1118, 166), "1200,170 1160,252 1090,240 1030,196 1060,66 1164,96"))
    trees = old_tree(rng, _LEFT_BOUGHS, 320)
    trees += place(old_tree(rng, _RIGHT_BOUGHS, 430), WIDTH + 6, scale=(-0.92, 1))
    return land + webs + trees + _lights(rng)

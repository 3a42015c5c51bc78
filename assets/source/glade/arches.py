"""The stonework, timber and trimmings of each gate, anchored at the middle of its threshold."""

from random import Random

from glade.layout import FOLIAGE
from interface.emblems import cog
from interface.palette import BRASS, OAK
from interface.shapes import arc, disc, pen, slab
from interface.wood import grain, nail
from kit.brush import Finish, form
from kit.colour import CREAM, INK, WHITE, Ramp
from kit.curves import blob, line, loop, moved, normals, oval, polar, ribbon, spread
from kit.plants import leaf, toadstool
from kit.rig import SIDES
from kit.svg import Svg, fill, place, stroke, trace

SPINE = line("-56,2 -57,-45 -52,-88 -30,-116 0,-124 30,-116 52,-88 57,-45 56,2", 4)
"""The middle line of an arch, from its left foot to its right."""

_SOLID = Finish(ink=1.4, depth=4, dabs=0.5)
_SMALL = Finish(ink=1, depth=2)
_FEATHER = ("#0e0c2c", "#241e5c", "#403c98", "#6c6cd0", "#a8b0ff")
_STONE = ("#c0bce0", "#8884b4", "#645c94")
_TOADSTOOLS = ((-66, 48, "#f0444a"), (-48, 26, "#ffae4a"), (68, 38, "#b060f0"), (52, 22, "#f0444a"))
_ROOTS = (("-60,-134 -74,-108 -60,-84 -46,-66 -56,-40", 10), ("62,-134 76,-100 68,-66 78,-34 70,0", 9),
          ("-24,-108 -27,-97 -21,-86", 5), ("10,-108 14,-100 10,-92", 4))
_COPPER = ("#f0a060", "#c8683c", "#904038")


def _braid(rng: Random, colours: Ramp, strands: int, girth: float) -> Svg:
    """Boughs that wind round each other along the arch."""
    body = ""
    for strand in range(strands):
        offsets = [[9 * polar(1, index * 34 + strand * 360 / strands)[1]] for index in range(len(SPINE))]
        course = SPINE + normals(SPINE) * offsets
        fibres = "".join(stroke(moved(course[start:start + 5], rng.uniform(-3, 3)), 1.4,
                                rng.choice((colours[0], INK)), 0.45) for start in range(len(SPINE) - 4))
        body += form(rng, ribbon(course, (1.5 * girth, girth, girth, girth, 1.5 * girth), 2), colours,
                     Finish(ink=1.2, depth=2.5), fibres)
    return body


def _egg(rng: Random, x: float, y: float, size: float, shell: str) -> Svg:
    spots = "".join(fill(disc(1.7, dx, dy), "#2fb5b0") for dx, dy in ((-3, 2), (2, -4), (4, 4)))
    egg = form(rng, loop("0,-10 6,-5 8,3 0,10 -8,3 -6,-5"), (WHITE, shell), _SMALL, spots)
    return place(egg, x, y, rng.uniform(-15, 15), size)


def classic(rng: Random) -> Svg:
    """Living boughs, with the bull's horns and the forest's toadstools."""
    horn = ribbon("52,-140 76,-142 88,-160 80,-186", (24, 22, 13, 0))
    body = _braid(rng, OAK, 3, 14)
    for x, y in SPINE[3:-3:2]:
        outward = rng.uniform(-70, 40) if x > 0 else rng.uniform(140, 250)
        body += leaf(x * 1.1, y, rng.uniform(15, 21), outward, FOLIAGE, rng.uniform(0.6, 0.85), 1.3, 0.55)
    for side in SIDES:
        body += form(rng, moved(horn, scale=(side, 1)), ("#e0a868", CREAM, CREAM), _SOLID)
    for x, height, colour in _TOADSTOOLS:
        body += toadstool(rng, x, 5, height, colour, glow=0)
    return body


def _nest(rng: Random) -> Svg:
    eggs = _egg(rng, -8, -20, 1, "#a8e0f0") + _egg(rng, 8, -19, 1, "#a8e0f0")
    body = eggs + form(rng, loop("-24,-16! 0,-14 24,-16! 16,0 -16,0"), OAK, _SMALL)
    for _ in range(30):
        x, y = rng.uniform(-12, 12), rng.uniform(-15, -2)
        body += stroke([(x - 14, y + rng.uniform(-5, 2)), (x, y + 1), (x + 14, y + rng.uniform(-5, 2))], 1.8,
                       rng.choice(("#f0c878", "#c89050", "#50283a")))
    return body


def ravens(rng: Random) -> Svg:
    """Wicker, with a pair of wings and a nest."""
    wing = "".join(leaf(50, -128, length, angle, _FEATHER, value, 0.62, 0.6) for length, angle, value in
                   ((34, 52, 0.5), (38, 26, 0.56), (41, 0, 0.62), (47, -28, 0.7), (60, -54, 0.78)))
    charms = "".join(leaf(x, y, 30, 90 - x / 3, _FEATHER, 0.7, 0.7, 0.7)
                     for x, y in ((-60, -78), (62, -84), (-62, -46)))
    return (_braid(rng, ("#d8b078", "#a07858", "#70505a"), 5, 7) + charms + wing + place(wing, scale=(-1, 1))
            + place(_nest(rng), 58, 6, scale=1.1))


def _cobweb() -> Svg:
    """A quarter of a web, from its corner at the origin."""
    spokes = "".join(pen([(0, 0), polar(42, angle)], 0.9, WHITE, 0.9) for angle in spread(0, 90, 5))
    return spokes + "".join(pen(arc(radius, radius, 0, 90, 5), 0.8, WHITE, 0.85) for radius in (13, 24, 35))


def haunt(rng: Random) -> Svg:
    """A crypt's doorway, with cobwebs, candles and a gravestone."""
    body = place(_cobweb(), -44, -102, -14) + place(_cobweb(), 46, -98, 100, 0.7)
    for start in range(0, len(SPINE) - 1, 3):
        block = ribbon(SPINE[start:start + 4], (rng.uniform(22, 30),), 2)
        x, y = SPINE[start + 1]
        marks = (fill(blob(rng, x - 6, y + 3, 7, 4, 0.4), "#58a888", 0.6)
                 + stroke([(x + 12, y - 8), (x + 3, y - 4), (x + 2, y + 3)], 1.4, INK, 0.6))
        body += form(rng, block, _STONE, _SOLID, marks)
    skull = fill(disc(7, y=-28), CREAM) + fill(moved(slab(8, 7, 1), y=-21), CREAM)
    skull += "".join(fill(disc(2.1, side * 3, -27.5), INK) for side in SIDES)
    body += place(form(rng, loop("-17,0! -17,-30 0,-45 17,-30 17,0!"), _STONE[1:], _SOLID, skull), -62, 7, -8)
    for x, height in (57, 24), (70, 15):
        body += form(rng, moved(slab(9, height, 2), x, 6 - height / 2), (WHITE, "#e0c8a8"), _SMALL)
        flame = moved(loop("0,-13! 4,-4 0,0 -4,-4"), x, 5 - height)
        body += form(rng, flame, ("#60f0b0", WHITE), Finish(ink=0.6))
    return body


def _gear(rng: Random, x: float, y: float, radius: float, colours: Ramp) -> Svg:
    hub = trace(disc(0.52 * radius), 1.4, INK, 0.5) + nail(0, 0, 0.2 * radius)
    return place(form(rng, cog(round(radius / 2.4), radius), colours, _SMALL, hub), x, y)


def smoke(rng: Random) -> Svg:
    """Riveted pipework, with gears and a pressure gauge."""
    body = _gear(rng, -66, -118, 24, _COPPER) + _gear(rng, 68, -122, 20, BRASS)
    body += _gear(rng, 72, -92, 14, _COPPER)
    shine = pen(moved(SPINE, -5, -3), 3.5, WHITE, 0.6)
    body += form(rng, ribbon(SPINE, (24,), 2), (*BRASS[1:], _COPPER[1]), _SOLID, shine)
    for index, turn in (1, 0), (7, 8), (25, -8), (31, 0):
        collar = form(rng, slab(32, 12, 3), ("#78d8c8", "#287888"), _SMALL)
        body += place(collar + nail(-9, 0, 1.8) + nail(9, 0, 1.8), SPINE[index, 0], SPINE[index, 1], turn)
    ticks = "".join(pen([polar(7, angle), polar(9, angle)], 1, INK) for angle in spread(150, 390, 7))
    gauge = form(rng, disc(14), BRASS, _SMALL) + form(rng, disc(10), (WHITE, CREAM), Finish(0.6), ticks)
    return body + place(gauge + pen("0,0 5,-5", 1.8, "#e8344a"), -60, -46) + _gear(rng, 64, -32, 18, _COPPER)


def _timber(rng: Random, length: float, x: float, y: float, turn: float) -> Svg:
    outline = moved(slab(length, 21, 3), x, y, turn)
    return form(rng, outline, ("#e0a060", *OAK[:2]), _SOLID, place(grain(rng, length, 21, OAK), x, y, turn))


def burrow(rng: Random) -> Svg:
    """A mine's mouth: props in a bank of earth, with roots, a lantern and a rescued egg."""
    stones = "".join(form(rng, blob(rng, x * 1.25, y, 6, 4), _STONE, _SMALL) for x, y in SPINE[1::2])
    body = form(rng, ribbon(moved(SPINE, scale=1.1), (42, 30, 30, 30, 42), 2), ("#8a5c4c", "#583848"), _SOLID,
                stones)
    body += "".join(_timber(rng, 122, side * 50, -57, 90 - side * 3) for side in SIDES)
    body += _timber(rng, 142, 0, -116, -1.5) + nail(-48, -115) + nail(48, -117)
    for root, girth in _ROOTS:
        body += form(rng, ribbon(root, (girth, 0.75 * girth, 1)), ("#f0c888", "#b87848"), _SMALL)
    lantern = (pen("0,-22 0,-10", 1.6, INK) + form(rng, oval(0, 0, 8, 10), (WHITE, "#ffc040"), Finish(1))
               + "".join(form(rng, moved(slab(13, 4, 1.5), y=y), _COPPER, Finish(1)) for y in (-10, 10)))
    return body + place(lantern, 44, -84) + _egg(rng, -64, -8, 1.5, CREAM)

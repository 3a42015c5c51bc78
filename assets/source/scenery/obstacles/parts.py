"""The parts from which the giant mushrooms and plants are put together."""

from collections.abc import Sequence
from random import Random

import numpy as np

from kit.brush import Finish, form
from kit.colour import CREAM, GOLD, LEAF, TEAL, WHITE, Ramp, blend, tone
from kit.curves import (Knots, Point, Points, blob, line, loop, moved, normals, oval, polar, ribbon, spread,
                        sunflower)
from kit.plants import BLADE, clover, tuft
from kit.svg import Svg, dry_brushed, fill, halo, place, stroke

INKED = Finish(ink=1.5)
FINE = Finish(ink=0.8)
GREEN = ("#b4dc68", "#4fa058", "#26685a")

_GROUND_SHADE = "#1a3448"


def solid(depth: float, grain: float | Point = 90, shade: str = Finish.shade) -> Finish:
    """The finish of a large part: heavy ink, brushwork, a core shadow and a rim light."""
    return Finish(ink=1.9, depth=depth, shade=shade, rim=0.65, dabs=1.1, grain=grain)


def mound(rng: Random) -> Svg:
    """The hummock of moss that shows the player how much ground an obstacle blocks."""
    body = fill(oval(0, 6, 42, 20), LEAF[1])
    body += "".join(tuft(rng, x, -2, rng.uniform(19, 25), 0.58) for x in (-30, -20, 22, 30))
    for across, down in sorted(sunflower(64), key=lambda seat: seat[1]):
        cushion = blob(rng, across * 37, 4 + down * 17, rng.uniform(5.5, 8), rng.uniform(3.5, 5), 0.22)
        value = 0.65 - across * 0.1 - max(down, 0) * 0.06 + rng.uniform(-0.04, 0.04)
        body += fill(moved(cushion, 0.5, 1.8), tone(LEAF, value - 0.3)) + fill(cushion, tone(LEAF, value))
    return body + halo(4, 5, 42, LEAF[0], 0.8, 0.42)


def _pebble(rng: Random, x: float, y: float, radius: float) -> Svg:
    top = fill(blob(rng, x - radius * 0.2, y - radius * 0.35, radius * 0.7, radius * 0.35), "#d0c4d8", 0.7)
    return form(rng, blob(rng, x, y, radius, radius * 0.7), ("#9890b0", "#504874"), FINE, top)


def fringe(rng: Random) -> Svg:
    """Grass, clover and pebbles that hide where a stem enters its mound."""
    body = ""
    for x in sorted(spread(-32, 32, 10), key=abs, reverse=True):
        y = 16 - (x / 32) ** 2 * 4 + rng.uniform(-1, 1)
        body += (tuft(rng, x + 1, y, rng.uniform(13, 20), 0.46, blades=5)
                 + tuft(rng, x, y + 1, rng.uniform(9, 15), 0.7 - x / 300, blades=4))
    side = rng.choice((-1, 1))
    body += _pebble(rng, side * rng.uniform(14, 20), 20, 5.5) + _pebble(rng, side * 8, 23, 3.2)
    return body + "".join(clover(rng, -side * x, y, 5.5, TEAL, 0.68) for x, y in ((24, 18), (13, 22)))


def stem(rng: Random, spine: Knots, widths: Sequence[float], colours: Ramp, details: Svg = "") -> Svg:
    """A fibrous stalk, from its root up. Its colours run from its top down."""
    middle = line(spine, 5)
    width = np.interp(np.linspace(0, 1, len(middle)), np.linspace(0, 1, len(widths)), widths)
    across = normals(middle) * width[:, None] / 2
    fibres = ""
    for _ in range(int(max(widths) * 0.8)):
        start = rng.randrange(len(middle) - 4)
        fibre = (middle + across * rng.uniform(-0.9, 0.9))[start:start + 7:2]
        colour = rng.choice(("#fff6dc", blend(colours[-1], "#5a2a60", 0.4), colours[-1]))
        fibres += stroke(fibre, rng.uniform(0.7, 2), colour, rng.uniform(0.25, 0.6))
    root = halo(middle[0, 0], middle[0, 1] + 6, widths[0] * 1.1, _GROUND_SHADE, 0.85, 0.7)
    finish = Finish(ink=1.7, depth=min(widths) * 0.3, rim=0.55 if min(widths) > 8 else 0)
    return form(rng, ribbon(spine, widths, 10), colours, finish, fibres + details + root)


def gills(rng: Random, outline: Knots, hub: Point, colours: Ramp, crease: str) -> Svg:
    """The underside of a cap, lit from within."""
    edge = loop(outline)
    blades = halo(*hub, float(np.ptp(edge[:, 0])) * 0.55, WHITE, 0.9, 0.4)
    for tip in loop(outline, 6):
        spine = np.array([hub, (tip + hub) / 2 - (0, 4), tip + (tip - hub) * 0.15])
        blades += stroke(spine, rng.uniform(1.2, 2.3), crease, 0.7)
    return form(rng, edge, colours, Finish(ink=1.8), blades)


def wart(rng: Random, x: float, y: float, radius: float, turn: float, colour: str, shadow: str) -> Svg:
    outline = blob(rng, x, y, radius, radius * 0.62, 0.16, turn)
    return (fill(moved(outline, 1, 2.1), shadow, 0.65)
            + form(rng, outline, (colour, colour, blend(colour, shadow, 0.3)), Finish(ink=0.5)))


def freckles(rng: Random, outline: Points, count: int, colours: Ramp) -> Svg:
    (left, top), (right, bottom) = outline.min(axis=0), outline.max(axis=0)
    sizes = [rng.uniform(0.8, 2.1) for _ in range(count)]
    return "".join(fill(blob(rng, rng.uniform(left, right), rng.uniform(top, bottom), size, size * 0.75),
                        rng.choice(colours), 0.6) for size in sizes)


def gloss(spine: Knots, width: float, colour: str = CREAM) -> Svg:
    return dry_brushed(stroke(spine, width, colour, 0.35)) + stroke(spine, width * 0.35, colour, 0.8)


def bead(rng: Random, x: float, y: float, radius: float, colour: str = GOLD) -> Svg:
    """A drop of light."""
    drop = blob(rng, x, y, radius, radius * 1.2, 0.05)
    return halo(x, y, radius * 4.5, colour, 0.8) + fill(drop, blend(colour, WHITE, 0.75))


def broad_leaf(rng: Random, x: float, y: float, length: float, angle: float, colours: Ramp = GREEN,
               plump: float = 1.1) -> Svg:
    """An inked leaf, to stand beside the heavy outlines of a large plant."""
    size = (length, length * plump)
    pale = blend(colours[0], CREAM, 0.4)
    veins = fill(moved(BLADE[16:], scale=size), colours[-1], 0.4)
    veins += halo(0, 0, length * 0.7, LEAF[1], 0.8)
    veins += stroke(moved(line("0,0 .5,-.02 1,-.06", 1), scale=size), length / 26, pale, 0.85)
    for along in (0.16, 0.34, 0.52, 0.68):
        for side in (-1, 1):
            vein = line([(along, -0.02), (along + 0.07, side * 0.1 - 0.02),
                         (along + 0.19, side * 0.2 - 0.02)], 1)
            veins += stroke(moved(vein, scale=size), length / 50, pale, 0.55)
    body = form(rng, moved(BLADE, scale=size), colours, Finish(ink=1.3, dabs=1.2, grain=-30), veins)
    return place(body, x, y, angle, (1, -1 if polar(1, angle)[0] < 0 else 1))


def rosette(rng: Random, length: float, colours: Ramp = GREEN) -> Svg:
    """Leaves that spread from the foot of a plant and give it the bulk that a mushroom has in its stem."""
    fan = ((-114, 1.1), (-60, 1), (-150, 1), (-26, 1.05))
    return "".join(broad_leaf(rng, 0, 9, length * share, angle + rng.uniform(-6, 6), colours, 0.9)
                   for angle, share in fan)

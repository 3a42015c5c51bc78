"""The plants that the owlbear brushes past. Each is a function of how far its rustle has gone."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

from glade.layout import BLUE_FOLIAGE, FOLIAGE, GRASS
from interface.relief import inked
from kit.atlas import Clip, Frame, write_sheet
from kit.brush import Finish, form, paint
from kit.colour import CREAM, WHITE, Ramp, tone
from kit.curves import Points, line, loop, moved, oval, ribbon, spread
from kit.motion import cycle, keyed, wave
from kit.plants import clump, flower, leaf, tuft
from kit.svg import Canvas, Svg, fill, place, stroke

Plant = Callable[[Random, float], Svg]

_CANVAS = Canvas(-96, -156, 192, 172)
_DENSITY = 1.2  # Enough for foliage, and the rustles take many frames.
_THIN = Finish(ink=0.7)
_BOUGHS = ((0, -66, 38, 0.76), (-28, -39, 33, 0.64), (29, -40, 32, 0.5), (0, -30, 32, 0.56))
"""The centre, radius and value of each clump of a bush, back to front."""
_PETAL = loop("3,0 13,-5.5 23,0 13,5.5")
_BELL = loop("0,0 7,4 8,13 12,19! 5,18! 0,22! -5,18! -12,19! -8,13 -7,4")


def _swing(phase: float, lag: float = 0) -> float:
    """From -1 to 1: two swings that start and end at rest."""
    return keyed(phase, {0: 0, 0.14: 1, 0.5: 0.5, 1: 0}) * wave(2 * phase, lag)


def _stem(x: float, height: float, splay: float, swing: float) -> Points:
    """Its foot stays put, and it bends more toward its tip."""
    drift = splay + 0.17 * height * swing
    return line([(x, 0), (x + 0.25 * drift, -0.55 * height), (x + drift, 0.25 * abs(drift) - height)], 3)


def _berries(rng: Random, x: float, y: float) -> Svg:
    return "".join(form(rng, oval(x + dx, y + dy, 4, 4), ("#ff7a70", "#d02050"), _THIN,
                        fill(oval(x + dx - 1.2, y + dy - 1.4, 1.3, 1.1), WHITE))
                   for dx, dy in ((-3.6, 0), (3.6, 1), (0, 6)))


def _blossom(rng: Random, x: float, y: float) -> Svg:
    return flower(rng, x, y, rng.uniform(3.6, 4.8), "#ffc0e0")


def _bush(ramp: Ramp, size: float, fruit: Callable[[Random, float, float], Svg], rng: Random,
          phase: float) -> Svg:
    body = ""
    for x, y, radius, value in _BOUGHS:
        swing = _swing(phase, x / 500 - y / 900)
        foliage = clump(rng, 0, 0, radius, ramp, value, 18)
        foliage += "".join(fruit(rng, dx + rng.uniform(-5, 5), rng.uniform(-18, 4)) for dx in (-14, 13))
        body += place(foliage, x - y * 0.22 * swing, y, 13 * swing)
    return place(body, scale=size)


def _daisy(rng: Random) -> Svg:
    petals = "".join(form(rng, moved(_PETAL, turn=turn), (WHITE, CREAM, "#e0c8e8"), _THIN)
                     for turn in range(0, 360, 36))
    return petals + form(rng, oval(0, 0, 8, 8), ("#ffe860", "#f08a28"), Finish(ink=0.8, depth=2))


def _bells(rng: Random) -> Svg:
    shine = stroke("-3,4 -4.5,10 -6,16", 2.2, WHITE, 0.7)
    return "".join(place(form(rng, _BELL, ("#7a58e0", "#a890ff", "#e0c8ff"), _THIN, shine), x, y, turn, size)
                   for x, y, turn, size in ((-2, 24, 42, 1), (2, 12, -44, 0.95), (-1, -1, 36, 0.8),
                                            (0, -9, -34, 0.62)))


def _flowering(head: Callable[[Random], Svg], height: float, rng: Random, phase: float) -> Svg:
    body = ""
    for side, share in (0.1, 1), (-1, 0.76), (1, 0.62):
        swing = _swing(phase, 0.1 * side)
        stem = _stem(5 * side, height * share, 28 * side, swing)
        body += fill(ribbon(stem, (4.5, 3)), FOLIAGE[3])
        body += place(head(rng), stem[-1, 0], stem[-1, 1], 14 * side + 22 * swing, (1, 0.92))
    for angle, length, value in (-118, 44, 0.5), (-62, 46, 0.55), (-152, 42, 0.72), (-26, 42, 0.64):
        body += leaf(0, -2, length, angle + 9 * _swing(phase, angle / 900), FOLIAGE, value, 0.9, 0.3)
    return body


def _tall_grass(ramp: Ramp, height: float, ears: Ramp, rng: Random, phase: float) -> Svg:
    body = ""
    for side in -0.7, 0.1, 0.8:
        swing = _swing(phase, 0.08 + 0.1 * side)
        stem = _stem(8 * side, height * (1 - 0.2 * abs(side)), 26 * side, swing)
        ear = form(rng, loop("0,4! -5,-6 -4,-17 0,-25! 4,-17 5,-6"), ears, Finish(ink=0.5, depth=2))
        body += fill(ribbon(stem, (3, 1.6)), ramp[3])
        body += place(ear, stem[-1, 0], stem[-1, 1], 24 * side + 20 * swing)
    for reach, value, count in (0.92, 0.5, 8), (0.68, 0.66, 7), (0.42, 0.8, 6):
        for side in sorted(spread(-1, 1, count), key=abs, reverse=True):
            length = height * reach * rng.uniform(0.85, 1.1) * math.cos(0.7 * side)
            spine = _stem(17 * side, length, 36 * side, _swing(phase, 0.12 * side))
            colours = (tone(ramp, value + 0.2), tone(ramp, value - 0.2))
            body += form(rng, ribbon(spine, (7, 10, 8, 0), 2), colours, Finish(ink=0.3))
    return body


PLANTS: tuple[Plant, ...] = (
    partial(_bush, FOLIAGE, 1.08, _berries),
    partial(_bush, BLUE_FOLIAGE, 0.92, _blossom),
    partial(_flowering, _daisy, 108),
    partial(_flowering, _bells, 124),
    partial(_tall_grass, GRASS, 88, ("#fff6c8", "#e8a848")),
    partial(_tall_grass, BLUE_FOLIAGE, 68, ("#ffe0f0", "#f080b0")),
)


def plant(look: int, phase: float) -> Frame:
    rng = Random(look)
    body = PLANTS[look](rng, phase) + "".join(tuft(rng, x, 2, 13, 0.62, GRASS) for x in (-15, 15, 0))
    return inked(paint(rng, body, _CANVAS, 0.55), 1)


def bake(assets: Path) -> None:
    write_sheet(assets, "glade_plants", {
        f"glade/plant/{look}": Clip(cycle(partial(plant, look), 12), seconds=0.6)
        for look in range(len(PLANTS))
    }, density=_DENSITY)

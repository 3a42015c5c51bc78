"""Drawings that dress a room. None may look solid, deadly or worth collecting."""

from random import Random

import numpy as np

from burrow.materials import AMETHYST, BARK, WOOD, crystals, root, stone, taproot, timber
from burrow.terrains import CRYSTAL, EARTH
from interface.shapes import pen
from interface.wood import nail
from kit.brush import Finish, form
from kit.colour import INK, LEAF, WHITE, Ramp, tone
from kit.curves import line, loop, moved, oval, polar, ribbon, spread
from kit.plants import fern, toadstool, tuft
from kit.svg import Svg, blurred, faded, fill, halo, place, stroke

LANTERN_GLOW = 96
_DIM_WOOD = ("#584050", "#463044", "#34243c")


def lantern(rng: Random, drop: float) -> Svg:
    """It hangs from the origin, with its flame `drop` below."""
    finish = Finish(1.1, depth=1.5)
    bars = "".join(stroke([(x * 0.6, -18), (x, 0), (x * 0.6, 18)], 1.8, "#6c3830") for x in (-6, 6))
    lamp = form(rng, loop("-8,-12! 8,-12! 12,2 7,14! -7,14! -12,2"), ("#ffd050", "#fff6c0", "#ffa030"),
                Finish(1.2), halo(0, 2, 13, WHITE) + bars)
    lamp += form(rng, loop("-15,-10! -8,-18 0,-22 8,-18 15,-10! 0,-11"), WOOD[1:], finish)
    lamp += form(rng, loop("-9,13! 9,13! 5,18! -5,18!"), WOOD[1:], finish)
    cord = pen(np.array([(0, 0), (0, drop - 20)]), 1.5, "#94684c")
    return cord + place(halo(0, 0, LANTERN_GLOW, "#ffa040", 0.62) + lamp + halo(0, 1, 36, "#ffe090", 0.55),
                        y=drop)


def sprawl(rng: Random, spine: str) -> Svg:
    """A great root, for laying over the ground."""
    shadow = blurred(fill(moved(ribbon(spine, (2, 22, 22, 16, 2)), 1, 5), INK, 0.55), 2.5)
    return shadow + taproot(rng, spine, 19, ("#946044", "#643a38"))


def rootlets(rng: Random, length: float) -> Svg:
    body = ""
    for x in spread(-22, 22, 5):
        reach = length * rng.uniform(0.5, 1)
        strand = [(x + rng.uniform(-1, 1) * reach / 15, y) for y in spread(-4, reach, 5)]
        body += root(rng, strand, (4.5, 2.4, 1.4, 0.3), (BARK[1], "#845848"), 0.7)
    return body


def ferns(ramp: Ramp) -> Svg:
    fronds = ((36, -38, -1), (38, 36, 1), (50, -8, -1), (54, 4, 1))
    return "".join(fern(0, 2, height, lean, ramp, 0.6, bend) for height, lean, bend in fronds)


def mushrooms(rng: Random, colour: str) -> Svg:
    cluster = "".join(toadstool(rng, x, 1, height, colour, 0.3)
                      for x, height in ((0, 31), (-16, 18), (15, 22)))
    return halo(0, -16, 62, colour, 0.45) + cluster


def geode(rng: Random, ramp: Ramp = AMETHYST) -> Svg:
    rubble = "".join(stone(rng, (x, -1), (8, 5), CRYSTAL.rock, 0.45, 0.12) for x in (-14, 13, 0))
    return halo(0, -18, 62, ramp[2], 0.5) + crystals((0, 0), 42, ramp, 0.52) + rubble


def reeds(rng: Random) -> Svg:
    body = ""
    for x in spread(-13, 13, 4):
        top, lean = rng.uniform(-80, -52), x * 0.6
        body += pen(line([(x, 0), (x + lean * 0.3, top / 2), (x + lean, top)]), 1.6, LEAF[3])
        body += form(rng, oval(x + lean, top + 6, 2.6, 8, lean), BARK, Finish(0.8))
    return body + tuft(rng, 0, 0, 36, 0.5, blades=8)


def cobweb() -> Svg:
    """It fills a corner whose walls run right and down from the origin."""
    angles = spread(2, 88, 5)
    threads = [np.array([(0, 0), polar(74, angle)]) for angle in angles]
    threads += [line([polar(radius, first), polar(radius * 0.88, (first + last) / 2), polar(radius, last)])
                for radius in spread(16, 66, 5) for first, last in zip(angles, angles[1:])]
    return faded("".join(pen(thread, 0.9, "#d8d0f0") for thread in threads), 0.45)


def icicles(rng: Random) -> Svg:
    """Faint and round at the tip, unlike thorns."""
    body = ""
    for x in spread(-24, 24, 7):
        drop = rng.uniform(10, 34)
        outline = loop(f"-5,-2! 5,-2! 2.4,{drop / 2} 1.6,{drop} -1.6,{drop} -2.4,{drop / 2}")
        shine = stroke([(-2, 0), (-1, drop / 2), (-0.5, drop)], 1.2, WHITE, 0.7)
        body += place(form(rng, outline, CRYSTAL.turf[1:3], Finish(0), shine), x)
    return faded(body, 0.7)


def grass(rng: Random, ramp: Ramp) -> Svg:
    return "".join(tuft(rng, x, 1, height, 0.66, ramp) for x, height in ((-18, 10), (17, 12), (-2, 17)))


def fossil(rng: Random) -> Svg:
    """An ammonite, about the origin."""
    chambers = ""
    for step in range(30):
        radius = 1.8 * 1.08**step
        chamber = oval(*polar(radius, step * 24), radius * 0.42, radius * 0.3, step * 24)
        chambers += form(rng, chamber, ("#b89880", tone(EARTH.rock, 0.45)), Finish(0.7))
    return faded(chambers, 0.7)


def sign(rng: Random) -> Svg:
    arrow = loop("-24,-9! 8,-9! 8,-15! 26,0! 8,15! 8,9! -24,9! -20,0!")
    fibres = "".join(stroke([(-22, y), (-4, y + 1), (16, y)], 1.2, WOOD[2], 0.6) for y in (-5, 0, 5))
    board = form(rng, arrow, WOOD, Finish(1.2, depth=2), fibres) + nail(-2, 0, 1.6)
    return timber(rng, (-2, -24), (52, 7), 90, BARK) + place(board, y=-37, turn=-4)


def pit_prop(rng: Random, height: float) -> Svg:
    braces = "".join(timber(rng, (side * 17, 22 - height), (54, 9), -side * 48, _DIM_WOOD)
                     for side in (-1, 1))
    return faded(braces + timber(rng, (0, -height / 2), (height + 8, 16), 90, _DIM_WOOD), 0.7)

"""The stonework of the ruined garden, and the bare rock of the ridge."""

from random import Random

import numpy as np

from interface.shapes import arc
from kit.brush import Finish, form
from kit.colour import LEAF, Ramp, tone
from kit.curves import Points, bounds, loop, moved, polar, spread
from kit.plants import clump, flower, tuft
from kit.svg import Svg, fill, place, stroke, trace
from regions.palettes import GRANITE, MOSS
from regions.parts.growth import ivy, skirt
from regions.parts.marks import contact, drape, outlined
from regions.parts.stone import block, course, rock, weathering

LIMESTONE = ("#302444", "#64506c", "#9c8490", "#d0b8a8", "#f8ecd0")

_ROSE = "#ff6880"


def box(left: float, top: float, right: float, bottom: float) -> Points:
    return bounds(np.array([(left, top), (right, bottom)]))


def tile(rng: Random, corners: Points, ramp: Ramp, value: float) -> Svg:
    """A worn slab that lies flush with the ground, so it has a joint but no ink."""
    along = np.roll(corners, -1, axis=0) - corners
    face = np.hstack([corners + along * rng.uniform(0.06, 0.16), corners + along * 0.9]).reshape(-1, 2)
    face = (face - face.mean(axis=0)) * 0.93 + face.mean(axis=0)
    (left, top), (width, height) = corners.min(axis=0), np.ptp(corners, axis=0)
    lit = value + rng.uniform(-0.06, 0.06)
    return (trace(moved(face, 0.3, 1), 3, tone(ramp, value - 0.36), 0.75) + fill(face, tone(ramp, lit + 0.13))
            + fill(moved(face, 0.6, 1.4), tone(ramp, lit))
            + weathering(rng, left + width / 4, top + height / 4, width / 2, height / 2, ramp))


def flagstones(rng: Random) -> Svg:
    """On a grid of 56 by 30, so that pieces laid over each other still agree."""
    body = ""
    for row in range(-3, 3):
        for column in range(-3, 3):
            x, y = column * 56 + row % 2 * 28 - 14, row * 30
            if ((x + 28) / 165) ** 2 + ((y + 15) / 100) ** 2 < rng.uniform(0.7, 1.1):
                body += tile(rng, box(x, y, x + 56, y + 30), LIMESTONE, 0.56)
                body += tuft(rng, x, y + 3, 8, 0.62) if rng.random() < 0.25 else ""
    return body


def mosaic(rng: Random) -> Svg:
    """A sun in rings of tiles, some of which are lost."""
    gold, blue = ("#503040", "#a06848", "#e0b060"), ("#203050", "#3c7888", "#80c0b8")
    body = ""
    for ring, (count, ramps) in enumerate(((8, (gold,)), (16, (gold, LIMESTONE)), (24, (blue, blue, gold)),
                                           (26, (LIMESTONE,)))):
        inner, outer, step = 4 + ring * 34, 38 + ring * 34, 360 / count
        for index in range(count):
            corners = np.array([polar(reach, (index + turn) * step)
                                for reach, turn in ((inner, 0), (outer, 0), (outer, 1), (inner, 1))])
            if ring < 2 or rng.random() < 0.9:
                body += tile(rng, corners * (1, 0.56), ramps[index % len(ramps)], 0.6)
    return body


def _shaft(rng: Random, height: float, broken: bool) -> Svg:
    top = "14,-8! 6,2! -3,-14! -9,-6!" if broken else "14,0!"
    crown = moved(loop(f"{top} -15,0!", 1), y=-height)
    outline = np.vstack([np.linspace((17, -20), crown[0], 12), crown, np.linspace(crown[-1], (-17, -20), 12)])
    flutes = "".join(stroke([(x, -18), (x * 0.9, -height - 10)], 3.4, LIMESTONE[1], 0.55)
                     for x in spread(-11, 11, 4))
    return (form(rng, outline, LIMESTONE[:1:-1], Finish(1.5, 5, rim=0.4),
                 flutes + weathering(rng, -16, -height, 32, height, LIMESTONE))
            + block(rng, box(-22, -25, 22, -15), LIMESTONE, 0.7)
            + block(rng, box(-27, -16, 27, 4), LIMESTONE, 0.6))


def _rambler(rng: Random, spine: str) -> Svg:
    return ivy(rng, spine) + "".join(flower(rng, x + rng.uniform(-6, 6), y, 3.2, _ROSE)
                                     for x, y in loop(spine, 2)[:-1])


def broken_column(rng: Random) -> Svg:
    return (contact(38, 11) + _shaft(rng, 92, True) + _rambler(rng, "-22,0 0,-30 14,-52 -6,-72")
            + skirt(rng, 30, LEAF, 12, 13))


def arch(rng: Random) -> Svg:
    pier = _shaft(rng, 92, False) + block(rng, box(-24, -104, 24, -90), LIMESTONE, 0.7)
    body = contact(96, 12) + place(pier, -62) + place(pier, 62)
    for start in range(180, 360, 20):
        corners = [polar(44, start), polar(78, start), polar(78, start + 20), polar(44, start + 20)]
        body += block(rng, moved(np.array(corners), y=-103, scale=(1, 0.84)), LIMESTONE, 0.68)
    body += drape(rng, arc(78, 66, 180, 360) - (0, 103), 12, MOSS, (0.3, 0.9))
    return (body + _rambler(rng, "-84,0 -56,-40 -72,-90 -54,-140 -10,-160")
            + _rambler(rng, "50,-146 70,-110 58,-74") + skirt(rng, 92, LEAF, 14, 13))


def balustrade(rng: Random) -> Svg:
    baluster = loop("-6,0! -9,-10 -3,-24 -5,-32! 5,-32! 3,-24 9,-10 6,0!")
    body = contact(90, 9) + "".join(form(rng, moved(baluster, x, -18), LIMESTONE[:1:-1], Finish(1.1, 3))
                                    for x in (-42, -20, 2, 24, 68))
    body += course(rng, -60, 4, (48, 44, 48), LIMESTONE, 0.55, MOSS)
    body += block(rng, box(-60, -60, 36, -49), LIMESTONE, 0.72)
    body += block(rng, box(-84, -64, -54, 5), LIMESTONE, 0.62)
    urn = loop("-9,0! -4,-7 -15,-16 -18,-28! 18,-28! 15,-16 4,-7 9,0!")
    body += form(rng, moved(urn, -69, -64), LIMESTONE[:1:-1], Finish(1.3, 4))
    body += outlined(clump(rng, -69, -101, 20, LEAF, 0.62, 10))
    return body + "".join(flower(rng, rng.uniform(-86, -52), rng.uniform(-114, -94), 3, _ROSE)
                          for _ in range(7))


def crag(rng: Random) -> Svg:
    return (contact(92, 18) + rock(rng, -8, -8, 54, 132, GRANITE, 0.56, MOSS)
            + rock(rng, 46, 4, 40, 66, GRANITE, 0.5) + rock(rng, -50, 8, 34, 44, GRANITE, 0.56, MOSS)
            + skirt(rng, 82, LEAF, 22))


def bedrock(rng: Random) -> Svg:
    """Cracked slabs that barely break the turf."""
    body = ""
    for x, y, size in ((-34, -28, 36), (36, -24, 30), (-74, 2, 20), (0, 8, 42), (68, 10, 22), (-44, 34, 22),
                       (34, 40, 17)):
        corners = np.array([polar(size * rng.uniform(0.85, 1.15), angle + rng.uniform(-16, 16))
                            for angle in range(0, 360, 60)])
        body += tile(rng, moved(corners, x, y, scale=(1, 0.52)), GRANITE, 0.56)
    return body

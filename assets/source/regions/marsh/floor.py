"""What covers the marsh's floor, the mist over it, and the reeds in front of it."""

from functools import partial
from random import Random

from burrow.materials import timber
from kit.colour import CREAM, blend, tone
from kit.curves import blob, moved
from kit.plants import flower, toadstool, tuft
from kit.svg import Svg, blurred, fill, place, stroke
from regions.palettes import DRIFTWOOD, LAGOON, MARSH, MOSS, RUST, SEDGE
from regions.parts.distance import fringe
from regions.parts.growth import lily_pad, lotus, reeds
from regions.parts.marks import contact
from regions.parts.scatter import Bed, cushion, grassy, mossy
from regions.parts.stone import rock
from regions.parts.water import pool
from regions.parts.wood import bough

_SPHAGNUM = ("#16303a", "#344440", "#5c5c38", "#8c7c3c", "#c0a04c")


def sprinkle(rng: Random, value: float, lushness: float) -> Svg:
    if lushness > 0.7:
        return cushion(rng, 0, 0, SEDGE, value + min(lushness, 1.6) * 0.04, 0.85)
    if lushness < -1.1:  # Water seeps up.
        seep = fill(blob(rng, 0, 0, rng.uniform(8, 18), 3.4, 0.3), LAGOON[2], 0.6)
        return seep + (stroke("-7,1 7,1", 1.2, LAGOON[4], 0.3) if rng.random() < 0.4 else "")
    if rng.random() < 0.15:
        return (tuft(rng, 0, 1, 11, value - 0.12, SEDGE, 4)
                + tuft(rng, 0, 0, rng.uniform(6, 12), value + 0.1, SEDGE))
    return ""


def _lily_pond(rng: Random) -> Svg:
    """So choked with pads that it looks safe to walk on."""
    bed = Bed(rng, (128, 58), 0.15)
    return (pool(rng, (160, 80), value=0.4)
            + bed.strew(40, lambda x, y,
                        _: lily_pad(rng, x, y, rng.uniform(9, 21), rng.uniform(0.52, 0.66)), 0.45)
            + bed.strew(4, lambda x, y, _: lotus(rng, x, y, 13), 0.4)
            + Bed(rng, (165, 86), 0.1).strew(44, lambda x, y, _: tuft(rng, x, y, 12, 0.56, SEDGE), 0.04))


def _cotton_grass(rng: Random) -> Svg:
    def head(x: float, y: float, _depth: float) -> Svg:
        boll = blob(rng, x + 2, y - 14, 3.4, 2.6, 0.3)
        return (stroke([(x, y), (x + 2, y - 14)], 1.4, SEDGE[4]) + fill(moved(boll, 0.6, 1.2), LAGOON[3])
                + fill(boll, blend(CREAM, LAGOON[5], 0.5)))

    return grassy(rng, (120, 62), SEDGE, 0.52, 9) + Bed(rng, (110, 56)).strew(40, head)


def _boardwalk(rng: Random) -> Svg:
    bed = Bed(rng, (165, 66), 0.12)
    damp = [blend(colour, "#a89060", 0.2) for colour in DRIFTWOOD]
    body = "".join(timber(rng, (0, y), (296, 8), 0, damp[1:]) for y in (-22, 24))
    for x in range(-132, 140, 22):
        wood = [blend(colour, rng.choice((MOSS[1], RUST[2])), rng.uniform(0, 0.3))
                for colour in (damp[1], damp[0], damp[1])]
        body += timber(rng, (x, rng.uniform(-4, 4)), (rng.uniform(100, 112), 20), rng.uniform(88, 92), wood)
    return (bed.wash(MARSH.soil[0], 0.45) + place(body, turn=-9, scale=(1, 0.66))
            + bed.strew(50, lambda x, y, _: tuft(rng, x * 0.95, y * 0.75 - x / 7, 11, 0.56, SEDGE), 0.08))


def _marigolds(rng: Random) -> Svg:
    return "".join(lily_pad(rng, x, y, 10, 0.6) for x, y in ((-12, -2), (11, -3), (0, 4))) + "".join(
        flower(rng, x, y, 3.2, "#ffd850") for x, y in ((-10, -11), (3, -16), (12, -7)))


def _fringe(half_width: float, summit: float, rng: Random) -> Svg:
    grass = fringe(rng, half_width + 40, 22, summit, "#2c6c68",
                   lambda x, height: tuft(rng, x, 4, 20 + height * 22, 0.07, LAGOON))
    return fringe(rng, half_width, 9, summit, "#2c6c68",
                  lambda x, height: reeds(rng, x, 8, 22, height * 122, 0.14, 2, LAGOON)) + grass


def wisp(rng: Random) -> Svg:
    veils = "".join(stroke([(x - reach, y + 6), (x - reach / 3, y - 5), (x + reach / 3, y + 5),
                            (x + reach, y - 6)],
                           rng.uniform(20, 32), "#c0ecd8", 0.2)
                    for x, y,
                    reach in ((0, 0, 195), (-50, -22, 120), (55, 22, 130), (30, -8, 110), (-70, 12, 90)))
    return blurred(veils, 7)


PATCHES = (
    lambda rng: mossy(rng, (180, 98), SEDGE, 0.56),
    lambda rng: grassy(rng, (150, 76), SEDGE, 0.58, 15),
    _cotton_grass,
    lambda rng: mossy(rng, (130, 72), _SPHAGNUM, 0.5),
    _boardwalk,
    _lily_pond,
)
TUFTS = (
    lambda rng: tuft(rng, 0, 2, 32, 0.4, SEDGE, 9) + tuft(rng, 0, 4, 24, 0.7, SEDGE, 8),
    lambda rng: reeds(rng, 0, 2, 10, 46, 0.66, 2),
    lambda rng: (contact(22, 7, 2) + rock(rng, 4, 0, 16, 13, MARSH.rock, 0.45, MOSS)
                 + rock(rng, -15, 4, 8, 7, MARSH.rock, 0.45)),
    lambda rng: (toadstool(rng, 0, 0, 26, tone(MOSS, 0.95), 0.3) + toadstool(rng, -12, 4, 15, MOSS[4], 0.2)
                 + tuft(rng, 2, 6, 11, 0.6, SEDGE, 8)),
    _marigolds,
    lambda rng: (contact(26, 6, 2) + bough(rng, "0,-3 8,-14 7,-24", (6, 4, 2), DRIFTWOOD)
                 + bough(rng, "-26,2 -4,-4 26,-2", (10, 8, 4), DRIFTWOOD)
                 + tuft(rng, -14, 8, 11, 0.6, SEDGE)),
)
FRINGES = tuple(partial(_fringe, *shape) for shape in ((160, -0.8), (160, 0.8), (185, 0), (110, 0.2)))

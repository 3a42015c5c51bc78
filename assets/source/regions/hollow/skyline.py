"""The depths of the cave: pillars in a blue haze, stalactites, and a bank of rocks and crystals."""

from random import Random

from kit.brush import Finish, form
from kit.colour import blend
from kit.curves import ribbon, spread
from kit.svg import Svg, faded, fill, halo, place, stroke
from regions.palettes import FROST, HOLLOW, ICE, ROSE, SNOW, VIOLET
from regions.parts.crystal import cluster, drift, gem, icicles
from regions.parts.distance import band, mist, motes, rank
from regions.parts.stone import rock
from regions.tiling import along_skyline

_HAZE = "#78b8f0"


def _far_pillar(rng: Random, width: float, colour: str) -> Svg:
    """A stalactite and a stalagmite, which may have met."""
    waist = rng.uniform(-0.5, 0.5)
    shares = (2.6, 1.3, 0.7, waist, 0.6, 1.2, 2.4)
    spine = [(rng.uniform(-2, 2), y) for y in spread(-6, 130, 7)]
    return fill(ribbon(spine, [max(0, share) * width for share in shares]), colour)


def _pillar(rng: Random, width: float) -> Svg:
    spine = [(rng.uniform(-4, 4), y) for y in spread(-10, 166, 7)]
    outline = ribbon(spine, [share * width for share in (2.8, 1.7, 1.1, 0.9, 1.05, 1.4, 2.1)])
    ledges = ""
    for y in range(14, 150, 17):
        ledge = [(side * width * 1.4, y + rng.uniform(-4, 5) - side**2 * 9) for side in spread(-1, 1, 9)]
        ledges += stroke(ledge, 3.4, FROST[0], 0.5) + place(stroke(ledge, 2.6, SNOW[2], 0.35), y=-3)
    return form(rng, outline, (FROST[1], FROST[3], FROST[2]), Finish(1.4, width / 5, FROST[0], 0.5),
                ledges + halo(-width / 2, 120, 70, ROSE[2], 0.5))


def _stalactite(rng: Random) -> Svg:
    length = rng.choice((20, 26, 32, 44, 62)) * rng.uniform(0.85, 1.15)
    outline = ribbon([(0, -8), (rng.uniform(-2, 2), length / 2), (0, length)],
                     (30 + length / 3, 8 + length / 6, 0))
    return form(rng, outline, (FROST[0], FROST[1], FROST[3]), Finish(0.8, rim=0.35))


def _threads(rng: Random) -> Svg:
    """Glow-worms' lines."""
    length = rng.uniform(40, 84)
    return stroke([(0, 0), (0, length)], 1, ICE[3], 0.5) + "".join(
        halo(0, y, 6, ICE[3], 0.9) + halo(0, y, 2.4, ICE[4]) for y in spread(length / 2, length, 3))


def skyline(rng: Random) -> Svg:
    body = band(-2, 126, (FROST[1], "#4448a0", "#78a0e0")) + band(125, 170, (FROST[3], FROST[1]))
    body += rank(rng, 4, lambda: halo(0, 92, 220, rng.choice(("#c0f0ff", "#f0a8e8")), 0.7, 0.4), 220)
    body += rank(rng, 22, lambda: _far_pillar(rng, rng.uniform(10, 18), blend(FROST[3], _HAZE, 0.4)))
    body += rank(rng, 12, lambda: faded(gem(rng, 0, 128, rng.uniform(50, 96), rng.uniform(-26, 26),
                                            rng.choice((ICE, VIOLET)), 0.66), 0.5))
    body += (mist(rng, 112, 40, _HAZE, 0.45)
             + rank(rng, 9, lambda: _far_pillar(rng, rng.uniform(18, 30), "#403c88")))
    body += rank(rng, 26,
                 lambda: rock(rng, 0, rng.uniform(134, 142), rng.uniform(30, 44), rng.uniform(22, 50),
                              HOLLOW.rock, 0.42))
    body += mist(rng, 128, 36, _HAZE, 0.25) + mist(rng, 178, 26, FROST[0], 0.8)
    body += along_skyline((x, _pillar(rng, width)) for x, width in ((130, 52), (560, 34), (950, 60)))
    body += rank(rng, 16, lambda: _threads(rng)) + rank(rng, 44, lambda: _stalactite(rng))
    body += rank(rng, 6, lambda: faded(icicles(rng, "-18,-2 0,0 18,-2", 44, 1), 0.6))
    body += rank(rng, 11,
                 lambda: cluster(rng, 0, 158, rng.uniform(50, 92), rng.choice((VIOLET, ICE, ROSE)), 0.48))
    body += rank(rng, 28,
                 lambda: rock(rng, 0, rng.uniform(164, 174), rng.uniform(22, 36), rng.uniform(18, 36),
                              HOLLOW.rock, 0.4, SNOW if rng.random() < 0.6 else ()))
    body += rank(rng, 30, lambda: drift(rng, 0, rng.uniform(178, 184), rng.uniform(24, 44), 11, 0.26))
    body += rank(rng, 12, lambda: cluster(rng, 0, 180, rng.uniform(16, 28), rng.choice((VIOLET, ICE))))
    return body + mist(rng, 140, 60, FROST[2], 0.42) + motes(rng, 26, 40, 160, ICE[3])

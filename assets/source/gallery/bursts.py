"""What a shot leaves behind. Each is drawn about its centre, at a time that runs from 0 to 1."""

import math
from random import Random

import numpy as np

from gallery.hollow import FLAME, MINT
from kit.colour import CREAM, GOLD, INK, WHITE
from kit.curves import Point, Points, blob, loop, moved, oval, polar, ribbon, star
from kit.motion import keyed, wave
from kit.svg import Svg, clipped, faded, fill, gradient, halo, place, stroke, trace

_SMOKE_INK = "#4c3080"
_BUDS = ((0, 0.52), (62, 0.38), (112, 0.46), (180, 0.54), (245, 0.36), (298, 0.44))  # Angle and size.
_DART = loop("9,0! 25,-4.2! 30,0! 25,4.2!")
_VANE = loop("-11,0! -6,-4.6 1,-5.8! 2,-3.4! 4.4,-5.6! 11,-4.4 17,-1.5! 11,3 3,5! -.5,2.6! -1,5.2! -7,4", 4)


def _billow(rng: Random, at: Point, radius: float) -> list[Points]:
    """A round lobe, and the smaller ones that bud from it."""
    start = rng.uniform(0, 360)
    buds = [moved(blob(rng, *polar(radius * 0.64, start + turn), radius * size, radius * size, 0.03), *at)
            for turn, size in _BUDS]
    return [blob(rng, *at, radius * 0.8, radius * 0.8, 0.05), *buds]


def _smoke(billows: list[list[Points]]) -> Svg:
    """One bold line round all of it, and a lighter one round each billow."""
    body = "".join(trace(lobe, 6, _SMOKE_INK) for lobes in billows for lobe in lobes)
    for lobes in billows:
        middle = lobes[0].mean(axis=0)
        size = float(abs(lobes[0] - middle).max())
        light = "".join(fill((lobe - middle) * share + middle - size * shift, colour)
                        for share, shift, colour in ((0.96, 0.14, "#e4d4fc"), (0.72, 0.28, WHITE))
                        for lobe in lobes)
        body += "".join(trace(lobe, 2.4, "#8c6cc8") for lobe in lobes)
        body += "".join(fill(lobe, "#b49ce8") for lobe in lobes) + clipped(light, *lobes)
    return body


def puff(time: float) -> Svg:
    """A flash swells into a cloud, which opens into a ring and shrinks away."""
    rng, frame = Random(2), time * 8
    reach = keyed(frame, {0: 26, 1: 48, 2: 61, 4: 78, 7: 94})
    swell = keyed(frame, {0: 22, 1: 34, 2: 39, 3: 35, 5: 23, 7: 8})
    billows = [_billow(rng, polar(reach * rng.uniform(0.88, 1.04), angle + rng.uniform(-8, 8) + frame * 2),
                       swell * rng.uniform(0.72, 1.08) ** (1 + frame / 5)) for angle in range(-90, 270, 45)]
    if frame < 4:
        billows.append(_billow(rng, (0, -frame * 2), keyed(frame, {0: 30, 1: 48, 2: 48, 3: 26})))
    body = _smoke(billows)
    if frame < 2:
        flash = moved(star(9, 80, 44), turn=frame * 20, scale=1 + frame * 0.32)
        body = trace(flash, 5, _SMOKE_INK) + fill(flash, GOLD) + fill(flash * 0.8, CREAM) + body
    for angle in range(20, 360, 72) if 1 < frame < 7 else ():
        spark = moved(star(4, 12, 4.5), *polar(84 + frame * 3.5, angle), frame * 25, 1.3 - time * 1.1)
        body += trace(spark, 3, _SMOKE_INK) + fill(spark, GOLD)
    return body


def feather(time: float) -> Svg:
    facing = math.cos(math.tau * time)
    vane = moved(_VANE, scale=(1, math.copysign(0.45 + 0.65 * abs(facing), facing)))
    body = (trace(vane, 2, INK) + gradient(vane, ("#2c2460", "#4a4090", "#8894f4"), (1, 0))
            + stroke("-18,1.5 -6,0 13,-1", 2.6, INK) + stroke("-17,1.4 -6,0 12,-1", 1.2, "#d8d0f8"))
    return place(body, turn=360 * time + 20 * wave(2 * time))


def wisp(time: float) -> Svg:
    flame = FLAME.copy()
    flame[:, 0] += np.sin(math.tau * time + flame[:, 1] / 4) * (9 - flame[:, 1]) / 8
    core = moved(flame, y=1.5, scale=0.58)
    return halo(0, 1, 17, MINT, 1) + trace(flame, 1.4, "#20a898", 0.8) + fill(flame, MINT) + fill(core, WHITE)


def miss(time: float) -> Svg:
    radius, left = 24 - 17 * (1 - time) ** 2.2, 1 - time
    ring = oval(0, 0, radius, radius)
    return faded(trace(ring, 2.6 + 3.4 * left, _SMOKE_INK, 0.7) + trace(ring, 0.8 + 3 * left, CREAM),
                 min(1, left * 1.5))


def crosshair(kick: float) -> Svg:
    """`kick` is 0 at rest and 1 at the height of the recoil."""
    radius = 21 + 5 * kick
    first_arc = ribbon([polar(radius, angle) for angle in range(17, 74, 14)], (2.6, 4.6, 2.6))
    arcs = [moved(first_arc, turn=turn + 16 * kick) for turn in range(0, 360, 90)]
    darts = [moved(_DART + (6 * kick, 0), turn=turn) for turn in range(0, 360, 90)]
    body = "".join(trace(outline, 4, INK) for outline in arcs + darts)
    body += "".join(gradient(arc, (WHITE, CREAM)) for arc in arcs)
    return body + "".join(gradient(dart, (CREAM, GOLD, WHITE if kick > 0.5 else "#f8a030")) for dart in darts)

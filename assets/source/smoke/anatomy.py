"""The parts that make a machine into an animal."""

from collections.abc import Sequence

import numpy as np

from kit.colour import INK, WHITE
from kit.curves import Knots, Point, Points, line, oval, polar, ribbon, spread
from smoke.metals import BRASS, IVORY, Metal, alloy
from smoke.plate import Plate
from smoke.relief import Relief
from smoke.shapes import disc, evenly


def fin(art: Relief, root: Point, aim: float, fan: float, lengths: Sequence[float], web: Metal,
        ribs: Metal = BRASS) -> None:
    """A scalloped fan on ribs, one for each length."""
    def curve(*offsets: Points) -> Points:
        return line(np.array(offsets) + root)

    def bow(tip: Points) -> Points:
        return np.asarray(tip * 0.55 + tip[::-1] * (0.06, -0.06))

    base = np.zeros(2)
    angles = spread(aim - fan / 2, aim + fan / 2, len(lengths))
    tips = np.array([polar(length, angle) for length, angle in zip(lengths, angles)])
    for a, b in zip(tips, tips[1:]):
        panel = np.vstack([curve(base, bow(a), a), curve(a, (a + b) * 0.435, b), curve(b, bow(b), base)])
        art.plate(panel, web, 4, ink=0.6, shadow=0.5)
    rods = [ribbon(np.array([base, bow(tip), tip * 1.06]) + root, (2.8, 2.2, 0.8)) for tip in tips]
    art.plate(rods, ribs, ink=0.55, shadow=0.6)


def teeth(art: Relief, gum: Knots, lengths: Sequence[float], width: float, metal: Metal = IVORY) -> None:
    """On a gum that runs to the right, positive lengths point up. A length of 0 leaves a gap."""
    for root, normal, length in zip(*evenly(gum, len(lengths)), lengths):
        if size := abs(length):
            tip = normal * length
            spine = root + np.array([(0, 0), tip * 0.55 - (size * 0.07, 0), tip + (size * 0.12, 0)])
            art.plate(ribbon(spine, [(width + size * 0.13) * k for k in (1, 0.8, 0.05)]), metal, ink=0.7)


def eye(art: Relief, at: Point, radius: float, iris: str, gaze: float, pupil: float = 0.42,
        white: Metal = IVORY, rim: Metal = BRASS) -> Plate:
    """`gaze` runs from -1, hard left, to 1. Returns the eyeball, for a lid to lie on."""
    art.plate(oval(*at, radius * 1.2, radius * 1.26), rim)
    ball = art.plate(oval(*at, radius, radius * 1.06), alloy(white, (white[3],) * 5, 0.45), shadow=0)
    with art.hinged((0, 0), scale=radius * pupil, to=(at[0] + gaze * radius, at[1])):
        art.paint(oval(0, 0, 1.5, 1.7), INK, on=ball)
        art.paint(oval(0, 0.12, 1.28, 1.44), iris, on=ball)
        art.paint(oval(0, -0.16, 0.92, 1.1), INK, on=ball)
        art.paint([disc(-0.5, -0.7, 0.54), disc(0.6, 0.7, 0.24)], WHITE, on=ball)
    return ball


def tentacle(art: Relief, spine: Points, widths: Sequence[float], bands: int, metal: Metal,
             trim: Metal = BRASS) -> Plate:
    """A tapering limb in hooped segments."""
    limb = art.plate(ribbon(spine, widths), metal)
    points, across = evenly(spine, bands)
    local = np.interp(np.linspace(0, 1, bands), np.linspace(0, 1, len(widths)), widths)
    hoops = [ribbon(point + np.outer((-1, 1), normal) * (width / 2 + 0.6), [1.6 + width * 0.07] * 2)
             for point, normal, width in zip(points, across, local)]
    art.plate(hoops[1:], trim, 1, ink=0.5, shadow=0.6, on=limb)
    return limb

"""The open, lamplit door that marks a haven in every region."""

from random import Random

from kit.brush import Finish, form
from kit.colour import CREAM, GOLD, Ramp, blend
from kit.curves import loop, moved, oval
from kit.svg import Svg, clipped, fill, gradient, halo, stroke
from regions.palettes import AMBER
from regions.parts.scatter import flagstone
from regions.parts.wood import bough

ARCH = loop("-1,0! -1.02,-.48 -.66,-.87 0,-1 .66,-.87 1.02,-.48 1,0!")
_HEART = loop("0,7! -7,-1 -5,-6 0,-3! 5,-6 7,-1")


def lamplight(half_width: float, height: float) -> Svg:
    """A passage that brightens as it goes in. Its threshold is on the origin."""
    opening = ARCH * (half_width, height)
    inside = gradient(opening, (AMBER[1], AMBER[2], AMBER[2]))
    for share, colour in ((0.84, "#ffb040"), (0.66, GOLD), (0.48, "#fff0b0")):
        inside += fill(moved(opening, y=(share - 1) * 16, scale=share), colour)
    inside += fill(oval(0, 2, half_width, 10), "#ffe090") + halo(0, -height * 0.3, height * 0.55, "#fffef0")
    return clipped(inside, opening)


def doorway(rng: Random, half_width: float, height: float, wood: Ramp) -> Svg:
    frame = moved(ARCH[:49:8], scale=(half_width + 3, height + 3))
    lit = [blend(colour, GOLD, 0.25) for colour in wood]
    heart = form(rng, moved(_HEART, y=-height - 3, scale=1.3), ("#ff9090", "#e83858"), Finish(1.1),
                 stroke([(-6, -height - 6), (-3, -height - 8)], 2.4, CREAM))
    return (lamplight(half_width, height) + bough(rng, frame, (13, 9, 9, 9, 13), lit) + heart
            + halo(0, -height * 0.35, height, GOLD, 0.45))


def doorstep(rng: Random, ramp: Ramp) -> Svg:
    warmed = [blend(colour, "#f8a848", 0.62) for colour in ramp]
    return flagstone(rng, 0, 2, 36, warmed, 0.8) + halo(0, 0, 50, "#fff0b0", 0.9, 0.4)

"""Heaped clouds, lit by a low sun."""

from random import Random

import numpy as np

from kit.colour import Ramp, tone
from kit.curves import Points, moved, spread
from kit.svg import Svg, blurred, clipped, fill, gradient, stroke

_TIERS = (  # Back to front: the shift, width and height as shares of the whole cloud's.
    (-0.04, 0.66, 1), (0.17, 0.56, 0.66), (-0.2, 0.56, 0.52), (0.04, 0.8, 0.3),
)


def _billow(rng: Random, width: float, height: float) -> Points:
    """A heap of round lobes on a nearly flat base, whose middle is the origin."""
    x = np.linspace(-width / 2, width / 2, 240)
    top = np.zeros_like(x)
    for place in spread(-0.86, 0.86, round(4 + width / 50)):
        rise = height * (1 - abs(place) ** 1.6) * rng.uniform(0.62, 1.05)
        radius = min(rise, width * rng.uniform(0.08, 0.17), (1 - abs(place)) * width / 2)
        bulge = radius**2 - (x - place * width / 2) ** 2
        top = np.maximum(top, np.where(bulge > 0, rise + 0.85 * (np.sqrt(np.abs(bulge)) - radius), 0))
    belly = np.sqrt(np.abs(1 - (2 * x / width) ** 2)) * (height * 0.05 + 3 + 1.5 * np.abs(np.sin(x / 19)))
    return np.vstack([np.c_[x, -top], np.c_[x, belly][::-1]])


def cloud(rng: Random, width: float, height: float, colours: Ramp) -> Svg:
    """Its colours run from its lining down to its shaded base."""
    body = ""
    for index, (shift, wide, tall) in enumerate(_TIERS):
        outline = moved(_billow(rng, width * wide, height * tall), shift * width, index * 2)
        shades = [tone(colours, value + index * 0.07) for value in (0.24, 0.6, 0.85)]
        lining = fill(outline, tone(colours, index * 0.06))
        half_lit = fill(moved(outline, 2, 3), shades[0])
        core = _billow(rng, width * wide, height * tall * 0.92)
        shaded = gradient(moved(core, shift * width + 7, 12), shades)
        body += lining + clipped(half_lit + blurred(shaded, 1.6), outline)
    for _ in range(9):
        x, y = rng.uniform(-0.26, 0.26) * width, rng.uniform(5, 17)
        reach = rng.uniform(0.12, 0.24) * width
        colour = tone(colours, rng.choice((0.05, 0.35, 0.9)))
        body += stroke([(x - reach, y), (x, y - 1), (x + reach, y)], rng.uniform(3, 7), colour, 0.8)
    return body

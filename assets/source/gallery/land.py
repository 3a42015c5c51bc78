"""What both galleries' landscapes are built from."""

from collections.abc import Sequence
from random import Random

import numpy as np

from kit.colour import Ramp, tone
from kit.curves import Knots, Points, bounds, line, normals, spread
from kit.svg import Svg, halo, stroke
from scenery.forest.layout import HEIGHT, WIDTH

SCREEN = bounds(np.array([(0, 0), (WIDTH, HEIGHT)]))


def hill(crest: Knots, foot: float = HEIGHT) -> Points:
    """The land under a line that runs from left to right."""
    top = line(crest, 12)
    return np.vstack([top, (top[-1, 0], foot), (top[0, 0], foot)])


def height_at(crest: Knots, x: float) -> float:
    return float(np.interp(x, *line(crest, 12).T))


def haze(y: float, depth: float, colour: str, opacity: float) -> Svg:
    """A level band of mist across the whole picture."""
    return "".join(halo(x, y, 620, colour, opacity, depth / 620) for x in spread(0, WIDTH, 5))


def sweeps(rng: Random, top: float, bottom: float, colours: Ramp, count: int, length: float) -> Svg:
    """Long level strokes that stray a little from the gradient under them."""
    marks = ""
    for _ in range(count):
        x, share, reach = rng.uniform(0, WIDTH), rng.random(), length * rng.uniform(0.2, 0.5)
        y, slope = top + share * (bottom - top), reach * rng.uniform(0, 0.08)
        spine = [(x - reach, y + slope), (x, y - slope / 2), (x + reach, y - slope)]
        colour = tone(colours, share + rng.uniform(-0.1, 0.1))
        marks += stroke(spine, reach * rng.uniform(0.08, 0.2), colour, 0.35)
    return marks


def furrows(rng: Random, spine: Knots, widths: Sequence[float], colours: Ramp) -> Svg:
    """Bark that twists along a trunk or a bough."""
    middle = line(spine, 8)
    width = np.interp(np.linspace(0, 1, len(middle)), np.linspace(0, 1, len(widths)), widths)
    across = normals(middle) * width[:, None] / 2
    marks = ""
    for _ in range(int(len(middle) * max(widths) / 34)):
        start, side = rng.randrange(len(middle) - 4), rng.uniform(-1.1, 0.9)
        run = [middle[index] + across[index] * (side + 0.03 * (index - start) + rng.uniform(-0.03, 0.03))
               for index in range(start, min(start + 9, len(middle)), 2)]
        marks += stroke(np.array(run), rng.uniform(1.2, 4.2), rng.choice(colours), 0.5)
    return marks

"""Still water."""

from random import Random

from kit.colour import tone
from kit.curves import Point, moved, oval
from kit.svg import Svg, blurred, clipped, fill, gradient, halo, place, stroke, trace
from regions.palettes import LAGOON, MARSH
from regions.parts.marks import ragged


def rings(x: float, y: float, radius: float) -> Svg:
    """Ripples round something that stands in the water."""
    return "".join(trace(oval(x, y, radius * share, radius * share * 0.3), 1.2, LAGOON[5], 0.5 / share**3)
                   for share in (1, 1.35))


def pool(rng: Random, radii: Point, y: float = 0, value: float = 0.46) -> Svg:
    """Bog water inside a muddy shore."""
    rx, ry = radii
    shore = ragged(rng, rx, ry, 0.18)
    surface = gradient(shore, [tone(LAGOON, value + light) for light in (-0.16, 0.04, 0)])
    surface += (halo(-rx * 0.2, 0, rx * 0.7, LAGOON[4], 0.3, 0.35)
                + trace(moved(shore, y=3), 7, LAGOON[1], 0.5))
    for _ in range(int(rx / 7)):
        x, level, reach = rng.uniform(-rx, rx), rng.uniform(-ry, ry), rng.uniform(8, 26)
        surface += stroke([(x - reach, level), (x + reach, level)], 1.7, LAGOON[4], 0.35)
    return place(blurred(trace(shore, 17, MARSH.soil[0], 0.7), 4) + fill(shore, LAGOON[2])
                 + trace(moved(shore, y=1.2), 1.5, LAGOON[4], 0.45) + clipped(surface, shore), y=y)

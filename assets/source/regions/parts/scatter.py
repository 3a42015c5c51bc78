"""Ways to strew marks over a patch of ground, and the marks that every region strews."""

from collections.abc import Callable
from random import Random

from kit.colour import Ramp, blend, tone
from kit.curves import Point, blob, moved
from kit.plants import leaf, tuft
from kit.svg import Svg, blurred, fill
from regions.parts.marks import ragged

Mark = Callable[[float, float, float], Svg]
"""Draws at x and y, given how deep that lies in the patch: 0 at its edge and 1 in its middle."""


class Bed:
    """An irregular patch of ground about the origin."""

    def __init__(self, rng: Random, radii: Point, roughness: float = 0.32) -> None:
        self._rng = rng
        self.outline = ragged(rng, *radii, roughness, 11)

    def wash(self, colour: str, opacity: float, softness: float = 7, size: float = 0.9) -> Svg:
        return blurred(fill(self.outline * size, colour, opacity), softness)

    def strew(self, count: int, mark: Mark, huddle: float = 0.6) -> Svg:
        """Back to front. A `huddle` of 0.5 is even, more crowds the middle, and less the edge."""
        seats = []
        for _ in range(count):
            reach = self._rng.random() ** huddle
            x, y = self.outline[self._rng.randrange(len(self.outline))] * reach
            seats.append((y + self._rng.uniform(-3, 3), x + self._rng.uniform(-4, 4), 1 - reach))
        return "".join(mark(x, y, depth) for y, x, depth in sorted(seats))


def cushion(rng: Random, x: float, y: float, ramp: Ramp, value: float, size: float = 1) -> Svg:
    """Moss, with a dark underside."""
    top = blob(rng, x, y, rng.uniform(5, 12) * size, rng.uniform(2.5, 4.5) * size, 0.3)
    return fill(moved(top, 1, 2.4), tone(ramp, value - 0.17), 0.5) + fill(top, tone(ramp, value))


def flagstone(rng: Random, x: float, y: float, size: float, ramp: Ramp, value: float) -> Svg:
    """A stone trodden flush with the ground."""
    slab = blob(rng, x, y, size, size * 0.52, 0.2)
    return (fill(moved(slab, 0.6, 1.2 + size / 11), tone(ramp, value - 0.3), 0.8)
            + fill(slab, tone(ramp, value + 0.16))
            + fill(moved(slab, 0.5, 1), blend(tone(ramp, value), "#8a84a0", 0.12)))


def paving(rng: Random, radii: Point, ramp: Ramp, value: float) -> Svg:
    """Flagstones in rows, which break up towards the edge."""
    body = ""
    for row, y in enumerate(range(-int(radii[1]), int(radii[1]), 23)):
        for x in range(-int(radii[0]) + row % 2 * 21, int(radii[0]), 43):
            reach = (x / radii[0]) ** 2 + (y / radii[1]) ** 2
            if reach < rng.uniform(0.45, 1.1):
                body += flagstone(rng, x + rng.uniform(-3, 3), y + rng.uniform(-2, 2),
                                  rng.uniform(18, 22) - reach * 7, ramp, value + rng.uniform(-0.05, 0.05))
    return body


def mossy(rng: Random, radii: Point, ramp: Ramp, value: float) -> Svg:
    bed = Bed(rng, radii)
    return bed.wash(tone(ramp, value - 0.06), 0.8) + bed.strew(
        int(radii[0] * radii[1] / 26),
        lambda x, y, depth: cushion(rng, x, y, ramp, value + depth * 0.14 + rng.uniform(-0.05, 0.02),
                                    0.6 + depth * 0.7))


def grassy(rng: Random, radii: Point, ramp: Ramp, value: float, height: float = 13) -> Svg:
    def blades(x: float, y: float, depth: float) -> Svg:
        tall = height * (0.6 + depth) * rng.uniform(0.8, 1.2)
        return (tuft(rng, x, y + 2, tall * 1.1, value - 0.14, ramp)
                + tuft(rng, x, y + 1, tall, value + depth * 0.12, ramp, 5))

    bed = Bed(rng, radii)
    return bed.wash(tone(ramp, value - 0.12), 0.7) + bed.strew(int(radii[0] * radii[1] / 62), blades)


def littered(rng: Random, radii: Point, soil: Ramp, ramps: tuple[Ramp, ...]) -> Svg:
    """Fallen leaves on bare earth."""
    bed = Bed(rng, radii)
    return bed.wash(tone(soil, 0.24), 0.8, 9, 0.8) + bed.strew(
        int(radii[0] * radii[1] / 42),
        lambda x, y, depth: leaf(x, y, rng.uniform(9, 16), rng.uniform(-45, 45) + rng.choice((0, 180)),
                                 rng.choice(ramps), rng.uniform(0.26, 0.42) + depth * 0.14), 0.66)

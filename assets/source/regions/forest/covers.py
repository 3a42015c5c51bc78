"""Ground and distance. What is drawn in pale greys takes its colour from the tint of its layer."""

from random import Random

from kit.colour import WHITE, Ramp, tone
from kit.curves import blob, line, loop, moved, oval, polar, ribbon, spread
from kit.plants import leaf, tuft
from kit.svg import Svg, blurred, fill, gradient, halo, place, stroke
from regions.palettes import RUST
from regions.parts.marks import polygon
from regions.parts.scatter import Bed, cushion, flagstone

PALE = ("#24284c", "#4c5878", "#808c9c", "#b8c0bc", "#fffce8")
"""Its shadows are blue and its lights warm, so that a tint does not leave it one flat hue."""

AUTUMN = ("#241028", "#5c2034", "#a03c30", "#d8742c", "#f0b040", "#fce488")
CRIMSON = ("#1c0c28", "#441438", "#7c2040", "#b43840", "#e06848", "#f8a870")

_TURF = 0.68


def _dab(rng: Random, x: float, y: float, size: float, colour: str, opacity: float) -> Svg:
    return fill(blob(rng, x, y, size * rng.uniform(0.6, 1.3), size * rng.uniform(0.2, 0.36), 0.3), colour,
                opacity)


def _blades(rng: Random, x: float, y: float, height: float, value: float) -> Svg:
    """A dark tuft behind a light one, so that it shows on turf of its own colour."""
    return (tuft(rng, x + 1, y + 1.5, height * 1.15, value - 0.3, PALE, 5)
            + tuft(rng, x, y, height, value, PALE, 4))


def turf(rng: Random) -> Svg:
    bed = Bed(rng, (170, 98), 0.2)
    return (bed.wash(tone(PALE, _TURF), 1, 9)
            + bed.strew(380, lambda x, y, _: _dab(rng, x, y, 13, tone(PALE, rng.gauss(_TURF, 0.07)), 0.6))
            + bed.strew(70, lambda x, y, _: _blades(rng, x, y, rng.uniform(6, 12), _TURF + 0.13), 0.45))


def verge(rng: Random) -> Svg:
    """Longer grass, which overhangs the edge of a path and shades it."""
    bed = Bed(rng, (42, 14))
    return (place(bed.wash(PALE[0], 0.42, 3.5), 1, 4) + bed.wash(tone(PALE, _TURF - 0.12), 0.9, 2.5, 0.8)
            + bed.strew(34, lambda x, y, depth: _blades(rng, x, y + 2, rng.uniform(7, 12) + depth * 6,
                                                        _TURF + rng.uniform(-0.02, 0.16)), 0.5))


def trail(rng: Random) -> Svg:
    bed = Bed(rng, (104, 62), 0.14)
    return (bed.wash(tone(PALE, 0.76), 1, 6)
            + bed.strew(240, lambda x, y, _: _dab(rng, x, y, 9, tone(PALE, rng.gauss(0.75, 0.08)), 0.55)))


def pebbles(rng: Random) -> Svg:
    return Bed(rng, (62, 30)).strew(
        13, lambda x, y, _: flagstone(rng, x, y, rng.choice((2, 2, 3, 3, 4, 6, 8, 12)), PALE, 0.78), 0.5)


def moss(rng: Random) -> Svg:
    return Bed(rng, (92, 48)).strew(
        170, lambda x, y, depth: cushion(rng, x, y, PALE, 0.62 + depth * 0.26 + rng.uniform(-0.05, 0.05),
                                         0.45 + depth * 0.7), 0.7)


def fallen_leaves(count: int, ramps: tuple[Ramp, ...], value: float, rng: Random) -> Svg:
    def fallen(x: float, y: float, depth: float) -> Svg:
        return leaf(x, y, rng.uniform(11, 19), rng.uniform(-50, 50) + rng.choice((0, 180)), rng.choice(ramps),
                    value + rng.uniform(-0.09, 0.09) + depth * 0.1, 1.15, 0.22)

    return Bed(rng, (125, 70)).strew(count, fallen, 0.62)


def roots(rng: Random) -> Svg:
    """They creep to the right, half sunk in the ground."""
    body = ""
    for spine, width in (("0,-8 50,-26 96,-22 140,-46 186,-44", 13), ("70,6 104,-4 136,2 160,-10", 7),
                         ("0,16 44,40 92,38 130,60 164,58", 13), ("0,2 56,4 108,22 168,16 230,28", 17)):
        outline = ribbon(spine, (width, width * 0.8, width * 0.5, 0))
        body += (blurred(fill(moved(outline, 1, 4), RUST[0], 0.7), 1.6) + fill(outline, tone(RUST, 0.3))
                 + stroke(line(spine, 1) - (0, width / 6), width * 0.3, tone(RUST, rng.uniform(0.48, 0.56))))
    return body


def mycelium(rng: Random) -> Svg:
    """Luminous threads that fork as they spread."""
    def thread(x: float, y: float, angle: float, width: float) -> Svg:
        knots = [(x, y)]
        for _ in range(3):
            angle += rng.uniform(-34, 34)
            dx, dy = polar(rng.uniform(9, 17), angle)
            x, y = x + dx, y + dy * 0.55
            knots.append((x, y))
        body = fill(ribbon(knots, (width, width * 0.66)), WHITE, 0.3 + width / 6)
        if width < 1.3:
            return body + halo(x, y, 7, WHITE, 0.6) + fill(oval(x, y, 1.7, 1.3), WHITE)
        return body + "".join(thread(x, y, angle + fork, width * 0.66) for fork in (-30, 30))

    return "".join(thread(0, 0, angle, 2.8) for angle in spread(10, 298, 5))


def far_wood(rng: Random) -> Svg:
    """Three ranks of trunks that fade into a bright haze."""
    body = gradient(polygon(loop("-220,-170! 220,-170! 220,0! -220,0!", 1)), (PALE[3], WHITE, PALE[4]))
    for count, width, value in ((13, 6, 0.87), (8, 10, 0.72), (4, 17, 0.54)):
        colour = tone(PALE, value)
        for seat in spread(-185, 185, count):
            x, lean = seat + rng.uniform(-16, 16), rng.uniform(-14, 14)
            body += fill(ribbon([(x, 0), (x + lean / 3, -80), (x + lean, -175)], (width * 1.5, width, width)),
                         colour)
            for side in (-1, 1):
                y = rng.uniform(-110, -66)
                body += fill(ribbon([(x + lean / 3, y), (x + side * 20, y - 24), (x + side * 30, y - 80)],
                                    (width * 0.55, 1)), colour)
        for x in spread(-220, 220, 70):
            body += fill(blob(rng, x, -value * 44 - 104 + rng.uniform(-30, 4) - (1 - value) * 60, 15, 9, 0.4),
                         colour)
            body += fill(blob(rng, x, rng.uniform(0, 16) - value * 52, 15, 24, 0.3), colour)
    return body

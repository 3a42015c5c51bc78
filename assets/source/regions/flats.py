"""What lies flat on the ground in every region, in that region's colours."""

from random import Random

from interface.shapes import arc, disc
from kit.brush import Finish, form
from kit.colour import CREAM, GOLD, INK, blend, tone
from kit.curves import blob, line, moved, oval, polar, ribbon, spread
from kit.plants import flower, leaf
from kit.svg import Svg, blurred, clipped, fill, gradient, halo, place, stroke, trace
from regions.palettes import AMBER, OAK, ROSE, RUST, Palette
from regions.parts.marks import contact, glint, ragged
from regions.parts.scatter import Bed, flagstone
from regions.parts.stone import rock

_THORN = ("#e06890", "#84305c", "#2c1434")


def path(rng: Random, palette: Palette) -> Svg:
    """It has no verge, which would show wherever one piece lies over another."""
    def dab(x: float, y: float, depth: float) -> Svg:
        return fill(blob(rng, x, y, rng.uniform(5, 13), rng.uniform(1.6, 4), 0.3),
                    tone(palette.soil, 0.54 + rng.uniform(-0.11, 0.11)), min(0.7, 0.4 + depth))

    def stone(x: float, y: float, _depth: float) -> Svg:
        return flagstone(rng, x * 0.8, y * 0.8, rng.choice((1.5, 2, 2, 2.5, 3, 4, 6, 11)), palette.soil, 0.64)

    bed = Bed(rng, (100, 61), 0.14)
    return bed.wash(tone(palette.soil, 0.53), 1, 5) + bed.strew(420, dab, 0.35) + bed.strew(18, stone, 0.5)


def nest(rng: Random, palette: Palette) -> Svg:
    def twigs(count: int, reaches: tuple[float, float], value: float, width: float) -> Svg:
        body = ""
        for _ in range(count):
            start, reach, drift = rng.uniform(0, 360), rng.uniform(*reaches), rng.uniform(-7, 7)
            angles = [start + step * rng.uniform(17, 20) for step in (-1, 0, 1)]
            spine = moved(line([polar(reach + drift * step, angle)
                                for step, angle in zip((-1, 0, 1), angles)], 1), scale=(1, 0.58))
            colour = blend(tone(RUST, value + rng.uniform(-0.12, 0.14)), palette.soil[3], 0.3)
            body += stroke(spine + (0, 0.9), width + 1.8, RUST[0], 0.75) + stroke(spine, width, colour)
        return body

    bowl = gradient(oval(0, 0, 56, 32), (RUST[1], RUST[2], RUST[3])) + twigs(90, (8, 46), 0.62, 1.5)
    down = "".join(leaf(x, y, 14, turn, (OAK[1], CREAM, CREAM), 0.7, 0.8, 0.4)
                   for x, y, turn in ((-44, 16, -160), (40, -22, -30), (30, 26, 10)))
    return (contact(66, 36, 3) + bowl + trace(oval(0, 0, 50, 28), 9, INK, 0.35)
            + trace(oval(0, 2, 58, 33), 12, RUST[1]) + twigs(90, (50, 66), 0.5, 3.4)
            + twigs(70, (52, 62), 0.76, 2.6) + down)


def _thorn(rng: Random, angle: float, length: float) -> Svg:
    """It grows from the lip of the lair, and leans away from the hole."""
    x, y = polar(1, angle)
    spine = [(x * 52, y * 29 + 3), (x * 61, y * 33 - length * 0.4), (x * 64, y * 33 - length)]
    return form(rng, ribbon(spine, (12, 6, 0)), _THORN, Finish(1), stroke(spine, 1.6, ROSE[3], 0.6))


def lair(rng: Random, palette: Palette) -> Svg:
    hole = ragged(rng, 48, 27, 0.12)
    depths = gradient(hole, (palette.soil[1], palette.soil[0])) + fill(moved(hole, y=9), "#08040f")
    depths += halo(0, 14, 46, "#c01858", 0.55, 0.5)
    depths += "".join(place(halo(0, 0, 10, "#ff4040") + fill(oval(0, 0, 4.4, 1.9, -side * 22), "#ffb060"),
                            side * 8, 5) for side in (-1, 1))
    lip = form(rng, ragged(rng, 60, 36, 0.12, 19), palette.soil[2::-1], Finish(1, dabs=1.5, grain=0))
    clods = "".join(rock(rng, x, y, rng.uniform(5, 9), 7, palette.soil, 0.4)
                    for x, y in arc(52, 31, 20, 380, 12))
    thorns = "".join(_thorn(rng, angle, rng.uniform(16, 23))
                     for angle in (-115, -65, -150, -30, 180, 0, 140, 40))
    return contact(60, 35, 0, 0.7) + lip + clipped(depths, hole) + clods + thorns


def haven_glow(rng: Random, _palette: Palette) -> Svg:
    ring = oval(0, 0, 94, 61)
    body = (blurred(fill(ring, "#ffa838", 0.34) + trace(ring, 11, "#ffc050", 0.6), 5)
            + halo(0, 0, 100, "#ffd870", 0.75, 0.66) + trace(ring, 1.6, "#fff0b0", 0.75))
    for index, angle in enumerate(spread(0, 350, 36)):
        x, y = polar(rng.uniform(0.95, 1.04), angle)
        if index % 3:
            body += leaf(x * 94, y * 61, 8, rng.uniform(0, 360), rng.choice((AMBER, ROSE)), 0.86, 1.4)
        else:
            body += flower(rng, x * 94, y * 61, 3.2, CREAM)
    return body + "".join(glint(rng.uniform(-64, 64), rng.uniform(-36, 36), 2.4, GOLD) for _ in range(9))


def bank(rng: Random, palette: Palette) -> Svg:
    """Only its rim is ever seen: pebbles, then a pale line of shallows that the water leaves uncovered."""
    pebbles = "".join(flagstone(rng, *polar(rng.uniform(70, 79), angle + rng.uniform(-6, 6)),
                                rng.uniform(2.5, 6), palette.rock, rng.uniform(0.35, 0.6))
                      for angle in range(0, 360, 15))
    return (blurred(fill(disc(77), blend(palette.soil[0], palette.soil[1], 0.4), 0.4), 3.5) + pebbles
            + blurred(fill(disc(66), blend(palette.water, "#70e0d0", 0.3)), 1.6))


def water(_rng: Random, palette: Palette) -> Svg:
    return blurred(fill(disc(56), palette.water), 3.6)

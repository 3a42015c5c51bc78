"""The banks of bushes behind the front row, and the village among them."""

from dataclasses import dataclass
from random import Random

from kit.colour import LEAF, PLUM, TEAL, Ramp
from kit.curves import line, loop, moved, normals, ribbon
from kit.plants import bush, fern, flower
from kit.svg import Svg, fill, halo, place, stroke
from scenery.forest.homes import burrow, cottage, garland, leafy_gap
from scenery.forest.layout import HEDGE_FOOT, WIDTH


@dataclass(frozen=True)
class _Bank:
    y: float
    rise: float  # How much higher it stands at the sides, so that the forest cups the clearing.
    radius: float
    value: float
    leaf_length: float
    ramps: tuple[Ramp, ...]
    mist: float


_BANKS = (
    _Bank(122, 60, 42, 0.44, 11, (PLUM, PLUM, TEAL), 0.5),
    _Bank(154, 36, 52, 0.48, 14, (TEAL, TEAL, PLUM), 0.16),
    _Bank(198, 8, 48, 0.55, 16, (LEAF, LEAF, TEAL), 0),
)
_BURROWS = (
    (leafy_gap, 168, 214, 42),
    (burrow, 468, 220, 56),
    (leafy_gap, 786, 214, 44),
    (burrow, 1106, 220, 48),
)
_COTTAGES = (
    (304, 220, 0.86, ("#f08a70", "#b03c60")),
    (628, 216, 0.7, ("#f0b860", "#c0583c")),
    (950, 222, 0.95, ("#d890e0", "#7a44a8")),
)
_GARLANDS = (  # Each starts where the last one ends, or at a roof.
    "96,112 204,142 306,143", "322,142 400,154 470,128", "470,128 546,154 626,152",
    "642,152 716,156 786,130", "786,130 868,152 948,136", "970,134 1076,146 1186,116",
)


def _bramble(rng: Random, x: float, y: float) -> Svg:
    size = (rng.choice((-1, 1)) * rng.uniform(0.6, 0.8), rng.uniform(0.7, 0.9))
    spine = line(moved(line("0,20 10,-36 48,-54 68,-32 52,-20 44,-32", 1), x, y, scale=size), 3)
    body = fill(ribbon(spine[::3], (6, 4, 3, 1)), PLUM[1])
    for (px, py), (nx, ny) in zip(spine[1:11:2], normals(spine)[1:11:2]):
        body += fill(ribbon([(px, py), (px + nx * 6, py + ny * 6)], (4, 0)), PLUM[1])
    return body + place(stroke(spine[::3], 1.3, PLUM[4], 0.6), -1, -1)


def _blossom(rng: Random, x: float, y: float) -> Svg:
    colour = rng.choice(("#e888c8", "#e0c8f0"))
    return "".join(flower(rng, x + rng.uniform(-20, 20), y + rng.uniform(-10, 10), rng.uniform(1.8, 3),
                          colour)
                   for _ in range(5))


def _bank(rng: Random, bank: _Bank) -> Svg:
    places = list(range(-10, WIDTH + 40, int(bank.radius * 1.35)))
    bushes = ""
    for x in rng.sample(places, len(places)):
        y = bank.y + rng.uniform(-12, 12) - bank.rise * (2 * x / WIDTH - 1) ** 2
        bushes += bush(rng, x + rng.uniform(-12, 12), y, bank.radius * rng.uniform(0.8, 1.25),
                       rng.choice(bank.ramps), bank.value + rng.uniform(-0.07, 0.07),
                       bank.leaf_length * rng.uniform(0.85, 1.2))
    blossom = "".join(_blossom(rng, rng.uniform(0, WIDTH), bank.y - rng.uniform(5, 24)) for _ in range(8))
    return bushes + blossom + halo(640, 130, 1100, "#8a68b8", bank.mist, 0.12)


def _lane(rng: Random) -> Svg:
    """The lamplit ground just behind the front row, against which that row's outline shows."""
    glow = "".join(halo(x, 222, rng.uniform(70, 100), "#ffc050", 0.62, 0.52)
                   for x in range(0, WIDTH + 40, 46))
    ferns = "".join(fern(x + rng.uniform(-20, 20), 236, rng.uniform(38, 50), rng.uniform(-25, 10), LEAF, 0.8,
                         rng.choice((-1, 1))) for x in range(20, WIDTH, 52))
    return ferns + glow


def thicket(rng: Random) -> Svg:
    body = fill(loop(f"0,128! {WIDTH},128! {WIDTH},{HEDGE_FOOT - 12}! 0,{HEDGE_FOOT - 12}!"), TEAL[0])
    body += "".join(_bramble(rng, x, 112) for x in (330, 520, 860))
    return body + "".join(_bank(rng, bank) for bank in _BANKS)


def village(rng: Random) -> Svg:
    return (_lane(rng) + "".join(place(draw(rng, size), x, y) for draw, x, y, size in _BURROWS)
            + "".join(garland(rng, spine) for spine in _GARLANDS)
            + "".join(cottage(rng, *site) for site in _COTTAGES))

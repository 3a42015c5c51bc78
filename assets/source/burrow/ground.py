"""The solid tiles, drawn about their centres.

Tiles join because whatever crosses a border is drawn from a fixed seed, and so is the same on both sides
of it. Only what lies wholly inside a tile comes from that tile's own generator.
"""

from collections.abc import Iterator
from itertools import product
from random import Random

import numpy as np
from PIL import Image

from burrow.field import TILE
from burrow.materials import root, stone
from burrow.terrains import Terrain
from burrow.tile_ids import ABOVE, BELOW, LEFT, NEIGHBOURS, RIGHT, Joins
from interface.shapes import disc, pen, slab
from kit import tileset
from kit.brush import overpaint
from kit.colour import WHITE, tone
from kit.curves import Point, Points, blob, loop, moved, ribbon, spread
from kit.plants import leaf
from kit.svg import Canvas, Svg, clipped, fill, halo, place, render, trace

HALF = TILE / 2
CANVAS = Canvas(-HALF, -HALF, TILE, TILE, tileset.DENSITY)

_CORNER_RADIUS = 11
_LIT_DEPTHS = (18, 60)  # The rock fades into darkness between these distances from the air.
_FIND_SHARE = 0.33
_BORDER_STONES = (((32, 32), 12), ((32, 9), 10), ((32, -12), 9), ((-10, 32), 11), ((12, 32), 8))


def _outline(joins: Joins) -> Points:
    """Stops short of each open side, to leave room for the crust, and overshoots the others."""
    top, right, bottom, left = (HALF + (2 * _CORNER_RADIUS if joined else -3) for joined in joins[::2])
    return moved(slab(left + right, top + bottom, _CORNER_RADIUS), (right - left) / 2, (bottom - top) / 2)


def _rubble(rng: Random, terrain: Terrain) -> Svg:
    def piece(generator: Random, at: Point, radius: float) -> Svg:
        value = generator.uniform(0.42, 0.58)
        return stone(generator, at, (radius * 1.15, radius * 0.9), terrain.rock, value, terrain.rounding, 0.6)

    body = fill(disc(TILE), tone(terrain.rock, 0.3))
    for seed, ((x, y), radius) in enumerate(_BORDER_STONES):
        for dx, dy in product((0, -TILE), repeat=2):
            body += piece(Random(seed), (x + dx, y + dy), radius)
    for x, y in rng.sample(list(product((-12, 12), repeat=2)), 4):
        body += piece(rng, (x + rng.uniform(-3, 3), y + rng.uniform(-4, 4)), rng.uniform(6, 13.5))
    return body + piece(rng, (rng.uniform(-8, 8), rng.uniform(-8, 8)), rng.uniform(4, 10))


def _darkness(joins: Joins, terrain: Terrain) -> Image.Image:
    """A veil that thickens with the distance from the nearest open neighbour."""
    xs = np.linspace(-HALF, HALF, CANVAS.pixels[0])
    depth = np.full(CANVAS.pixels, float(TILE))
    for (dx, dy), joined in zip(NEIGHBOURS, joins):
        if not joined:
            gap = np.hypot((HALF - dx * xs) * abs(dx), (HALF - dy * xs[:, None]) * abs(dy))
            depth = np.minimum(depth, gap)
    veil = Image.new("RGBA", CANVAS.pixels, tone(terrain.rock, 0.17))
    veil.putalpha(Image.fromarray(np.interp(depth, _LIT_DEPTHS, (0, 208)).astype(np.uint8)))
    return veil


def _ends(joins: Joins, side: int) -> Iterator[tuple[float, bool]]:
    """Where the air touches each end of a side, and whether the next tile shares that end."""
    for turn in (-1, 1):
        if not joins[(side + turn) % 8]:
            beside = (side + 2 * turn) % 8
            if joins[beside] or not joins[side]:
                yield HALF * sum(NEIGHBOURS[beside]), joins[beside]


def _crust_stone(rng: Random, terrain: Terrain, side: int, along: float, reach: float, odd: bool) -> Svg:
    dx, dy = NEIGHBOURS[side]
    thickness = reach * rng.uniform(0.72, 0.9)
    out = HALF - thickness - (2 if side == BELOW else 1.2) - (11 if side == ABOVE else 0)
    at, radii = ((along, dy * out), (reach, thickness)) if dy else ((dx * out, along), (thickness, reach))
    ramp = terrain.odd_rock if odd else terrain.rock
    return stone(rng, at, radii, ramp, rng.uniform(0.58, 0.8) - 0.08 * odd, terrain.rounding)


def _crust(rng: Random, terrain: Terrain, joins: Joins, side: int) -> Svg:
    """A course of bright stones along one side."""
    body = ""
    for along, shared in _ends(joins, side):
        if shared:
            body += _crust_stone(Random(side), terrain, side, along, 12, odd=False)
        else:
            body += _crust_stone(rng, terrain, side, along * 0.6, 11.5, odd=False)
    if not joins[side]:
        first, second = rng.sample((8.0, 10.0, 13.0, 16.0), 2)
        seats = [(first - second, 13.0), (first - 26, first), (26 - second, second)]
        for along, reach in seats:
            body += _crust_stone(rng, terrain, side, along, reach, odd=rng.random() < 0.08)
    return body


def _lobe(rng: Random, terrain: Terrain, x: float) -> Points:
    """A tongue of turf that hangs from the top of the tile."""
    drop = rng.uniform(13, 25 if terrain.name == "bog" else 21)
    tip = {"earth": f"4.5,{drop - 4} 0,{drop}! -4.5,{drop - 3}", "bog": f"3,12 2.5,{drop} -2.5,{drop} -3,12",
           "crystal": f"3,11 0,{drop + 2}! -3,11"}[terrain.name]
    return moved(loop(f"-5,1.6! 5,1.6! 7.5,6 {tip} -7.5,6", 4), x, -HALF)


def _turf(rng: Random, terrain: Terrain, joins: Joins) -> Svg:
    seats = [(x + rng.uniform(-1, 1), rng) for x in spread(-22.5, 22.5, 6) if not joins[ABOVE]]
    seats += [(x, Random(3)) for x, shared in _ends(joins, ABOVE) if shared]
    shadow = ink = under = over = shine = ""
    for x, generator in seats:
        lobe = _lobe(generator, terrain, x)
        shadow += fill(moved(lobe, y=4), terrain.rock[0], 0.45)
        ink += trace(lobe, 3, terrain.turf[0])
        under += fill(lobe, tone(terrain.turf, generator.uniform(0.3, 0.44)))
        if terrain.name == "earth":
            over += leaf(x, 5 - HALF, 10, generator.uniform(60, 120), terrain.turf, 0.52)
        cushion = blob(generator, x, 6 - HALF, 7.4, generator.uniform(3.8, 5), 0.08)
        over += fill(cushion, tone(terrain.turf, 0.72))
        shine += pen(np.array([(x - 5, 2.8 - HALF), (x + 5, 2.8 - HALF)]), 2.6, tone(terrain.turf, 0.95))
        fleck = disc(0.9, x + generator.uniform(-4, 4), generator.uniform(6, 9) - HALF)
        shine += fill(fleck, terrain.turf[-1], 0.7)
    return shadow + ink + under + over + shine


def _find(rng: Random, terrain: Terrain) -> Svg:
    """Something lodged in the rock."""
    x, y = rng.uniform(-7, 7), rng.uniform(-3, 5)
    if terrain.name == "crystal":
        course = [(along, rng.uniform(-4, 4)) for along in spread(-24, 24, 6)]
        colour = rng.choice(("#70e0ff", "#f090ff"))
        vein = halo(0, 0, 25, colour, 0.6, 0.7) + fill(ribbon(course, (0, 5, 2, 6, 0), 1), colour)
        vein += fill(ribbon(course, (0, 2, 0, 2.4, 0), 1), WHITE)
        return place(vein, x, y, rng.uniform(-70, 70))
    if terrain.name == "bog":
        return "".join(fill(blob(rng, x + rng.uniform(-11, 11), y + rng.uniform(-5, 5), 3.4, 2.4),
                            tone(terrain.turf, rng.uniform(0.3, 0.6))) for _ in range(14))
    spine = [(x + along, y + rng.uniform(-6, 6)) for along in spread(-20, 20, 4)]
    return root(rng, spine, (0.5, 5, 3.5, 0.5), terrain.rock[2:0:-1], 0.9)


def draw(rng: Random, terrain: Terrain, joins: Joins) -> Image.Image:
    outline = _outline(joins)
    rock = _rubble(rng, terrain) + (_find(rng, terrain) if rng.random() < _FIND_SHARE else "")
    tile = render(trace(outline, 3.5, terrain.rock[0]) + clipped(rock, outline), CANVAS)
    tile = Image.composite(Image.alpha_composite(tile, _darkness(joins, terrain)), tile, tile)
    surface = "".join(_crust(rng, terrain, joins, side) for side in (LEFT, RIGHT, BELOW, ABOVE))
    tile.alpha_composite(render(surface + _turf(rng, terrain, joins), CANVAS))
    return overpaint(rng, tile, CANVAS.density, 0.55)

"""The depths behind each terrain. They stay dim and soft, so that nothing in them looks like a foothold."""

from pathlib import Path
from random import Random

from burrow.field import HEIGHT, TILESETS, WIDTH, picture
from burrow.materials import crystals, root, stone, taproot
from burrow.terrains import TERRAINS, Terrain
from interface.shapes import slab
from kit import tileset
from kit.colour import blend, tone
from kit.curves import Points, blob, line, loop, moved, ribbon, spread
from kit.svg import Canvas, Svg, blurred, clipped, faded, fill, gradient, halo, place, stroke, trace

_ROOM = moved(slab(WIDTH + 40, HEIGHT + 40, 1), WIDTH / 2, HEIGHT / 2)
_GREAT_ROOTS = (("230,-160 290,90 250,290 300,450 280,760", 66),
                ("760,-170 700,130 750,330 730,500 790,760", 78),
                ("1090,90 960,240 900,400 930,660", 36), ("20,-80 80,120 60,260 130,400", 30))


def _pillar(rng: Random, x: float, width: float) -> Points:
    spine = [(x + rng.uniform(-9, 9), y) for y in spread(0, HEIGHT, 8)]
    return ribbon(spine, [width * share * rng.uniform(0.8, 1.2) for share in (3, 2, 1, 0.6, 0.7, 1.2, 2, 3)])


def _landmark(rng: Random, terrain: Terrain, x: float, value: float) -> Svg:
    height, colour = rng.uniform(110, 230), tone(terrain.depths, value)
    if terrain.name == "crystal":
        ramp = (terrain.depths[1], colour, blend(colour, rng.choice(terrain.glows), 0.6))
        return crystals((x, HEIGHT - 80), height, ramp)
    cap = loop("-50,0! -34,-26 0,-38 34,-26 50,0! 0,8")
    gills = halo(0, 8, 60, terrain.glows[0], 0.5, 0.5)
    mushroom = gills + fill(ribbon("0,0 6,70 -4,200", (11, 13, 24)), colour) + fill(cap, colour)
    return place(mushroom, x, HEIGHT - 90 - height, rng.uniform(-10, 10), height / 190)


def _cavern(rng: Random, terrain: Terrain) -> Svg:
    """Ranks of pillars against a lit haze."""
    body = gradient(_ROOM, [tone(terrain.depths, value) for value in (0.3, 0.62, 0.7, 0.4)])
    body += halo(500, 330, 420, terrain.glows[0], 0.5) + halo(900, 300, 300, terrain.glows[1], 0.45)
    body += halo(90, 380, 260, terrain.glows[1], 0.4)
    for value, width, count, opacity in (0.55, 18, 12, 0.5), (0.42, 30, 7, 0.8):
        rank = "".join(fill(_pillar(rng, x + rng.uniform(-40, 40), width), tone(terrain.depths, value))
                       for x in spread(0, WIDTH, count))
        rank += "".join(_landmark(rng, terrain, x + rng.uniform(-50, 50), value) for x in spread(90, 930, 5))
        body += faded(rank, opacity) + halo(WIDTH / 2, 500, 620, terrain.glows[0], 0.22, 0.25)
    return blurred(body, 1.3)


def _wall(rng: Random, terrain: Terrain) -> Svg:
    """Rough stones, with gaps through which the cavern shows."""
    body = fill(_ROOM, tone(terrain.depths, 0.26))
    for _ in range(420):
        at, radius = (rng.uniform(0, WIDTH), rng.uniform(0, HEIGHT)), rng.uniform(10, 34)
        body += stone(rng, at, (radius, radius * 0.62), terrain.depths, rng.uniform(0.26, 0.4),
                      terrain.rounding, 0.36)
    gaps = [blob(rng, 505, 310, 215, 205, 0.16), blob(rng, 900, 310, 125, 170, 0.18),
            blob(rng, 110, 350, 120, 140, 0.18)]
    rims = "".join(trace(gap, 34, terrain.depths[0], 0.45) for gap in gaps)
    body += clipped(_cavern(rng, terrain) + blurred(rims, 9), *gaps)
    for x, y in (point for gap in gaps for point in line(gap, 2)):
        radius = rng.uniform(13, 27)
        body += stone(rng, (x, y), (radius, radius * 0.75), terrain.depths, rng.uniform(0.3, 0.45),
                      terrain.rounding, 0.45)
    return body


def draw(terrain: Terrain) -> Svg:
    rng = Random(terrain.name)
    bark = (tone(terrain.depths, 0.66), tone(terrain.depths, 0.42))
    body = _wall(rng, terrain)
    for spine, width in _GREAT_ROOTS:
        if terrain.name == "crystal":
            body += root(rng, spine, [width * share for share in (2.6, 1.3, 0.6, 1.1, 2.4)], bark)
        else:
            body += taproot(rng, spine, width, bark)
    body += fill(_ROOM, terrain.depths[1], 0.24)  # Air, which sets all of that back.
    for _ in range(44):
        x, length = rng.uniform(0, WIDTH), rng.uniform(90, 230)
        strand = [(x + rng.uniform(-7, 7), y) for y in spread(-length, length, 6)]
        body += stroke(strand, rng.uniform(3, 8), tone(terrain.depths, rng.choice((0.05, 0.15, 0.5))), 0.8)
    for x, y, glow in (290, 190, 0), (740, 420, 0), (180, 480, 1), (860, 130, 1):
        body += halo(x, y, 250, terrain.glows[glow], 0.26)
    body += blurred(trace(_ROOM, 230, terrain.depths[0], 0.55), 40)
    for _ in range(60):
        colour = blend(rng.choice(terrain.glows), "#ffffff", 0.4)
        body += halo(rng.uniform(0, WIDTH), rng.uniform(0, HEIGHT), rng.uniform(2, 5), colour, 0.7)
    return place(body, WIDTH, scale=(-1, 1)) if terrain.name == "bog" else body


def bake(assets: Path) -> None:
    for terrain in TERRAINS:
        image = picture(draw(terrain), Canvas(0, 0, WIDTH, HEIGHT, tileset.DENSITY))
        tileset.write_picture(assets / TILESETS / f"backdrop_{terrain.name}.jpg", image)

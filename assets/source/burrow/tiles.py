"""Each terrain's tileset: its ground, its one-way ledges and its thorns."""

from pathlib import Path
from random import Random

import numpy as np

from burrow import ground
from burrow.field import TILE, TILESETS, hanging, picture, standing
from burrow.materials import root
from burrow.terrains import TERRAINS, Terrain
from burrow.tile_ids import SOLIDS, THORNS
from interface.shapes import pen, slab
from kit.brush import Finish, form
from kit.colour import INK, WHITE, blend, tone
from kit.curves import blob, loop, moved, oval, spread
from kit.svg import Svg, clipped, fill, gradient, halo, place, stroke, trace
from kit.tileset import write_terrain

_COLUMNS = 10
_LOG_THICKNESS = 20
_LEDGE_ENDS = ((True, False), (False, False), (False, True), (True, True))
_THORN = ("#ffffff", "#ffd0b0", "#ff4858", "#b01848")


def _bark(rng: Random, terrain: Terrain, xs: list[float], reach: float) -> Svg:
    marks = ""
    for x in xs:
        y, half = rng.uniform(5, _LOG_THICKNESS - 1), rng.uniform(0.5, 1) * reach
        fibre = np.array([(x - half, y), (x, y + rng.uniform(-1.5, 1.5)), (x + half, y)])
        marks += stroke(fibre, 1.5, blend(terrain.log[-1], INK, 0.5), 0.7)
        marks += stroke(moved(fibre, y=1.3), 1.1, terrain.log[0], 0.6)
    return marks


def _ledge(rng: Random, terrain: Terrain, ends: tuple[bool, bool]) -> Svg:
    """A log: thin, pale and open underneath, unlike anything solid."""
    left, right = (ground.HALF + (-1.5 if end else 12) for end in ends)
    log = moved(slab(left + right, _LOG_THICKNESS, 6), (right - left) / 2, _LOG_THICKNESS / 2 + 1.4)
    ink = blend(terrain.log[-1], INK, 0.84)
    surface = gradient(log, terrain.log) + _bark(rng, terrain, spread(-16, 16, 9), 15)
    surface += "".join(_bark(Random(1), terrain, 4 * [border], 17) for border in (-ground.HALF, ground.HALF))
    for y, width, colour, opacity in (2.4, 2.6, WHITE, 0.55), (_LOG_THICKNESS, 8, "#3a1460", 0.3):
        surface += pen(np.array([(-TILE, y), (TILE, y)]), width, colour, opacity)
    x = rng.uniform(-10, 10)
    body = root(rng, [(x, 16), (x + 4, 24), (x + 1, 28), (x + 5, 33)], (6, 3, 0.5), terrain.log[1:], 1)
    body += trace(moved(log, y=0.5), 3.6, ink) + clipped(surface, log)
    for side in [side for side, end in zip((-1, 1), ends) if end]:
        cut = oval(0, 0, 5, _LOG_THICKNESS / 2 - 0.4)
        rings = "".join(trace(cut * share, 0.9, terrain.log[-1], 0.7) for share in (0.25, 0.62))
        body += place(trace(cut, 2, ink) + fill(cut, terrain.log[0]) + rings, side * 25.5, 11.4)
        patch = [blob(rng, side * along, 5, 4.6, rng.uniform(2.6, 3.6)) for along in (7, 12, 17)]
        body += "".join(trace(moved(lump, y=0.5), 2, terrain.turf[0]) for lump in patch)
        body += "".join(fill(lump, tone(terrain.turf, rng.uniform(0.6, 0.85))) for lump in patch)
    return body


def _thorns(rng: Random, terrain: Terrain) -> Svg:
    """They are the same red in every terrain, and nothing harmless is."""
    def thorn(x: float, height: float) -> Svg:
        hook = rng.uniform(-3.5, 3.5)
        outline = loop(f"-7,2! -3,{-height * 0.45} {hook},{-height}! 3.4,{-height * 0.42} 7,2!")
        shade = fill(loop(f"1,2! {hook},{-height}! 9,{-height}! 9,2!"), "#700838", 0.35)
        return place(form(rng, outline, _THORN, Finish(1.1), shade), x)

    body = halo(0, -4, ground.HALF, "#ff3050", 0.6, 0.9)
    body += "".join(thorn(x, rng.uniform(17, 22)) for x in spread(-16, 16, 3))
    body += "".join(thorn(x, rng.uniform(27, 32)) for x in spread(-24, 24, 4))
    for side in (-1, 1):
        briar = [(x, -3 + 2 * side * (-1) ** index) for index, x in enumerate(spread(-32, 32, 7))]
        body += root(rng, briar, (3, 5, 5, 3), ("#a02850", terrain.rock[1]), 1)
    return body


def bake(assets: Path) -> None:
    for terrain in TERRAINS:
        rng = Random(terrain.name)
        tiles = [ground.draw(rng, terrain, joins) for joins in SOLIDS]
        tiles += [picture(_ledge(rng, terrain, ends), hanging(TILE, TILE)) for ends in _LEDGE_ENDS]
        tiles += [picture(_thorns(rng, terrain), standing(TILE, TILE)) for _ in THORNS]
        write_terrain(assets / TILESETS / f"{terrain.name}.tsx", tiles, _COLUMNS, SOLIDS, terrain.rock[3])

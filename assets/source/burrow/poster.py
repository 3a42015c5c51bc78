"""Burrow's picture in the menu."""

from pathlib import Path
from random import Random

from burrow import backdrops, door, ground, nest, ornaments, vermin
from burrow.field import TILE, painted
from burrow.terrains import EARTH
from burrow.tile_ids import SOLIDS, terrain_ids
from creatures import calf, calf_clips
from kit.atlas import Clip, write_sheet
from kit.card import Placement, card, collage
from kit.svg import Canvas, place

_PLAN = ("......", "......", "....##", "######")
_SCENE = Canvas(0, 0, len(_PLAN[0]) * TILE, len(_PLAN) * TILE, density=2)


def _ground(rng: Random) -> list[Placement]:
    ids = terrain_ids([[cell == "#" for cell in row] for row in _PLAN])
    return [(ground.CANVAS.frame(ground.draw(rng, EARTH, SOLIDS[tile])),
             ((x + 0.5) * TILE, (y + 0.5) * TILE), 1)
            for y, row in enumerate(ids) for x, tile in enumerate(row) if tile is not None]


def bake(assets: Path) -> None:
    rng = Random(1)
    scenery = (place(backdrops.draw(EARTH), -90, -50, scale=0.55) + place(door.draw(0.8), 74, 3 * TILE)
               + place(ornaments.lantern(rng, 62), 272)
               + place(ornaments.mushrooms(rng, "#4af0dc"), 150, 192))
    backdrop = collage(_SCENE, [(painted(scenery, _SCENE), (0, 0), 1), *_ground(rng)])
    cast = [(nest.full(0.25), (212, 76), 0.85), (vermin.hopping_toad(0), (142, 116), 0.6),
            (calf.draw(calf_clips.jump(1, 0.8)), (118, 78), 0.72)]
    write_sheet(assets, "card_burrow", {"card/burrow": Clip([card(backdrop, (6, 14, 368), cast)])})

"""Bakes the scenery that sets the forest's levels apart."""

from functools import partial
from pathlib import Path

from kit.colour import CREAM, LEAF, PLUM, TEAL
from regions.dressing import Piece, write_dressing
from regions.forest import court, covers, flowers, fungi, masonry, trees, village
from regions.region import Drawing


def _flat(draw: Drawing, width: float, height: float, colours: int = 32) -> Piece:
    return Piece(draw, (-width / 2, -height / 2, width, height), colours=colours)


def _upright(draw: Drawing, width: float, height: float, colours: int = 64) -> Piece:
    """With room below the origin for roots and a shadow."""
    return Piece(draw, (-width / 2, -height, width, height + 56), stands=True, colours=colours)


PIECES = {
    "turf": _flat(covers.turf, 380, 240, 48),
    "verge": _flat(covers.verge, 110, 70, 48),
    "trail": _flat(covers.trail, 240, 150, 48),
    "pebbles": _flat(covers.pebbles, 160, 90),
    "moss": _flat(covers.moss, 220, 130),
    "leaf_carpet": _flat(partial(covers.fallen_leaves, 380, (covers.AUTUMN, covers.AUTUMN, covers.CRIMSON),
                                 0.52), 300, 190),
    "stray_leaves": _flat(partial(covers.fallen_leaves, 26, (covers.AUTUMN, covers.CRIMSON), 0.66), 300, 190),
    "roots": Piece(covers.roots, (-10, -70, 260, 150), colours=32),
    "mycelium": _flat(covers.mycelium, 300, 180, 16),
    "far_wood": Piece(covers.far_wood, (-220, -170, 440, 170), colours=24),
    "bluebells": _flat(partial(flowers.bluebells, 100, 90), 230, 160),
    "bluebell_sprigs": _flat(partial(flowers.bluebells, 6, 26), 100, 90),
    "buttercups": _flat(partial(flowers.meadow, "#ffd838"), 180, 110),
    "daisies": _flat(partial(flowers.meadow, CREAM), 180, 110),
    "petals": _flat(flowers.petals, 260, 150),
    "heather": _flat(flowers.heather, 190, 130),
    "flagstones": _flat(masonry.flagstones, 400, 210),
    "mosaic": _flat(masonry.mosaic, 300, 180, 48),
    "bedrock": _flat(masonry.bedrock, 220, 130),
    "chequer": _flat(court.chequer, 280, 160),
    "carpet": _flat(court.carpet, 150, 180),
    "aqua_sparks": _flat(partial(fungi.sparks, "#4af0dc"), 120, 110, 96),
    "orchid_sparks": _flat(partial(fungi.sparks, "#d888ff"), 120, 110, 96),
    "shrub_green": _upright(partial(flowers.shrub, LEAF, ""), 190, 120, 32),
    "shrub_teal": _upright(partial(flowers.shrub, TEAL, ""), 190, 120, 32),
    "shrub_plum": _upright(partial(flowers.shrub, PLUM, ""), 190, 120, 32),
    "shrub_gold": _upright(partial(flowers.shrub, covers.AUTUMN, ""), 190, 120, 32),
    "shrub_red": _upright(partial(flowers.shrub, covers.CRIMSON, ""), 190, 120, 32),
    "shrub_rose": _upright(partial(flowers.shrub, LEAF, "#ff7890"), 190, 120, 48),
    "shrub_blossom": _upright(partial(flowers.shrub, flowers.CHERRY, "#fff4f0"), 190, 120, 32),
    "bracken": _upright(partial(flowers.bracken, covers.PALE), 180, 110, 24),
    "foxgloves": _upright(flowers.foxgloves, 110, 130),
    "sunflowers": _upright(flowers.sunflowers, 120, 140),
    "oak": _upright(trees.oak, 240, 285),
    "birch": _upright(trees.birch, 100, 250, 48),
    "cherry": _upright(trees.cherry, 260, 215),
    "pine": _upright(trees.pine, 190, 255, 48),
    "great_stump": _upright(trees.great_stump, 240, 175),
    "dead_tree": _upright(trees.dead_tree, 230, 240),
    "broken_column": _upright(masonry.broken_column, 100, 120),
    "arch": _upright(masonry.arch, 220, 190),
    "balustrade": _upright(masonry.balustrade, 210, 135),
    "crag": _upright(masonry.crag, 220, 160, 48),
    "rail_fence": _upright(village.rail_fence, 180, 70, 48),
    "picket_fence": _upright(village.picket_fence, 170, 70, 48),
    "beehive": _upright(village.beehive, 90, 80, 48),
    "toadstool_house": _upright(village.toadstool_house, 150, 145, 128),
    "bunting": _flat(village.bunting, 240, 80),
    "lanterns": _flat(village.lanterns, 280, 110, 128),
    "lamp_post": _upright(village.lamp_post, 200, 160, 128),
    "aqua_glowcap": _upright(partial(fungi.glowcap, fungi.AQUA), 210, 220, 96),
    "orchid_glowcap": _upright(partial(fungi.glowcap, fungi.ORCHID), 210, 220, 96),
    "banner": _upright(court.banner, 90, 180),
    "idol": _upright(court.idol, 130, 175, 128),
}


def bake(assets: Path) -> None:
    write_dressing(assets, "forest", PIECES)

"""Bakes the scenery that sets the hollow's levels apart."""

from functools import partial
from pathlib import Path

from regions.dressing import Piece, write_dressing
from regions.hollow import covers, crags, flora, mine, silk, sky, temple
from regions.hollow.ramps import EMERALD, PALE
from regions.palettes import AMBER, ROSE

_OUTCROP = (-115, -220, 235, 265)
_SHARDS = (-40, -45, 80, 65)

PIECES = {
    "snow_0": Piece(partial(covers.snow, (190, 95)), (-230, -125, 460, 250), colours=24),
    "snow_1": Piece(partial(covers.snow, (85, 36)), (-120, -60, 240, 120), colours=24),
    "gravel_0": Piece(partial(covers.gravel, (200, 105)), (-240, -135, 480, 270), colours=24),
    "gravel_1": Piece(partial(covers.gravel, (100, 54)), (-135, -75, 270, 150), colours=24),
    "grit": Piece(covers.grit, (-125, -62, 250, 124), colours=16),
    "moss": Piece(covers.moss, (-150, -90, 300, 175), colours=20),
    "quartz": Piece(covers.quartz, (-165, -90, 330, 180), colours=32),
    "seam": Piece(covers.seam, (-150, -75, 300, 150), colours=20),
    "hoofprints": Piece(covers.hoofprints, (-80, -20, 160, 40), colours=8),
    "crag": Piece(crags.crag, (-135, -280, 270, 330), colours=32),
    "rubble": Piece(crags.rubble, (-80, -65, 160, 100), colours=32),
    "dripstone": Piece(crags.dripstone, (-90, -250, 180, 295), colours=32),
    "outcrop_rose": Piece(partial(crags.outcrop, ROSE), _OUTCROP, colours=64),
    "outcrop_emerald": Piece(partial(crags.outcrop, EMERALD), _OUTCROP, colours=64),
    "outcrop_pale": Piece(partial(crags.outcrop, PALE), _OUTCROP, colours=32),
    "shards_rose": Piece(partial(crags.shards, ROSE), _SHARDS, colours=48),
    "shards_emerald": Piece(partial(crags.shards, EMERALD), _SHARDS, colours=48),
    "shards_amber": Piece(partial(crags.shards, AMBER), _SHARDS, colours=48),
    "organ_pipes": Piece(crags.organ_pipes, (-125, -240, 250, 285), colours=48),
    "vent": Piece(crags.vent, (-85, -175, 170, 210)),
    "embers": Piece(crags.embers, (-190, -105, 380, 210), colours=48),
    "flags": Piece(temple.flags, (-170, -90, 340, 180), colours=16),
    "medallion": Piece(temple.medallion, (-160, -100, 320, 200), colours=32),
    "column": Piece(partial(temple.column, 170, False), (-70, -210, 140, 245), colours=64),
    "column_broken": Piece(partial(temple.column, 84, True), (-70, -115, 140, 150), colours=64),
    "bay": Piece(temple.bay, (-110, -200, 220, 212), colours=64),
    "rails": Piece(partial(mine.rails, "-100,0 0,0 100,0"), (-115, -45, 230, 90), colours=32),
    "rails_bend": Piece(partial(mine.rails, "-150,-40! -50,-25 50,25 150,40!"), (-165, -85, 330, 170),
                        colours=32),
    "gallery": Piece(mine.gallery, (-125, -160, 250, 185), colours=64),
    "lamp_post": Piece(mine.lamp_post, (-45, -175, 165, 200)),
    "waymark": Piece(mine.waymark, (-50, -205, 135, 235), colours=64),
    "stores": Piece(mine.stores, (-95, -120, 190, 155), colours=64),
    "web": Piece(silk.orb, (-340, -210, 680, 420), colours=12),
    "web_corner": Piece(silk.corner, (-20, -20, 265, 265), colours=12),
    "cocoons": Piece(silk.cocoons, (-55, -6, 110, 200), colours=24),
    "fir": Piece(flora.fir, (-110, -280, 220, 315), colours=48),
    "glowcaps": Piece(flora.glowcaps, (-100, -195, 205, 225)),
    "sprouts": Piece(flora.sprouts, (-45, -55, 90, 80), colours=32),
    "aurora": Piece(sky.aurora, (-235, -160, 470, 215), colours=96),
    "stars": Piece(sky.stars, (-155, -75, 310, 150), colours=8),
    "peaks": Piece(sky.peaks, (-220, -120, 440, 122), colours=24),
    "shaft": Piece(sky.shaft, (-140, -240, 310, 480), colours=32),
}


def bake(assets: Path) -> None:
    write_dressing(assets, "hollow", PIECES)

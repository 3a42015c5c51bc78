"""Bakes the scenery that sets the marsh's levels apart."""

from functools import partial
from pathlib import Path

from regions.dressing import Piece, write_dressing
from regions.marsh import covers, flotsam, horizon, ruins, thickets

_LARGE = (-190, -115, 380, 230)
_SMALL = (-105, -70, 210, 140)
_FAR = (-190, -130, 380, 150)

PIECES = {
    "silt": Piece(covers.silt, _LARGE, colours=20),
    "crazed": Piece(covers.crazed, _LARGE, colours=20),
    "straw": Piece(partial(covers.straw, radii=(140, 78)), _LARGE, colours=16),
    "straw_small": Piece(partial(covers.straw, radii=(56, 27)), _SMALL, colours=16),
    "moss": Piece(partial(covers.moss, radii=(140, 78)), _LARGE, colours=16),
    "moss_small": Piece(partial(covers.moss, radii=(56, 27)), _SMALL, colours=16),
    "pillows": Piece(covers.pillows, _SMALL, colours=20),
    "verge": Piece(covers.verge, _SMALL, colours=24),
    "heather": Piece(partial(covers.heather, radii=(110, 56)), _LARGE, colours=32),
    "heather_small": Piece(partial(covers.heather, radii=(36, 17)), _SMALL, colours=32),
    "setts": Piece(covers.setts, _LARGE, colours=24),
    "boards": Piece(covers.boards, _SMALL, colours=24),
    "puddle": Piece(covers.puddle, _SMALL, colours=12),
    "glitter": Piece(covers.glitter, _SMALL, colours=12),
    "tussock": Piece(covers.tussock, _SMALL, colours=24),
    "rune_arc": Piece(covers.rune_arc, (-370, -230, 380, 240), colours=32),
    "lilies": Piece(flotsam.lilies, _SMALL, colours=32),
    "bloom": Piece(flotsam.bloom, _SMALL),
    "sundews": Piece(flotsam.sundews, _SMALL, colours=64),
    "foxfire": Piece(flotsam.foxfire, _SMALL),
    "wisp": Piece(flotsam.wisp, (-50, -80, 100, 100)),
    "shingle": Piece(flotsam.shingle, _SMALL, colours=24),
    "shells": Piece(flotsam.shells, _SMALL, colours=48),
    "net": Piece(flotsam.net, _SMALL, colours=48),
    "roots": Piece(flotsam.roots, _LARGE, colours=24),
    "tracks": Piece(flotsam.tracks, _SMALL, colours=8),
    "grave": Piece(flotsam.grave, _SMALL, colours=48),
    "sky": Piece(horizon.sky, _LARGE, colours=4),
    "haze": Piece(horizon.haze, (-210, -70, 420, 140), colours=96),
    "moon": Piece(horizon.moon, (-85, -85, 170, 170), colours=64),
    "cloud": Piece(horizon.cloud, _LARGE, colours=16),
    "far_shore": Piece(horizon.far_shore, _FAR, colours=8),
    "far_trees": Piece(horizon.far_trees, _FAR, colours=8),
    "far_masts": Piece(horizon.far_masts, _FAR, colours=8),
    "far_roofs": Piece(horizon.far_roofs, _FAR, colours=8),
    "windpump": Piece(horizon.windpump, _FAR, colours=8),
    "heron": Piece(horizon.heron, _FAR, colours=8),
    "lightning": Piece(horizon.lightning, _FAR, colours=32),
    "plumes": Piece(thickets.plumes, (-130, -250, 280, 290), stands=True, colours=24),
    "dead_cypress": Piece(thickets.dead_cypress, (-160, -425, 330, 490), stands=True, colours=64),
    "pitchers": Piece(thickets.pitchers, (-130, -310, 260, 350), stands=True, colours=96),
    "butterbur": Piece(thickets.butterbur, (-130, -195, 260, 230), stands=True, colours=48),
    "cottage": Piece(ruins.cottage, (-125, -225, 250, 265), stands=True),
    "belfry": Piece(ruins.belfry, (-90, -205, 180, 240), stands=True, colours=96),
    "hulk": Piece(ruins.hulk, (-165, -225, 345, 275), stands=True),
    "moorings": Piece(ruins.moorings, (-70, -110, 140, 145), stands=True, colours=48),
    "lanterns": Piece(ruins.lanterns, _LARGE),
    "headstones": Piece(ruins.headstones, (-85, -125, 170, 160), stands=True, colours=48),
    "trilithon": Piece(ruins.trilithon, (-125, -205, 250, 250), stands=True, colours=64),
}


def bake(assets: Path) -> None:
    write_dressing(assets, "marsh", PIECES)

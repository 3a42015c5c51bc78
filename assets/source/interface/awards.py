"""The medals and icons of the other games."""

from pathlib import Path

from interface import emblems
from interface.medals import Medal, earned, unearned
from interface.palette import LAGOON
from interface.shapes import disc, slab
from kit.atlas import Clip, write_sheet
from kit.curves import loop, moved, star

_ICON_HEIGHT = 24
_HEXAGON = star(3, 49, 49)
_DIAMOND = moved(slab(78, 78, 14), turn=45)

_MEDALS = {
    "star": Medal(star(10, 49, 40), disc(33), ("#27357f", "#5888ff"), emblems.gold_star, 47),
    "streak": Medal(_DIAMOND, _DIAMOND * 0.78, ("#38124c", "#a02868"), emblems.flame, 48),
    "aim": Medal(disc(45), disc(35), ("#14504c", "#58c070"), emblems.darted_target, 48),
    "gear": Medal(_HEXAGON, _HEXAGON * 0.78, LAGOON, emblems.gear, 46),
    "mushroom": Medal(loop(star(8, 48, 40)), disc(33), ("#4a2090", "#b068e8"), emblems.mushroom, 45),
    "moth": Medal(loop(star(6, 49, 40)), disc(33), ("#1c1850", "#54509f"), emblems.moth, 46),
}


def bake(assets: Path) -> None:
    parts = {}
    for name, medal in _MEDALS.items():
        parts[f"medal/{name}/earned"] = earned(medal)
        parts[f"medal/{name}/unearned"] = unearned(medal)
        parts["icon/score" if name == "star" else f"icon/{name}"] = medal.emblem(_ICON_HEIGHT)
    write_sheet(assets, "awards", {name: Clip([part]) for name, part in parts.items()}, "full")

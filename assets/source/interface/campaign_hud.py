"""The planks, meters and hearts of the modes in which the bull can charge, and their medals."""

from pathlib import Path
from random import Random

from interface import charms, emblems
from interface.foliage import sprig
from interface.layers import at, drawn, shadowed, stack
from interface.medals import Medal, earned, unearned
from interface.palette import BRASS_EDGE, HONEY
from interface.regalia import horn
from interface.shapes import disc
from interface.wells import gauge, well
from interface.wood import nail, plank
from kit.atlas import Clip, Frame, write_sheet
from kit.curves import loop, star
from kit.rig import SIDES

_METER_WIDTH, _METER_HEIGHT = 70, 12
_BELLOW_LEFT, _REWIND_LEFT = -72, 44
_AMETHYST = ("#f0d0ff", "#b878f8", "#7a48d8")

_MEDALS = {
    "wave": Medal(loop(star(9, 49, 41)), disc(33), ("#141c58", "#3858b8"), charms.breaker, 44),
    "crown": Medal(star(14, 49, 42), disc(34), ("#58104c", "#e8344a"), emblems.crown, 44),
}


def _moves() -> Frame:
    wells = (at(well(_METER_WIDTH + 5, _METER_HEIGHT + 5), left + _METER_WIDTH / 2)
             for left in (_BELLOW_LEFT, _REWIND_LEFT))
    return shadowed(stack(
        at(sprig(1, 0.5), 122),
        plank(Random("moves"), 262, 64),
        *wells,
        at(shadowed(charms.bellow(33), 1.5), _BELLOW_LEFT - 27),
        at(shadowed(emblems.hourglass(34), 1.5), _REWIND_LEFT - 20),
    ))


def _boss() -> Frame:
    horns = (at(horn(side, 0.3, lift=-8), side * 171, 6) for side in SIDES)
    nails = "".join(nail(side * 160, y) for side in SIDES for y in (-14, 10))
    timber = plank(Random("boss"), 360, 56, ("#a04848", "#80303e", "#5c2238"))
    return shadowed(stack(*horns, timber, drawn(nails, 360, 56)))


def bake(assets: Path) -> None:
    size = _METER_WIDTH, _METER_HEIGHT
    parts = {
        "hud/moves": _moves(),
        "hud/meter/bellow": at(gauge(*size, HONEY, BRASS_EDGE), _METER_WIDTH / 2),
        "hud/meter/rewind": at(gauge(*size, _AMETHYST, "#38206f"), _METER_WIDTH / 2),
        "hud/heart": charms.heart(28),
        "hud/heart_broken": charms.broken_heart(25),
        "hud/boss": _boss(),
        "hud/plank": shadowed(plank(Random("plain"), 220, 56)),
        "icon/wave": charms.breaker(24),
    }
    for name, medal in _MEDALS.items():
        parts[f"medal/{name}/earned"] = earned(medal)
        parts[f"medal/{name}/unearned"] = unearned(medal)
    write_sheet(assets, "campaign_hud", {name: Clip([part]) for name, part in parts.items()}, "full")

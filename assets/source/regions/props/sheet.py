"""Bakes the props."""

from collections.abc import Iterable
from pathlib import Path
from random import Random

from kit.atlas import Clip, Frame, write_sheet
from kit.brush import paint
from kit.svg import Canvas, Svg, render
from regions.props import devices, plants, rolling, surfaces

_SMALL = Canvas(-75, -110, 150, 180)
_TALL = Canvas(-75, -150, 150, 210)
_LOG = Canvas.centred(230, 240)
_SURFACE = Canvas.centred(404, 264)
_WARMTH = Canvas(-150, -150, 300, 300, density=1)
_RIPPLE = Canvas.centred(50, 24)

_BOING = (1, 0.66, 1.32, 0.84, 1.13, 0.96)
_BITE = ((1, 1, 0), (0.8, 1, 0), (0.35, 1, 0), (0, 1.18, 0))  # Gape, swell and lean.
_CHEW = ((0, 0.88, -5), (0, 1.04, -2), (0, 0.9, 5), (0, 1.08, 2))


def _painted(drawings: Iterable[Svg], canvas: Canvas = _SMALL) -> list[Frame]:
    return [paint(Random(1), body, canvas, 0.6) for body in drawings]


def bake(assets: Path) -> None:
    ripples = [_RIPPLE.frame(render(surfaces.ripple((index + 0.5) / 8), _RIPPLE)) for index in range(8)]
    write_sheet(assets, "props", {
        "prop/boulder": Clip(_painted(rolling.boulder(index / 12) for index in range(12)), stride=250),
        "prop/log": Clip(_painted((rolling.log(index * 11.25) for index in range(16)), _LOG)),
        "prop/gate": Clip(_painted(devices.stake(index / 5) for index in range(6))),
        "prop/stone": Clip(_painted((devices.rune_stone(), devices.rubble()), _TALL)),
    })
    # One palette cannot hold all of them, so there are several sheets.
    write_sheet(assets, "props_bright", {
        "prop/cap": Clip(_painted(map(plants.cap, _BOING)), seconds=0.4),
        "prop/pod": Clip(_painted(plants.pod(*pose) for pose in _BITE + _CHEW), seconds=0.8),
    })
    write_sheet(assets, "props_lit", {
        "prop/plate": Clip(_painted(map(devices.plate, (False, True)))),
        "prop/brazier": Clip(_painted(devices.brazier(index / 6) for index in range(6)), seconds=0.6),
    })
    write_sheet(assets, "props_ground", {
        "ground/mud": Clip(_painted([surfaces.mud(Random(1))], _SURFACE)),
        "ground/ice": Clip(_painted([surfaces.ice(Random(2))], _SURFACE)),
        "stream/ripple": Clip(ripples, seconds=1.2),
    })
    glow = _WARMTH.frame(render(devices.warmth(), _WARMTH))
    write_sheet(assets, "props_warmth", {"prop/warmth": Clip([glow], additive=True)}, "full", _WARMTH.density)

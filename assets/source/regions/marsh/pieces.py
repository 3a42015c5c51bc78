"""Bakes the marsh."""

from pathlib import Path
from random import Random

from kit.atlas import Clip, write_sheet
from kit.svg import Canvas, render
from regions.marsh import floor, landmarks, skyline, standing, stream
from regions.palettes import MARSH
from regions.region import Region, write_region

REGION = Region(MARSH, floor.sprinkle, skyline.skyline, floor.PATCHES, floor.TUFTS, landmarks.LANDMARKS,
                floor.FRINGES, standing.OBSTACLES, standing.wall, standing.haven, stream.bank, stream.water)

_MIST = Canvas.centred(420, 130)


def bake(assets: Path) -> None:
    mist = _MIST.frame(render(floor.wisp(Random(1)), _MIST))
    write_sheet(assets, "marsh_mist", {"marsh/mist": Clip([mist])}, "full", density=0.75)
    write_region(assets, REGION)

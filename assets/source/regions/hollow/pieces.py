"""Bakes the hollow."""

from pathlib import Path

from regions.hollow import floor, landmarks, skyline, standing
from regions.palettes import HOLLOW
from regions.region import Region, write_region

REGION = Region(HOLLOW, floor.sprinkle, skyline.skyline, floor.PATCHES, floor.TUFTS, landmarks.LANDMARKS,
                floor.FRINGES, standing.OBSTACLES, standing.wall, standing.haven)


def bake(assets: Path) -> None:
    write_region(assets, REGION)

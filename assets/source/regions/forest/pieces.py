"""Bakes the forest."""

from pathlib import Path

from regions.forest import floor, landmarks, skyline, standing
from regions.palettes import FOREST
from regions.region import Region, write_region

REGION = Region(FOREST, floor.sprinkle, skyline.skyline, floor.PATCHES, floor.TUFTS, landmarks.LANDMARKS,
                floor.FRINGES, standing.OBSTACLES, standing.wall, standing.haven)


def bake(assets: Path) -> None:
    write_region(assets, REGION)

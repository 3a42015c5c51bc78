"""Bakes the beach's backdrop."""

from pathlib import Path
from random import Random

import numpy as np

from beach.creepers import creepers
from beach.forest import verge
from beach.ground import ground
from beach.layout import SCREEN, picture
from beach.light import lit
from beach.litter import litter
from beach.skyline import skyline
from kit.atlas import Clip, Frame, write_sheet
from kit.brush import overpaint
from kit.svg import render


def backdrop() -> Frame:
    image = ground()
    details = litter(Random(2)) + skyline(Random(3)) + creepers(Random(5)) + verge(Random(4))
    image.alpha_composite(render(details, SCREEN))
    brushed = overpaint(Random(1), image, SCREEN.density, strength=0.6)
    return SCREEN.frame(picture(lit(np.asarray(brushed)[..., :3] / 255)))


def bake(assets: Path) -> None:
    write_sheet(assets, "beach_backdrop", {"beach/backdrop": Clip([backdrop()])}, "jpeg")

"""Bakes both galleries' backdrops, and the clouds and mist that drift over them."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image
from scipy import ndimage

from gallery import nest_tree
from gallery.clouds import cloud
from gallery.hollow import hollow
from gallery.sunrise import CLOUD, sunrise
from kit.atlas import Clip, Frame, write_sheet
from kit.brush import paint
from kit.card import collage
from kit.radiance import soft_spot
from kit.svg import Canvas, faded, place
from scenery.forest.layout import FIELD

_CLOUD_SIZES = ((420, 116), (330, 84), (250, 62))
_MIST = replace(Canvas.centred(500, 110), density=0.5)


@cache
def ravens_backdrop() -> Frame:
    view = paint(Random(1), sunrise(Random(3)) + nest_tree.tree(Random(4)), FIELD, strength=0.6)
    around_nest = Canvas(nest_tree.NEST[0] - 90, nest_tree.NEST[1] - 30, 180, 90)
    nest = paint(Random(1), nest_tree.nest_front(Random(5)), around_nest, strength=0.5)
    return collage(FIELD, [(view, (0, 0), 1), *nest_tree.eggs(), (nest, (0, 0), 1)])


@cache
def haunt_backdrop() -> Frame:
    return paint(Random(1), hollow(Random(8)), FIELD, strength=0.7)


def _drifting_cloud(seed: int, width: float, height: float) -> Frame:
    body = place(faded(cloud(Random(seed), width, height, CLOUD), 0.92), y=height / 2 - 10)
    return paint(Random(seed), body, Canvas.centred(width + 10, height + 40), strength=0.45)


def _mist(seed: int) -> Frame:
    """A soft patch, combed into level strands."""
    patch = soft_spot(_MIST, "#90d0e0", 0.4, hardness=2.5)
    alpha = np.asarray(patch.image.getchannel("A"))
    strands = ndimage.gaussian_filter(np.random.default_rng(seed).normal(size=alpha.shape), (2.2, 15))
    combed = alpha * np.clip(0.62 + 0.3 * strands / strands.std(), 0.05, 1.2)
    patch.image.putalpha(Image.fromarray(combed.round().astype(np.uint8)))
    return patch


def bake(assets: Path) -> None:
    write_sheet(assets, "ravens_backdrop", {"ravens/backdrop": Clip([ravens_backdrop()])}, "jpeg")
    write_sheet(assets, "haunt_backdrop", {"haunt/backdrop": Clip([haunt_backdrop()])}, "jpeg")
    clouds = {f"ravens/cloud/{index}": Clip([_drifting_cloud(index, *size)])
              for index, size in enumerate(_CLOUD_SIZES)}
    write_sheet(assets, "ravens_clouds", clouds, "full", density=1)
    mists = {f"haunt/mist/{index}": Clip([_mist(index)]) for index in range(2)}
    write_sheet(assets, "haunt_mist", mists, "full", _MIST.density)

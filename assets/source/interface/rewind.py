"""The wash over the screen while time runs backward."""

from pathlib import Path

import numpy as np
from PIL import Image
from scipy import ndimage

from interface.layers import smoothstep
from kit.atlas import Clip, Frame, write_sheet
from kit.colour import channels

_DENSITY = 0.5
_SHAPE = (360, 640)


def _veil() -> Frame:
    """Clear in the middle, where the player watches for the moment to let go."""
    down, across = np.linspace(-1, 1, _SHAPE[0])[:, None], np.linspace(-1, 1, _SHAPE[1])
    outward = ((np.abs(across) ** 3 + np.abs(down) ** 3) ** (1 / 3)).astype(np.float32)
    noise = ndimage.gaussian_filter(np.random.default_rng(0).standard_normal(_SHAPE), (0.9, 46), mode="wrap")
    streaks = smoothstep(1.1, 2.6, noise / noise.std()) * smoothstep(0.6, 1, outward) * 0.6
    dark = 0.66 * smoothstep(0.6, 1.25, outward)
    opacity = streaks + dark * (1 - streaks)
    deep, pale = channels("#4c1ca8"), channels("#e0c0ff")
    tint = deep + (pale - deep) * (streaks / np.maximum(opacity, 1e-6))[..., None]
    pixels = (np.dstack([tint, opacity]) * 255).round().astype(np.uint8)
    return Frame(Image.fromarray(pixels), (0, 0), _DENSITY)


def bake(assets: Path) -> None:
    write_sheet(assets, "veil_rewind", {"veil/rewind": Clip([_veil()])}, "full", _DENSITY)

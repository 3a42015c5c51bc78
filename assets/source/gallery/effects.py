"""Bakes the galleries' effects, the ravens' trails and the crosshair."""

from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np
from PIL import Image
from scipy import ndimage

from creatures.raven_armour import draw_lost_helmet
from gallery import bursts
from gallery.night_trees import SILK
from kit.atlas import Clip, Frame, write_sheet
from kit.colour import WHITE
from kit.curves import ribbon, spread
from kit.motion import cycle
from kit.svg import Canvas, Svg, fill, render

_KICKS = (0, 1, 0.7, 0.25, -0.12)
_TRAIL_COLOURS = ("#ff5c8c", "#ff8c30", "#68d040", "#20c8c0", "#4888ff", "#b060f8")
_TRAIL_FRAMES = 16
_TRAIL_DENSITY = 0.75
_THREAD_LENGTH = 720


def _clip(drawings: Iterable[Svg], size: float, seconds: float = 0) -> Clip:
    canvas = Canvas.centred(size, size)
    return Clip([canvas.frame(render(body, canvas)) for body in drawings], seconds)


def _animation(draw: Callable[[float], Svg], size: float, frames: int, seconds: float = 0) -> Clip:
    return _clip(cycle(draw, frames), size, seconds)


def _trail_disc(colour: str, age: float) -> Frame:
    """A spot of watercolour, which is mottled and gathers towards its edge."""
    canvas = Canvas.centred(120, 120)
    side = canvas.pixels[0]
    across = np.linspace(-60, 60, side) / (6 + 49 * age)
    grain = ndimage.gaussian_filter(np.random.default_rng(3).normal(size=(64, 64)), (2, 3.5))
    mottle = ndimage.map_coordinates(grain / grain.std(), np.meshgrid(*[32 + 26 * across] * 2), order=1)
    distance = np.hypot(across, across[:, None]) + 0.02 * mottle
    cover = np.clip((1.04 - distance) / 0.2, 0, 1) * np.clip(0.86 + 0.2 * distance + 0.05 * mottle, 0, 1)
    image = Image.new("RGBA", canvas.pixels, colour)
    image.putalpha(Image.fromarray((cover * 0.55 * (1 - age) ** 1.4 * 255).round().astype(np.uint8)))
    return canvas.frame(image)


def thread() -> Frame:
    canvas = Canvas(-2, -_THREAD_LENGTH, 4, _THREAD_LENGTH)
    spine = [(0, -_THREAD_LENGTH), (0, 0)]
    body = fill(ribbon(spine, (3, 3)), SILK, 0.4) + fill(ribbon(spine, (1.3, 1.3)), WHITE, 0.8)
    return canvas.frame(render(body, canvas))


def bake(assets: Path) -> None:
    write_sheet(assets, "gallery_effects", {
        "fx/puff": _animation(bursts.puff, 240, 8),
        "fx/feather": _animation(bursts.feather, 40, 10, 0.8),
        "fx/helmet": Clip(cycle(draw_lost_helmet, 8), seconds=0.5),
        "fx/wisp": _animation(bursts.wisp, 36, 6, 0.4),
        "fx/miss": _animation(bursts.miss, 56, 6),
        "crosshair": _clip(map(bursts.crosshair, _KICKS), 80),
        "haunt/thread": Clip([thread()]),
    }, "full")
    trails = {f"fx/trail/{index}": Clip([_trail_disc(colour, age) for age in spread(0, 1, _TRAIL_FRAMES)])
              for index, colour in enumerate(_TRAIL_COLOURS)}
    write_sheet(assets, "ravens_trails", trails, "full", _TRAIL_DENSITY)

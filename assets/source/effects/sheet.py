"""Bakes the contact shadows and the particles into one sheet."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from effects import particles
from kit.atlas import Clip, write_sheet
from kit.colour import FIREFLY
from kit.radiance import soft_spot
from kit.svg import Canvas, Svg, render

_SHADOW = "#1c1040"
_SHADOW_SIZES = {"small": (64, 28), "medium": (92, 38), "large": (116, 48)}
_LEAVES = (  # A ramp, and how plump the blade is.
    (("#26685a", "#68b850", "#d4ec7a"), 1.0),
    (("#b85828", "#ffb030", "#ffec90"), 1.1),
    (("#a83880", "#ff80b8", "#ffd8e8"), 1.45),
)


def _animation(draw: Callable[[float], Svg], size: float, frames: int, seconds: float = 0) -> Clip:
    canvas = Canvas.centred(size, size)
    return Clip([canvas.frame(render(draw(index / frames), canvas)) for index in range(frames)], seconds)


def bake(assets: Path) -> None:
    clips = {f"shadow/{name}": Clip([soft_spot(Canvas.centred(*size), _SHADOW, 0.7, hardness=4.5)])
             for name, size in _SHADOW_SIZES.items()}
    clips |= {f"fx/leaf/{index}": _animation(partial(particles.tumbling_leaf, *look), 24, 12, 1 + index / 10)
              for index, look in enumerate(_LEAVES)}
    clips |= {
        "fx/firefly": _animation(particles.firefly, 40, 6, 0.3),
        "fx/spark": _animation(particles.spark, 40, 10),
        "fx/dust": _animation(particles.dust, 48, 10),
        "fx/mote/0": _animation(partial(particles.mote, FIREFLY), 24, 16, 2.8),
        "fx/mote/1": _animation(partial(particles.mote, "#80ffd0"), 24, 16, 3.3),
        "fx/pop": _animation(particles.pop, 140, 8),
        "fx/bump": _animation(particles.bump, 56, 6),
        "fx/twinkle": _animation(particles.twinkle, 32, 8),
        "fx/hoofprint": _animation(lambda _: particles.hoofprint(), 16, 1),
        "fx/glow": Clip([soft_spot(Canvas.centred(124, 124), "#ffb850", 0.7, hardness=1.4)], additive=True),
    }
    write_sheet(assets, "effects", clips, "full")

"""Buttons: oak planks that turn to gold and put out leaves when they have the focus."""

from pathlib import Path
from random import Random

from interface.foliage import sprig
from interface.layers import at, aura, dimmed, drawn, shadowed, stack
from interface.palette import FOCUS_GLOW, HONEY, OAK, OAK_EDGE
from interface.wood import nail, plank
from kit.atlas import Clip, Frame, write_sheet
from kit.colour import Ramp, blend
from kit.motion import cycle
from kit.rig import SIDES

SIZES = {"large": (300, 60), "small": (200, 54)}

# Each variant's oak leans a little toward one of these, so that no two neighbours match.
_CASTS = ("#8e5234", "#c04830", "#f0b058", "#6c3a44", "#d07038")
_SINKING = 3


def _nailed_plank(rng: Random, width: float, height: float, colours: Ramp, side: str) -> Frame:
    nails = "".join(nail(end * (width / 2 - 20), rng.uniform(-3, 1)) for end in SIDES)
    return stack(plank(rng, width, height, colours, side), drawn(nails, width, height))


def _leaves(width: float, height: float, phase: float) -> Frame:
    return stack(*(at(sprig(side, height / 64, phase), side * (width / 2 - 5)) for side in SIDES))


def button(width: float, height: float) -> dict[str, Clip]:
    """Every state of a button, by name."""
    rng = Random(f"button {width} {height}")
    oaks = [[blend(colour, cast, 0.14) for colour in OAK] for cast in _CASTS]
    normal = [shadowed(_nailed_plank(rng, width, height, oak, OAK_EDGE)) for oak in oaks]
    golden = _nailed_plank(rng, width, height, HONEY, "#a8442a")
    glow = aura(golden, FOCUS_GLOW, 7, 1.35)
    focus = cycle(lambda phase: stack(glow, _leaves(width, height, phase), golden), 8)
    pressed = dimmed(stack(_leaves(width - 8, height, 0), golden), "#dcbcb8")
    return {
        "normal": Clip(normal),
        "focus": Clip(focus, seconds=1.4),
        "pressed": Clip([at(stack(aura(golden, FOCUS_GLOW, 3, 0.8), pressed), y=_SINKING)]),
    }


def bake(assets: Path) -> None:
    write_sheet(assets, "button", {
        f"button/{name}/{state}": clip
        for name, size in SIZES.items() for state, clip in button(*size).items()
    })

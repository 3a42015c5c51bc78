"""The parts of menus that lie on a board, and the prompts and notices that go with them."""

from pathlib import Path
from random import Random

from interface import controls, wells
from interface.foliage import sprig
from interface.layers import at, painted, shadowed, stack
from interface.palette import BARK, OAK, OAK_EDGE
from interface.relief import Relief, raised, sunk
from interface.shapes import flat, slab
from interface.wood import grain
from kit.atlas import Clip, Frame, write_sheet
from kit.rig import SIDES
from kit.svg import faded

WELLS = {"wide": (780, 52), "cell": (220, 30), "row": (280, 34)}
CARD_WELL = (256, 204)
KEY_WIDTHS = {"short": 32, "medium": 62, "long": 112}
PROMPT_HEIGHT = 30


def note(width: float, height: float) -> Frame:
    """A slim dark plaque in an oak rim."""
    rng = Random(f"note {width} {height}")
    rim = painted(rng, flat(slab(width - 3, height - 4, 12), OAK), width, height, 0.4)
    face = flat(slab(width - 11, height - 12, 8), BARK[:0:-1], faded(grain(rng, width, height, BARK), 0.4))
    leaves = (at(sprig(side, height / 76), side * (width / 2 - 3)) for side in SIDES)
    return shadowed(stack(*leaves, raised(rim, Relief(1.5, 2, OAK_EDGE, 1.8)),
                          sunk(painted(rng, face, width, height, 0.4), 2)))


def bake(assets: Path) -> None:
    parts = {
        "note": note(840, 44),
        "slider/track": wells.groove(280, 20),
        "slider/fill": wells.gauge(272, 14),
        "slider/knob": controls.knob(32),
        "toggle/on": controls.toggle(76, 34, on=True),
        "toggle/off": controls.toggle(76, 34, on=False),
        "key/up": controls.arrow_key(KEY_WIDTHS["short"], PROMPT_HEIGHT, turn=0),
        "key/down": controls.arrow_key(KEY_WIDTHS["short"], PROMPT_HEIGHT, turn=180),
        "pad/a": controls.pad_button(PROMPT_HEIGHT, "#3ca848"),
        "pad/b": controls.pad_button(PROMPT_HEIGHT, "#e8344a"),
        "pad/cross": controls.pad_cross(PROMPT_HEIGHT),
    }
    for name, width in KEY_WIDTHS.items():
        parts[f"key/{name}"] = controls.key_cap(width, PROMPT_HEIGHT)
    for name, size in WELLS.items():
        parts[f"well/{name}/normal"] = wells.well(*size)
        parts[f"well/{name}/focus"] = wells.focused_well(*size)
    write_sheet(assets, "menu", {name: Clip([part]) for name, part in parts.items()}, "full")
    write_sheet(assets, "menu_games", {
        "key/left": Clip([controls.arrow_key(KEY_WIDTHS["short"], PROMPT_HEIGHT, turn=-90)]),
        "key/right": Clip([controls.arrow_key(KEY_WIDTHS["short"], PROMPT_HEIGHT, turn=90)]),
        "well/card/normal": Clip([wells.well(*CARD_WELL)]),
        "well/card/focus": Clip([wells.focused_well(*CARD_WELL)]),
    }, "full")

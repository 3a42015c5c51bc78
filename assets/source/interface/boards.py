"""Boards for menus: dark planking in an oak frame, with brass corners and ivy."""

from itertools import product
from pathlib import Path
from random import Random

from interface.foliage import ivy
from interface.layers import SHADOW, at, drawn, shadowed, stack
from interface.palette import BARK, BRASS, BRASS_EDGE
from interface.relief import Relief, raised
from interface.shapes import flat, pen, slab
from interface.wood import beam, grain, nail
from kit.atlas import Clip, Frame, write_sheet
from kit.colour import INK, blend
from kit.curves import loop, moved, spread
from kit.rig import SIDES
from kit.svg import Svg, blurred, clipped, faded, fill, halo, place, trace

FRAME = 32

_PLANK_BREADTH = 62
_BRACKET = loop("-18,-11 -11,-18 34,-18! 41,-1! 34,16! 16,16! 16,34! -1,41! -18,34!")


def _dark_plank(rng: Random, width: float, height: float) -> Svg:
    """Its grain is faint, since small words lie on it."""
    cast, amount = rng.choice(("#6a3c3c", "#241838")), rng.uniform(0, 0.25)
    colours = [blend(colour, cast, amount) for colour in BARK]
    left, top = -width / 2, -height / 2
    seam = pen([(left, top), (-left, top)], 3, INK, 0.8)
    seam += pen([(left, top + 2), (-left, top + 2)], 1, "#a06858", 0.3)
    return flat(slab(width, height + 1, 1), colours, faded(grain(rng, width, height, colours), 0.75) + seam)


def _planking(rng: Random, width: float, height: float) -> Frame:
    count = round(height / _PLANK_BREADTH)
    reach = (height - height / count) / 2
    rows = spread(-reach, reach, count)
    planks = "".join(place(_dark_plank(rng, width, height / count), y=y) for y in rows)
    lamplight = halo(0, -0.22 * height, 0.62 * width, "#c0603c", 0.36, height / width)
    frame_shadow = blurred(trace(moved(slab(width, height, 8), y=5), FRAME + 8, SHADOW, 0.65), 6)
    return drawn(clipped(planks + lamplight + frame_shadow, slab(width, height, 1)), width, height)


def _corner(across: int, down: int) -> Frame:
    """The bracket for the corner that lies that way from the middle."""
    sheen = fill(loop("-50,22! 22,-50! 34,-50! -50,34!"), "#fffbe0", 0.35)
    bracket = flat(moved(_BRACKET, scale=(-across, -down)), BRASS, sheen)
    nails = nail(0, 0, 5.5) + nail(-across * 26, down, 2.6) + nail(across, -down * 26, 2.6)
    return stack(raised(drawn(bracket, 84, 84), Relief(2.6, 2, BRASS_EDGE, 2)), drawn(nails, 60, 60))


def board(width: float, height: float, draped: bool = False) -> Frame:
    """A draped board has no brass at the top, where a ribbon will cover its corners."""
    rng = Random(f"board {width} {height}")
    right, bottom = (width - FRAME) / 2, (height - FRAME) / 2
    breadth = FRAME - 3
    corners = product(SIDES, (1,) if draped else SIDES)
    return shadowed(stack(
        _planking(rng, 2 * right, 2 * bottom),
        *(at(beam(rng, height - 4, breadth, upright=True), side * right) for side in SIDES),
        *(at(beam(rng, width - 4, breadth), y=side * bottom - 1) for side in SIDES),
        *(at(_corner(across, down), across * right, down * bottom) for across, down in corners),
        at(shadowed(ivy(rng, 0.44 * height, -1), 2), -right - 6, (16 if draped else 38) - bottom),
        at(shadowed(ivy(rng, 0.38 * height, 1, climbing=True), 2), right + 6, bottom - 52),
    ), 6)


def bake(assets: Path) -> None:
    write_sheet(assets, "board", {
        "board/wide": Clip([board(900, 590)]),
        "board/narrow": Clip([board(440, 460, draped=True)]),
        "board/results": Clip([board(660, 450, draped=True)]),
    })

"""The pointer, anchored at its tip."""

from pathlib import Path

from interface.layers import at, drawn, shadowed
from interface.palette import BRASS, BRASS_EDGE
from interface.relief import Relief, raised
from interface.shapes import flat
from kit.atlas import Clip, Frame, write_sheet
from kit.colour import CREAM, WHITE
from kit.curves import loop


def pointer() -> Frame:
    outline = loop("0,0! 10,7 20,16! 12.5,17.5! 16,24! 10.5,26.5! 7,20! 1,25! 0,12")
    face = drawn(flat(outline, (WHITE, CREAM, *BRASS[:2])), 44, 56)
    return shadowed(at(raised(face, Relief(1.6, 1.4, BRASS_EDGE, 1.9)), 1, 1), 1.5)


def bake(assets: Path) -> None:
    write_sheet(assets, "cursor", {"cursor": Clip([pointer()])}, "full")

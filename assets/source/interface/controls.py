"""Knobs and switches for settings, and the keys and pad buttons that prompts show."""

from interface.layers import at, drawn, shadowed, stack
from interface.palette import BRASS, BRASS_EDGE, SAP, SLATE
from interface.relief import Relief, inked, raised, sunk
from interface.shapes import arc, cross, disc, flat, pen, slab
from interface.wells import groove
from kit.atlas import Frame
from kit.colour import CREAM, INK, WHITE, blend
from kit.curves import loop, moved
from kit.svg import fill, place, trace

_ARROW = loop("0,-6! 7.5,5! -7.5,5!")
_KEY = Relief(1.5, 3, "#2e2858", 1.5, 0.55)


def knob(size: float) -> Frame:
    radius = size / 2 - 1.5
    dish = disc(0.52 * radius)
    details = (trace(dish, 1.6, BRASS_EDGE, 0.55) + flat(dish, BRASS[::-1])
               + pen(arc(0.76 * radius, 0.76 * radius, 200, 255), 1.8, WHITE, 0.9))
    face = drawn(place(flat(disc(radius), BRASS, details), y=-1), size, size)
    return shadowed(raised(face, Relief(2, 2, BRASS_EDGE)), 1.5)


def toggle(width: float, height: float, on: bool) -> Frame:
    """The knob's side and the mark tell its state, as well as the colour."""
    seat = (width - height) / 2 * (1 if on else -1)
    layers = [groove(width, height - 2)]
    if on:
        bed = flat(slab(width - 3, height - 5, height / 2 - 2.5), (SAP[2], SAP[1]))
        layers.append(sunk(drawn(bed, width, height), 2, lip=0))
    mark = pen("-7,0! -2,5! 7,-5!", 4, WHITE) if on else cross(5, 3.6, "#b8a8d4")
    return stack(*layers, at(inked(drawn(mark, 20, 20), 1.3), -0.85 * seat), at(knob(height), seat))


def key_cap(width: float, height: float) -> Frame:
    face = flat(slab(width - 3, height - 6, 5), SLATE)
    return at(raised(drawn(face, width, height), _KEY), y=-1.5)


def arrow_key(width: float, height: float, turn: float) -> Frame:
    arrow = inked(drawn(fill(moved(_ARROW, turn=turn), CREAM), 16, 16), 1.4)
    return stack(key_cap(width, height), at(arrow, y=-1.5))


def pad_button(size: float, colour: str) -> Frame:
    face = flat(disc(size / 2 - 2), (blend(colour, CREAM, 0.3), colour))
    return at(raised(drawn(face, size, size), Relief(2, 2, blend(colour, INK, 0.6), 1.5)), y=-1)


def pad_cross(size: float) -> Frame:
    length, breadth = size - 4, 0.36 * size
    arms = "".join(fill(moved(slab(length, breadth, 2), turn=turn), SLATE[0]) for turn in (0, 90))
    arrows = "".join(fill(moved(moved(_ARROW, y=-0.28 * size, scale=size / 80), turn=turn), CREAM)
                     for turn in range(0, 360, 90))
    dimple = fill(disc(size / 12), SLATE[1])
    body = raised(drawn(arms + dimple, size, size), Relief(1, 2, _KEY.side, 1.5, 0.4))
    return at(stack(body, drawn(arrows, size, size)), y=-1)

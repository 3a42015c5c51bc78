"""Hollows cut into the woodwork, and the gauges that lie in them."""

from interface.layers import RESOLUTION, aura, drawn, stack
from interface.palette import BRASS, FOCUS_GLOW, HOLLOW, SAP
from interface.relief import sunk
from interface.shapes import flat, pen, slab
from kit.atlas import Frame
from kit.colour import INK, WHITE, Ramp
from kit.curves import moved
from kit.svg import Canvas, clipped, fill, gradient, render, trace

_LIT_FLOOR = ("#3c2450", "#553460")
_GILT = 2.6
_ROUNDEST = 16


def _corner_radius(height: float) -> float:
    return min(height / 2, 6 + height / 8, _ROUNDEST)


def well(width: float, height: float) -> Frame:
    return sunk(drawn(flat(slab(width, height, _corner_radius(height)), HOLLOW), width, height))


def focused_well(width: float, height: float) -> Frame:
    radius = _corner_radius(height)
    outer, inner = slab(width, height, radius), slab(width - 2 * _GILT, height - 2 * _GILT, radius - _GILT)
    rim = drawn(trace(outer, 2, INK, 0.7) + gradient(outer, BRASS), width, height)
    floor = sunk(drawn(flat(inner, _LIT_FLOOR), width, height), 2, lip=0)
    return stack(aura(rim, FOCUS_GLOW, 2.5, 0.9), rim, floor)


def groove(width: float, height: float) -> Frame:
    """A well with a pale rim, so that it shows inside another."""
    outer, inner = slab(width, height, height / 2), slab(width - 3, height - 3, height / 2 - 1.5)
    rim = drawn(trace(outer, 2, INK) + gradient(outer, ("#5e4c80", "#9a80ac")), width, height)
    return stack(rim, sunk(drawn(flat(inner, ("#100820", "#20143a")), width, height), 2, lip=0))


def gauge(width: float, height: float, colours: Ramp = SAP, shade: str = "#1a5a4c") -> Frame:
    """Glossy. It fills its picture exactly, because the game crops it by a share of its width."""
    outline = slab(width, height, height / 2)
    reach, y = width / 2 - 0.55 * height, -0.22 * height
    gloss = pen([(-reach, y), (reach, y)], 0.17 * height, WHITE, 0.65)
    underside = fill(moved(outline, y=0.82 * height), shade, 0.4)
    canvas = Canvas(-width / 2, -height / 2, width, height, RESOLUTION)
    return canvas.frame(render(clipped(gradient(outline, colours) + gloss + underside, outline), canvas))

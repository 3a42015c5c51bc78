"""Outlines and marks that made things need and wild things do not."""

import numpy as np

from kit.colour import WHITE, Ramp
from kit.curves import Knots, Points, line, moved, oval, polar, spread, star
from kit.svg import Svg, clipped, fill, gradient, halo


def arc(rx: float, ry: float, first: float, last: float, count: int = 48) -> Points:
    return np.array([polar(1, angle) for angle in spread(first, last, count)]) * (rx, ry)


def disc(radius: float, x: float = 0, y: float = 0) -> Points:
    return oval(x, y, radius, radius)


def slab(width: float, height: float, radius: float) -> Points:
    """A rectangle with round corners, centred on the origin."""
    corners = {0: (1, 1), 90: (-1, 1), 180: (-1, -1), 270: (1, -1)}
    return np.vstack([moved(arc(radius, radius, start, start + 90, 10),
                            across * (width / 2 - radius), down * (height / 2 - radius))
                      for start, (across, down) in corners.items()])


def pen(spine: Knots, width: float, colour: str, opacity: float = 1) -> Svg:
    """An even line with round ends. Points are joined as they are, and text is smoothed first."""
    points = line(spine) if isinstance(spine, str) else spine
    data = " ".join(f"{x:.2f},{y:.2f}" for x, y in points)
    return (f'<polyline points="{data}" fill="none" stroke="{colour}" stroke-width="{width:.2f}" '
            f'stroke-opacity="{opacity:.3f}" stroke-linecap="round" stroke-linejoin="round"/>')


def flat(outline: Points, colours: Ramp, details: Svg = "") -> Svg:
    """A shape with no ink or shading of its own. Its colours run from top to bottom."""
    return clipped(gradient(outline, colours) + details, outline)


def cross(reach: float, width: float, colour: str) -> Svg:
    return "".join(pen([(-reach, -lean), (reach, lean)], width, colour) for lean in (-reach, reach))


def sparkle(x: float, y: float, radius: float) -> Svg:
    return halo(x, y, radius * 1.6, "#fff6c0", 0.8) + fill(moved(star(4, radius, radius / 4), x, y), WHITE)

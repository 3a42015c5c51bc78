"""Marks that any material may need: shadows, a common outline, and whatever settles on top of a shape."""

import math
from random import Random

import numpy as np

from kit.brush import Finish, form
from kit.colour import INK, WHITE, Ramp, tone
from kit.curves import Points, blob, loop, moved, oval, polar, spread, star
from kit.svg import Svg, blurred, fill, halo, stroke

_GROUND_SHADE = "#0c0820"
_OUTLINE = (f'<filter id="outline" x="-.2" y="-.2" width="1.4" height="1.4"><feGaussianBlur '
            f'in="SourceAlpha" stdDeviation="1.2"/><feComponentTransfer result="grown"><feFuncA '
            f'type="linear" slope="9" intercept="-.7"/></feComponentTransfer><feFlood flood-color="{INK}"/>'
            '<feComposite in2="grown" operator="in"/><feOffset dx=".3" dy=".4"/>'
            '<feComposite in="SourceGraphic"/></filter>')


def outlined(body: Svg) -> Svg:
    """One line of ink round a mass of small shapes, such as leaves."""
    return f'{_OUTLINE}<g filter="url(#outline)">{body}</g>'


def contact(rx: float, ry: float, y: float = 6, opacity: float = 0.55) -> Svg:
    """The shadow under something that stands on the origin."""
    return blurred(fill(oval(3, y, rx, ry), _GROUND_SHADE, opacity), min(7, ry / 4))


def glint(x: float, y: float, radius: float, colour: str = WHITE) -> Svg:
    return halo(x, y, radius * 1.8, colour, 0.7) + fill(moved(star(4, radius, radius / 5), x, y), WHITE, 0.9)


def polygon(corners: Points) -> Points:
    """A straight-sided outline with enough points along its sides to be inked."""
    return np.vstack([np.linspace(start, end, 5, endpoint=False)
                      for start, end in zip(corners, np.roll(corners, -1, axis=0))])


def ragged(rng: Random, rx: float, ry: float, roughness: float = 0.2, lobes: int = 13) -> Points:
    """An outline with bays and headlands, which stays inside its ellipse."""
    knots = [polar(1 - rng.uniform(0, roughness), index * 360 / lobes) for index in range(lobes)]
    return moved(loop(knots), scale=(rx, ry))


def _crest(outline: Points, span: tuple[float, float], step: float) -> Points:
    """The top edge of an outline, between two shares of its width."""
    left, width = outline[:, 0].min(), float(np.ptp(outline[:, 0]))
    start, end = outline, np.roll(outline, -1, axis=0)
    crest = []
    for x in spread(left + width * span[0], left + width * span[1], max(5, int(width / step))):
        crosses = (start[:, 0] <= x) != (end[:, 0] <= x)
        (x0, y0), (x1, y1) = start[crosses].T, end[crosses].T
        crest.append((x, (y0 + (y1 - y0) * (x - x0) / (x1 - x0)).min()))
    return np.array(crest)


def drape(rng: Random, outline: Points, depth: float, ramp: Ramp, span: tuple[float, float] = (0.08, 0.86),
          speckled: bool = True) -> Svg:
    """Moss or snow that lies on top of a shape and hangs down it in lobes."""
    crest = _crest(outline, span, 7 + depth / 4)
    count = len(crest)
    hang = [depth * math.sin(math.pi * (index + 0.5) / count) ** 0.7 * rng.uniform(0.8, 1.2)
            * (1 if index % 2 else 0.7) for index in range(count)]
    hem = crest + np.c_[np.zeros(count), hang]
    blanket = loop(np.vstack([crest - (0, 2), hem[::-1]]), 5)
    specks = ""
    for (x, y), reach in list(zip(crest, hang)) * (int(depth / 3) if speckled else 0):
        down = rng.random()
        specks += fill(blob(rng, x + rng.uniform(-5, 5), y + down * reach, 3.2, 1.7, 0.3),
                       tone(ramp, rng.uniform(0.75, 1) - down * 0.45), 0.8)
    colours = (tone(ramp, 0.92), tone(ramp, 0.7), tone(ramp, 0.45))
    return (stroke(hem + (0, 2), 4, INK, 0.3)
            + form(rng, blanket, colours, Finish(0.8, depth / 7, ramp[0]), specks))

"""Gives a flat layer depth: raised with a bevel, an edge and ink, or sunk into what lies under it."""

from dataclasses import dataclass, replace

import numpy as np
from PIL import Image

from interface.layers import (RESOLUTION, SHADOW, Mask, coverage, depth_inside, grown, smoothstep, softened,
                              stack, wash, with_coverage)
from kit.atlas import Frame
from kit.colour import INK

LIP = "#e8a868"
"""The light on the lower edge of a cut in wood."""

_TOWARD_SHADE = (0.5, 0.86)


@dataclass(frozen=True)
class Relief:
    bevel: float = 2
    thickness: float = 0  # How much of the lower edge shows.
    side: str = INK  # That edge's colour.
    ink: float = 1.6
    shine: float = 0.7


def _lowered(mask: Mask, distance: float) -> Mask:
    return np.roll(mask, round(distance * RESOLUTION), axis=0)


def _bevelled(layer: Frame, relief: Relief) -> Frame:
    """Slopes that face the upper left turn gold, and those that face away turn violet."""
    mask = coverage(layer)
    height = np.minimum(depth_inside(mask), relief.bevel * RESOLUTION)
    down, across = np.gradient(softened(height, 0.6))
    facing = (across * _TOWARD_SHADE[0] + down * _TOWARD_SHADE[1])[..., None]
    colour = np.asarray(layer.image, np.float32)[..., :3] / 255
    light = np.minimum(colour * 1.25 + (0.3, 0.3, 0.22), 1)
    shade = colour**1.5 * (0.76, 0.56, 0.66) + (0.03, 0, 0.06)
    colour += (light - colour) * smoothstep(0.1, 0.7, facing) * relief.shine
    colour += (shade - colour) * smoothstep(-0.05, -0.6, facing) * 0.85
    image = Image.fromarray((np.dstack([colour, mask]) * 255).round().astype(np.uint8))
    return replace(layer, image=image)


def inked(layer: Frame, weight: float) -> Frame:
    """Adds an outline, which is heavier underneath."""
    roomy = stack(layer, margin=1.5 * weight + 1)
    line = grown(coverage(roomy), 0.85 * weight)
    return stack(wash(roomy, np.maximum(line, _lowered(line, 0.3 * weight)), INK), roomy)


def raised(layer: Frame, relief: Relief = Relief()) -> Frame:
    face = stack(layer, margin=relief.thickness)
    mask = coverage(face)
    steps = range(round(relief.thickness * RESOLUTION) + 1)
    solid = np.max([np.roll(mask, step, axis=0) for step in steps], axis=0)
    side = [wash(face, solid, relief.side)] if relief.thickness else []
    return inked(stack(*side, _bevelled(face, relief)), relief.ink)


def sunk(layer: Frame, depth: float = 3, lip: float = 0.4) -> Frame:
    """The layer as the floor of a hollow: shaded under its top edge, with a lit lip below."""
    floor = stack(layer, margin=depth + 2)
    mask = coverage(floor)
    overhang = softened(1 - _lowered(mask, depth), 0.4 * depth)
    wall = grown(1 - mask, 1)
    shade = wash(floor, np.maximum(0.75 * overhang, 0.85 * wall), SHADOW)
    return stack(wash(floor, _lowered(mask, 1.4) * lip, LIP), with_coverage(stack(floor, shade), mask))

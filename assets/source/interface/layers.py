"""Builds a picture from layers. A layer is a frame, and layers are lined up by their anchors."""

import math
from dataclasses import replace
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops
from scipy import ndimage

from kit.atlas import DENSITY, Frame
from kit.brush import paint
from kit.curves import moved
from kit.svg import Canvas, Svg, render

Mask = NDArray[np.float32]
"""How much of each pixel is covered, from 0 to 1."""

OVERSAMPLING = 2
RESOLUTION = DENSITY * OVERSAMPLING
SHADOW = "#0c0620"

_MARGIN = 6


def _canvas(width: float, height: float) -> Canvas:
    across, down = (2 * math.ceil(side / 2 + _MARGIN) for side in (width, height))
    return Canvas(-across / 2, -down / 2, across, down, RESOLUTION)


def drawn(body: Svg, width: float, height: float) -> Frame:
    """A clean layer from a drawing of about this size, centred on the origin."""
    canvas = _canvas(width, height)
    return canvas.frame(render(body, canvas))


def painted(rng: Random, body: Svg, width: float, height: float, strength: float = 0.8) -> Frame:
    """Like `drawn`, with brushwork."""
    return paint(rng, body, _canvas(width, height), strength)


def at(layer: Frame, x: float = 0, y: float = 0, turn: float = 0, scale: float = 1) -> Frame:
    """Scales and turns a layer about its anchor, then shifts it."""
    image, anchor = layer.image, np.array(layer.anchor) * scale
    zoom = scale * RESOLUTION / layer.density
    if zoom != 1:
        image = image.resize((round(image.width * zoom), round(image.height * zoom)), Image.LANCZOS)
    if turn:
        middle = np.array(image.size) / RESOLUTION / 2
        image = image.rotate(-turn, Image.BICUBIC, expand=True)
        anchor = moved(anchor - middle, turn=turn) + np.array(image.size) / RESOLUTION / 2
    return Frame(image, (anchor[0] - x, anchor[1] - y), RESOLUTION)


def stack(*layers: Frame, margin: float = 0) -> Frame:
    """Back to front. The result lies on the sheet's pixel grid, so that still parts stay still."""
    level = [at(layer) for layer in layers]
    starts = np.array([np.round(np.array(layer.anchor) * -RESOLUTION) for layer in level], int)
    ends = starts + [layer.image.size for layer in level]
    low = np.floor(starts.min(axis=0) / OVERSAMPLING - margin * DENSITY).astype(int) * OVERSAMPLING
    high = np.ceil(ends.max(axis=0) / OVERSAMPLING + margin * DENSITY).astype(int) * OVERSAMPLING
    width, height = (high - low).tolist()
    page = Image.new("RGBA", (width, height))
    for layer, (x, y) in zip(level, (starts - low).tolist()):
        page.alpha_composite(layer.image, (x, y))
    return Frame(page, (-low[0] / RESOLUTION, -low[1] / RESOLUTION), RESOLUTION)


def coverage(layer: Frame) -> Mask:
    return np.asarray(layer.image.getchannel("A"), np.float32) / 255


def with_coverage(layer: Frame, mask: Mask) -> Frame:
    image = layer.image.copy()
    image.putalpha(Image.fromarray((mask.clip(0, 1) * 255).round().astype(np.uint8)))
    return replace(layer, image=image)


def wash(like: Frame, mask: Mask, colour: str) -> Frame:
    """One colour through a mask, in the place of another layer."""
    return with_coverage(replace(like, image=Image.new("RGBA", like.image.size, colour)), mask)


def dimmed(layer: Frame, light: str) -> Frame:
    """As it looks by a coloured light."""
    return replace(layer, image=ImageChops.multiply(layer.image, Image.new("RGBA", layer.image.size, light)))


def stack_in_place(base: Frame, layer: Frame) -> Frame:
    """Lays one layer on another without enlarging it."""
    image = base.image.copy()
    left, top = np.round((np.array(layer.anchor) - base.anchor) * RESOLUTION).astype(int).tolist()
    image.alpha_composite(layer.image.crop((left, top, left + image.width, top + image.height)))
    return replace(base, image=image)


def stencilled(layer: Frame, stencil: Frame) -> Frame:
    """Keeps what the stencil covers."""
    kept = stack_in_place(with_coverage(stencil, coverage(stencil) * 0), at(layer))
    return with_coverage(kept, coverage(kept) * coverage(stencil))


def softened(mask: Mask, radius: float) -> Mask:
    return np.asarray(ndimage.gaussian_filter(mask, radius * RESOLUTION))


def depth_inside(mask: Mask) -> Mask:
    """In pixels. Partly covered pixels count for their share, or slanting edges would show steps."""
    distance, nearest = ndimage.distance_transform_edt(mask > 0.9, return_indices=True)
    return np.asarray(distance + mask[tuple(nearest)], np.float32)


def grown(mask: Mask, reach: float) -> Mask:
    beyond = softened(depth_inside(1 - mask), 0.4)
    return np.asarray((reach * RESOLUTION + 1 - beyond).clip(0, 1), np.float32)


def smoothstep(low: float, high: float, value: Mask) -> Mask:
    share = ((value - low) / (high - low)).clip(0, 1)
    return np.asarray(share * share * (3 - 2 * share), np.float32)


def aura(layer: Frame, colour: str, radius: float, strength: float) -> Frame:
    """A soft copy of a layer's silhouette, to lie behind it."""
    roomy = stack(layer, margin=3 * radius)
    return wash(roomy, softened(coverage(roomy), radius) * strength, colour)


def shadowed(layer: Frame, drop: float = 3) -> Frame:
    return stack(at(aura(layer, SHADOW, 0.7 * drop, 0.65), y=drop), layer)

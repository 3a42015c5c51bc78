"""Makes flat shapes look painted: inked and shaded forms, and a pass of brushwork over a whole picture."""

import math
from dataclasses import dataclass
from random import Random

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from kit.atlas import Frame
from kit.colour import INK, RIM, SHADE, Ramp, blend, tone
from kit.curves import Point, Points, bounds, heading, moved, outward, polar
from kit.svg import Canvas, Svg, clipped, dry_brushed, fill, fill_between, gradient, render, stroke, trace

_AREA_PER_DAB = 110
_AREA_PER_MARK = 42


@dataclass(frozen=True)
class Finish:
    """How a form is painted. The key light is at the upper left, and a cold rim light at the right."""

    ink: float = 2  # The outline's mean weight.
    depth: float = 0  # How far the core shadow reaches in from the lower right.
    shade: str = SHADE
    rim: float = 0  # The rim light's opacity.
    dabs: float = 0  # How thickly brush marks cover it: 1 is about once over.
    grain: float | Point = 90  # The marks' angle, or a point from which they radiate.


def _ink(outline: Points, weight: float, colour: str) -> Svg:
    """A line that wavers, and swells on the side away from the light."""
    out = outward(outline)
    swell = 1 + 0.5 * out @ (0.6, 0.8) + 0.2 * np.sin(np.arange(len(outline)) * 0.37)
    return trace(outline, weight, colour) + fill(outline + out * weight * swell[:, None], colour)


def _dabs(rng: Random, outline: Points, colours: Ramp, finish: Finish) -> Svg:
    (left, top), (right, bottom) = outline.min(axis=0), outline.max(axis=0)
    marks = ""
    for _ in range(int(finish.dabs * (right - left) * (bottom - top) / _AREA_PER_DAB)):
        x, y = rng.uniform(left, right), rng.uniform(top, bottom)
        grain = finish.grain
        angle = heading(x - grain[0], y - grain[1]) if isinstance(grain, tuple) else grain
        dx, dy = polar(rng.uniform(5, 15), angle)
        colour = tone(colours, (y - top) / (bottom - top) + rng.uniform(-0.25, 0.2))
        spine = [(x - dx, y - dy), (x + rng.uniform(-1, 1), y + rng.uniform(-1, 1)), (x + dx, y + dy)]
        marks += stroke(spine, rng.uniform(2, 6), colour, 0.55)
    return marks


def crescent(outline: Points, shift: Point, colour: str, opacity: float) -> Svg:
    """Covers all but a shifted copy of the outline. Clipped to the outline, that leaves one edge."""
    return fill_between(bounds(outline, 9), moved(outline, *shift), colour, opacity)


def form(rng: Random, outline: Points, colours: Ramp, finish: Finish = Finish(), details: Svg = "") -> Svg:
    """One solid shape. Its colours run from top to bottom, and its details lie under its shading."""
    surface = gradient(outline, colours) + _dabs(rng, outline, colours, finish) + details
    if finish.depth:
        for reach in (1.5 * finish.depth, 0.75 * finish.depth):
            surface += dry_brushed(crescent(outline, (-reach, -0.55 * reach), finish.shade, 0.26))
    if finish.rim:
        surface += crescent(outline, (-2.2, 1.1), RIM, finish.rim)
    edge = _ink(outline, finish.ink, blend(colours[-1], INK, 0.84)) if finish.ink else ""
    return edge + clipped(surface, outline)


def _brush_marks(rng: Random, size: tuple[int, int], density: float) -> Image.Image:
    """Slanting strokes of random tint on mid grey."""
    marks = Image.new("RGB", size, "#808080")
    pen = ImageDraw.Draw(marks, "RGBA")
    for _ in range(int(math.prod(size) / density**2 / _AREA_PER_MARK)):
        x, y = rng.uniform(0, size[0]), rng.uniform(0, size[1])
        dx, dy = polar(rng.uniform(2.5, 10) * density, rng.uniform(-52, -6))
        grey = rng.randint(30, 225)
        red, green, blue = (grey + rng.randint(-30, 30) for _ in range(3))
        width = round(rng.uniform(1.5, 5) * density)
        pen.line((x - dx, y - dy, x + dx, y + dy), (red, green, blue, 110), width)
    return marks


def overpaint(rng: Random, image: Image.Image, density: float, strength: float = 1) -> Image.Image:
    """Takes the vector look off: wobbles every edge, and mottles value and hue with brush marks."""
    noise = np.random.default_rng(rng.getrandbits(32))
    shape = (image.height, image.width)
    wavelength = 3.5 * density
    wobble = ndimage.gaussian_filter(noise.standard_normal((2, *shape), np.float32),
                                     (0, wavelength, wavelength))
    grid = np.indices(shape, np.float32) + wobble * 3.75 * density**2 * strength
    layers = [ndimage.map_coordinates(np.asarray(band, np.float32), grid, order=1, mode="nearest")
              for band in image.convert("RGBa").split()]
    colour, alpha = np.dstack(layers[:3]), layers[3][..., None]

    marks = np.asarray(_brush_marks(rng, image.size, density), np.float32) / 128 - 1
    tooth = noise.standard_normal((*shape, 1), np.float32) * 0.15 * density
    mottle = ndimage.gaussian_filter(marks + tooth, (0.38 * density, 0.38 * density, 0))
    colour += mottle * colour * (1.15 - colour / 255) * 0.3 * strength
    pixels = np.dstack([np.clip(colour, 0, alpha), alpha]).round().astype(np.uint8)
    return Image.fromarray(pixels, "RGBa").convert("RGBA")


def paint(rng: Random, body: Svg, canvas: Canvas, strength: float = 1) -> Frame:
    """Renders and overpaints a drawing. Give an animation's frames equal seeds, or its surface will boil."""
    return canvas.frame(overpaint(rng, render(body, canvas), canvas.density, strength))

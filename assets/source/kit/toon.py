"""Turns a model into a frame: three painted tones, a rim light and coloured ink."""

import math

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

from kit.atlas import DENSITY, Frame
from kit.colour import channels
from kit.rig import unit, vector
from kit.sculpt import Model
from kit.sdf import CAMERA, TILE_SIDE, Action, Records, trace

Field = NDArray[np.float64]

OVERSAMPLING = 3
RESOLUTION = DENSITY * OVERSAMPLING
SUN = unit((-0.46, 0.66, 0.6))
RIM_LIGHT = channels("#70e8d8")

_FAR_BEHIND = -999
_NOISE = np.random.default_rng(1).uniform(-1, 1, (32, 32, 32))


def render(model: Model, scale: float) -> Frame:
    """Draws `scale` world units to a unit of the model."""
    boldness = 1.15 * math.sqrt(scale) * RESOLUTION  # Small sprites need more than their share of ink.
    pixel_size = 1 / (scale * RESOLUTION)
    shapes = model.shapes()
    pixels, (origin_x, origin_y) = _photograph(shapes, pixel_size, margin=math.ceil(boldness * 3))

    hit = pixels["part"] > 0
    seen = pixels[hit]
    rows, columns = np.nonzero(hit)
    positions = np.c_[(columns - origin_x) * pixel_size, (origin_y - rows) * pixel_size, seen["depth"]]
    depth = np.where(hit, pixels["depth"], _FAR_BEHIND)
    normals = _plump_normals(model, shapes, seen, positions)

    lit = _shade(seen, normals, _brush_marks(model, seen, positions))
    rim_colour = np.asarray(RIM_LIGHT + seen["colour"] * (1 - RIM_LIGHT), float)
    lit = _mix(lit, rim_colour, _rim(depth, boldness)[hit] * _rimward(normals))
    colour = np.zeros((*hit.shape, 3))
    colour[hit] = _mix(lit, seen["colour"], seen["glow"]).clip(0, 1)

    picture = _ink(colour, pixels, depth, _line_widths(model, pixels, depth) * boldness)
    image = Image.fromarray((picture * 255).astype(np.uint8))
    return Frame(image, (origin_x / RESOLUTION, origin_y / RESOLUTION), RESOLUTION)


def _mix(start: Field, end: Field, share: Field) -> Field:
    return start + (end - start) * share[..., None]


def _ramp(low: float, high: float, value: Field) -> Field:
    t = ((value - low) / (high - low)).clip(0, 1)
    return np.asarray(t * t * (3 - 2 * t))


def _photograph(shapes: Records, pixel_size: float, margin: int) -> tuple[Records, tuple[int, int]]:
    """The pixels and the origin's place in them, cut on the sheet's grid so that still parts stay still."""
    solids = shapes[shapes["action"] == Action.ADD]
    centres, reaches = solids["centre"][:, :2] * (1, -1), solids["reach"][:, None]
    grid = TILE_SIDE * OVERSAMPLING
    low = np.floor(((centres - reaches).min(axis=0) / pixel_size - margin) / grid).astype(int) * grid
    high = np.ceil(((centres + reaches).max(axis=0) / pixel_size + margin) / grid).astype(int) * grid
    pixels = trace(shapes, np.array((*(high - low), *(low * (1, -1) * pixel_size), pixel_size, SUN), CAMERA))

    def occupied(axis: int) -> slice:
        used = np.flatnonzero(pixels["part"].any(axis=axis))
        first, last = max(used[0] - margin, 0), used[-1] + margin
        return slice(first - first % OVERSAMPLING, last + -last % OVERSAMPLING)

    rows, columns = occupied(1), occupied(0)
    return pixels[rows, columns], (int(-low[0] - columns.start), int(-low[1] - rows.start))


def _plump_normals(model: Model, shapes: Records, seen: Records, positions: Field) -> Field:
    normals = seen["normal"].astype(float)
    for number, part in enumerate(model.parts, start=1):
        if part.material.plump:
            own = shapes[(shapes["part"] == number) & (shapes["action"] == Action.ADD)]
            centre = np.average(own["centre"], axis=0, weights=own["reach"] ** 3)
            mine = seen["part"] == number
            normals[mine] = unit(normals[mine] + unit(positions[mine] - centre) * part.material.plump)
    return normals


def _brush_marks(model: Model, seen: Records, positions: Field) -> Field:
    """Noise in each part's own space, so that the marks move with the part."""
    owner = seen["part"] - 1
    to_part = np.linalg.inv([model.view @ part.bone for part in model.parts])[owner, :3]
    local = np.einsum("nij,nj->ni", to_part[..., :3], positions) + to_part[..., 3]

    def noise(*frequencies: float) -> Field:
        return np.asarray(ndimage.map_coordinates(_NOISE, (local * frequencies).T % 31, order=1))

    bristles, patches = noise(0.36, 0.1, 0.36), noise(0.13, 0.07, 0.13)
    strength = np.array([part.material.brush for part in model.parts])[owner]
    return np.asarray((bristles * 0.6 + np.round(patches * 3 + bristles) / 6) * strength)


def _shade(seen: Records, normals: Field, marks: Field) -> Field:
    """Shadows lean to violet and lights to gold, so that nothing goes grey."""
    base, openness = seen["colour"].astype(float), seen["openness"].astype(float)
    facing = normals @ SUN
    tone = facing + marks * 0.11
    sunny = _ramp(0.08, 0.22, tone) * _ramp(0.25, 0.6, seen["sunlight"] + marks * 0.15)
    shadow = base**1.2 * (0.66, 0.57, 0.7) + (0.06, 0.03, 0.1)
    highlight = np.minimum(base * 1.12 + (0.15, 0.17, 0.08), 1)

    colour = _mix(shadow, base * (0.9 + 0.14 * facing[:, None]), sunny)
    colour = _mix(colour, highlight, _ramp(0.72, 0.82, tone) * sunny * 0.75)
    colour = _mix(colour, shadow * (0.55, 0.45, 0.65), _ramp(0.85, 0.25, openness + marks * 0.08) * 0.65)
    bounce = (1 - sunny) * _ramp(0.1, 0.95, -normals[:, 1]) * openness
    colour += bounce[:, None] * (base * 0.6 + 0.4) * (0.26, 0.14, 0.06)
    glint = _ramp(0.955, 0.972, normals @ unit(SUN + vector(0, 0, 1)) + marks * 0.012)
    return np.asarray(colour * (1 + marks[:, None] * 0.05) + (glint * seen["gloss"] * sunny * 0.6)[:, None])


def _rim(depth: Field, boldness: float) -> Field:
    """A sliver inside each edge that stands clear to the upper right."""
    beyond = np.roll(depth, (round(boldness * 1.2), round(boldness * -2.4)), (0, 1))
    return _ramp(25, 50, depth - beyond) * 0.8


def _rimward(normals: Field) -> Field:
    return _ramp(0.25, 0.55, normals[:, 0]) * _ramp(-0.4, 0, normals[:, 1])


def _line_widths(model: Model, pixels: Records, depth: Field) -> Field:
    """Lines follow the jump in depth, so they taper out, and they swell on the shadow side."""
    parts = pixels["part"]
    weights = np.array([0, *(part.material.ink for part in model.parts)])[parts]
    jump, seam = np.zeros_like(depth), np.zeros_like(depth)
    for step in (0, 1), (0, -1), (1, 0), (-1, 0):
        jump = np.maximum(jump, depth - np.roll(depth, step, (0, 1)))
        lighter = np.minimum(weights, np.roll(weights, step, (0, 1)))
        seam = np.maximum(seam, lighter * (parts != np.roll(parts, step, (0, 1))))
    silhouette = jump > -_FAR_BEHIND / 2
    widths = np.maximum((_ramp(2.8, 9, jump) * 0.9 + silhouette * 0.5) * weights, seam * 0.5)
    return np.asarray(widths * (1 - 0.42 * pixels["normal"][..., :2] @ SUN[:2]))


def _ink(colour: Field, pixels: Records, depth: Field, widths: Field) -> Field:
    """Spreads each line, mostly outward, in a dark shade of the colour that it bounds. Adds alpha."""
    distance, indices = ndimage.distance_transform_edt(widths < 0.5, return_indices=True)
    line = tuple(indices)
    reach = ndimage.uniform_filter(ndimage.maximum_filter(widths, 5)[line], 9)
    behind = depth < depth[line] - 3
    cover = (reach * np.where(behind, 1.1, 0.4) - distance + 0.5).clip(0, 1)
    bounded = ndimage.uniform_filter(pixels["colour"][line], (9, 9, 1))
    tint = bounded**2 * (0.17, 0.08, 0.12) + (0.07, 0.035, 0.12)
    hit = pixels["part"] > 0
    return np.dstack([_mix(colour, tint, np.where(hit, cover, 1)), np.maximum(hit, cover)])

"""A picture built up from back to front out of plates, flat paint and light."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from scipy import ndimage

from kit.atlas import Frame
from kit.colour import INK, channels
from kit.curves import Knots, Point, Points, loop, moved, ribbon
from smoke.field import on_screen
from smoke.metals import Metal
from smoke.pixels import Pixels, coat, to_image
from smoke.plate import Plate, Stencil, cut, finish, inflate

Shape = str | Points | list[Points]
"""The knots of a smooth outline, an outline, or several outlines that make one piece."""

_SHADOW_ABSORBS = np.array((0.46, 0.52, 0.36, 0), np.float32)


class Relief:
    """(0, 0) is the top left of a box, which has a margin round it. With no margin, x wraps round."""

    def __init__(self, width: float, height: float, resolution: float = 3.84, margin: float = 25) -> None:
        self.resolution = resolution
        rows, columns = (round((side + 2 * margin) * resolution) for side in (height, width))
        self.pixels: Pixels = np.zeros((rows, columns, 4), np.float32)
        self._centre = (width / 2 + margin, height / 2 + margin)
        self._margin = margin
        self._joints: list[tuple[Point, Point, float, float | Point]] = []

    @contextmanager
    def hinged(self, pivot: Point, turn: float = 0, scale: float | Point = 1,
               to: Point | None = None) -> Iterator[None]:
        """Scales and turns what is drawn meanwhile about a pivot, which may be carried `to` elsewhere."""
        self._joints.append((pivot, to or pivot, turn, scale))
        yield
        self._joints.pop()

    def plate(self, shape: Shape, metal: Metal, bevel: float = 99, *, ink: float = 0.9, shadow: float = 1,
              rust: float = 0, on: Plate | None = None, holes: Shape | None = None) -> Plate:
        """A piece of metal whose edge is rounded to the radius `bevel`: by default, a full dome."""
        plate = inflate(self._stencil(shape, 5, holes), bevel, self.resolution)
        surface, shade = finish(plate, metal, ink, rust, on)
        for below, part in self._overlaps(plate.stencil.top, plate.stencil.left, surface):
            below *= 1 - shade[part][..., None] * (shadow * _SHADOW_ABSORBS)
        self.cover(surface, plate.stencil.top, plate.stencil.left)
        return plate

    def paint(self, shape: Shape, colour: str, opacity: float = 1, *, soft: float = 0,
              on: Plate | None = None) -> None:
        stencil = self._stencil(shape, 1 + 3 * soft)
        alpha = ndimage.gaussian_filter(stencil.mask.astype(np.float32), soft * self.resolution, truncate=3)
        if on:
            alpha *= on.under(stencil)[..., 2]
        self.cover(coat(channels(colour), alpha * opacity), stencil.top, stencil.left)

    def pen(self, spine: Knots, width: float, colour: str = INK, opacity: float = 1,
            on: Plate | None = None) -> None:
        self.paint(ribbon(spine, [width * k for k in (0.2, 0.85, 1, 0.85, 0.2)]), colour, opacity, on=on)

    def glow(self, x: float, y: float, radius: float, colour: str, strength: float = 1) -> None:
        reach = round(radius * self.resolution)
        left, top = self._placed(np.array([(x, y)]))[0].astype(int) - reach
        across = np.linspace(-1, 1, 2 * reach, dtype=np.float32)
        light = np.clip(1 - np.hypot(across, across[:, None]), 0, 1) ** 2 * strength
        for below, part in self._overlaps(top, left, light):
            below[..., :3] += light[part][..., None] * channels(colour) * (1 - below[..., :3])

    def cover(self, premultiplied: Pixels, top: int = 0, left: int = 0) -> None:
        for below, part in self._overlaps(top, left, premultiplied):
            below *= 1 - premultiplied[part][..., 3:]
            below += premultiplied[part]

    def outline(self, width: float = 1.3, colour: str = INK) -> None:
        """Heavy ink round the whole silhouette."""
        outside = ndimage.distance_transform_edt(self.pixels[..., 3] < 0.9)
        self._underlay(colour, np.clip(width * self.resolution - outside, 0, 1))

    def aura(self, reach: float, colour: str, strength: float) -> None:
        """Light behind the silhouette, where it cannot wash out the ink."""
        spread = ndimage.gaussian_filter(self.pixels[..., 3], reach * self.resolution / 2, truncate=2.5)
        self._underlay(colour, np.clip(spread * strength, 0, 1))

    def frame(self) -> Frame:
        """Anchored at the centre of the box."""
        return on_screen(to_image(self.pixels), self._centre, self.resolution)

    def _underlay(self, colour: str, alpha: Pixels) -> None:
        self.pixels += coat(channels(colour), alpha * (1 - self.pixels[..., 3]))

    def _placed(self, points: Points) -> Points:
        for pivot, to, turn, scale in reversed(self._joints):
            points = moved(points - pivot, *to, turn, scale)
        return (points + self._margin) * self.resolution

    def _stencil(self, shape: Shape, margin: float, holes: Shape | None = None) -> Stencil:
        def outlines(source: Shape) -> list[Points]:
            whole = loop(source) if isinstance(source, str) else source
            return [self._placed(part) for part in (whole if isinstance(whole, list) else [whole])]

        return cut(outlines(shape), [] if holes is None else outlines(holes), margin * self.resolution)

    def _overlaps(self, top: int, left: int, patch: Pixels) -> Iterator[tuple[Pixels, tuple[slice, slice]]]:
        """Each view of the picture that a patch falls on, and the part of the patch that falls there."""
        height, width = self.pixels.shape[:2]
        y0, y1 = max(top, 0), min(top + patch.shape[0], height)
        for start in (left,) if self._margin else (left - width, left, left + width):
            x0, x1 = max(start, 0), min(start + patch.shape[1], width)
            if x0 < x1 and y0 < y1:
                yield self.pixels[y0:y1, x0:x1], (slice(y0 - top, y1 - top), slice(x0 - start, x1 - start))

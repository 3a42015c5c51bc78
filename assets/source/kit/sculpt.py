"""Models made of parts, and parts made of shapes that are melted on, carved out or painted."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

import numpy as np

from kit.colour import channels
from kit.rig import ORIGIN, Bone, Point, Vector, aim, bezier, bone, place
from kit.sdf import SHAPE, Action, Form, Records

Flat = tuple[float, float]


@dataclass(frozen=True)
class Material:
    colour: str
    gloss: float = 0
    glow: float = 0  # 1 ignores the light altogether.
    ink: float = 1  # The weight of the outline.
    brush: float = 1  # The strength of brush marks.
    plump: float = 0  # Shades a lumpy part like one ball, for one clean shadow.


@dataclass(frozen=True)
class Touch:
    """What a shape does to its part, over what distance, and how it departs from the part's material."""

    action: Action
    blend: float
    colour: str | None = None
    glow: float | None = None


def melt(blend: float, colour: str | None = None) -> Touch:
    return Touch(Action.ADD, blend, colour)


def carve(blend: float = 1, colour: str | None = None, glow: float | None = None) -> Touch:
    return Touch(Action.CARVE, blend, colour, glow)


def paint(colour: str, blend: float = 0.25, glow: float | None = None) -> Touch:
    return Touch(Action.PAINT, blend, colour, glow)


def unlit(colour: str, blend: float = 0.15) -> Touch:
    """Paint that stays crisp in any light, for pupils, glints and mouths."""
    return paint(colour, blend, glow=1)


JOIN = melt(0.05)


@dataclass(frozen=True)
class Part:
    """Shapes that melt together, and are inked against other parts. Later shapes act on earlier ones."""

    material: Material
    view: Bone
    bone: Bone
    shapes: list[tuple[object, ...]] = field(default_factory=list)

    def on(self, other: Bone) -> "Part":
        """The same part, for adding shapes that ride on another bone."""
        return replace(self, bone=other)

    def ball(self, at: Point, radii: float | Point, touch: Touch = JOIN, roll: float = 0) -> None:
        size = np.ones(3) * radii
        self._add(Form.BALL, bone(at, roll=roll), size, touch, size.max())

    def box(self, at: Point, half: Point, touch: Touch = JOIN, roll: float = 0, bevel: float = 0.3) -> None:
        self._add(Form.BOX, bone(at, roll=roll), half, touch, math.hypot(*half), bevel=bevel)

    def cone(self, start: Point, end: Point, radii: Flat, touch: Touch = JOIN) -> None:
        """Both ends are round."""
        length = math.dist(start, end)
        reach = length / 2 + max(radii)
        self._add(Form.CONE, aim(start, end), (*radii, length), touch, reach, centre=(0, 0, length / 2))

    def chain(self, points: Sequence[Point] | Vector, radii: Sequence[float], touch: Touch = JOIN) -> None:
        """Straight runs from point to point. The radii are a Bezier's controls."""
        for (start, wide), (end, narrow) in pairwise(zip(points, bezier(radii, len(points)))):
            self.cone(start, end, (wide, narrow), touch)

    def tube(
        self, controls: Sequence[Point], radii: Sequence[float], touch: Touch = JOIN, runs: int = 7
    ) -> None:
        """A tapered Bezier curve: a horn, a brow or a tail."""
        self.chain(bezier(controls, runs + 1), radii, touch)

    def lock(self, controls: Sequence[Point], radius: float) -> None:
        """A tube that swells and ends in a point, like hair or flame."""
        self.tube(controls, [radius * 0.8, radius * 1.5, radius * 0.4, 0.1], runs=10)

    def blade(self, start: Point, end: Point, half_width: float, facing: Point = (0, 0, 1)) -> None:
        """A leaf, feather or ribbon. It is a thin tube made wide, since rays overshoot a flattened one."""
        widening = 3.4
        flat = self.on(self.bone @ aim(start, end, facing) @ bone(scale=(widening, 1, 1)))
        radii = [share * half_width / widening for share in (0.45, 1.4, 1.2, 0.1)]
        flat.tube([ORIGIN, (0, 0, math.dist(start, end))], radii, runs=6)

    def stroke(
        self, points: Sequence[Flat] | Vector, widths: Sequence[float], touch: Touch, depths: Flat
    ) -> None:
        """A pen line cast along z between two depths, so that it cannot sink under a curved surface."""
        stretch = (depths[1] - depths[0]) / 2 / min(max(widths), float(np.mean(widths)))
        plane = self.on(self.bone @ bone((0, 0, sum(depths) / 2), scale=(1, 1, stretch)))
        plane.chain([(x, y, 0) for x, y in points], widths, touch)

    def curve(self, controls: Sequence[Flat], widths: Sequence[float], touch: Touch, depths: Flat) -> None:
        self.stroke(bezier(controls, 9), widths, touch, depths)

    def _add(
        self, form: Form, local: Bone, size: Point, touch: Touch, reach: float,
        centre: Point = ORIGIN, bevel: float = 0,
    ) -> None:
        seen = self.view @ self.bone @ local
        axes = seen[:3, :3]
        growth = math.sqrt((np.square(self.bone[:3, :3])).sum(axis=0).max())
        colour = channels(touch.colour or self.material.colour)
        glow = self.material.glow if touch.glow is None else touch.glow
        self.shapes.append((
            form, touch.action, 0, touch.blend, np.linalg.inv(axes), seen[:3, 3], size, bevel,
            colour, self.material.gloss, glow, place(seen, centre), (reach + touch.blend * 1.6) * growth,
        ))


class Model:
    """A sculpture, turned by `yaw` (0 faces the viewer, 90 faces right) and seen from `pitch` above.

    `offset` moves all of it away from the frame's anchor.
    """

    def __init__(self, yaw: float, pitch: float, offset: Point = ORIGIN) -> None:
        self.view = bone(pitch=pitch) @ bone(yaw=yaw) @ bone(offset)
        self.parts: list[Part] = []

    def part(self, material: Material, on: Bone = bone()) -> Part:
        self.parts.append(Part(material, self.view, on))
        return self.parts[-1]

    def shapes(self) -> Records:
        """Every shape in camera space. Parts are numbered from 1."""
        records = np.array([shape for part in self.parts for shape in part.shapes], SHAPE)
        counts = [len(part.shapes) for part in self.parts]
        records["part"] = np.repeat(np.arange(len(counts)) + 1, counts)
        return records

"""The eyes that every creature shares, and their expressions."""

import math
from dataclasses import dataclass
from typing import Literal

from kit.rig import ORIGIN, Bone, bone, mirror
from kit.sculpt import Material, Model, Part, paint, unlit

LASH = "#24122e"
GLINT = "#ffffff"


@dataclass(frozen=True)
class Eye:
    radii: tuple[float, float, float]
    iris: str
    lid: str
    pupil: tuple[float, float] = (0.46, 0.47)  # As shares of the eye's width and height.
    white: str = "#fffaf0"
    glow: float = 0.7


@dataclass(frozen=True)
class Gaze:
    shape: Literal["open", "shut", "happy", "squeezed", "dizzy"] = "open"
    toward: tuple[float, float] = (0, 0)  # Right and up, as shares of the eye.
    lid: float = 0  # The share of an open eye that is covered.
    slant: float = 0  # Degrees of lid: positive is fierce, negative is sad.
    dilation: float = 1
    spin: float = 0  # The phase of a dizzy spiral.

    @property
    def is_open(self) -> bool:
        return self.shape not in _CLOSED


# Lash lines for the eye on the viewer's right, as shares of its radii.
_CLOSED = {
    "shut": [[(-0.85, -0.05), (0, -0.75), (0.85, -0.05)]],
    "happy": [[(-0.75, -0.25), (-0.45, 0.55), (0.45, 0.55), (0.75, -0.25)]],
    "squeezed": [[(-0.65, -0.1), (0, 0.1), (0.65, 0.5)], [(-0.65, -0.1), (0, -0.15), (0.7, -0.45)]],
}


def add_eye(model: Model, socket: Bone, side: int, eye: Eye, gaze: Gaze) -> None:
    width, height, depth = eye.radii
    if not gaze.is_open:
        lid = model.part(Material(eye.lid, glow=0.4, ink=0, brush=0.3), socket @ mirror(side))
        lid.ball(ORIGIN, (width, height * 0.9, depth * 0.9))
        for lash in _CLOSED[gaze.shape]:
            controls = [(x * width, y * height) for x, y in lash]
            lid.curve(controls, [width * 0.14, width * 0.24, width * 0.14], unlit(LASH), (0, depth * 1.6))
        return
    ball = model.part(Material(eye.white, glow=eye.glow, ink=0.85, brush=0), socket)
    ball.ball(ORIGIN, eye.radii)
    if gaze.shape == "dizzy":
        _spiral(ball, eye, gaze.spin * side)
    else:
        _pupil(ball, side, eye, gaze)
    if gaze.lid:
        edge = ball.on(socket @ bone((0, height * (1 - 2 * gaze.lid), 0), roll=side * gaze.slant))
        half = (width * 1.6, height, depth * 1.6)
        edge.box((0, height * 0.88, 0), half, unlit(LASH))
        edge.box((0, height * 1.04, 0), half, paint(eye.lid, glow=0.25))


def _pupil(ball: Part, side: int, eye: Eye, gaze: Gaze) -> None:
    width, height, depth = eye.radii
    x, y = (gaze.toward[0] - side * 0.15) * width, gaze.toward[1] * height
    wide, tall = eye.pupil[0] * width * gaze.dilation, eye.pupil[1] * height * gaze.dilation
    layers = [
        ((0, 0), (1.5, 1.42), LASH),
        ((0, -0.14), (1.3, 1.14), eye.iris),
        ((0, 0.14), (1.05, 1), LASH),
        ((-0.5, 0.5), (0.52, 0.48), GLINT),
        ((0.55, -0.5), (0.22, 0.2), GLINT),
    ]
    for (right, up), (across, down), colour in layers:
        at = (x + right * wide, y + up * tall, depth * 0.9)
        ball.ball(at, (across * wide, down * tall, depth * 1.1), unlit(colour))


def _spiral(ball: Part, eye: Eye, phase: float) -> None:
    width, height, depth = eye.radii
    points = []
    for index in range(21):
        angle, radius = math.tau * (index / 12 + phase), 0.06 + index * 0.037
        points.append((width * radius * math.cos(angle), height * radius * math.sin(angle)))
    ball.stroke(points, [width * 0.12, width * 0.12], unlit(LASH), (0, depth * 1.6))

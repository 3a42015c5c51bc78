"""The worm, which is mostly mouth. Its anchor is on the ground under its middle."""

from dataclasses import dataclass

from creatures.eyes import Eye, Gaze, add_eye
from kit.atlas import Frame
from kit.motion import wave
from kit.rig import ORIGIN, SIDES, Bone, Vector, around, bone, vector
from kit.sculpt import Material, Model, carve, paint
from kit.toon import render

SCALE = 0.8
YAW = -58
PITCH = 10

SKIN = Material("#f57aa0", gloss=0.7, glow=0.2, ink=1.1)
SADDLE = Material("#b44cc4", gloss=0.7, glow=0.2, ink=1.1)
LIP = Material("#e0487c", gloss=0.8, glow=0.3)
TOOTH = Material("#fff4dc", glow=0.8, ink=0.5, brush=0)
SEGMENTS = (  # From the neck back: height, place along the body, radius and material.
    (38, 22, 23, SKIN), (23, 15, 23, SKIN), (22, -2, 22, SKIN), (21, -19, 21, SADDLE), (18, -35, 18, SKIN),
    (15, -49, 15, SKIN), (17, -61, 11, SADDLE), (25, -69, 8, SKIN), (34, -71, 5.5, SKIN),
)


@dataclass(frozen=True)
class Pose:
    crawl: float = 0  # The phase of the hump that runs from its tail to its neck.
    gape: float = 0.8
    gaze: Gaze = Gaze(toward=(-0.15, -0.1), lid=0.24, slant=22)


def move(phase: float) -> Pose:
    return Pose(phase, 0.76 + 0.26 * wave(phase, 0.5))


def draw(pose: Pose, yaw: float = YAW, scale: float = SCALE) -> Frame:
    model = Model(yaw, PITCH)
    bunching = 1 - 0.08 * wave(pose.crawl)
    for index, (height, along, radius, material) in enumerate(SEGMENTS):
        arch = min(index * 7, radius)  # Any higher, and the thin tail would come apart.
        hump = max(0, wave(pose.crawl, 0.42 - index * 0.11)) ** 1.5 * arch
        add_segment(model, bone((0, height + hump, along * bunching)), radius, material)
    at = (0, 56 + 3 * wave(pose.crawl, 0.6), 33 * bunching)
    add_head(model, bone(at, yaw=-yaw * 0.45, pitch=-8, roll=6 * wave(pose.crawl, 0.2), scale=1.12), pose)
    return render(model, scale)


def add_segment(model: Model, at: Bone, radius: float, material: Material) -> None:
    """The body runs along the bone's z, with its belly below."""
    segment = model.part(material, at)
    segment.ball(ORIGIN, (radius, radius, radius * 0.85))
    segment.ball(vector(0, -0.85, 0.3) * radius, vector(1.1, 0.62, 1.1) * radius, paint("#ffd8b8", 1.5))
    for side in SIDES:
        spot = paint("#ffd0e8" if material is SADDLE else "#c03484")
        segment.ball(vector(side * 0.75, 0.62, -0.15) * radius, radius * 0.22, spot)


def add_head(model: Model, head: Bone, pose: Pose) -> None:
    def on_mouth(degrees: float, share: float, forward: float) -> Vector:
        across, _, up = around(degrees, share)
        return vector(21 * across, 17 * pose.gape * up - 5, forward)

    skull = model.part(SKIN, head)
    skull.ball(ORIGIN, (29, 26, 24))
    skull.ball((0, -5, 24), (20, 16 * pose.gape, 15), carve(1, "#4a1030", glow=0.8))
    model.part(LIP, head).chain([on_mouth(degrees, 1.06, 19) for degrees in range(0, 361, 20)], [3.6, 3.6])
    model.part(LIP, head).ball((0, -5 - 9 * pose.gape, 14), (9, 5, 5))
    for index in range(8):
        degrees, tip = 22.5 + 45 * index, 0.42 if index in (0, 7) else 0.6
        model.part(TOOTH, head).cone(on_mouth(degrees, 0.88, 18), on_mouth(degrees, tip, 23), (4.4, 0.7))
    for side, radius in zip(SIDES, (11.5, 10)):
        eye = Eye((radius, radius * 1.1, radius * 0.9), "#58c838", SADDLE.colour, (0.38, 0.4))
        add_eye(model, head @ bone((side * 11.5, 17 + radius * 0.7, 12), yaw=10), side, eye, pose.gaze)

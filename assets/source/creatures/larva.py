"""The hatchlings: a function from a pose to a frame."""

import math
from dataclasses import dataclass
from typing import Literal

from creatures.eyes import Eye, Gaze, add_eye
from kit.atlas import Frame
from kit.motion import wave
from kit.rig import ORIGIN, SIDES, Bone, around, bone, mirror, squash, vector
from kit.sculpt import Material, Model, Part, melt, paint, unlit
from kit.toon import render

SCALE = 0.9
PITCH = 28

CREAM = "#fff8d0"
MOUTH = unlit("#5a1838")
TONGUE = unlit("#ff7090")
FACE_DEPTHS = (8, 24)

# The height, advance and radius of each segment, from the raised chest to the tail.
SEGMENTS = [(21, 11, 11.5), (13, 3, 12), (12, -9, 11), (11, -19, 9), (15, -27, 6.8)]


@dataclass(frozen=True)
class Look:
    head: str
    body: str
    spots: str
    feet: str
    lantern: str
    iris: str
    fluffy: bool
    lean: int  # The side of the screen that it angles toward as it crawls.


LOOKS = [
    Look("#d6f562", "#b0e648", "#30a884", "#ff9a5a", "#ffe860", "#7a4ad0", fluffy=False, lean=1),
    Look("#9af2e4", "#62dcd8", "#ffffff", "#ff8fb8", "#ffa8d8", "#e0508c", fluffy=True, lean=-1),
]


@dataclass(frozen=True)
class Pose:
    look: Look
    yaw: float = 0
    head_yaw: float = 0  # Relative to the viewer, and not to the body.
    hop: float = 0
    height: float = 1
    size: float = 1
    ripple: float = 0  # The phase of the hump that runs along the body.
    vigour: float = 0  # The size of that hump.
    curl: float = 0  # 1 rolls it into a ball.
    rear: float = 0  # How far the chest and head are raised.
    tilt: float = 0  # Of the head, in degrees.
    droop: float = 0  # 1 hangs the head and feelers, and -1 stands them on end.
    sway: float = 0  # Of the feelers.
    arms: float = 0  # 1 throws them up.
    gaze: Gaze = Gaze()
    mouth: Literal["smile", "laugh", "wail", "frown"] = "smile"
    gape: float = 1
    tears: float | None = None  # The phase of their fall.


def draw(pose: Pose, scale: float = SCALE) -> Frame:
    model = Model(pose.yaw, PITCH)
    root = bone((0, pose.hop, 0), scale=pose.size) @ squash(pose.height)
    for index in range(len(SEGMENTS)):
        _segment(model, root, pose, index)
    nod = wave(pose.ripple, 0.6) * pose.vigour
    height = 39 + 2 * nod + 1.5 * pose.rear - 17 * pose.curl - 3 * pose.droop
    neck = (0, height, (13 + 2.5 * nod) * (1 - 0.7 * pose.curl))
    stoop = 10 * pose.curl + 7 * pose.droop
    add_head(model, root @ bone(neck, yaw=pose.head_yaw - pose.yaw, pitch=stoop - 22, roll=pose.tilt), pose)
    return render(model, scale)


def _segment(model: Model, root: Bone, pose: Pose, index: int) -> None:
    look, (height, advance, radius) = pose.look, SEGMENTS[index]
    lag = 0.55 - index * 0.16
    hump = max(0, wave(pose.ripple, lag)) * pose.vigour
    # A segment slips back while it grips the ground, and catches up as the hump lifts it.
    surge = wave(pose.ripple, lag + 0.25) * pose.vigour
    at = vector(0, height + 6 * hump + (0 if index else pose.rear), advance + 3.6 * surge)
    spine = root @ bone(at * (1, 1 - 0.2 * pose.curl, 1 - 0.5 * pose.curl))
    if index == len(SEGMENTS) - 1:
        _bobble(model, spine, look, radius)
        return
    segment = model.part(Material(look.body, gloss=0.6, glow=0.42, brush=0.5, plump=0.5), spine)
    segment.ball(ORIGIN, (radius, radius, radius * 0.88))
    segment.ball((0, -radius * 0.7, 4), (radius, radius * 0.7, radius), paint(CREAM, 2))
    for side in SIDES:
        half = spine @ mirror(side)
        if look.fluffy:
            segment.on(half).ball((radius * 0.3, radius * 0.9, 0), radius * 0.42, melt(0.5, look.spots))
        else:
            segment.on(half).ball((radius * 0.72, radius * 0.6, 0), 3.2, paint(look.spots))
        if index:
            start, end = (radius * 0.65, -radius * 0.6, 0), (radius * 0.85, 2.5 - height, 1 + 2.5 * surge)
        else:
            start, end = (9, 0, 3), (12 + 10 * pose.arms, 6 * pose.arms - 5, 8 + 2 * side * surge)
        model.part(Material(look.feet, glow=0.3, ink=0.7), half).cone(start, end, (3.2, 3.6))


def _bobble(model: Model, at: Bone, look: Look, radius: float) -> None:
    """A lantern, or on the fluffy one a pompom."""
    bobble = model.part(Material(look.lantern, gloss=0.6, glow=0.7, ink=0.75, brush=0), at)
    bobble.ball(ORIGIN, radius)
    if look.fluffy:
        for index in range(9):
            puff = around(index * 137.5, radius * 0.75, radius * (index / 6 - 0.6))
            bobble.ball(puff, radius * 0.5, melt(0.3))


def add_head(model: Model, head: Bone, pose: Pose) -> None:
    look = pose.look
    skull = model.part(Material(look.head, gloss=0.5, glow=0.4, brush=0.4, plump=0.4), head)
    skull.ball((0, 2, 0), (19, 17, 16))
    skull.ball((0, -5, 2), (21, 12, 15), melt(3))
    skull.ball((0, -9, 14), (16, 9, 10), paint(CREAM, 3))
    eye = Eye((7.4, 8.8, 4.4), look.iris, look.head, pupil=(0.53, 0.55), glow=0.85)
    for side in SIDES:
        skull.ball((side * 15, -7.5, 12), (4.6, 3.2, 6), paint("#ff8a9a", 1, glow=0.7))
        add_eye(model, head @ bone((side * 9, 3, 13), yaw=side * 24), side, eye, pose.gaze)
        add_feeler(model, head, side, pose)
        if pose.tears is not None:
            _tear(model, head @ mirror(side), (pose.tears + side / 4) % 1)
    _mouth(skull, pose)
    if look.fluffy:
        _ruff(model, head)


def _ruff(model: Model, head: Bone) -> None:
    fluff = Material("#ffffff", glow=0.45, ink=0.8, brush=0.3, plump=0.6)
    ruff = model.part(fluff, head @ bone((0, -12, -2), pitch=16))
    for degrees in range(0, 360, 36):
        ruff.ball(around(degrees, 17) * (1.1, 1, 0.8), 5.4, melt(0.5))
    model.part(fluff, head).lock([(0, 16, 6), (-4, 24, 8), (2, 22, 7), (4, 27, 6)], 4)


def add_feeler(model: Model, head: Bone, side: int, pose: Pose) -> None:
    hang = pose.droop if pose.droop > 0 else pose.droop * 0.45
    tip = vector(side * (14 + 11 * hang) + 4 * pose.sway, 28 - 15 * hang, 2 + 4 * hang)
    stalk = model.part(Material(pose.look.body, glow=0.3, ink=0.6), head)
    stalk.tube([(side * 7, 16, 0), (side * (7 + 5 * hang), 28, -1), tip], [1.9, 1.3])
    _bobble(model, head @ bone(tip), pose.look, 3.9)


def _tear(model: Model, half: Bone, phase: float) -> None:
    """It springs from the corner of the eye, arcs out and shrinks away."""
    at = vector(16 + 13 * phase, 16 * phase - 24 * phase**2, 13)
    radius = 1.2 + 2 * math.sin(math.pi * phase)
    drop = model.part(Material("#b0ecff", gloss=1, glow=0.8, ink=0.5, brush=0), half)
    drop.cone(at, at + (-radius * 1.2, radius * (2.5 * phase - 0.7), 0), (radius, radius * 0.3))


def _mouth(skull: Part, pose: Pose) -> None:
    if pose.mouth == "frown":
        skull.curve([(-4.5, -11.5), (0, -6.5), (4.5, -11.5)], [0.9, 1.3, 0.9], MOUTH, FACE_DEPTHS)
    elif pose.mouth == "wail":
        skull.ball((0, -9.5, 15), (5.6, 4.8 * pose.gape, 9), MOUTH)
        skull.ball((0, -9.5 - 2.6 * pose.gape, 15), (3.4, 1.8, 9), TONGUE)
    else:
        size = 1.3 if pose.mouth == "laugh" else 0.95
        grin = skull.on(skull.bone @ bone((0, -6.4, 0), scale=(size, size * pose.gape, 1)))
        grin.curve([(-5, -0.3), (0, -5), (5, -0.3)], [0.8, 4.6, 0.8], MOUTH, FACE_DEPTHS)
        grin.ball((0, -3.6, 15), (2.6, 1.3, 9), TONGUE)

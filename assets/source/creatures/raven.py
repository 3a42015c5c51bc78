"""The raven, plain or in armour. Its anchor is the middle of its body."""

import math
from dataclasses import dataclass

from creatures import raven_armour
from creatures.eyes import Eye, Gaze, add_eye
from kit.atlas import Frame
from kit.motion import wave
from kit.rig import ORIGIN, SIDES, Bone, Point, Vector, around, bone, mirror, place, vector
from kit.sculpt import Material, Model, melt, paint, unlit
from kit.toon import render

SCALE = 1.25
YAW = -56
PITCH = 6

COAT = Material("#4a4090", gloss=0.35, glow=0.15, ink=1.35, plump=0.4)
QUILL = Material("#322a6c", glow=0.55, ink=1.05, brush=0.6)
COVERT = Material("#5c54b0", glow=0.3, ink=1.05, brush=0.8)
SCAPULAR = Material("#7468c8", glow=0.3, ink=0.7, brush=0.8)
BEAK = Material("#d8d0e8", gloss=0.8, glow=0.3, ink=1.2, brush=0.4)
CLAW = Material("#f0b050", glow=0.25, ink=0.9)
SHEEN = "#8894f4"
EYE = Eye((9.5, 10.5, 6), "#f03848", "#322a6c", (0.36, 0.38), "#ffe95e", glow=0.9)
UP = (0, 1, 0)


@dataclass(frozen=True)
class Pose:
    beat: float = 0  # The phase of the wingbeat, from the top of the stroke.
    gape: float = 0.3
    armoured: bool = False
    gaze: Gaze = Gaze(toward=(-0.12, -0.1), lid=0.2, slant=20)
    stoop: float = 0  # At 1 it dives, with its wings swept back and its claws thrust out.


def fly(phase: float, armoured: bool = False) -> Pose:
    return Pose(phase, 0.45 + 0.45 * wave(phase, 0.2), armoured)


def draw(pose: Pose, yaw: float = YAW, scale: float = SCALE) -> Frame:
    model = Model(yaw, PITCH)
    sculpt(model, pose, yaw)
    return render(model, scale)


def sculpt(model: Model, pose: Pose, yaw: float) -> Vector:
    """Returns the point between its claws."""
    lift = wave(pose.beat, -0.25)
    body = bone((0, -8 * lift, 0), pitch=-4 + 3 * wave(pose.beat) + 30 * pose.stoop)
    head = body @ bone((0, 11 + 3 * lift, 42), yaw=-yaw * 0.38, pitch=2 - 16 * pose.stoop, scale=1.12)
    _torso(model, body)
    _tail(model, body @ bone((0, 0, -36), pitch=-20 - 8 * wave(pose.beat), roll=yaw * 0.7))
    shoulders = body @ bone(yaw=-yaw * 0.55)  # Turned toward the viewer, to show both wings.
    hip = bone((10, -20 - 4 * pose.stoop, -4), pitch=18 + 14 * wave(pose.beat) - 70 * pose.stoop,
               scale=1 + 0.7 * pose.stoop)
    for side in SIDES:
        _wing(model, shoulders @ mirror(side) @ bone(roll=14 * pose.stoop), pose.beat, 34 * pose.stoop)
        _foot(model, body @ mirror(side) @ hip)
    _head(model, head, pose)
    if pose.armoured:
        raven_armour.add_helmet(model, head)
        raven_armour.add_breastplate(model, body)
    else:
        _crest(model, head, wave(pose.beat, 0.1))
    return place(body, place(hip, (0, -16, 2)) * (0, 1, 1))


def _torso(model: Model, body: Bone) -> None:
    torso = model.part(COAT, body)
    torso.ball(ORIGIN, (25, 25, 35))
    torso.cone((0, 0, -12), (0, 1, -42), (20, 9), melt(4))
    torso.cone((0, 1, 16), (0, 8, 34), (21, 17), melt(3))
    torso.ball((0, -16, 22), 21, paint("#7c58b4", 5))
    ruff = model.part(COVERT, body @ bone((0, 4, 30), pitch=-14))
    for degrees in range(70, 291, 31):
        collar = ruff.on(ruff.bone @ bone(roll=degrees))
        collar.blade((0, 17, 6), (0, 28, -20), 7, UP)


def _feather(model: Model, on: Bone, root: Point, degrees: float, length: float) -> None:
    tip = around(degrees, length) + root
    quill = model.part(QUILL, on)
    quill.blade(root, tip, 9.5, UP)
    quill.ball(tip, 16, paint(SHEEN, 8))


def _tail(model: Model, rump: Bone) -> None:
    for spread in -30, 30, -15, 15, 0:
        _feather(model, rump, (0, -abs(spread) / 12, 4), 180 + spread, 66 - abs(spread) / 3)


def _wing(model: Model, flank: Bone, beat: float, fold: float) -> None:
    """The wrist lags the shoulder, and the wing is pitched up so that it is never seen edge on."""
    lift = math.cos(math.tau * beat)
    arm = flank @ bone((15, 12, 0), roll=5 + 39 * lift) @ bone(pitch=-62, scale=1.08)
    hand = arm @ bone((36, 0, 6), yaw=4 - 16 * wave(beat) - 8 * lift + fold)
    primaries = [(hand, vector(i * 1.5, i * 0.5, 0), 158 - i * 15, 47 + i * 4) for i in range(6)]
    secondaries = [(arm, vector(6 + i * 9, i * 0.5 - 2, 2), 190 - i * 6, 43 + i) for i in range(4)]
    coverts = model.part(COVERT, arm)
    scapulars = model.part(SCAPULAR, arm)
    scapulars.tube([(0, 0, 2), (18, 0, 9), (38, 0, 7)], [10, 8, 6.5])
    for on, root, degrees, length in primaries + secondaries:
        _feather(model, on, root, degrees, length)
        for face in -3, 4:
            start = root + (0, face, 0)
            coverts.on(on).blade(start, start + around(degrees, length * 0.6), 8, UP)
            start = root + (0, face * 1.9, 0)
            scapulars.on(on).blade(start, start + around(degrees, length * 0.32), 6.5, UP)


def _foot(model: Model, hip: Bone) -> None:
    ankle = vector(0, -11, 2)
    foot = model.part(CLAW, hip)
    foot.cone(ORIGIN, ankle, (3.6, 2.8))
    for x, z in (-6, 9), (5, 10), (0, -8):
        foot.tube([ankle, ankle + (x, 0, z), ankle + (x, -9, z * 0.9)], [2.9, 2.8, 0.6], runs=4)


def _head(model: Model, head: Bone, pose: Pose) -> None:
    skull = model.part(COAT, head)
    skull.ball(ORIGIN, (21, 20, 20))
    for side in SIDES:
        skull.lock([(side * 12, -8, 4), (side * 22, -12, -4), (side * 26, -12, -18)], 6)
        add_eye(model, head @ bone((side * 11.5, 4.5, 13), yaw=side * 34), side, EYE, pose.gaze)
    upper = model.part(BEAK, head @ bone((0, -7, 14), yaw=-12))
    upper.tube([ORIGIN, (0, 4, 22), (0, -8, 39)], [8.5, 7.5, 0.8])
    upper.ball((0, -6, 38), 13, paint("#8478b0", 6))
    for side in SIDES:
        upper.ball((side * 4.5, 6, 12), (1.6, 1.6, 2.6), unlit("#322a6c"))
    jaw = upper.bone @ bone((0, -5, -2), pitch=8 + 24 * pose.gape)
    lower = model.part(BEAK, jaw)
    lower.tube([ORIGIN, (0, -2, 16), (0, -1, 31)], [7, 5, 0.8])
    lower.ball((0, 5, 10), (5, 4, 15), unlit("#e8486c"))


def _crest(model: Model, head: Bone, flutter: float) -> None:
    crest = model.part(COAT, head)
    for forward, height, back in (8, 35, -6), (0, 31, -22), (-8, 19, -32):
        crest.lock([(0, 13, forward), (0, height - 6, forward - 3), (0, height + 2 * flutter, back)], 6)

"""The golden bat. Its anchor is the middle of its body."""

from dataclasses import dataclass
from itertools import pairwise

from creatures.eyes import LASH, Eye, Gaze, add_eye
from kit.atlas import Frame
from kit.motion import wave
from kit.rig import ORIGIN, SIDES, Bone, bone, mirror, vector
from kit.sculpt import Material, Model, carve, melt, paint, unlit
from kit.toon import render

SCALE = 0.72
YAW = -30
PITCH = 6

FUR = Material("#ffb420", gloss=0.8, glow=0.4, ink=1.35, plump=0.4)
FINGER = Material("#ffd44a", gloss=0.8, glow=0.5, ink=0.9)
WEB = Material("#f4601c", glow=0.65, ink=1.35, brush=0.7)
FANG = Material("#ffffff", glow=0.9, ink=0.4)
BIB = "#fff2c0"
EYE = Eye((8.5, 10, 6), "#20b8a8", FUR.colour)
WRIST = vector(30, 17, 0)
FINGERTIPS = (vector(82, 6, 0), vector(63, -25, 0), vector(34, -33, 0), vector(-2, -24, 0))


@dataclass(frozen=True)
class Pose:
    beat: float = 0  # The phase of the wingbeat, from the top of the stroke.
    gaze: Gaze = Gaze(toward=(-0.18, 0))


def draw(pose: Pose, yaw: float = YAW, scale: float = SCALE) -> Frame:
    model = Model(yaw, PITCH)
    lift = wave(pose.beat, -0.25)
    body = bone((0, -7 * lift, 0), pitch=8)
    belly = model.part(FUR, body)
    belly.ball((0, -14, -5), (18, 21, 18))
    belly.ball((0, -15, 10), (12, 15, 10), paint(BIB, 1.5))
    for side in SIDES:
        half = body @ mirror(side)
        belly.on(half).cone((8, -30, -8), (10, -40, -14 + 3 * lift), (5, 3.6), melt(2, WEB.colour))
        _wing(model, half @ bone((12, -2, -8), yaw=-16 * wave(pose.beat), roll=6 + 40 * lift))
    _head(model, body @ bone((0, 8, 8), yaw=-yaw * 0.25, pitch=-10, scale=1.22), pose)
    return render(model, scale)


def _wing(model: Model, shoulder: Bone) -> None:
    web, fingers = model.part(WEB, shoulder), model.part(FINGER, shoulder)
    for start, end in pairwise((*FINGERTIPS, vector(0, 0, 0))):
        for step in range(7):
            share = step / 6
            hem = start + (end - start) * share
            scalloped = hem + (WRIST - hem) * share * (1 - share) * 0.9
            web.cone(WRIST, scalloped, (2, 3), melt(2))
    web.ball(WRIST, 26, paint("#ffa428", 14))
    fingers.cone(ORIGIN, WRIST, (6, 4.6))
    fingers.cone(WRIST, WRIST + (-1, 12, 1), (4, 0.8))
    for tip in FINGERTIPS[:3]:
        fingers.tube([WRIST + (0, 0, 3), (WRIST + tip) / 2 + (7, 7, 5), tip + (2, -2, 4)], [3.6, 2.6, 1.4])


def _head(model: Model, head: Bone, pose: Pose) -> None:
    skull = model.part(FUR, head)
    skull.ball(ORIGIN, (25, 21, 20))
    skull.lock([(0, 16, 4), (0, 27, 6), (4, 30, -2)], 4.5)
    skull.ball((0, -11, 17), (15, 9, 10), paint(BIB, 1.5))
    skull.curve([(-10, -9), (0, -16), (10, -9)], [0.8, 3, 0.8], unlit(LASH), (8, 24))
    skull.ball((0, -5, 20), (3.6, 2.6, 3), melt(0.5, "#e8486c"))
    for side in SIDES:
        half = head @ mirror(side)
        ear = model.part(FUR, half @ bone((14, 13, -2), roll=-22 + 7 * wave(pose.beat)))
        ear.tube([ORIGIN, (0, 13, 0), (0, 28, 0)], [8, 13, 1])
        ear.ball((0, 11, 7), (5, 10, 5), carve(1, "#f8607c", glow=0.6))
        model.part(FANG, half).cone((5, -12.5, 16), (5, -17.5, 16), (2.2, 0.5))
        add_eye(model, head @ bone((side * 10.5, 3, 15), yaw=side * 20), side, EYE, pose.gaze)

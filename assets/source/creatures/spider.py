"""The spider. Its anchor is the spinneret, from which it hangs."""

from collections.abc import Sequence
from dataclasses import dataclass

from creatures.eyes import GLINT, LASH, Eye, Gaze, add_eye
from kit.atlas import Frame
from kit.motion import wave
from kit.rig import ORIGIN, SIDES, Bone, Point, bone, mirror, vector
from kit.sculpt import Material, Model, melt, paint, unlit
from kit.toon import render

SCALE = 1.0
YAW = -12
PITCH = 8

ABDOMEN = Material("#9c40c4", gloss=0.6, glow=0.22)
FUR = Material("#d05cd0", glow=0.25, plump=0.6)
LEG = Material(FUR.colour, glow=0.28, ink=0.9)
BEAD = Material("#b8f858", gloss=1, glow=0.6, ink=0.55)
FANG = Material("#fff4dc", glow=0.6, ink=0.7)
BAND = "#ffd048"
EYE = Eye((10, 10.5, 6), "#78d838", FUR.colour)
LEGS = (  # Each knee and toe, from the hindmost.
    ((50, 38, -8), (73, 24, -6)), ((54, 21, 0), (74, -2, 4)),
    ((48, 4, 8), (60, -20, 12)), ((34, -7, 16), (37, -25, 20)),
)


@dataclass(frozen=True)
class Pose:
    scrabble: float = 0  # The phase of the wave that runs through its legs.
    gaze: Gaze = Gaze(toward=(-0.14, -0.1), lid=0.14, slant=18)
    legs: Sequence[tuple[Point, Point]] = LEGS


def draw(pose: Pose, yaw: float = YAW, scale: float = SCALE) -> Frame:
    model = Model(yaw, PITCH)
    sculpt(model, bone(roll=2 * wave(pose.scrabble)), pose, yaw)
    return render(model, scale)


def sculpt(model: Model, spinneret: Bone, pose: Pose, yaw: float) -> None:
    body = spinneret @ bone((0, -50, 14))
    abdomen = model.part(ABDOMEN, body)
    abdomen.ball((0, 19, -14), (36, 27, 28))
    abdomen.cone((0, 40, -14), (0, 48, -14), (8, 2.5), melt(3))
    for height, reach in (30, 23), (38, 12):
        chevron = [(-reach, height + 4), (0, height - 3), (reach, height + 4)]
        abdomen.stroke(chevron, [0.8, 5, 0.8], paint(BAND), (-10, 22))
    for side in SIDES:
        for index in range(len(LEGS)):
            _leg(model, body @ mirror(side), index, pose, pose.scrabble + index * 0.3 + side / 4)
    _head(model, body @ bone((0, 0, 12), yaw=yaw * 0.4), pose)


def _leg(model: Model, flank: Bone, index: int, pose: Pose, phase: float) -> None:
    hip = vector(16, 6 - index * 4, index * 3)
    knee = vector(0, 4 * wave(phase), 0) + pose.legs[index][0]
    toe = vector(-4 + 4 * wave(phase, 0.25), 2 + 4 * wave(phase), 0) + pose.legs[index][1]
    leg = model.part(LEG, flank)
    leg.tube([hip, (hip + knee) / 2 + (-2, 5, 0), knee], [5.4, 4.6, 5.4], runs=4)
    leg.tube([knee, (knee + toe) / 2 + (6, 5, 0), toe], [5.4, 6, 1.4], runs=5)
    leg.ball(knee, 6.4, melt(0.05, BAND))
    leg.ball(toe, 9, paint(BAND))


def _head(model: Model, head: Bone, pose: Pose) -> None:
    skull = model.part(FUR, head)
    skull.ball(ORIGIN, (28, 21, 19))
    for degrees in range(-125, 126, 25):
        skull.on(head @ bone(scale=(1.25, 1, 1)) @ bone(roll=degrees)).cone((0, 15, 0), (0, 26, -1), (5, 0.5))
    skull.curve([(-17, -8), (0, -20), (17, -8)], [0.6, 2.4, 0.6], unlit(LASH), (4, 22))
    for side in SIDES:
        half = head @ mirror(side)
        add_eye(model, head @ bone((side * 10.5, 1, 15), yaw=side * 16), side, EYE, pose.gaze)
        for x, y, radius in (23, 6, 3.6), (5.5, 15, 3.2), (15, 14, 3):
            bead = model.part(BEAD, head @ bone((side * x, y, 12)))
            bead.ball(ORIGIN, radius)
            bead.ball((-1, 1, radius), 1.4, unlit(GLINT))
        pinch = 2 * wave(2 * pose.scrabble, 0.1)
        model.part(FANG, half).tube([(8, -14, 14), (11, -21, 17), (6 + pinch, -26, 17)], [3.6, 3, 0.4])

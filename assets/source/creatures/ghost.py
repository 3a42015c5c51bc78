"""The ghost: a sheet that streams back into tatters. Its anchor is the middle of its head."""

from dataclasses import dataclass

from kit.atlas import Frame
from kit.colour import blend
from kit.motion import wave
from kit.rig import SIDES, Bone, around, bone, mirror, vector
from kit.sculpt import Material, Model, Part, carve, melt, paint, unlit
from kit.toon import render

SCALE = 1.0
YAW = -58
PITCH = 8

SHEET = Material("#d4ffff", glow=0.76, plump=0.45, brush=0.6)
FANG = Material("#ffffff", glow=1, ink=0.4)
HOLLOW = carve(0.8, "#1c1048", glow=1)
TATTERS = 7


@dataclass(frozen=True)
class Pose:
    ripple: float = 0  # The phase of the wave that runs down its sheet.
    gape: float = 0.6
    menace: float = 0  # At 1 its arms are over its head and its eyes burn.


def move(phase: float) -> Pose:
    return Pose(phase, 0.6 + 0.4 * wave(phase))


def draw(pose: Pose, yaw: float = YAW, scale: float = SCALE) -> Frame:
    model = Model(yaw, PITCH)
    sculpt(model, pose, yaw)
    return render(model, scale)


def sculpt(model: Model, pose: Pose, yaw: float) -> Part:
    """Returns the sheet, on the bone of the head, which turns back from `yaw` toward the viewer."""
    body = bone((0, 2 * wave(pose.ripple), 0), pitch=10)
    head = body @ bone(yaw=-yaw * 0.55, pitch=-12, roll=5 * wave(pose.ripple))
    sheet = model.part(SHEET, body)
    sheet.ball((0, 2, 0), (33, 31, 31))
    sheet.cone((0, -6, -2), (0, -22, -17), (29, 25), melt(5))
    flick = 4 * wave(pose.ripple, 0.25)
    sheet.tube([(0, 20, -4), (0, 46, -14), (0, 16 - flick, -42), (0, 38 + flick, -58)], [18, 10, 6, 0.8],
               melt(1), runs=12)
    for index in range(TATTERS):
        _tatter(sheet, 360 * index / TATTERS, 6 * wave(pose.ripple, index * 0.27))
    sheet.ball((0, -44, -70), (70, 44, 52), paint("#60f8e0", 22))
    sheet.ball((0, -20, -116), 34, paint("#b8b0ff", 18))
    sheet.on(head).ball((-8, 14, 26), 24, paint("#ffffff", 12, glow=0.9))
    _face(model, sheet.on(head), pose.gape, pose.menace)
    for side in SIDES:
        _arm(model, head @ mirror(side), wave(pose.ripple, side / 6) + 5 * pose.menace, 9 * pose.menace)
    return sheet.on(head)


def _tatter(sheet: Part, degrees: float, flutter: float) -> None:
    across, _, forward = around(degrees, 1)
    back = (1 - forward) / 2
    sheet.tube([
        (across * 17, -16, 8 - back * 30),
        (across * 26, back * 18 - 50, -back * 52),
        (across * 26, back * 16 - 46 - flutter, -26 - back * 44),
        (across * 24, back * 48 - 52 + flutter, -36 - back * 60),
    ], [14, 14, 7, 0.8], melt(0.5), runs=10)


def _face(model: Model, face: Part, gape: float, menace: float) -> None:
    for side in SIDES:
        face.ball((side * 23, -8, 22), (6, 4, 8), paint("#ff9ce0", 1.5))
        face.ball((side * 13, 7, 29), (9.6, 12.5, 8), HOLLOW, roll=-side * (14 + 24 * menace))
        face.ball((side * 11.5, 5, 23), (4.6, 6.2, 8), unlit(blend("#7affe8", "#ff3868", 2 * menace)))
        face.ball((side * 11.5 - 1, 7, 23), (2.2, 2.5, 8), unlit("#ffffff"))
        model.part(FANG, face.bone).cone((side * 6, -9.5, 28), (side * 6, -14.5, 29), (2.6, 0.5))
    face.ball((0, -13 - 3 * gape, 27), (12, 6 + 4 * gape, 10), HOLLOW)
    face.ball((0, -19 - 5 * gape, 22), (7, 4, 9), unlit("#ff80b8"))


def _arm(model: Model, flank: Bone, swing: float, spread: float) -> None:
    hand = vector(37 + spread, -9 + 6 * swing, 14)
    arm = model.part(SHEET, flank)
    arm.tube([(23, -20, 4), (35 + 2 * spread, 2 * spread - 24, 10), hand], [9, 8, 7.5])
    for x, y in (-5, 12), (4, 13), (11, 6):
        arm.tube([hand, hand + (x, y, 2), hand + (x * 1.1, y - 1, 9)], [4.4, 4, 1.8], melt(0.6), runs=4)

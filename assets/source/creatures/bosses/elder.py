"""The Elder, an ancient bog stump with lanterns for eyes: a function from a pose to a frame."""

from dataclasses import dataclass

import numpy as np

from creatures.bosses import elder_growth, sheet
from creatures.bosses.elder_growth import BARK, HEIGHT, MOSS, RADIUS
from creatures.eyes import Eye, Gaze, add_eye
from kit.atlas import Frame
from kit.colour import blend
from kit.motion import wave
from kit.rig import ORIGIN, SIDES, Bone, Point, around, bone, joint, mirror, place, squash, vector
from kit.sculpt import Flat, Material, Model, Part, carve, melt, paint, unlit

HOLLOW = "#28102c"
GROOVE = "#4c2c40"
FLAME = "#ffe060"
RAGE = "#ff5838"
EYE_HEIGHT = 92
MOUTH_HEIGHT = 50


@dataclass(frozen=True)
class Pose:
    rise: float = 0
    height: float = 1
    pitch: float = 0
    roll: float = 0
    hands: tuple[Point, Point] = (ORIGIN, ORIGIN)  # Offsets of its right and left from their places of rest.
    coil: float = 0  # 1 winds the roots up like springs.
    scuttle: float = 0  # How high the roots step.
    sway: float = 0  # The phase of the roots, and of all that hangs from it.
    gape: float = 0.2
    rage: float = 0  # 1 turns its light red.
    lit: bool = True
    scowl: float = 1  # -1 is dismay.
    gaze: Gaze = Gaze()

    @property
    def light(self) -> str:
        return blend(FLAME, RAGE, 0.7 * self.rage) if self.lit else "#6c5880"


def draw(pose: Pose) -> Frame:
    model = sheet.stage()
    body = bone((0, 8 + pose.rise, 0), pitch=pose.pitch, roll=pose.roll) @ squash(pose.height)
    trunk = model.part(BARK, body)
    _trunk(trunk, pose)
    _mouth(model, trunk, pose)
    face = body @ bone((0, EYE_HEIGHT, RADIUS - 3))
    model.part(BARK, face).tube([(0, 4, 0), (1, -8, 17), (-1, -21, 14)], [5, 8, 7.5])
    for side, hand in zip(SIDES, pose.hands):
        _eye(model, trunk, side, pose)
        _arm(model, body @ mirror(side), hand)
    for index, degrees in enumerate((-128, -88, -52, -18, 18, 52, 88, 128)):
        _root(model, body, degrees, wave(pose.sway, index % 2 / 2 + index / 16), pose)
    elder_growth.add_beard(model, body @ bone((0, MOUTH_HEIGHT, 0)), pose.gape, pose.sway)
    elder_growth.add_crown(model, body @ bone((0, HEIGHT, 0)), pose.sway, pose.light)
    return sheet.portray(model)


def _trunk(trunk: Part, pose: Pose) -> None:
    random = np.random.default_rng(11)
    trunk.cone((0, 30, 0), (0, HEIGHT, 0), (RADIUS + 3, RADIUS - 3))
    trunk.box((0, HEIGHT + 36, 0), (70, 40, 70), carve())
    trunk.box((0, -22, 0), (70, 22, 70), carve(4))
    for degrees in range(-126, 127, 21):
        tip = around(degrees + 4, RADIUS + 1, HEIGHT + random.uniform(6, 16) + abs(degrees) / 7)
        trunk.cone(around(degrees, RADIUS - 10, HEIGHT - 16), tip, (10, 1), melt(1))
        if abs(degrees) > 50:
            rib = [around(degrees + twist, RADIUS - inset, y)
                   for twist, inset, y in ((-8, -2, 6), (12, 7, 46), (-12, 5, 84), (0, 10, HEIGHT - 14))]
            trunk.tube(rib, [10, 8, 8], melt(0.8), runs=6)
    for degrees in range(-90, 91, 15):
        line = [around(degrees + random.uniform(-4, 4), RADIUS + 3 - y / 20, y) for y in range(4, HEIGHT, 20)]
        trunk.chain(line, [2.6, 0.6, 2.6, 1.2], paint(GROOVE))
    trunk.ball((0, -4, 10), (70, 30, 70), paint("#587858", 14))  # The bog's stain.


def _eye(model: Model, trunk: Part, side: int, pose: Pose) -> None:
    socket = trunk.bone @ bone(yaw=side * 27) @ bone((0, EYE_HEIGHT, RADIUS - 5), yaw=side * -12)
    hollow = trunk.on(socket)
    hollow.ball(ORIGIN, (19, 20, 18), paint(HOLLOW, 1.5, glow=0.7))
    hollow.ball((0, 0, 5), (17, 18, 11), carve(1.5, HOLLOW, glow=0.9))
    if pose.gaze.shape == "open":
        _lamp(model, socket, pose)
    else:
        eye = Eye((13, 14, 7), RAGE, HOLLOW if pose.lit else "#9888b0", white=pose.light, glow=1)
        add_eye(model, socket, side, eye, pose.gaze)
    brow = model.part(MOSS, socket @ mirror(side))
    for share in np.linspace(0, 1, 6):
        at = vector(-14 + 31 * share, 14 + 15 * (share - 0.45) * pose.scowl, 11 - 4 * share)
        brow.cone(at, at + (9 + 6 * share, 7 - 5 * share, 2), (5.6, 0.8), melt(0.6))


def _lamp(model: Model, socket: Bone, pose: Pose) -> None:
    """An eye of ribbed glass, with a flame for its pupil."""
    glass = model.part(Material(blend(pose.light, RAGE, 0.55), glow=1, brush=0), socket)
    glass.ball(ORIGIN, (13.5, 14.5, 8))
    glass.ball((0, -2, 6), (10, 11, 8), unlit(pose.light, 2))
    flame = [(0, -6), (-wave(pose.sway), 0), (2.5 * wave(pose.sway), 8)]
    glass.curve(flame, [5, 4.4, 0.5], unlit("#fffff0"), (0, 14))
    for side in SIDES:
        glass.curve([(side * 4, 14), (side * 12, 0), (side * 4, -14)], [0.8, 0.8], unlit(GROOVE), (0, 14))


def _mouth(model: Model, trunk: Part, pose: Pose) -> None:
    half = 5 + 15 * pose.gape
    mouth = trunk.on(trunk.bone @ bone((0, MOUTH_HEIGHT - 0.5 * half + 4, RADIUS + 1)))
    mouth.ball(ORIGIN, (31, half, 20), carve(1.5, HOLLOW, glow=0.9))
    mouth.ball((0, -half * 0.5, -16), (25, half * 0.8, 12), unlit(blend(pose.light, RAGE, 0.4 * pose.lit), 4))
    mouth.ball((0, -half * 0.6, -17), (15, half * 0.5, 10), unlit(pose.light, 3))
    splinters: list[Flat] = [(-20, 1), (-7, 1), (8, 1), (21, 1), (-14, -1), (1, -1), (15, -1)]
    for x, jaw in splinters:
        root = vector(x, jaw * half * (1 - (x / 36) ** 2), -2 - x * x / 90)
        tooth = model.part(Material("#e8c898", glow=0.35, ink=0.7), mouth.bone)
        tooth.cone(root, root + (0, -jaw * (6 + 3 * pose.gape + x % 3), 2), (4, 0.5))


def _arm(model: Model, flank: Bone, offset: Point) -> None:
    shoulder, wrist = vector(RADIUS - 4, 80, 0), vector(RADIUS + 27, 44, 24) + offset
    elbow = joint(shoulder, wrist, 31, (1, 0.1, -0.5))
    arm = model.part(BARK, flank)
    arm.cone(shoulder, elbow, (14, 9))
    arm.ball(elbow, 11, melt(1))
    arm.cone(elbow, wrist, (8, 10), melt(1))
    arm.cone(elbow, elbow + (14, 12, -4), (5, 0.8), melt(1))
    hand = arm.on(flank @ bone(wrist, pitch=-min(max(15 + 3 * offset[1], 0), 150)))
    for x in -15, -5, 5, 15:
        finger = [(x * 0.3, 0, 0), (x * 1.4, -12, 14), (x, -30 + abs(x) / 3, 3)]
        hand.tube(finger, [5.5, 5, 0.7], melt(0.8), runs=5)
    elder_growth.add_tuft(model, flank @ bone(shoulder + (10, 9, 4), roll=-20), 13)


def _root(model: Model, body: Bone, degrees: float, beat: float, pose: Pose) -> None:
    step = pose.scuttle * max(0, beat) * min(1, abs(degrees) / 60)  # Low in front, to leave the face clear.
    reach = 84 if abs(degrees) > 30 else 76
    start = place(body, around(degrees, RADIUS - 10, 16))
    knee = around(degrees, 66, 24 + step)
    root = model.part(BARK)
    if pose.coil:
        # It curls in the plane of the picture, where a spiral can be seen.
        side = 1 if degrees > 0 else -1
        centre = around(degrees, reach - 6, 19 + abs(degrees) / 8)
        spiral = [around(side * (230 - (500 + 25 * beat) * t), 17 - 13 * t, 8 * t)[[0, 2, 1]]
                  for t in np.linspace(0, 1, 17)]
        root.chain([start, *(centre + point for point in spiral)], [11, 4, 4, 1.6])
    else:
        toe = around(degrees + 7 + 2 * beat, reach + 4, 1 + 1.2 * step)
        root.tube([start, knee, around(degrees - 5, reach - 16, step), toe], [14, 11, 7, 1.5], runs=9)
        root.ball(toe, 20, paint("#587858", 10))

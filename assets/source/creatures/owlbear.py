"""The owlbear: a pear on stumpy legs, with huge paws and what is left of a pair of wings."""

import math
from dataclasses import dataclass, field

from creatures.owlbear_head import CREAM, DARK, FUR, Face, add_head
from kit.atlas import Frame
from kit.rig import ORIGIN, SIDES, Bone, Point, Vector, around, bone, joint, mirror, place, squash, vector
from kit.sculpt import Material, Model, Part, melt, paint
from kit.toon import render

SCALE = 1.1
PITCH = 25

COAT = Material(FUR, glow=0.12, plump=0.5)
BIB = Material(CREAM, glow=0.35, ink=0.5, brush=0.5)
PLUME = Material(DARK, glow=0.25, ink=0.7)
CLAW = Material("#fff0cf", gloss=0.4, glow=0.35, ink=0.7)
PLUME_TIP = paint("#5cd0c0", 1)

_HIPS = vector(0, 40, 0)


@dataclass(frozen=True)
class Limbs:
    """One side's leg and arm."""

    step: Vector = field(default_factory=lambda: vector(*ORIGIN))  # The foot's offset from its place of rest.
    reach: float = 0  # Degrees that the arm swings forward.
    spread: float = 0  # Degrees that it is raised sideways.


@dataclass(frozen=True)
class Pose:
    yaw: float = 0
    shift: Point = ORIGIN  # Of the body, but not of the feet.
    roll: float = 0
    twist: float = 0
    height: float = 1
    limbs: tuple[Limbs, Limbs] = (Limbs(), Limbs())
    nod: float = 0
    tilt: float = 0
    face: Face = Face()


def draw(pose: Pose, scale: float = SCALE) -> Frame:
    model = Model(pose.yaw, PITCH)
    body = bone(_HIPS + pose.shift, pose.twist, roll=pose.roll) @ squash(pose.height) @ bone((0, -34, 0))
    coat = model.part(COAT, body)
    coat.ball((0, 56, 2), (54, 42, 48))
    coat.ball((0, 100, -5), (46, 38, 40), melt(12))
    coat.ball((0, 106, -44), (38, 44, 26), paint(DARK, 10))
    coat.ball((0, 52, 40), (37, 36, 28), paint("#f6d6a2", 1.5, glow=0.3))
    model.part(BIB, body).ball((-pose.roll, 44, -50), 12)
    _bib(model, body)
    _mantle(model, body)
    for side, limbs in zip(SIDES, pose.limbs):
        _leg(model, place(body, (side * 27, 36, 0)), side, limbs.step)
        shoulder = bone((42, 102, 2), pitch=-12 - limbs.reach, roll=limbs.spread)
        _arm(model, body @ mirror(side) @ shoulder)
    turn = -40 * math.sin(math.radians(pose.yaw))  # Toward the viewer, so that the face reads from the side.
    chin_up = 19 if abs(pose.yaw) < 120 else -4  # It shows the face to a camera that looks down.
    neck = bone((0, 130, 17), turn) @ bone(pitch=pose.nod - chin_up, roll=pose.tilt, scale=1.2)
    add_head(model, body @ neck, pose.face)
    return render(model, scale)


def _bib(model: Model, body: Bone) -> None:
    for height, count, radius in (70, 3, 51), (83, 4, 48), (96, 5, 43):
        for index in range(count):
            degrees = 20 * (index - (count - 1) / 2)
            model.part(BIB, body).blade(around(degrees, radius - 5, height + 6),
                                        around(degrees, radius + 5, height - 18), 9, around(degrees, 1))


def _mantle(model: Model, body: Bone) -> None:
    """Shingled feathers down the back."""
    for height, count, radius in (90, 3, 50), (108, 4, 48), (126, 3, 39):
        for index in range(count):
            degrees = 180 + 25 * (index - (count - 1) / 2)
            tip = around(degrees, radius + 9, height - 26)
            feather = model.part(PLUME, body)
            feather.blade(around(degrees, radius - 6, height + 6), tip, 12, around(degrees, 1))
            feather.ball(tip, 9, PLUME_TIP)


def _leg(model: Model, hip: Vector, side: int, step: Vector) -> None:
    foot = bone(vector(side * 28, 0, 2) + step, yaw=side * 12, pitch=step[1] * 0.9)
    ankle = place(foot, (0, 15, 0))
    leg = model.part(COAT)
    leg.chain([hip, joint(hip, ankle, 15, (0, 0.2, 1)), ankle], [23, 17, 15], melt(2))
    paw = leg.on(foot)
    paw.ball((0, 9, 8), (19, 11, 23), melt(3))
    paw.ball((0, 2, 12), (26, 17, 32), paint(DARK, 5))
    for x in -11, 0, 11:
        _claw(model.part(CLAW, foot), [(x, 9, 24), (x, 9, 34), (x, 2, 36)])


def _claw(claw: Part, spine: list[Point]) -> None:
    claw.tube(spine, [4.4, 3.8, 1.4], runs=4)


def _arm(model: Model, shoulder: Bone) -> None:
    arm = model.part(COAT, shoulder)
    arm.tube([ORIGIN, (21, -18, -2), (19, -48, 8)], [18, 15, 17])
    arm.ball((19, -64, 10), 24, paint(DARK, 6))
    for x, z in (9, 17), (19, 21), (29, 14):
        _claw(model.part(CLAW, shoulder), [(x, -56, z), (x, -66, z + 4), (x - 4, -71, z)])
    for index in range(4):
        root = vector(14 + index * 5, 4 - index * 11, -6)
        tip = root + (23 - index * 2, -24, -20)
        feather = model.part(PLUME, shoulder)
        feather.blade(root, tip, 10, (0.6, 0, 1))
        feather.ball(tip, 14, PLUME_TIP)

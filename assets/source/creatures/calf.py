"""The calf, who is the bull with more head and less of everything else: a function from a pose to a frame."""

import math
from dataclasses import dataclass

from creatures.bull import FETLOCK, HIDE, HOOF, LEGS, PALE, POLKA, SCARF, Leg
from creatures.bull_head import GOLD, HAIR, HORN, Face, add_head
from kit.atlas import Frame
from kit.motion import wave
from kit.rig import ORIGIN, SIDES, Bone, Point, bone, joint, mirror, place, squash, vector
from kit.sculpt import Model, Part, melt, paint
from kit.toon import render

SCALE = 0.61
PITCH = 6
BELLY = vector(0, 44, -12)  # The body turns about this point.


@dataclass(frozen=True)
class Pose:
    yaw: float
    shift: Point = ORIGIN  # Of the body, but not of the hooves.
    pitch: float = 0
    height: float = 1
    steps: tuple[Point, ...] = 4 * (ORIGIN,)  # Each hoof's offset from its place of rest, front pair first.
    nod: float = 0  # Degrees by which the head is lowered.
    cheat: float = 26  # Degrees by which the head turns toward the viewer.
    face: Face = Face()
    flutter: float = 0  # The phase of the scarf's ends and the tail.
    stream: float = 0  # Degrees by which they are raised.


def draw(pose: Pose, scale: float = SCALE) -> Frame:
    model = Model(pose.yaw, PITCH)
    body = bone(BELLY + pose.shift, pitch=pose.pitch) @ squash(pose.height)
    hide = model.part(HIDE, body)
    hide.ball((0, 2, 12), (26, 25, 26))
    hide.ball((0, 0, -16), (25, 24, 25), melt(10))
    for leg, step in zip(LEGS, pose.steps):
        _leg(model, hide, leg, step)
    hide.ball((0, -25, -2), (15, 12, 22), paint(PALE, 2))
    for side in SIDES:
        for (x, y, z), radius in ((22, 9, -20), 8.5), ((25, 4, -4), 4.5), ((19, -3, -33), 4.5):
            hide.ball((side * x, y, z), radius, paint("#94d0ff", glow=0.2))
    _tail(model, body @ bone((0, 12, -37), pitch=pose.stream * 0.7 + 9 * wave(pose.flutter, 0.3)))
    _scarf(model, body @ bone((0, 17, 24), pitch=-38), pose)
    turn = -pose.cheat * math.sin(math.radians(pose.yaw))
    neck = body @ bone((0, 14, 26), pitch=pose.nod)
    _head(model, neck @ bone((0, 33, 8), yaw=turn, pitch=-4, scale=1.04), pose.face)
    return render(model, scale)


def _head(model: Model, head: Bone, face: Face) -> None:
    """He has no ring yet, and his horns are only buds."""
    add_head(model, head, face)
    model.parts = [part for part in model.parts if part.material not in (HORN, GOLD)]
    for side in SIDES:
        horn = model.part(HORN, head @ mirror(side))
        horn.tube([(19, 25, 0), (36, 29, 2), (34, 49, 8)], [9, 8.5, 1.6])
        horn.ball((34, 50, 8), 9, paint("#d89a5a", 5))


def _leg(model: Model, hide: Part, leg: Leg, step: Point) -> None:
    x, z = leg.side * 15, 19 if leg.front else -21
    hip, ankle = place(hide.bone, (x, -8, z)), vector(x, 11, z + BELLY[2]) + step
    knee = joint(hip, ankle, 13, (0, 0.2, 1 if leg.front else -1))
    limb = hide.on(bone())
    limb.cone(hip, knee, (13, 10), melt(3))
    limb.cone(knee, ankle, (10, 8.5), melt(2))
    swing = math.degrees(math.atan2(hip[2] - ankle[2], hip[1] - ankle[1]))
    foot = bone(ankle, pitch=swing * min(step[1] / 8, 1))  # Only a lifted hoof follows its leg.
    model.part(HOOF, foot).box((0, -5.5, 1), (10, 5.5, 10.5), bevel=4)
    model.part(FETLOCK, foot).ball((0, 2, 0), (11.5, 5.5, 11.5))


def _tail(model: Model, root: Bone) -> None:
    tip = vector(0, 10, -14)
    model.part(HIDE, root).tube([(0, 0, 4), (0, -3, -11), tip], [4.5, 3, 3])
    model.part(HAIR, root).lock([tip, tip + (0, 12, 1), tip + (0, 11, -9), tip + (0, 21, -11)], 7.5)


def _scarf(model: Model, neck: Bone, pose: Pose) -> None:
    band = model.part(SCARF, neck)
    band.ball(ORIGIN, (31, 30, 11))
    for degrees in range(0, 360, 36):
        band.on(neck @ bone(roll=degrees)).ball((0, 30, 0), 3.4, POLKA)
    for rise, length, lag in (52, 38, 0), (26, 42, 0.25):
        root = neck @ bone((0, 27, -5), pitch=rise + pose.stream + 10 * wave(pose.flutter, lag))
        toward_viewer = (model.view @ root)[2, :3]
        model.part(SCARF, root).blade(ORIGIN, (0, 0, -length), 8, facing=toward_viewer + (0.3, 0, 0))

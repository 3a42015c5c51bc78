"""The bull: a function from a pose to a frame."""

import math
from dataclasses import dataclass, field

from creatures.bull_head import BLUE, HAIR, Face, add_head
from kit.atlas import Frame
from kit.motion import wave
from kit.rig import ORIGIN, SIDES, Bone, Point, Vector, around, bone, joint, mirror, place, squash, vector
from kit.sculpt import Material, Model, Part, carve, melt, paint
from kit.toon import render

SCALE = 0.6
PITCH = 25
SET_BACK = (0, 0, -10)  # So that his muzzle just meets what he pushes.

PALE = "#b8e4ff"
HIDE = Material(BLUE, glow=0.1, plump=0.55)
FETLOCK = Material(PALE, glow=0.2, ink=0.8)
HOOF = Material("#4c3660", gloss=0.5)
SCARF = Material("#f0444a", glow=0.35, brush=0.7)
POLKA = paint("#ffe6c0", glow=0.5)

HIPS = vector(0, 54, -48)  # The body turns about this point.
ANKLE_HEIGHT = 14


@dataclass(frozen=True)
class Leg:
    side: int
    front: bool

    @property
    def hip(self) -> Vector:
        return vector(self.side * 28, 58, 2) if self.front else vector(self.side * 20, 50, -50)

    @property
    def ankle(self) -> Vector:
        return vector(self.side * 29, ANKLE_HEIGHT, 4) if self.front else vector(self.side * 24, 12, -54)


LEGS = [Leg(side, front) for front in (True, False) for side in SIDES]


@dataclass(frozen=True)
class Pose:
    yaw: float = 0
    shift: Point = ORIGIN  # Of the body, but not of the hooves.
    pitch: float = 0
    roll: float = 0
    height: float = 1
    steps: dict[Leg, Vector] = field(default_factory=dict)  # Each hoof's offset from its place of rest.
    head: Bone = field(default_factory=bone)  # Relative to the head's place of rest.
    face: Face = Face()
    flutter: float = 0  # The phase of the scarf's ends.
    wind: float = 0.3  # 0 lets the scarf's ends lie, and 1 streams them.
    wag: float = 0
    tail_lift: float = 0  # Degrees.


def body_bone(pose: Pose) -> Bone:
    return bone(HIPS + pose.shift, pitch=pose.pitch, roll=pose.roll) @ squash(pose.height) @ bone(-HIPS)


def head_turn(yaw: float) -> float:
    """The head cheats toward the viewer, so that the face reads from the side."""
    side = math.sin(math.radians(yaw))
    from_behind = math.cos(math.radians(yaw)) < -0.1
    return -34 * side if from_behind else -36 * side**3


def draw(pose: Pose, scale: float = SCALE) -> Frame:
    model = Model(pose.yaw, PITCH, SET_BACK)
    body = body_bone(pose)
    hide = model.part(HIDE, body)
    hide.ball((0, 66, -6), (39, 39, 37))
    hide.ball((0, 90, -12), (27, 23, 27), melt(12))
    hide.ball((0, 60, -46), (31, 29, 29), melt(14))
    for leg in LEGS:
        _leg(model, hide, leg, pose.steps.get(leg, vector(*ORIGIN)))
    _markings(hide)
    _tail(model, body @ bone((0, 72, -70), pitch=pose.tail_lift), pose.wag)
    turn = head_turn(pose.yaw)
    _scarf(model, body @ bone((0, 80, 13), yaw=turn * 0.35, pitch=-18), pose)
    add_head(model, body @ bone((0, 94, 29), yaw=turn) @ pose.head @ bone(pitch=-16, scale=1.12), pose.face)
    return render(model, scale)


def _leg(model: Model, hide: Part, leg: Leg, step: Vector) -> None:
    hip, ankle = place(hide.bone, leg.hip), leg.ankle + step
    knee = joint(hip, ankle, 22 if leg.front else 20, (0, 0.2, 1 if leg.front else -1))
    thigh, shin, cuff = (21, 15, 12.5) if leg.front else (20, 12.5, 10)
    limb = hide.on(bone())
    limb.cone(hip, knee, (thigh, shin), melt(3.5))
    limb.cone(knee, ankle, (shin, cuff), melt(2))

    curl = min(step[1] * 2.4, 42) - min(step[1], 10) * min(max(step[2], -20), 20) * 0.14
    foot = bone(ankle, pitch=curl, scale=leg.ankle[1] / 15)
    hoof = model.part(HOOF, foot)
    hoof.cone((0, -2, 0), (0, -12, 2), (12, 16.5))
    hoof.box((0, -27, 0), (24, 12, 24), carve(1.5))
    hoof.box((0, -12, 18), (0.8, 9, 7), carve(1.5, "#1c0f2a"))
    fetlock = model.part(FETLOCK, foot)
    fetlock.ball((0, 4, 0), (15, 7, 15))
    for degrees in range(0, 360, 45):
        fetlock.cone(around(degrees, 10, 4), around(degrees + 8, 17, -4), (6, 1.2), melt(1.5))


def _markings(hide: Part) -> None:
    hide.ball((0, 112, -28), (22, 30, 48), paint("#3563c4", 7))
    hide.ball((0, 30, -12), (22, 20, 54), paint(PALE, 3))
    for side in SIDES:
        half = hide.on(hide.bone @ mirror(side))
        # Two lobes and a point make a heart round the tail.
        half.cone((11, 73, -70), (0, 46, -74), (13, 5), paint(PALE, glow=0.3))
        for at, radius in ((31, 72, -44), 9.5), ((39, 55, -54), 5.5), ((29, 88, -26), 6), ((15, 91, -46), 5):
            half.ball(at, radius, paint("#94d0ff", glow=0.2))


def _tail(model: Model, root: Bone, wag: float) -> None:
    tip = vector(wag * 11, 10, -17)
    model.part(HIDE, root).tube([(0, 0, 4), (wag * 2, -5, -14), tip], [5, 3.4, 3.4])
    tuft = [tip, tip + (wag * 6, 15, 2), tip + (wag * 10, 13, -10), tip + (wag * 18, 24, -12)]
    model.part(HAIR, root).lock(tuft, 8.5)


def _scarf(model: Model, neck: Bone, pose: Pose) -> None:
    """It parts the blue head from the blue body, and its knot gives the back something to look at."""
    band = model.part(SCARF, neck)
    band.ball((0, 0, -2), (43, 42, 15))
    band.ball((0, -5, 7), (40, 40, 10), melt(0.6))
    band.cone((0, -28, 13), (0, -52, 17), (17, 1.5), melt(5))
    for index in range(14):
        band.on(neck @ bone(roll=index * 360 / 14)).ball((0, 42, -3), 4, POLKA)
    knot = neck @ bone((0, 43, -11), pitch=18)
    model.part(SCARF, knot).ball(ORIGIN, (9, 8, 8))
    # Both ends blow to the side where they show. Spread evenly, they would look like a bow on his head.
    facing_viewer = abs(pose.yaw) < 60
    lee = knot @ mirror(1 if (pose.yaw < 0) == facing_viewer else -1)
    for yaw, rise, length, lag in (-24, 6, 52, 0), (-58, -12, 56, 0.25):
        flap = wave(pose.flutter, lag) * (0.3 + pose.wind)
        root = lee @ bone(yaw=yaw, pitch=rise + 14 * pose.wind + 11 * flap - max(pose.pitch, 0))
        end = model.part(SCARF, root)
        toward_viewer = (model.view @ root)[2, :3]  # Edge on, cloth would look like a stick.
        end.blade((0, 0, -4), (0, 0, -length), 10, facing=toward_viewer)
        for z in -18, -32:
            end.cone((0, 0, z), vector(0, 0, z) + toward_viewer * 9, (2.8, 2.8), POLKA)

"""The Toad King: a function from a pose to a frame."""

import math
from dataclasses import dataclass, field

from creatures.bosses import sheet, toad_regalia
from creatures.eyes import Eye, Gaze, add_eye
from creatures.toadskin import MAW, TONGUE
from creatures.toadskin_looks import IVORY
from kit.atlas import Frame
from kit.motion import wave
from kit.rig import ORIGIN, SIDES, Bone, Point, Vector, around, bone, joint, mirror, place, squash, vector
from kit.sculpt import Material, Model, Part, carve, melt, paint, unlit

SKIN = Material("#58b884", gloss=0.45, glow=0.16, plump=0.35)
LIP = Material("#a8dc84", gloss=0.7, glow=0.22)
BROW = Material("#2c7870", glow=0.2, ink=0.8)
WIND = Material("#e8fff8", glow=1, ink=0, brush=0)
LEAF = Material("#ffa838", glow=0.5, ink=0.6)
DARK = "#2c7870"
BELLY = "#ffe8a8"
WART = "#f0d060"
EYE = Eye((16, 16, 14), "#e8481c", DARK, (0.3, 0.3), "#ffe95e")
HAND = vector(50, 7, 52)


@dataclass(frozen=True)
class Pose:
    height: float = 1
    roll: float = 0
    belly: float = 0
    gape: float = 0
    pucker: float = 0  # 1 draws the lips into a ring.
    loll: float = 0  # How far the tongue hangs out.
    suck: float | None = None  # The phase of the air that he draws in.
    hands: tuple[Point, Point] = ((20, 44, -12), ORIGIN)  # Offsets of his right and left from the ground.
    sceptre: float = 8  # Degrees of lean.
    crown: Bone = field(default_factory=bone)  # Relative to its seat.
    billow: float = 0  # The lift of the cloak, in degrees.
    scowl: float = 1  # -1 is dismay.
    gaze: Gaze = Gaze(toward=(0, -0.2), lid=0.36, slant=18)


@dataclass(frozen=True)
class Head:
    """One ball that stretches as the mouth opens, so that the lips can be laid on it exactly."""

    pose: Pose

    @property
    def radii(self) -> Vector:
        return vector(64 + 3 * self.pose.gape, 31 + 27 * self.pose.gape, 52)

    def front(self, x: float, y: float) -> Vector:
        width, height, depth = self.radii
        return vector(x, y, depth * math.sqrt(max(0.02, 1 - (x / width) ** 2 - (y / height) ** 2)))

    @property
    def mouth(self) -> tuple[float, float]:
        """Half of its width and of its height."""
        return 57 - 5 * self.pose.gape - 20 * self.pose.pucker, 3 + 37 * self.pose.gape

    def lip(self, degrees: float) -> Vector:
        """0 is the middle of the upper lip. The corners of a shut mouth turn down."""
        across, _, up = around(degrees, 1)
        droop = 11 * across**2 * max(0, 1 - 2 * self.pose.gape)
        return self.front(self.mouth[0] * across, self.mouth[1] * up - droop)


def draw(pose: Pose) -> Frame:
    model = sheet.stage()
    body = bone(roll=pose.roll) @ squash(pose.height)
    head = Head(pose)
    neck = body @ bone((0, 96 - 9 * pose.gape, 14 + 10 * pose.gape), pitch=-8, roll=pose.roll)
    brow = neck @ bone((0, head.radii[1], 0))
    skin = model.part(SKIN, body)
    _torso(skin, pose)
    _head(model, skin.on(neck), head)
    for side, hand in zip(SIDES, pose.hands):
        _eye(model, skin.on(brow @ bone((side * 33, 2, 20), yaw=side * 10)), side, pose)
        _arm(model, body, side, HAND + hand)
        _leg(model.part(SKIN, mirror(side)))
    toad_regalia.add_cloak(model, body, pose.billow)
    toad_regalia.add_crown(model, brow @ bone((0, 6, -4), roll=-5) @ pose.crown)
    toad_regalia.add_sceptre(model, bone((HAND + pose.hands[0]) * (-1, 1, 1) + (0, 0, 7), roll=pose.sceptre))
    if not pose.gape > 0.5:
        toad_regalia.add_chain(model, body @ bone((0, 0, 8 * pose.belly + 6 * pose.gape)))
    if pose.suck is not None:
        _wind(model, neck @ bone((0, 0, 62)), pose.suck)
    return sheet.portray(model)


def _torso(skin: Part, pose: Pose) -> None:
    skin.ball((0, 46, 4), vector(64, 48, 56) + vector(9, 3, 8) * pose.belly)
    skin.ball((0, 36, 56), (50 + 8 * pose.belly, 42, 42), paint(BELLY, 1.2, glow=0.35))
    for y, half in (14, 28), (26, 38), (39, 42):
        skin.curve([(-half, y + 5), (0, y - 7), (half, y + 5)], [0.3, 1.8, 0.3], paint("#d8a860"), (20, 90))


def _head(model: Model, skull: Part, head: Head) -> None:
    pose, (half_width, half_height) = head.pose, head.mouth
    skull.ball(ORIGIN, head.radii, melt(6))
    skull.ball((0, head.radii[1] + 6, -4), (60, 22, 46), paint("#389080", 8))
    if pose.gape < 0.5:
        skull.ball((0, -20 - 20 * pose.gape, 22), (44, 16, 27 + 3 * pose.belly), melt(1.5, "#e8eca0"))
    for side in SIDES:
        skull.ball(head.front(side * 8, half_height + 14 - 3 * pose.gape), (2.8, 2, 3), carve(1, MAW))
        for x, y, radius in (46, 0.42, 3.8), (55, 0.2, 3), (53, 0.48, 2.4), (20, 0.72, 2):
            skull.ball(head.front(side * x, y * head.radii[1]), radius, melt(0.8, WART))
        if pose.pucker:
            skull.ball((side * 50, -4, 46), (11, 18, 14), carve(5, DARK))  # Sucked-in cheeks.
    if pose.gape:
        skull.ball((0, 0, 42), (half_width, half_height, 42), carve(1, "#8c2448", glow=0.7))
        skull.ball((0, 4, 0), (half_width * 0.62, half_height * 0.75, 18), unlit("#240818", 5))
    for start, fullness in (-90, 6.0), (90, 8.5):
        lip = [head.lip(start + step * 15) for step in range(13)]
        model.part(LIP, skull.bone).chain(lip, [radius + 3 * pose.pucker for radius in (3, fullness, 3)])
    for degrees, length in (138, 21), (222, 21), (163, 10), (197, 10):
        root = head.lip(degrees) + (0, 3, 3)
        tusk = [root, root + vector(root[0] / 200, 0.5, 0.2) * length, root + vector(0, 1, 0.1) * length]
        if not pose.pucker:
            model.part(IVORY, skull.bone).tube(tusk, [2.6 + length / 8, 3.6, 0.6], runs=4)
    _tongue(model, skull.bone, head)


def _tongue(model: Model, on: Bone, head: Head) -> None:
    width, floor = head.mouth[0], -head.mouth[1]
    if head.pose.gape > 0.5:
        tongue = model.part(TONGUE, on)
        for side in SIDES:
            tongue.ball((side * width * 0.2, floor * 0.78, 24), (width * 0.4, 10, 16), melt(1))
        model.part(TONGUE, on).cone((0, -floor * 0.7, 14), (head.pose.roll * 3, -floor * 0.35, 16), (2.5, 5))
    if head.pose.loll:
        tip = (10 + head.pose.roll, floor - 34 * head.pose.loll, 64)
        tongue = model.part(TONGUE, on)
        for x in -4, 4:
            tongue.tube([(x, 0, 30), (x + 4, floor + 16, 72), vector(x, 0, 0) + tip], [7, 7, 8.5])


def _eye(model: Model, socket: Part, side: int, pose: Pose) -> None:
    socket.ball((0, 0, -7), 19, melt(4))
    add_eye(model, socket.bone @ bone((0, 0, 3)), side, EYE, pose.gaze)
    ridge = [(-15, 12 - 4 * pose.scowl, 13), (0, 21, 12), (21, 13 + 8 * pose.scowl, 0)]
    model.part(BROW, socket.bone @ mirror(side)).tube(ridge, [3, 6.5, 1.2])


def _arm(model: Model, body: Bone, side: int, wrist: Vector) -> None:
    arm = model.part(SKIN, mirror(side))
    shoulder = place(mirror(side) @ body, (side * 56, 62, 22))
    elbow = joint(shoulder, wrist, 32, (1, -0.4, 0))
    arm.cone(shoulder, elbow, (14, 11))
    arm.cone(elbow, wrist, (11, 8), melt(2))
    raised = wrist[1] > 20
    for spread in -1, 0, 1:
        if not raised:
            tip = wrist + (spread * 14, -2, 17 - 5 * abs(spread))
        elif side < 0:
            tip = wrist + (-7, spread * 9, 13)  # Round the sceptre.
        else:
            tip = wrist + (5 + spread * 13, 19 - 5 * abs(spread) - 3 * spread, 8)
        arm.cone(wrist, tip, (6, 3.8), melt(1.5))
        arm.ball(tip, 5.4, melt(0.8, WART))


def _leg(leg: Part) -> None:
    leg.ball((66, 28, 0), (19, 29, 28), roll=-14)
    for at, radius in ((74, 42, 19), 6), ((80, 28, 16), 4.5), ((69, 24, 27), 4):
        leg.ball(at, radius, paint(DARK))
    for x, z in (72, 44), (85, 36), (92, 22):
        leg.cone((66, 6, 10), (x, 4, z), (8, 3.8), melt(1.5))
        leg.ball((x, 4, z), 5.4, melt(0.8, WART))


def _wind(model: Model, mouth: Bone, phase: float) -> None:
    """Streaks and leaves spiral in."""
    for index in range(10):
        flight = (phase + index * 0.382) % 1
        reach, length = 78 - 62 * flight, 8 + 36 * wave(flight / 2)
        spoke = mouth @ bone(roll=index * 36 + 30 * flight)
        if index % 3 == 1:
            leaf = model.part(LEAF, spoke @ bone((0, reach + 10, 20), roll=300 * flight))
            leaf.blade((0, -7, 0), (0, 7, 0), 4)
        else:
            arc = [(0, reach, 14), (0, reach + length * 0.6, 18), (length * 0.4, reach + length, 22)]
            model.part(WIND, spoke).tube(arc, [0.4, 2.4, 0.4])

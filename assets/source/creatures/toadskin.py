"""The toadskins: a function from a look and a pose to a frame."""

from dataclasses import dataclass

from creatures.eyes import Eye, Gaze, add_eye
from creatures.toadskin_looks import IVORY, Look
from kit.atlas import Frame
from kit.rig import ORIGIN, SIDES, Bone, Point, Vector, bone, joint, mirror, place, squash, vector
from kit.sculpt import Material, Model, Part, carve, melt, paint
from kit.toon import render

SCALE = 0.6
YAW = -42
PITCH = 20

MAW = "#4a1030"
TONGUE = Material("#ff6f9c", gloss=1, glow=0.35)
HINGE = vector(0, 60, -8)
RUMP = vector(0, 12, -14)  # The body turns about this point.


@dataclass(frozen=True)
class Pose:
    offset: Point = ORIGIN  # Of the whole toad from its anchor.
    rise: float = 0
    height: float = 1
    pitch: float = 0
    roll: float = 0
    hands: tuple[Point, Point] = (ORIGIN, ORIGIN)  # Offsets of its right and left from their places of rest.
    feet: tuple[Point, Point] = (ORIGIN, ORIGIN)
    point: float = 0  # Degrees by which the hind toes point down.
    gape: float = 0
    tongue: float = 0  # How far it lashes out.
    lick: float | None = None  # Where the tongue is on the upper lip, from -1 to 1.
    cheeks: float = 0
    belly: float = 0
    jiggle: float = 0  # The swing of whatever it wears, from -1 to 1.
    gaze: Gaze = Gaze(toward=(-0.24, -0.14), lid=0.33, slant=22)


def draw(look: Look, pose: Pose, scale: float = SCALE) -> Frame:
    model = Model(YAW, PITCH, pose.offset)
    sculpt(model, look, pose)
    return render(model, scale)


def sculpt(model: Model, look: Look, pose: Pose) -> Part:
    """Returns the skin, for whatever else is to swell it."""
    lean = bone(RUMP + (0, pose.rise, 0), pitch=pose.pitch - 4, roll=pose.roll) @ bone(-RUMP)
    body = lean @ squash(pose.height)
    head = body @ bone(HINGE, pitch=-24 * pose.gape) @ bone(-HINGE)
    skin = model.part(Material(look.skin, gloss=0.4, glow=0.15, plump=0.5), body)
    _torso(skin, head, look, pose)
    look.dress(model, skin, head, pose.jiggle)
    _mouth(model, skin, look, pose)
    eye = Eye((16, 16, 14), "#e0501c", look.dark if pose.gaze.is_open else look.lip, (0.3, 0.3), look.eye)
    for side, hand, foot in zip(SIDES, pose.hands, pose.feet):
        socket = head @ bone((side * 21, 90, 24), yaw=side * 6 + 24, pitch=-10)  # Turned toward the viewer.
        add_eye(model, socket, side, eye, pose.gaze)
        _arm(model, look, body, side, hand)
        _leg(model, look, body, side, foot, pose.point)
    return skin


def _torso(skin: Part, head: Bone, look: Look, pose: Pose) -> None:
    skull = skin.on(head)
    skin.ball((0, 40, -6), (48, 40, 46))
    skull.ball((0, 68, 14), (44, 22, 33), melt(12))
    skin.ball((0, 35, 18), vector(49, 34, 38) + vector(9, 3, 12) * pose.belly, melt(6))
    for side in SIDES:
        skull.ball((side * 21, 87, 17), 16, melt(6))
    skin.ball((0, 28, 52), (42, 33, 36), paint(look.belly, 1.5, glow=0.4))
    skin.ball((0, 74, -34), (40, 28, 40), paint(look.back, 12))
    for y, half_width in (22, 19), (35, 25):
        crease = [(-half_width, y + 3), (0, y - 5), (half_width, y + 3)]
        skin.curve(crease, [0.4, 2.2, 0.4], paint(look.lip), (30, 86))
    for side in SIDES:
        skull.ball((side * 6, 77, 44), (2.4, 2, 3), carve(1, MAW))
        if pose.cheeks:
            skin.ball((side * 36, 60, 28), 24 * pose.cheeks, melt(3, look.lip))


def _mouth(model: Model, skin: Part, look: Look, pose: Pose) -> None:
    body, drop = skin.bone, 22 * pose.gape
    skin.ball((0, 64, 40), (38, 2.6 + 23 * pose.gape, 26 + 6 * pose.gape), carve(1.5, MAW, glow=0.7))
    lip = model.part(Material(look.lip, gloss=0.6, glow=0.2), body)
    for side in SIDES:
        half = body @ mirror(side)
        pout = [(0, 59 - drop, 53), (28, 60 - drop, 53), (43, 63 - drop * 0.5, 34), (45, 61, 20)]
        lip.on(half).tube(pout, [5.5, 5.5, 4.5, 3])
        for x, z, length in look.tusks:
            root = vector(x, 62 - drop * (1 - x / 110), z)
            tusk = [root, root + (length * 0.25, length * 0.5, 2), root + (length * 0.2, length, 0)]
            model.part(IVORY, half).tube(tusk, [3 + length / 8, 3.6, 0.9], runs=3)
    if pose.tongue:
        reach = 44 + 52 * pose.tongue
        lash = [(0, 52, 24), (0, 60, reach - 14), (-3, 44, reach), (-6, 38, reach + 2)]
        model.part(TONGUE, body).tube(lash, [9, 6, 5, 10])
    if pose.lick is not None:
        tip = (26 * pose.lick, 77, 52 - 8 * abs(pose.lick))
        model.part(TONGUE, body).tube([(12 * pose.lick, 62, 44), (18 * pose.lick, 64, 62), tip], [8, 9, 6.5])


def _toes(limb: Part, look: Look, root: Bone, spread: list[tuple[float, float]]) -> None:
    for x, z in spread:
        limb.on(root).cone(ORIGIN, (x, -2, z), (5, 3.4), melt(2))
        limb.on(root).ball((x, -1, z), 5.2, melt(1, look.toes))


def _own_side(side: int, point: Vector) -> Vector:
    """Limbs are modelled on the left, and mirrored."""
    return place(mirror(side), point)


def _arm(model: Model, look: Look, body: Bone, side: int, offset: Point) -> None:
    arm = model.part(Material(look.skin, gloss=0.5, glow=0.15), mirror(side))
    shoulder = _own_side(side, place(body, (side * 44, 42, 18)))
    wrist = vector(40, 6, 42) + offset
    elbow = joint(shoulder, wrist, 24, (1, 0.1, -0.4))
    arm.cone(shoulder, elbow, (11, 9))
    arm.cone(elbow, wrist, (9, 7), melt(2))
    palm = arm.bone @ bone(wrist, pitch=-min(max(wrist[1] - shoulder[1] + 30, 0) * 2, 80))
    _toes(arm, look, palm, [(-12, 11), (1, 15), (13, 7)])


def _leg(model: Model, look: Look, body: Bone, side: int, offset: Point, point: float) -> None:
    leg = model.part(Material(look.skin, gloss=0.5, glow=0.15, plump=0.3), mirror(side))
    hip = _own_side(side, place(body, (side * 38, 22, -28)))
    heel = vector(47, 7, -28) + offset
    knee = joint(hip, heel, 25, (0.35, 0.5, 1) if hip[1] - heel[1] > 24 else (0.3, 1, 0.8))
    leg.cone(hip, knee, (18, 14))
    leg.cone(knee, heel, (12, 7.5), melt(3))
    for share, radius in (0.15, 5), (0.6, 6.5), (1.05, 4.5):
        leg.ball(hip + (knee - hip) * share + (13, 8 - 9 * share, 0), radius, paint(look.dark))
    sole = leg.bone @ bone(heel, yaw=14, pitch=point)
    leg.on(sole).cone(ORIGIN, (0, -1, 21), (7.5, 6), melt(2))
    _toes(leg, look, sole @ bone((0, -1, 21)), [(-7, 13), (5, 13), (13, 3)])

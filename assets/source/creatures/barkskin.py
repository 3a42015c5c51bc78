"""The barkskins, hollow stumps with a fire inside: a function from a look and a pose to a frame."""

from dataclasses import dataclass, replace

import numpy as np

from creatures.barkskin_looks import HEIGHT, RADIUS, Look
from creatures.eyes import Eye, Gaze, add_eye
from kit.atlas import Frame
from kit.rig import ORIGIN, SIDES, Bone, Point, around, bone, joint, mirror, place, squash, vector
from kit.sculpt import Material, Model, Part, carve, melt, paint
from kit.toon import render

SCALE = 0.66
YAW = -32
PITCH = 14
SUNK = (0, -9, 0)  # The roots reach below the anchor, to fill the circle.

STAVES = 12
CLEARANCE = 31  # Of the trunk above the ground.
EYE_HEIGHT = 57
MOUTH_HEIGHT = 23


@dataclass(frozen=True)
class Pose:
    shift: Point = ORIGIN  # Of the trunk, but not of the feet.
    height: float = 1
    girth: float = 0  # The bulge of a swallowed meal.
    pitch: float = 0
    roll: float = 0
    twist: float = 0
    feet: tuple[Point, Point] = (ORIGIN, ORIGIN)  # Offsets of its right and left from their places of rest.
    hands: tuple[Point, Point] = (ORIGIN, ORIGIN)
    gape: float = 0.25
    lick: float | None = None  # Where the tongue is on the upper lip, from -1 to 1.
    sway: float = 0  # The phase of its branches.
    scowl: float = 1  # -1 is alarm.
    gaze: Gaze = Gaze(toward=(-0.2, -0.1), lid=0.2, slant=24)


def draw(look: Look, pose: Pose, scale: float = SCALE) -> Frame:
    model = Model(YAW, PITCH, SUNK)
    sculpt(model, look, pose)
    return render(model, scale)


def sculpt(model: Model, look: Look, pose: Pose) -> Part:
    """Returns the trunk, for whatever else is to ride on it."""
    stance = bone(vector(0, CLEARANCE, 0) + pose.shift, yaw=pose.twist, pitch=pose.pitch, roll=pose.roll)
    body = stance @ squash(pose.height) @ bone(scale=(1 + 0.12 * pose.girth, 1, 1 + 0.12 * pose.girth))
    bark = Material(look.bark, glow=0.18, brush=1.5, plump=0.3)
    trunk = model.part(bark, body)
    _trunk(trunk, look)
    look.dress(model, trunk, pose.sway)
    _mouth(model, trunk, look, pose)
    for side, hand, foot in zip(SIDES, pose.hands, pose.feet):
        _eye(model, trunk, side, look, pose)
        _arm(model.part(bark, body @ mirror(side)), hand)
        _root(model.part(replace(bark, glow=0.55)), body, side, foot)
    return trunk


def _trunk(trunk: Part, look: Look) -> None:
    random = np.random.default_rng(3)
    trunk.cone((0, 20, 0), (0, HEIGHT, 0), (RADIUS + 1, RADIUS - 1))
    trunk.box((0, HEIGHT + 28, 0), (60, 32, 60), carve())
    trunk.box((0, -22, 0), (60, 20, 60), carve(4))
    for degrees in np.arange(STAVES) * 360 / STAVES + 15:
        # Each stave flares into a skirt below and a splinter above.
        skirt = [around(degrees, RADIUS - inset, y) for inset, y in ((-2, -2), (7, 6), (9, 24))]
        trunk.tube(skirt, [2, 8, 7], melt(1), runs=4)
        tip = around(degrees + 3, RADIUS + 2, HEIGHT + random.uniform(2, 14))
        trunk.cone(around(degrees, RADIUS - 6, HEIGHT - 12), tip, (8, 1), melt(1))
    trunk.cone((0, HEIGHT, 0), (0, HEIGHT + 30, 0), (RADIUS - 9, RADIUS - 7), carve(0.5, look.embers, glow=1))
    trunk.ball((0, HEIGHT - 10, -14), (24, 14, 26), paint(look.fire, 5, glow=1))


def _eye(model: Model, trunk: Part, side: int, look: Look, pose: Pose) -> None:
    socket = trunk.bone @ bone(yaw=side * 26 + 7) @ bone((0, EYE_HEIGHT, RADIUS - 3))
    if pose.gaze.is_open:
        trunk.on(socket).ball(ORIGIN, (16.5, 16, 12), paint(look.hollow, 1, glow=0.8))
    lid = look.hollow if pose.gaze.is_open else look.fire
    eye = Eye((13, 13, 7), look.embers, lid, pupil=(0.26, 0.32), white=look.fire, glow=1)
    add_eye(model, socket, side, eye, pose.gaze)
    brow = [(-13, 12 - 6 * pose.scowl, 7), (0, 15 - 2 * pose.scowl, 8), (19, 15 + 5 * pose.scowl, -1)]
    model.part(Material(look.brow, glow=0.2, ink=0.8), socket @ mirror(side)).tube(brow, [3.6, 6.5, 1.2])


def _mouth(model: Model, trunk: Part, look: Look, pose: Pose) -> None:
    """A jagged grin, cut through to the fire."""
    face = trunk.bone @ bone(yaw=5)
    cuts = []
    for across in np.linspace(-1, 1, 5):
        stretch = 0.55 + 1.5 * pose.gape * (1 - 0.5 * across**2)
        height = MOUTH_HEIGHT + (10 - 6 * pose.gape) * across**2
        at = face @ bone(yaw=across * 38) @ bone((0, height, RADIUS), scale=(1, stretch, 1))
        cuts.append((trunk.on(at), 9.5 - 3 * across**2))
    for cut, half in cuts:
        cut.box(ORIGIN, (half + 2.4, half + 2.4, 12), paint(look.hollow, glow=0.8), roll=45)
    for cut, half in cuts:
        cut.box(ORIGIN, (half, half, 3.5), carve(0.4, look.embers, glow=1), roll=45)
    for cut, half in cuts:
        cut.box((0, 0, -4), (half * 0.7, half * 0.7, 3), paint(look.fire, 1.2, glow=1), roll=45)
    if pose.lick is not None:
        root = vector(10 * pose.lick, MOUTH_HEIGHT, RADIUS - 4)
        tongue = [root, root + (6 * pose.lick, -2, 16), root + (14 * pose.lick, 16, 6)]
        model.part(Material("#ff6f7c", gloss=1, glow=0.4), face).tube(tongue, [7, 8, 5])


def _arm(arm: Part, offset: Point) -> None:
    shoulder = vector(RADIUS - 2, 44, -2)
    wrist = vector(RADIUS + 15, 22, 14) + offset
    elbow = joint(shoulder, wrist, 20, (1, -0.1, -0.6))
    arm.cone(shoulder, elbow, (8, 5.5))
    arm.cone(elbow, wrist, (5.5, 6.5), melt(1.5))
    hand = arm.on(arm.bone @ bone(wrist, pitch=-min(max(20 + 3.5 * offset[1], 0), 160)))
    for x in -10, 0, 10:
        hand.tube([ORIGIN, (x * 1.2, -8, 7), (x, -19, 1)], [4.6, 4.2, 0.8], melt(1), runs=4)


def _root(leg: Part, body: Bone, side: int, offset: Point) -> None:
    ankle = vector(side * 22, 8, 4) + offset
    hip = place(body, (side * 19, 8, 0))
    leg.tube([hip, joint(hip, ankle, 19, (-0.4, 0.1, 1)), ankle], [12, 8, 9.5], runs=4)
    foot = leg.on(bone(ankle, yaw=-22, pitch=-offset[1] * 1.3))
    for degrees, length in (-48, 21), (0, 26), (48, 21), (180, 14):
        knuckle, tip = around(degrees, length * 0.7, 4), around(degrees, length, -6)
        foot.tube([ORIGIN, knuckle, tip], [8, 6.5, 1.8], melt(1), runs=4)

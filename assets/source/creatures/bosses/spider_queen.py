"""The Spider Queen, whose back is a bed of crystals: a function from a pose to a frame."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from creatures.bosses import sheet
from creatures.bosses.crystal import ICE, ROSE, Tint, add_crystal
from creatures.eyes import GLINT, LASH, Eye, Gaze, add_eye
from creatures.spider import BAND, FANG
from kit.atlas import Frame
from kit.rig import ORIGIN, SIDES, Bone, Point, Vector, aim, around, bone, mirror, place, vector
from kit.sculpt import Material, Model, carve, melt, paint, unlit

SHELL = Material("#6c34a8", gloss=0.3, glow=0.2)
FACE = Material("#cc58c4", gloss=0.3, glow=0.25, plump=0.5)
LEG = Material("#9c40b8", gloss=0.6, glow=0.25)
RUFF = Material("#f4ecff", glow=0.38, ink=0.8, plump=0.4)
GOLD = Material(BAND, gloss=1, glow=0.3, ink=0.7, brush=0.3)
BEAD = Material("#ff4870", gloss=1, glow=0.6, ink=0.6, brush=0)
EYE = Eye((13.5, 14, 8), "#f02860", "#5c2898", (0.34, 0.42), "#e0fcff")

# Each knee and toe, from the hindmost. Seen from the front they nest like arches, so that all eight show.
LEGS = (
    ((84, 102, -24), (112, 0, -36)), ((78, 74, 4), (93, 0, 8)),
    ((64, 54, 34), (70, 0, 48)), ((46, 40, 62), (38, 0, 84)),
)
# Each crystal's lean to the side and to the front, its length and its radius.
CRYSTALS = (
    (0, -6, 66, 14), (-25, -4, 54, 12), (27, -8, 58, 12), (-50, 0, 42, 10), (52, 2, 40, 10), (-74, 8, 26, 7),
    (76, 6, 28, 7), (-14, 26, 28, 8), (16, 28, 24, 7), (-42, 30, 19, 6), (44, 32, 20, 6),
)

Steps = Sequence[Point]
"""The offsets of one side's toes from their places of rest."""

STILL: Steps = (ORIGIN,) * len(LEGS)


@dataclass(frozen=True)
class Pose:
    rise: float = 0
    rear: float = 0  # Degrees by which her chest is raised.
    roll: float = 0
    swell: float = 1  # Of the abdomen.
    steps: tuple[Steps, Steps] = (STILL, STILL)
    gape: float = 0.1
    tints: tuple[Tint, Tint] = (ICE, ROSE)
    growth: float = 1  # Of the crystals.
    tiara: float = 0  # Degrees askew.
    gaze: Gaze = Gaze(toward=(0, -0.12), lid=0.3, slant=20)


def draw(pose: Pose) -> Frame:
    model = sheet.stage()
    waist = bone((0, 52 + pose.rise, -10), roll=pose.roll)
    chest = waist @ bone(pitch=-pose.rear) @ bone((0, 0, 30))
    _abdomen(model, waist @ bone((0, 36, -28), scale=pose.swell), pose)
    thorax = model.part(SHELL, chest)
    thorax.ball((0, -4, -8), (32, 24, 36))
    for side, steps in zip(SIDES, pose.steps):
        for index, step in enumerate(steps):
            hip = place(mirror(side) @ chest, (side * 26, -6, index * 11 - 28))
            knee, toe = LEGS[index]
            follow = vector(0.9, 0.36, 0.7) * step + (0, 0.8 * pose.rise, 0)
            _leg(model, mirror(side), (hip, knee + follow, vector(*toe) + step), pose.tints[0])
    _head(model, chest @ bone((0, 8, 24), pitch=0.8 * pose.rear - 10, roll=pose.roll, scale=1.1), pose)
    return sheet.portray(model)


def _abdomen(model: Model, at: Bone, pose: Pose) -> None:
    shell = model.part(SHELL, at)
    shell.ball(ORIGIN, (60, 50, 52))
    shell.ball((0, 50, 6), (52, 26, 48), paint("#6890f0", 12, glow=0.45))
    for side in SIDES:
        for y, x in (10, 50), (-6, 56):
            stripe = [(side * x, y + 6), (side * (x - 10), y - 6), (side * (x - 26), y - 2)]
            shell.curve(stripe, [0.6, 5, 0.6], paint(BAND, glow=0.4), (0, 60))
    for index, (roll, pitch, length, radius) in enumerate(CRYSTALS):
        seat = place(bone(roll=roll) @ bone(pitch=pitch), (0, 1, 0)) * (54, 44, 47)
        root = at @ bone(seat, roll=roll * 0.8) @ bone(pitch=pitch * 0.7)
        add_crystal(model, root, max(length * pose.growth, radius * 2.4), radius, pose.tints[index % 3 == 1])


def _leg(model: Model, flank: Bone, joints: tuple[Vector, Vector, Vector], tint: Tint) -> None:
    """It ends in a spike of crystal."""
    hip, knee, toe = joints
    ankle = vector(7, 0, 0) + knee * 0.45 + toe * 0.55
    thigh = model.part(LEG, flank)
    thigh.tube([hip, (hip + knee) / 2 + (0, 4, 0), knee], [6, 7, 5], runs=4)
    shin = model.part(LEG, flank)
    shin.tube([knee, (knee + ankle) / 2 + (4, 2, 0), ankle], [5, 8.5, 5], runs=4)
    cap = model.part(GOLD, flank)
    cap.ball(knee, 6.6)
    cap.cone(knee, knee + (3, 14, 0), (4, 0.5), melt(1))
    spike = flank @ aim(ankle, toe) @ bone(pitch=90)
    model.part(GOLD, spike).ball(ORIGIN, (7, 3, 7))
    add_crystal(model, spike, math.dist(ankle, toe), 4.8, tint)


def _head(model: Model, head: Bone, pose: Pose) -> None:
    ruff = model.part(RUFF, head @ bone((0, 0, -12), scale=(1.16, 1, 1)))
    for index, degrees in enumerate(range(0, 360, 18)):
        ruff.on(ruff.bone @ bone(roll=degrees)).cone((0, 24, 0), (0, 44 - index % 2 * 5, -3), (10, 0.8))
    skull = model.part(FACE, head)
    skull.ball((0, 2, 0), (35, 28, 25))
    skull.ball((0, -14, 5), (23, 16, 19), melt(4))
    if pose.gape > 0.2:
        skull.ball((0, -17, 23), (14, 11 * pose.gape, 9), carve(1, "#380c38", glow=1))
    else:
        skull.curve([(-17, -12), (0, -23), (17, -12)], [0.6, 2.6, 0.6], unlit(LASH), (8, 30))
    for side in SIDES:
        half = head @ mirror(side)
        add_eye(model, head @ bone((side * 14.5, 3, 19.5), yaw=side * 18), side, EYE, pose.gaze)
        lashes = model.part(Material(LASH, ink=0.3), half)
        for y, rise in (12, 10), (8, 4):
            lashes.tube([(24, y, 21), (32, y, 20), (37, y + rise, 18)], [2.2, 1.6, 0.3], runs=4)
        for x, y, z, radius in (5.5, 19, 19, 3.4), (15, 21, 15, 3.8), (30, -5, 13, 3.4):
            bead = model.part(BEAD, head @ bone((side * x, y, z)))
            bead.ball(ORIGIN, radius)
            bead.ball((-1, 1, radius), 1.4, unlit(GLINT))
        jaw = half @ bone((13, -19, 19), roll=34 * pose.gape)
        model.part(FANG, jaw).tube([ORIGIN, (5, -13, 5), (-4, -24, 5)], [5.4, 4.6, 0.4])
    _tiara(model, head @ bone(roll=pose.tiara) @ bone((0, 27, 0)))


def _tiara(model: Model, seat: Bone) -> None:
    tiara = model.part(GOLD, seat)
    tiara.chain([around(degrees, 16) for degrees in range(-120, 121, 20)], [3.2])
    for degrees, height in (-80, 13), (-40, 18), (0, 27), (40, 18), (80, 13):
        tip = around(degrees, 21, height)
        tiara.cone(around(degrees, 15, 2), tip, (5, 0.8), melt(0.6))
        tiara.ball(tip, 2.4)
    model.part(BEAD, seat).ball((0, 7, 20), (4, 5.4, 3))

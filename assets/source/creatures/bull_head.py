"""The bull's head, centred on its bone."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np

from creatures.eyes import Eye, Gaze, add_eye
from kit.rig import SIDES, Bone, bone, mirror
from kit.sculpt import Material, Model, Part, carve, melt, paint, unlit

BLUE = "#4796ea"
HAIR = Material("#f5822a", glow=0.2, ink=0.7, brush=0.6)
FACE = Material(BLUE, glow=0.2, plump=0.5)
BROW = Material("#222c74", ink=0.4)
MUZZLE = Material("#f9c3a6", gloss=0.35, glow=0.3, brush=0.5)
HORN = Material("#fff0cf", gloss=0.6, glow=0.15)
GOLD = Material("#ffc53a", gloss=1, glow=0.3, ink=0.6, brush=0)
EYE = Eye((12, 14.6, 8), iris="#e08a1e", lid="#4f9ff0")
LIP = unlit("#4a1838")
MOUTH_DEPTHS = (16, 56)


@dataclass(frozen=True)
class Face:
    gaze: Gaze = Gaze()
    mouth: Literal["smile", "laugh", "grit", "frown", "roar"] = "smile"
    frown: float = 0  # How far the inner ends of the brows are lowered; negative is worried.
    ears: float = 0  # Degrees raised.
    bounce: float = 0  # The swing of the quiff and the ring, from -1 to 1.


def add_head(model: Model, head: Bone, face: Face) -> None:
    skull = model.part(FACE, head)
    skull.ball((0, 6, 0), (29, 30, 26))
    skull.ball((0, -13, 4), (33, 21, 24), melt(7))
    for side in SIDES:
        half = head @ mirror(side)
        skull.on(half).cone((26, -12, 0), (40, -16, -5), (9, 0.6), melt(3))
        add_eye(model, head @ bone((side * 13, 9.5, 20.5), yaw=side * 20), side, EYE, face.gaze)
        inner, middle = (5.5, 26.5 - face.frown, 24 + face.frown * 0.5), (15, 32 - face.frown * 0.8, 23)
        model.part(BROW, half).tube([inner, middle, (26, 25, 16)], [2.6, 4.6, 1.2])
        _horn(model.part(HORN, half))
        _ear(model.part(FACE, half @ bone((27, 5, 1), yaw=-6, roll=face.ears - 14)))
    _muzzle(model.part(MUZZLE, head), face)
    _quiff(model, head, face.bounce * 3)
    ring = model.part(GOLD, head @ bone((0, -9, 42), pitch=-25 + 16 * face.bounce))
    angles = np.linspace(0.6, math.tau - 0.6, 12)
    ring.chain([(6.2 * math.sin(angle), 6.2 * math.cos(angle) - 5, 0) for angle in angles], [1.9])


def _horn(horn: Part) -> None:
    horn.tube([(20, 23, -4), (47, 19, -6), (60, 37, -2), (46, 58, 6)], [10, 11, 7, 0.9], runs=12)
    horn.ball((48, 59, 6), 18, paint("#d89a5a", 8))
    for at, roll in ((33, 23, -4), 0), ((40, 25, -4), 16):
        horn.ball(at, (0.9, 16, 16), paint("#d0a07c"), roll)


def _ear(ear: Part) -> None:
    ear.ball((14, 0, 0), (16, 9, 5))
    ear.cone((20, 0, 0), (33, -1, 0), (4, 0.8), melt(3))
    ear.ball((16, 0, 4), (11, 5, 3.6), carve(1.2, "#f78fa0", glow=0.5))


def _quiff(model: Model, head: Bone, flop: float) -> None:
    model.part(HAIR, head).lock([(-2, 32, 4), (-10, 42, 4), (-16, 38, 2), (-25, 44 + flop, 0)], 6)
    model.part(HAIR, head).lock([(2, 32, 10), (12, 42, 18), (18, 36, 18), (26, 42 + flop, 16)], 6)
    model.part(HAIR, head).lock([(0, 32, 13), (-8, 50, 16), (8, 46, 10), (12, 58 + flop, 2 + flop)], 9.5)
    model.part(HAIR, head).lock([(0, 33, -4), (2, 40, -16), (-2, 30, -22), (-4, 32 + flop, -33)], 7.5)


def _muzzle(muzzle: Part, face: Face) -> None:
    muzzle.box((0, -17, 24), (28, 14, 16), bevel=13.5)
    muzzle.ball((0, -31 if face.mouth == "laugh" else -28, 24), (23, 13, 16), melt(4))
    for side in SIDES:
        muzzle.ball((side * 15, -10, 30), (10, 8, 9), melt(3))
    muzzle.ball((0, -8, 35), (26, 10, 14), paint("#f79a8e", 5))
    for side in SIDES:
        muzzle.ball((side * 15, -9, 39), (4.8, 3.4, 5), carve(1.4, "#6e2448", glow=0.6), roll=side * 35)
    if face.mouth == "laugh":
        _laugh(muzzle)
    elif face.mouth == "roar":
        _roar(muzzle)
    elif face.mouth == "grit":
        teeth = [(-21, -25), (-10, -28), (10, -28), (21, -25)]
        muzzle.curve(teeth, [5.6, 4.6, 5.6], LIP, MOUTH_DEPTHS)
        muzzle.curve(teeth, [3.8, 2.8, 3.8], unlit("#fffaf0"), MOUTH_DEPTHS)
        for x in -13, 0, 13:
            muzzle.box((x, -27, 36), (0.6, 4.5, 10), LIP)
    elif face.mouth == "frown":
        muzzle.curve([(-17, -32), (-9, -23), (9, -23), (17, -32)], [1.1, 1.7, 1.1], LIP, MOUTH_DEPTHS)
    else:
        for side in SIDES:
            half = muzzle.on(muzzle.bone @ mirror(side))
            half.curve([(0, -30), (16, -30), (23, -20)], [1.8, 1.9, 1.3], LIP, MOUTH_DEPTHS)
            half.curve([(19.5, -18), (24, -17.5), (26, -21.5)], [0.7, 1.7, 0.7], LIP, MOUTH_DEPTHS)


def _roar(muzzle: Part) -> None:
    muzzle.ball((0, -41, 21), (24, 22, 17), melt(4))
    muzzle.ball((0, -39, 38), (19, 17, 17), carve(1.2, LIP.colour, glow=1))
    muzzle.ball((0, -51, 29), (12, 7, 9), unlit("#ff7090"))
    muzzle.curve([(-12, -27), (0, -24), (12, -27)], [1.6, 3.4, 1.6], unlit("#fffaf0"), MOUTH_DEPTHS)


def _laugh(muzzle: Part) -> None:
    muzzle.curve([(-23, -19), (-13, -35), (13, -35), (23, -19)], [1.2, 9, 9, 1.2], LIP, MOUTH_DEPTHS)
    muzzle.ball((0, -34.5, 38), (10, 4, 12), unlit("#ff7090"))
    muzzle.curve([(-13, -24), (0, -27.5), (13, -24)], [1, 2.4, 1], unlit("#fffaf0"), MOUTH_DEPTHS)

"""Eggs, whole and cracking, and the shell that they leave."""

import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from kit.atlas import Clip, Frame, write_sheet
from kit.motion import cycle, draw_all, wave
from kit.rig import ORIGIN, SIDES, Bone, around, bone
from kit.sculpt import Flat, Material, Model, Part, carve, paint, unlit
from kit.toon import render

PITCH = 15
RADIUS = 36
HEIGHT = 93
SUNK = (0, -13.5, 0)  # The base sits below the anchor, so that the egg fills its circle.
MAX_TILT = 12

SHELL = Material("#fff2d2", gloss=1, glow=0.3, brush=0.6)
LINING = "#e8b88c"
CRACK = unlit("#3a1838")
FRONT = (8, 50)

# Big spots, and freckles.
LOOKS = [("#2fb5b0", "#8adcc8"), ("#f5883a", "#f8c468"), ("#9060d8", "#e49ad8")]

HAIRLINES: list[list[Flat]] = [
    [(5, 88), (-2, 77), (7, 70), (-3, 60), (4, 53), (0, 45)],
    [(-3, 60), (-11, 61), (-16, 53)],
    [(7, 70), (15, 68), (19, 60)],
]
SPLIT: list[Flat] = [
    (-35, 52), (-27, 59), (-20, 50), (-10, 58), (0, 50), (10, 59), (19, 51), (27, 60), (34, 54),
]
BRANCHES: list[list[Flat]] = [
    [(-20, 50), (-23, 39), (-15, 33), (-18, 23)],
    [(19, 51), (15, 39), (22, 32), (18, 25)],
]


@dataclass(frozen=True)
class Pose:
    look: int = 0
    cracks: int = 0  # 0 is whole, 1 has hairlines, and 2 is about to hatch.
    tilt: float = 0  # Degrees clockwise.


def draw(pose: Pose, scale: float = 1) -> Frame:
    model = Model(0, PITCH, SUNK)
    shell = model.part(SHELL, rolled(pose.tilt))
    add_oval(shell)
    _spots(shell, pose.look)
    add_cracks(shell, pose)
    return render(model, scale)


def rolled(tilt: float) -> Bone:
    """It rolls on its round base, rather than pivoting on a point."""
    return bone((math.radians(tilt) * RADIUS / 2, RADIUS, 0), roll=-tilt) @ bone((0, -RADIUS, 0))


def add_oval(shell: Part) -> None:
    shell.ball((0, RADIUS, 0), (RADIUS, HEIGHT - RADIUS, RADIUS))
    shell.box(ORIGIN, (HEIGHT, RADIUS, HEIGHT), carve(0.05))
    shell.ball((0, RADIUS, 0), RADIUS)


def add_cracks(shell: Part, pose: Pose) -> None:
    if pose.cracks:
        for line in HAIRLINES:
            shell.stroke(line, [0.7 + 0.6 * pose.cracks, 1.3, 0.5], CRACK, FRONT)
    if pose.cracks == 2:
        _split(shell, glance=-pose.tilt / MAX_TILT)


def _spots(shell: Part, look: int) -> None:
    """On golden-angle spirals: even, but never a grid."""
    random = np.random.default_rng(look)
    for colour, count, sizes in zip(reversed(LOOKS[look]), (46, 21), ((1.8, 3.4), (6.5, 10.5))):
        for index in range(count):
            above_waist = (index + 0.8) / count * (HEIGHT - 3) - RADIUS
            girth = math.sqrt(1 - (above_waist / (HEIGHT - RADIUS if above_waist > 0 else RADIUS)) ** 2)
            at = around(index * 137.5 + look * 50 + count, (RADIUS + 1) * girth, RADIUS + above_waist)
            shell.ball(at, random.uniform(*sizes) * random.uniform(0.9, 1.1, 3), paint(colour))


def _split(shell: Part, glance: float) -> None:
    """A jagged gap, with the hatchling peeking out."""
    shell.stroke(SPLIT, [3.5, 9, 3.5], unlit("#ffd040", 2.5), FRONT)
    shell.stroke(SPLIT, [1.2, 3, 1.2], CRACK, FRONT)
    for line in BRANCHES:
        shell.stroke(line, [1.8, 0.5], CRACK, FRONT)
    for x, half_diagonal in (-17, 8), (-7, 12), (9, 12), (19, 7):
        shell.box((x, 55, 32), (half_diagonal * 0.707, half_diagonal * 0.707, 18), CRACK, roll=45)
    for side in SIDES:
        x = 1 + side * 7
        shell.ball((x, 55, 33), (5.6, 6.4, 20), unlit("#fffaf0"))
        shell.ball((x - side + 1.6 * glance, 55, 33), (3.2, 3.9, 20), CRACK)
        shell.ball((x - side + 1.6 * glance - 1.1, 56.6, 33), (1.2, 1.3, 20), unlit("#ffffff"))


def draw_husk(scale: float = 1) -> Frame:
    model = Model(0, 26, SUNK)
    husk = model.part(SHELL, bone(roll=-5))
    husk.ball((0, 28, 0), (29, 30, 29))
    husk.ball((0, 28, 0), (26.5, 27.5, 26.5), carve(0.3, LINING))
    husk.box((0, 56, 0), (40, 20, 40), carve(0.3))
    for index, depth in enumerate((9, 6, 11, 7, 9, 6, 10, 7, 8, 11)):
        husk.on(husk.bone @ bone(yaw=index * 36)).box((0, 36, 28), (depth, depth, 9), carve(0.3), roll=45)
    return render(model, scale)


def draw_shard(phase: float, scale: float = 1) -> Frame:
    model = Model(0, 0)
    tumble = bone(roll=360 * phase, scale=1.4) @ bone(yaw=20 + 45 * wave(phase), pitch=40 * wave(phase, 0.25))
    shard = model.part(Material(SHELL.colour, gloss=1, glow=0.5, ink=0.7, brush=0), tumble)
    shard.ball((0, 0, -13), 15)
    shard.ball((0, 0, -13), 13, carve(0.2, LINING))
    shard.box((0, 0, -22), (20, 20, 18), carve(0.2))
    for degrees, distance in (0, 5), (105, 5.5), (175, 7), (250, 4.5):
        shard.on(tumble @ bone(roll=degrees)).box((distance + 10, 0, 0), (10, 20, 10), carve(0.2))
    shard.box((9.5, 1, 0), (5, 5, 10), carve(0.2), roll=45)
    return render(model, scale)


def bake(assets: Path) -> None:
    tilts = np.linspace(-MAX_TILT, MAX_TILT, 9)
    for look in range(len(LOOKS)):
        write_sheet(assets, f"egg_{look}", {
            f"egg/{look}/wobble/{cracks}": Clip(draw_all(draw, [Pose(look, cracks, tilt) for tilt in tilts]))
            for cracks in range(3)
        })
    shards = Clip(cycle(draw_shard, 8), seconds=0.5)
    write_sheet(assets, "shell", {"shell/shard": shards, "shell/husk": Clip([draw_husk()])})

"""The heavy, twin and cold eggs, which differ in outline so that colour is not needed to tell them apart."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from creatures.campaign.staging import Act, one_way
from creatures.egg import MAX_TILT, PITCH, RADIUS, SHELL, SUNK, Pose, add_cracks, add_oval, rolled
from kit.atlas import Frame, write_sheet
from kit.rig import ORIGIN, SIDES, Bone, around, bone
from kit.sculpt import Material, Model, carve, melt, paint, unlit
from kit.toon import render

STONE = Material("#b4a8b4", glow=0.25, brush=2)
IRON = Material("#565074", gloss=0.9, glow=0.15)
RIVET = Material("#f0b860", gloss=1, glow=0.35, ink=0.6, brush=0)
FROZEN = Material("#78bcf8", gloss=1, glow=0.4, brush=0.8)
SNOW = Material("#f4fcff", glow=0.5, ink=0.8, plump=0.5)
ICE = Material("#c4f8ff", gloss=1, glow=0.55, ink=0.7, brush=0)


def heavy(model: Model, pose: Pose) -> None:
    """Squat and chipped, and bound like a strongbox."""
    random = np.random.default_rng(2)
    base = rolled(pose.tilt)
    stone = model.part(STONE, base)
    stone.ball((0, 42, 0), (35, 42, 35))
    stone.ball((0, 26, 0), (37, 26, 36), melt(3))
    for index in range(16):
        facet = base @ bone((0, 46, 0), yaw=index * 137.5, pitch=-8 - index * 4.4)
        stone.on(facet).box((0, 0, 41.5 + index * 0.15), (18, 18, 8), carve(0.4))
    for index in range(34):
        fleck = around(index * 137.5, 36 - max(0, index - 20) ** 2 / 12, 6 + index * 2.2)
        stone.ball(fleck, random.uniform(2, 5), paint(("#847898", "#dcd0c8")[index % 2]))
    add_cracks(stone.on(base @ bone((0, 3, 0), scale=(0.95, 0.9, 1))), pose)
    hoop = model.part(IRON, base)
    hoop.ball((0, 27, 0), (41, 60, 41))
    for side in SIDES:
        hoop.box((0, 27 + side * 46.5, 0), (50, 40, 50), carve(1))
    for degrees in range(-75, 76, 30):
        model.part(RIVET, base).ball(around(degrees, 40.5, 27), 3.3)
    for yaw in -52, 52:
        _strap(model, base @ bone(yaw=yaw))
    model.part(IRON, base).ball((0, 81, 0), (14, 6, 14))
    model.part(RIVET, base).ball((0, 86, 0), 4.5)


def _strap(model: Model, on: Bone) -> None:
    """It runs from the hoop over the top, and down the far side."""
    strap = model.part(IRON, on)
    strap.ball((0, 38, 0), (39, 47, 39))
    strap.box(ORIGIN, (50, 28, 50), carve(0.5))
    for side in SIDES:
        strap.box((side * 34.5, 50, 0), (30, 50, 50), carve(0.8))
    for y, z in (47, 38), (64, 32):
        model.part(RIVET, on).ball((0, y, z), 2.6)


def twin(model: Model, pose: Pose) -> None:
    """Two lobes lean apart, and each has its own heart and its own hatchling."""
    base = rolled(pose.tilt)
    shell = model.part(SHELL, base)
    lobes = [shell.on(base @ bone(at, roll=-22)) for at in ((-6, 29, 0), (8, 67, 0))]
    sizes = (29, 27)
    for lobe, size in zip(lobes, sizes):
        lobe.ball(ORIGIN, (size + 3.5, size, size), melt(5))
    for lobe, size, (spot, freckle) in zip(lobes, sizes, (("#f0508c", "#ffa8c8"), ("#8c60e0", "#c8a8f8"))):
        for index in range(26):
            height = size * (index / 14 - 0.9)
            at = around(38 + index * 0.618 % 1 * 284, math.sqrt(size**2 - height**2), height)
            lobe.ball(at, 3.2 + index % 3, paint(freckle, glow=0.4))
        heart = lobe.on(lobe.bone @ bone((-2, 5, 0), roll=16, scale=(size / 30, size / 30, 1)))
        for side in SIDES:
            heart.stroke([(side * 7, 4), (0, -10)], [8.5, 2], paint(spot), (size - 20, size + 16))
    for lobe, size in zip(lobes, sizes):
        share = size / 42
        add_cracks(lobe.on(lobe.bone @ bone((0, 5 - 55 * share, 0), scale=share)), pose)


def cold(model: Model, pose: Pose) -> None:
    """Capped with snow that drips icicles, and set in a ring of ice spikes."""
    base = rolled(pose.tilt)
    shell = model.part(FROZEN, base @ bone(scale=(0.94, 0.97, 0.94)))
    add_oval(shell)
    shell.ball((0, 0, 10), (44, 22, 44), paint("#5878e0", 10))
    for degrees in range(0, 180, 60):
        flake = shell.on(shell.bone @ bone((0, 36, 0), roll=degrees))
        flake.stroke([(0, -12), (0, 12)], [1.3, 1.3], unlit("#f0fcff"), (24, 44))
        for side in SIDES:
            fork = [(-3.5, side * 11), (0, side * 7), (3.5, side * 11)]
            flake.stroke(fork, [1, 1], unlit("#f0fcff"), (24, 44))
    add_cracks(shell.on(shell.bone @ bone((0, -9, 0))), pose)
    cap = model.part(SNOW, base)
    cap.ball((0, 82, 0), (22, 13, 22))
    for index, degrees in enumerate(range(0, 360, 30)):
        cap.ball(around(degrees, 22, 76 + index % 2 * 2), 7.5, melt(1.5))
        # The longest hang at the sides, where they break the outline and leave the cracks in view.
        length = 8 + 20 * abs(math.sin(math.radians(degrees))) - index % 2 * 5
        end = around(degrees, 28 + length * 0.42, 72 - length)
        model.part(ICE, base).cone(around(degrees, 26, 73), end, (4.6, 0.5))
    for degrees, length in (-100, 34), (-66, 24), (-36, 13), (30, 11), (62, 22), (96, 36):
        tip = around(degrees, 30 + length * 0.36, 10 + length)
        model.part(ICE, base).cone(around(degrees, RADIUS - 13, 9), tip, (8, 0.5))


def draw(kind: Callable[[Model, Pose], None], pose: Pose) -> Frame:
    model = Model(0, PITCH, SUNK)
    kind(model, pose)
    return render(model, 1)


def bake(assets: Path) -> None:
    tilts = np.linspace(-MAX_TILT, MAX_TILT, 9)
    acts = {f"wobble/{cracks}": Act([Pose(0, cracks, tilt) for tilt in tilts]) for cracks in range(3)}
    for kind in heavy, twin, cold:
        name = kind.__name__
        write_sheet(assets, f"egg_{name}", one_way(f"egg/{name}", partial(draw, kind), acts))

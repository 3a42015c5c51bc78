"""The four barkskins: their colours, their bark, and what grows on them."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from kit.motion import wave
from kit.rig import ORIGIN, SIDES, Bone, Point, around, bone, mirror
from kit.sculpt import Material, Model, Part, Touch, carve, melt, paint, unlit

RADIUS = 39
HEIGHT = 82


@dataclass(frozen=True)
class Look:
    bark: str
    brow: str
    hollow: str
    embers: str
    fire: str
    dress: Callable[[Model, Part, float], None]  # Takes the trunk, and the phase of the sway.


def _grain(trunk: Part, touch: Touch, wander: float) -> None:
    random = np.random.default_rng(5)
    for degrees in range(0, 360, 30):
        heights = np.linspace(0, HEIGHT - 4, 6)
        line = [around(degrees + random.uniform(-wander, wander), RADIUS, y) for y in heights]
        trunk.chain(line, [2.6, 0.8, 2.8, 1.4], touch)


def _bough(trunk: Part, side: int, sway: float) -> Bone:
    """Where a branch leaves the rim. It is turned toward the viewer, so that it shows its shape."""
    return trunk.bone @ bone(yaw=16) @ mirror(side) @ bone((RADIUS - 10, HEIGHT - 8, -4), roll=4 * wave(sway))


def _leaf(model: Model, on: Bone, at: Point, degrees: float, colour: str) -> None:
    leaf = model.part(Material(colour, glow=0.4, ink=0.7), on @ bone(at, roll=degrees))
    leaf.blade(ORIGIN, (0, 21, 5), 7)


def _oak(model: Model, trunk: Part, sway: float) -> None:
    _grain(trunk, paint("#5c2c38"), wander=4)
    for side in SIDES:
        bough = _bough(trunk, side, sway)
        antler = model.part(Material("#f0d0a0", glow=0.25), bough)
        antler.tube([ORIGIN, (24, 8, 0), (32, 32, 0), (22, 58, 0)], [9, 7, 5.5, 1], runs=9)
        antler.tube([(14, 9, 0), (6, 24, 4), (7, 40, 6)], [5, 4.4, 1], melt(1), runs=4)
        antler.tube([(22, 20, 0), (38, 22, 0), (43, 40, 0)], [5, 4.4, 1], melt(1), runs=4)
        for index, (degrees, colour) in enumerate([(-130, "#58b858"), (-80, "#9cdc50")]):
            _leaf(model, bough, (12, 5, 12), degrees + 12 * wave(sway, 0.2 + index / 5), colour)


def _birch(model: Model, trunk: Part, sway: float) -> None:
    random = np.random.default_rng(8)
    for index in range(36):
        scar = trunk.on(trunk.bone @ bone(yaw=index * 137.5))
        scar.ball((0, 4 + index * 2.2, RADIUS), (random.uniform(6, 11), 1.9, 7), paint("#4c3450"))
    for side in SIDES:
        bough = _bough(trunk, side, sway) @ bone(scale=1 + 0.1 * side)
        twig = model.part(Material("#b86a60", glow=0.2), bough)
        twig.tube([ORIGIN, (14, 10, 0), (2, 26, 0), (8, 40, 0)], [7, 5, 4, 2])
        twig.tube([(8, 14, 0), (18, 18, 0), (22, 26, 0)], [4, 2], melt(1), runs=3)
        stalks = {(8, 38, 0): -15, (6, 34, 2): 50, (21, 25, 0): -25, (20, 22, 3): -95, (5, 18, 5): 55}
        for index, (at, degrees) in enumerate(stalks.items()):
            colour = ("#ff5a48", "#ffa838", "#ffd048")[(index + side) % 3]
            _leaf(model, bough, at, degrees + 12 * wave(sway, index / 5), colour)


def _charred(model: Model, trunk: Part, sway: float) -> None:
    _grain(trunk, unlit("#ff6a2c", 0.6), wander=8)
    crown = trunk.bone @ bone((0, HEIGHT - 10, 0), yaw=36)
    for colour, depth, size in ("#ff5a28", -8, 1), ("#ffa830", 4, 0.76), ("#fff090", 14, 0.5):
        flame = model.part(Material(colour, glow=1, ink=0.7 if size == 1 else 0, brush=0), crown)
        for index, (x, reach) in enumerate([(-18, 46), (0, 68), (18, 52)]):
            curl = 11 * wave(sway, index * 0.3)
            lick = reach * size * (1 + 0.12 * wave(sway, 0.2 + index * 0.4))
            across = x * size
            spine = [(across * 0.7, 0), (across * 1.3 + curl, lick * 0.4), (across - curl, lick * 0.7),
                     (across * 1.2 + curl * 0.6, lick)]
            flame.lock([(right, up, depth) for right, up in spine], 14 * size)
    for side in SIDES:
        stub = model.part(trunk.material, _bough(trunk, side, sway))
        stub.chain([ORIGIN, (20, 8, 0), (25, 28, 0)], [9, 7, 1.5])
        stub.ball((26, 28, 0), 11, unlit("#ff8a30", 5))


def _mossy(model: Model, trunk: Part, sway: float) -> None:
    _grain(trunk, paint("#6c3c48"), wander=3)
    rim = trunk.bone @ bone((0, HEIGHT + 2, 0))
    moss = model.part(Material("#8cc440", glow=0.25, brush=2, plump=0.5), rim)
    moss.ball((0, 2, 0), (RADIUS + 3, 17, RADIUS + 3))
    for degrees in range(0, 360, 24):
        moss.ball(around(degrees, RADIUS - 3, 1 + degrees % 5), 10, melt(1))
        if 60 < degrees < 300:
            drip = around(degrees + 3 * wave(sway), RADIUS + 3, -16 - degrees * 7 % 17)
            moss.cone(around(degrees, RADIUS), drip, (7, 2.5), melt(1.5))
    for x, z, size, lean in (4, -4, 1.25, -6), (-22, 12, 0.8, 24), (26, -10, 0.7, -32):
        add_glowcap(model, rim @ bone((x, 12, z), roll=lean + 7 * wave(sway, 0.15), scale=size))


def add_glowcap(model: Model, at: Bone) -> None:
    model.part(Material("#fff0e0", glow=0.4, ink=0.8), at).cone(ORIGIN, (0, 20, 0), (5, 3.6))
    cap = model.part(Material("#e060e8", gloss=0.8, glow=0.5), at @ bone((0, 17, 0)))
    cap.ball(ORIGIN, (15, 17, 15))
    cap.box((0, -15, 0), (20, 15, 20), carve(1.5))
    for index in range(6):
        cap.ball(around(index * 137.5, 14 - index, 5 + index * 1.7), 3, unlit("#ffe0ff"))


LOOKS = [
    Look(bark="#c47c48", brow="#e0a868", hollow="#40182c", embers="#ff8a20", fire="#ffec70", dress=_oak),
    Look(bark="#eee2dc", brow="#6c4860", hollow="#382040", embers="#ff5030", fire="#ffd060", dress=_birch),
    Look(bark="#786088", brow="#a890ac", hollow="#24102c", embers="#ff5a28", fire="#ffe060", dress=_charred),
    Look(bark="#c09478", brow="#6ca83c", hollow="#381840", embers="#d850f0", fire="#ffb8fc", dress=_mossy),
]

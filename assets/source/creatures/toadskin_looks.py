"""The four toadskins: their colours, and what grows on them."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from kit.rig import ORIGIN, SIDES, Bone, Vector, around, bone, mirror, unit, vector
from kit.sculpt import Material, Model, Part, carve, melt, paint

IVORY = Material("#fff6e0", gloss=0.5, glow=0.45, ink=0.8, brush=0.4)
BACK_CENTRE = vector(0, 41, -6)


@dataclass(frozen=True)
class Look:
    skin: str
    back: str
    dark: str
    belly: str
    lip: str
    toes: str
    eye: str
    tusks: list[tuple[float, float, float]]  # Each pair's x, z and length.
    dress: Callable[[Model, Part, Bone, float], None]  # Takes the skin, the head's bone and a jiggle.


def _over_back(count: int) -> list[Vector]:
    """Points spread evenly over the back, by the golden ratio."""
    points = []
    for index in range(count):
        elevation = 0.35 + index / count * 1.05
        degrees = 80 + index * 0.618 % 1 * 200
        points.append(BACK_CENTRE + around(degrees, 48 * math.cos(elevation), 42 * math.sin(elevation)))
    return points


def _warts(model: Model, skin: Part, head: Bone, jiggle: float) -> None:
    random = np.random.default_rng(4)
    for at in _over_back(20):
        skin.ball(at, random.uniform(3.5, 7), melt(1.2, "#ffc04c"))


def _ram_horns(model: Model, skin: Part, head: Bone, jiggle: float) -> None:
    for side in SIDES:
        horn = model.part(Material("#ffe2a8", gloss=0.5, glow=0.25), head @ mirror(side))
        horn.tube([(26, 88, 2), (44, 130, -8), (78, 104, -10), (58, 84, 10)], [12, 11, 8, 1.5], runs=12)
        for ridge, roll in ((36, 104, -2), 50), ((47, 108, -4), 5), ((58, 104, -4), -35):
            horn.ball(ridge, (1.3, 16, 18), paint("#c08858"), roll)
    for at in _over_back(11):
        skin.ball(at, 7, paint("#f0a0f0"))


def _spikes(model: Model, skin: Part, head: Bone, jiggle: float) -> None:
    for at in _over_back(11):
        model.part(IVORY, skin.bone).cone(at, at + unit(at - BACK_CENTRE + (0, 14, 0)) * 19, (7, 0.9))
    for z, height, length in (14, 88, 28), (-4, 86, 30):
        crest = [(0, height, z), (0, height + length * 0.7, z), (0, height + length, z - 10 + 2 * jiggle)]
        model.part(IVORY, head).tube(crest, [8, 5, 0.9], runs=4)


def add_toadstool(model: Model, at: Bone) -> None:
    model.part(IVORY, at).cone(ORIGIN, (0, 18, 0), (11, 9))
    cap = model.part(Material("#f03c50", gloss=0.7, glow=0.2), at @ bone((0, 15, 0)))
    cap.ball(ORIGIN, (36, 24, 36))
    cap.box((0, -20, 0), (44, 20, 44), carve(2.5, "#ffd8b0"))
    for index in range(10):
        elevation = 0.35 + index * 0.12
        spot = around(index * 137.5, 36 * math.cos(elevation), 24 * math.sin(elevation))
        cap.ball(spot, 5 + index % 3, paint("#fff6e0", glow=0.4))


def _toadstools(model: Model, skin: Part, head: Bone, jiggle: float) -> None:
    add_toadstool(model, head @ bone((3, 90 + 3 * jiggle, 0), pitch=-20 + 6 * jiggle, roll=-8))
    add_toadstool(model, skin.bone @ bone((26, 66, -32), pitch=-32 + 10 * jiggle, roll=-24, scale=0.45))
    for at in _over_back(12):
        skin.ball(at, 5, melt(1.5, "#b8683c"))


LOOKS = [
    Look(skin="#f07430", back="#c04040", dark="#a82c48", belly="#ffe0a0", lip="#f7a04a", toes="#ffc04c",
         eye="#ffe95e", tusks=[(21, 47, 12)], dress=_warts),
    Look(skin="#a858e0", back="#7038b8", dark="#5c2a9c", belly="#f8ccec", lip="#d488f0", toes="#ffa0d8",
         eye="#e4ff70", tusks=[(9, 52, 8), (26, 46, 8)], dress=_ram_horns),
    Look(skin="#e83c58", back="#982050", dark="#78184c", belly="#ffc8a8", lip="#ff7c7c", toes="#ffd8b0",
         eye="#ffe95e", tusks=[(30, 44, 22)], dress=_spikes),
    Look(skin="#e8ac30", back="#c07428", dark="#98502c", belly="#fff0c8", lip="#f4c860", toes="#f07848",
         eye="#fff4e0", tusks=[(8, 52, 10)], dress=_toadstools),
]

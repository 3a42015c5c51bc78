"""The earth that the worm moves: its travelling mound, and the rim of its hole."""

import math

import numpy as np

from kit.motion import wave
from kit.rig import ORIGIN, Point, around, bone
from kit.sculpt import Material, Model, carve, melt, paint, unlit

SOIL = Material("#84503c", glow=0.2, brush=1.8, plump=0.4)
CLOD = Material("#b87848", glow=0.22, ink=0.8, brush=1.5)
PEBBLE = Material("#b8b0c8", gloss=0.4, glow=0.25, ink=0.8)
GRASS = Material("#88c850", glow=0.3, ink=0.6)
DAMP = "#543040"
PIT = "#281428"


def _clod(model: Model, at: Point, size: float, index: int, spin: float = 0) -> None:
    tumbled = bone(at, yaw=index * 53, pitch=index * 31 + spin, roll=index * 17)
    clod = model.part(PEBBLE if index % 4 == 3 else CLOD, tumbled)
    clod.box(ORIGIN, (size, size * 0.75, size * 0.85), bevel=size * 0.5)


def add_spray(model: Model, phase: float, height: float, count: int) -> None:
    """Clods thrown up from the middle, each at its own stage of the flight."""
    for index in range(count):
        flight = (phase + index * 0.382) % 1
        at = around(70 + index * 137.5, 14 + 32 * flight, 20 * (1 - flight) + height * wave(flight / 2))
        _clod(model, at, 2 + 2.6 * wave(flight / 2), index, 200 * flight)


def add_mound(model: Model, phase: float, swell: float) -> None:
    """A ripple runs round its foot. As it swells, it splits and shows the worm's pink."""
    heap = bone(roll=(3 + 2 * swell) * wave(phase), scale=(1, 1 + 0.08 * wave(phase, 0.25) + 0.4 * swell, 1))
    soil = model.part(SOIL, heap)
    soil.ball((0, 4, 0), (26, 22, 25))
    for degrees in range(0, 360, 40):
        soil.ball(around(degrees, 25, 1 + 2 * wave(phase, degrees / 180)), (10, 8, 10), melt(2))
    soil.box((0, -21, 0), (50, 20, 50), carve(2, DAMP))
    soil.ball((0, 26, 2), (19, 12, 19), paint(CLOD.colour, 3))
    random = np.random.default_rng(6)
    for degrees in range(-100, 200, 58):
        angles = np.linspace(0.1, 0.95 + 0.3 * swell, 5)
        crack = [around(degrees + (-1) ** i * random.uniform(5, 13), 26 * math.sin(a), 4 + 22 * math.cos(a))
                 for i, a in enumerate(angles)]
        soil.chain(crack, [1.8 + 3.6 * swell, 1.6 + swell, 0.8], unlit(PIT))
        if swell:
            soil.chain(crack[:4], [3.6 * swell, 0.6], unlit("#ff7cac"))
    for index in range(9):
        hop = (2.5 + 3 * swell) * max(0, wave(phase, index * 0.37))
        _clod(model, around(index * 40 + 15, 33 + index % 2 * 2, 3 + hop), 3.6 + index % 3, index)
    for lean in -26, 4, 32:
        tuft = heap @ bone((-13, 20, -6), roll=lean + 14 + 12 * wave(phase, 0.3))
        model.part(GRASS, tuft).blade(ORIGIN, (0, 15, 0), 3)


def add_hole(model: Model) -> None:
    rim = model.part(SOIL)
    rim.ball(ORIGIN, (30, 3, 30), melt(1, PIT))
    for index, degrees in enumerate(range(0, 360, 30)):
        rim.ball(around(degrees, 29, 2), (9, 6.5 + index % 3, 9), melt(1))
    for index in range(10):
        _clod(model, around(index * 36 + 10, 37 - index % 2 * 7, 2 + index % 2 * 7), 3.4 + index % 3, index)

"""What has grown on the Elder over the ages: moss, toadstools, and boughs hung with lanterns."""

from creatures.barkskin_looks import add_glowcap
from kit.motion import wave
from kit.rig import ORIGIN, SIDES, Bone, around, bone, mirror, place, vector
from kit.sculpt import Material, Model, melt, paint, unlit

RADIUS = 48
HEIGHT = 126

BARK = Material("#a87c68", glow=0.16, brush=1.7, plump=0.2)
MOSS = Material("#8cc440", glow=0.25, ink=0.8, brush=1.8, plump=0.3)
LICHEN = Material("#b4d8a8", glow=0.28, ink=0.7, brush=1.2)
IRON = Material("#504068", gloss=0.6, glow=0.2, ink=0.6)


def add_tuft(model: Model, at: Bone, size: float) -> None:
    tuft = model.part(MOSS, at)
    tuft.ball(ORIGIN, (size, size * 0.5, size))
    for degrees in range(0, 360, 45):
        drip = around(degrees, size, -size * (0.5 + degrees % 4 / 5))
        tuft.cone(around(degrees, size * 0.7), drip, (size * 0.4, size * 0.16), melt(1))


def add_beard(model: Model, mouth: Bone, gape: float, sway: float) -> None:
    """Lichen hangs from its lip and its chin."""
    for side in SIDES:
        for index in range(3):
            swing = 2.5 * wave(sway, index / 6) * side
            whisker = [(3, 17 + 2 * gape, 52 + index), (22 + 4 * index, 24, 56 - 2 * index),
                       (30 + 6 * index, 6, 52 - 4 * index), (31 + 7 * index + swing, -26 + 7 * index, 48)]
            model.part(LICHEN, mouth @ mirror(side)).lock(whisker, 5.2 - 0.5 * index)
    for index, degrees in enumerate((-27, 27, -14, 14, 0)):
        root = around(degrees, RADIUS + 3, -9 - 22 * gape + abs(degrees) / 7)
        length, swing = (36 - abs(degrees) / 2) * (1 - 0.4 * gape), 3 * wave(sway, index / 9)
        strand = [root, root + (swing, -length / 2, 12), root + (-swing - degrees / 6, -length, 16)]
        model.part(LICHEN, mouth).lock(strand, 6.5)


def add_crown(model: Model, top: Bone, sway: float, light: str) -> None:
    moss = model.part(MOSS, top)
    moss.ball((0, 2, 0), (RADIUS - 6, 17, RADIUS - 6))
    for index, degrees in enumerate(range(-115, 116, 21)):
        moss.ball(around(degrees, RADIUS - 9, 3 + index % 3), 9, melt(1))
        if index % 3 != 1:
            drip = around(degrees, RADIUS, -6 - abs(degrees) / 6 - index % 2 * 5)
            moss.cone(around(degrees, RADIUS - 3), drip, (6, 2.4), melt(1.5))
    for x, z, size, lean in (3, -4, 1.05, -5), (-17, 14, 0.66, 20), (20, 16, 0.5, -26):
        add_glowcap(model, top @ bone((x, 14, z), roll=lean + 5 * wave(sway, 0.15), scale=size))
    for side in SIDES:
        fork = top @ mirror(side) @ bone((RADIUS - 12, -4, -8), roll=2 * wave(sway) + 5 * side)
        _bough(model, fork, sway + side / 5, light)


def _bough(model: Model, fork: Bone, sway: float, light: str) -> None:
    bough = model.part(BARK, fork)
    bough.chain([ORIGIN, (16, 16, 0), (20, 34, 0), (12, 50, 0), (17, 68, 0)], [12, 8, 6, 0.8], melt(1))
    bough.chain([(18, 22, 0), (36, 30, 4), (52, 27, 6), (62, 40, 6)], [6.5, 5, 1], melt(1))
    bough.chain([(19, 38, 0), (32, 48, 0), (35, 60, 0)], [4.5, 0.8], melt(1))
    add_tuft(model, fork @ bone((30, 32, 4)), 8)
    for x, y, length in (36, 26, 22), (30, 46, 12):
        wisp = [(x, y, 6), (x + 1, y - length / 2, 6), (x + 3 * wave(sway, 0.3), y - length, 6)]
        model.part(LICHEN, fork).lock(wisp, 2.8)
    # A lantern hangs plumb, however the bough leans.
    _lantern(model, bone(place(fork, vector(52, 25, 6)), roll=9 * wave(sway, 0.2)), light)


def _lantern(model: Model, hook: Bone, light: str) -> None:
    frame = model.part(IRON, hook)
    frame.cone(ORIGIN, (0, -10, 0), (1, 1))
    frame.ball((0, -12, 0), (7.5, 3.4, 7.5))
    frame.ball((0, -31, 0), (5.5, 2.4, 5.5))
    glass = model.part(Material(light, glow=1, ink=0.7, brush=0), hook)
    glass.ball((0, -21, 0), (9, 10.5, 9))
    glass.ball((0, -21, 8), (3.4, 5.5, 5), paint("#fffce0", 2))
    for x in -5, 5:
        glass.box((x, -21, 0), (0.7, 12, 12), unlit(IRON.colour))

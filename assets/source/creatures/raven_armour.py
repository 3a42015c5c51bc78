"""The armoured raven's kit: a horned steel helmet under an acorn's cup, and a breastplate."""

from kit.atlas import Frame
from kit.colour import WHITE
from kit.motion import wave
from kit.rig import ORIGIN, SIDES, Bone, around, bone, mirror
from kit.sculpt import Material, Model, carve, melt, paint, unlit
from kit.toon import render

STEEL = Material("#c4e0f4", gloss=1, glow=0.4, ink=1.25, brush=0.3)
BRASS = Material("#ffc238", gloss=1, glow=0.45, brush=0.3)
ACORN = Material("#e08a34", gloss=0.7, glow=0.3, ink=1.1)
IVORY = Material("#fff4dc", gloss=0.6, glow=0.45, ink=1.1)
REFLECTION = "#6888c0"


def _hoop(model: Model, on: Bone, radius: float, thickness: float) -> None:
    ring = [around(degrees, radius) for degrees in range(0, 361, 20)]
    model.part(BRASS, on).chain(ring, [thickness, thickness])


def add_helmet(model: Model, head: Bone) -> None:
    brim = head @ bone((0, 11, -2), pitch=-17)
    dome = model.part(STEEL, brim)
    dome.ball((0, 1, 0), (24, 24, 24))
    dome.box((0, -20, 0), (30, 20, 30), carve(0.3))
    dome.ball((18, 4, 16), (7, 20, 9), paint(REFLECTION, 1))
    dome.ball((-2, 6, 23), (3, 20, 6), unlit(WHITE))
    _hoop(model, brim, 24, 2.2)
    model.part(BRASS, brim).cone((0, 5, 24), (0, -7, 25), (3.6, 1.6))
    for side in SIDES:
        cheek = model.part(STEEL, head @ mirror(side) @ bone((20, 3, -5), pitch=-14))
        cheek.ball(ORIGIN, (5, 12, 10))
        cheek.ball((4.5, -2, 1), 3, melt(0.2, BRASS.colour))
        model.part(IVORY, brim @ mirror(side)).tube([(21, 8, 0), (36, 11, 0), (34, 31, -2)], [6, 5, 0.7])
    for count, radius, height in (12, 16, 15), (8, 10, 21):
        for index in range(count):
            model.part(ACORN, brim).ball(around(360 * index / count, radius, height), (5.8, 4.6, 5.8))
    model.part(ACORN, brim).cone((0, 22, 0), (0, 33, -3), (5, 2.4))


def add_breastplate(model: Model, body: Bone) -> None:
    for forward, radius in (-6, 27.5), (10, 29):
        band = body @ bone((0, -1, forward), pitch=90)
        plate = model.part(STEEL, band)
        plate.ball(ORIGIN, (radius, 31, radius))
        plate.box((0, -20, 0), (34, 20, 34), carve(0.3))
        plate.ball(ORIGIN, (40, 5, 40), paint(REFLECTION, 3))
        _hoop(model, band, radius, 2)
    boss = model.part(BRASS, body)
    boss.ball((0, -19, 31), (8, 8, 5))
    boss.cone((0, -19, 32), (0, -24, 41), (4, 0.8), melt(1))


def draw_lost_helmet(phase: float, scale: float = 0.66) -> Frame:
    model = Model(0, 0)
    tumble = bone(roll=-360 * phase) @ bone(yaw=-20 + 18 * wave(phase), pitch=22)
    add_helmet(model, tumble @ bone((0, -22, 3)))
    return render(model, scale)

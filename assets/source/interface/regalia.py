"""The bull's horns, quiff and nose ring, sculpted large enough to adorn a logo or a crest."""

from dataclasses import replace

from creatures.bull_head import GOLD, HAIR, HORN
from interface.relief import inked
from interface.shapes import arc
from kit.atlas import Frame
from kit.rig import bone, mirror
from kit.sculpt import Model, paint
from kit.toon import render

_HORN_SPINE = [(0, 0, 0), (70, -16, 0), (126, 20, 0), (84, 104, 0)]
_HORN_RIDGES = [((40, -4, 0), 4), ((58, 0, 0), 18), ((74, 10, 0), 34)]

# The spine and radius of each lock, back to front.
_LOCKS = [
    ([(-8, 0, 0), (-24, 34, 0), (-44, 22, 0), (-66, 36, 0)], 15),
    ([(8, 0, 0), (28, 32, 0), (46, 16, 0), (68, 28, 0)], 14),
    ([(0, 0, 14), (-20, 46, 14), (14, 38, 14), (24, 66, 14)], 20),
]


def horn(side: int, scale: float, lift: float = 0, drooping: bool = False) -> Frame:
    """Grows left (-1) or right (1) from its anchor, through a gold collar. `lift` is in degrees."""
    model = Model(0, 0)
    root = mirror(side) @ bone(roll=lift, scale=(1, -0.72 if drooping else 1, 1))
    ivory = model.part(replace(HORN, brush=0.4), root)
    ivory.tube(_HORN_SPINE, [29, 30, 17, 1], runs=90)
    ivory.ball((88, 104, 0), 44, paint("#c98a5a", 22))
    for middle, roll in _HORN_RIDGES:
        ivory.ball(middle, (1.1, 36, 36), paint("#c99a78"), roll)
    model.part(GOLD, root).ball((20, -3, 0), (10, 34, 34))
    return inked(render(model, scale), 1.8 * scale)


def quiff(scale: float) -> Frame:
    model = Model(0, 0)
    for spine, radius in _LOCKS:
        model.part(HAIR).lock(spine, radius)
    return inked(render(model, scale), 1.8 * scale)


def nose_ring(scale: float) -> Frame:
    model = Model(0, 0)
    model.part(GOLD).chain([(x, y, 0) for x, y in arc(23, 23, 0, 360)], [6])
    return inked(render(model, scale), 1.4)

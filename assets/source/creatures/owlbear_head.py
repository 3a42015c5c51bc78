"""The owlbear's head, centred on its bone: a bear's ears on an owl's face."""

from dataclasses import dataclass

from creatures.eyes import Eye, Gaze, add_eye
from kit.rig import ORIGIN, SIDES, Bone, bone, mirror
from kit.sculpt import Material, Model, carve, melt, paint, unlit

FUR = "#cc8c56"
DARK = "#7c4c62"
CREAM = "#ffe8c0"

SKULL = Material(FUR, glow=0.2, plump=0.5)
DISC = Material(CREAM, glow=0.5, ink=0.7, brush=0.5)
BROW = Material("#ffffff", glow=0.45, ink=0.7)
BEAK = Material("#ffb830", gloss=0.8, glow=0.35, ink=0.8)
EYE = Eye((12.5, 13.5, 6), iris="#ffb020", lid=CREAM, pupil=(0.54, 0.55))


@dataclass(frozen=True)
class Face:
    gaze: Gaze = Gaze()
    gape: float = 0.4  # From 0, a shut beak, to 1.
    cheeks: tuple[float, float] = (0, 0)  # How far each is puffed, from 0 to 1.
    bounce: float = 0  # The swing of the brows and ears, from -1 to 1.


def add_head(model: Model, head: Bone, face: Face) -> None:
    skull, disc = model.part(SKULL, head), model.part(DISC, head)
    skull.ball((0, 2, 0), (41, 32, 32))
    disc.ball((0, -14, 21), (22, 13, 13))
    for side, puff in zip(SIDES, face.cheeks):
        half = head @ mirror(side)
        for y in -4, -16:
            skull.on(half).cone((30, y, 2), (50, y - 9, 0), (9, 0.7), melt(1.5))
        disc.on(half @ bone((16, 0, 21), yaw=20)).ball(ORIGIN, (21, 22, 13), melt(2))
        disc.on(half).ball((22 + 3 * puff, -15, 22 + 4 * puff), 5 + 10 * puff, melt(2))
        disc.on(half).ball((26 + 2 * puff, -14, 27 + 9 * puff), (7.5, 5, 10), paint("#ffa090", 1.5))
        add_eye(model, head @ bone((side * 16, 3, 30), yaw=side * 18), side, EYE, face.gaze)
        brow = [(6, 22, 28), (18, 33, 24), (34, 12, 22), (51, 20 + 4 * face.bounce, 8)]
        model.part(BROW, half).tube(brow, [2.5, 6, 6.5, 0.6], runs=12)
        ear = model.part(SKULL, half @ bone((30, 30 + face.bounce, -6)))
        ear.ball(ORIGIN, (12.5, 12.5, 7))
        ear.ball((0, 1, 7), (7.5, 7.5, 4), carve(1, "#c0687a", glow=0.4))
    for lean, height in (-9, 41), (9, 40), (2, 46):
        skull.lock([(lean / 3, 30, 6), (lean / 2, height - 3, 8), (lean * 1.4, height, 2)], 4.5)
    _beak(model, head, face.gape)


def _beak(model: Model, head: Bone, gape: float) -> None:
    jaw = model.part(BEAK, head @ bone((0, -11 - 5 * gape, 33)))
    jaw.ball(ORIGIN, (11.5, 5 + 6 * gape, 7))
    jaw.ball((0, 1.5, 6), (10.5, 3 + 7 * gape, 8), unlit("#4a1838"))
    jaw.ball((0, -5 * gape, 5), (5.5, 0.5 + 3 * gape, 5), unlit("#ff7090"))
    bill = model.part(BEAK, head)
    bill.tube([(-13, -7, 34), (0, -12, 43), (13, -7, 34)], [1, 5, 1])
    bill.tube([(0, -3, 33), (0, -2, 47), (0, -13, 45)], [6.5, 6, 0.8], melt(1.5))

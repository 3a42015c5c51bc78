"""What the Toad King wears: a cloak cut from one giant toadstool, a crown, a chain and a sceptre."""

from creatures.toadskin_looks import add_toadstool
from kit.rig import SIDES, Bone, around, bezier, bone, mirror
from kit.sculpt import Material, Model, melt, paint

CAP = Material("#e83450", gloss=0.5, glow=0.22)
GILLS = Material("#ffc890", glow=0.4, ink=0.6, brush=0.5)
ERMINE = Material("#fff4e4", glow=0.35, ink=0.8, plump=0.3)
GOLD = Material("#ffc53a", gloss=1, glow=0.3, ink=0.8, brush=0.4)
RUBY = Material("#f02868", gloss=1, glow=0.5, ink=0.6, brush=0)
SAPPHIRE = Material("#48c8f8", gloss=1, glow=0.5, ink=0.6, brush=0)
SPOT = paint(ERMINE.colour, glow=0.4)


def add_cloak(model: Model, body: Bone, billow: float) -> None:
    _collar(model, body @ bone((0, 100, -30), pitch=-14, scale=1 + billow / 160))
    for side in SIDES:
        _cape(model, body @ mirror(side) @ bone((50, 92, -4), roll=billow))


def _collar(model: Model, at: Bone) -> None:
    """The cap stands behind his head and shows its gills."""
    rim = model.part(CAP, at)
    arc = [around(degrees, 1)[[0, 2, 1]] * (76, 64, 1) + (0, 0, 4) for degrees in range(-110, 111, 10)]
    rim.chain(arc, [6, 13, 6])
    for index, point in enumerate(arc[1:-1:2]):
        rim.ball(point * (1.05 - index % 2 * 0.06) + (0, 1, 7), 4.6 + index % 2, SPOT)
    gills = model.part(GILLS, at)
    gills.ball((0, 0, -2), (76, 64, 6))
    for x, y, _ in arc:
        gills.stroke([(x / 2, y / 2), (x, y)], [1, 1.8], paint("#c86858"), (-6, 8))


def _cape(model: Model, shoulder: Bone) -> None:
    cape = model.part(CAP, shoulder)
    cape.ball((14, -18, 0), (26, 24, 36), roll=-30)
    for x, z in (40, -4), (46, -24), (28, -44):
        cape.cone((10, -18, z * 0.6), (x, -74, z - 12), (18, 14), melt(2))
    for at, radius in ((26, -8, 23), 8), ((36, -22, 14), 5.5), ((18, -22, 35), 5), ((46, -48, 0), 7):
        cape.ball(at, radius, SPOT)
    trim = model.part(ERMINE, shoulder)
    for index, at in enumerate(bezier([(0, -22, 38), (24, -44, 36), (42, -34, 4)], 7)):
        trim.ball(at, 7.5, melt(0.8))
        if index % 2:
            trim.ball(at + (1, 0, 7), (1.6, 3, 4), paint("#482848"))


def add_crown(model: Model, seat: Bone) -> None:
    model.part(Material("#8838b0", glow=0.25), seat).ball((0, 13, 0), (19, 17, 19))
    crown = model.part(GOLD, seat)
    crown.chain([around(degrees, 20, 3) for degrees in range(0, 361, 20)], [5])
    for degrees in range(0, 360, 60):
        tip = around(degrees, 28, 40 if degrees == 0 else 32)
        crown.cone(around(degrees, 17, 9), tip, (8.5, 1.2), melt(1))
        crown.ball(tip, 3.8)
        jewel = model.part(SAPPHIRE if degrees else RUBY, seat @ bone(yaw=degrees))
        jewel.ball((0, 13, 25), (3.4, 4.4, 3) if degrees else (5, 6.5, 4))


def add_chain(model: Model, chest: Bone) -> None:
    for at in bezier([(-46, 66, 42), (-28, 52, 68), (28, 52, 68), (46, 66, 42)], 15):
        model.part(GOLD, chest).ball(at, 3.8)
    model.part(GOLD, chest).ball((0, 46, 63), (11, 12, 4))
    model.part(RUBY, chest).ball((0, 46, 66), (6.4, 7.4, 4))


def add_sceptre(model: Model, grip: Bone) -> None:
    staff = model.part(GOLD, grip)
    staff.cone((0, -30, 0), (0, 38, 0), (2.4, 3))
    for y in -30, 22, 36:
        staff.ball((0, y, 0), (5.5, 4, 5.5), melt(1))
    add_toadstool(model, grip @ bone((0, 40, 0), scale=0.5))

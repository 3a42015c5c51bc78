"""The hollow's set pieces."""

from random import Random

from burrow.materials import timber
from burrow.ornaments import lantern
from interface.shapes import disc, pen
from interface.wood import nail
from kit.brush import Finish, form
from kit.colour import INK, WHITE, tone
from kit.curves import blob, line, loop, moved, oval, ribbon, spread
from kit.svg import Svg, fill, gradient, halo, place, stroke
from regions.palettes import FROST, HOLLOW, ICE, OAK, ROSE, RUST, SNOW, VIOLET
from regions.parts.crystal import cluster, drift, gem, icicles, snowbank
from regions.parts.marks import contact, drape, glint, ragged
from regions.parts.stone import rock, weathering

_STONE = HOLLOW.rock
_BONE = ("#f8f0e0", "#d0c0c0", "#8878a8")


def _crags(rng: Random, *crags: tuple[float, float, float, float]) -> Svg:
    return "".join(rock(rng, *crag, _STONE, 0.5, SNOW) for crag in crags)


def _cascade(rng: Random, x: float, top: float, foot: float, half: float) -> Svg:
    """Ropes of ice that pour over a lip."""
    body = ""
    for side in sorted(spread(-1, 1, int(half / 5)), key=abs, reverse=True):
        end = foot + rng.uniform(-10, 6)
        spine = [(x + side * half * 0.6, top), (x + side * half * 0.86, top + 20),
                 (x + side * half, (top + end) / 2),
                 (x + side * half * 1.12, end)]
        lit = 0.72 - side * 0.12 + rng.uniform(-0.06, 0.06)
        body += form(rng, ribbon(spine, (9, 17, 13, 16, 11)),
                     [tone(ICE, lit + step) for step in (0.24, -0.1, -0.16, 0.14)],
                     Finish(0.5, 2, ICE[1]), place(stroke(spine, 3, WHITE, 0.7), -2))
    return body + icicles(rng, [(x - half * 0.8, top + 12), (x, top + 18), (x + half * 0.8, top + 12)], 40, 4)


def _frozen_fall(rng: Random) -> Svg:
    sheen = "".join(stroke([(x - 40, y), (x + 40, y)], 4, WHITE, 0.35)
                    for x, y in ((-60, 26), (10, 38), (64, 24)))
    pond = form(rng, moved(ragged(rng, 150, 44, 0.12), y=10), ICE[3:0:-1], Finish(1), sheen)
    body = (contact(170, 34, -4) + _crags(rng, (0, -90, 92, 170), (-84, -50, 66, 180), (88, -50, 64, 160))
            + pond)
    body += (halo(0, -110, 150, ICE[3], 0.4) + _cascade(rng, 0, -232, -104, 38)
             + drift(rng, 0, -230, 44, 13, 0.85))
    body += _cascade(rng, 4, -118, 0, 58) + drift(rng, 4, -114, 54, 15, 0.85)
    body += _crags(rng, (-122, -6, 54, 96), (128, -4, 50, 80)) + snowbank(rng, 70, 8, 0.82)
    return (body + cluster(rng, -150, 22, 56, VIOLET) + cluster(rng, 140, 26, 42, ROSE)
            + drift(rng, -146, 28, 34, 11)
            + drift(rng, 138, 31, 30, 9) + glint(-22, -176, 9) + glint(34, -52, 7))


def _mother_lode(rng: Random) -> Svg:
    body = contact(160, 32) + halo(0, -110, 190, VIOLET[2], 0.6, 0.9)
    for x, y, length, lean, ramp, value in (
            (-50, -10, 190, -32, VIOLET, 0.44), (56, -10, 176, 34, VIOLET, 0.44),
            (26, -8, 232, 13, ROSE, 0.52),
            (-14, 0, 272, -8, VIOLET, 0.6), (-70, 6, 112, -52, ROSE, 0.56), (60, 10, 118, 30, VIOLET, 0.62)):
        body += gem(rng, x, y, length, lean, ramp, value)
    body += (_crags(rng, (-76, 16, 44, 44), (104, 14, 38, 36), (20, 20, 40, 34))
             + cluster(rng, -26, 26, 70, ICE))
    return (body + cluster(rng, 140, 16, 44, ICE) + snowbank(rng, 150, 34, 0.55) + glint(-62, -226, 13)
            + glint(70, -186, 8))


def _bone(rng: Random, spine: str, widths: tuple[float, ...], dim: bool = False) -> Svg:
    colours = (_BONE[2], FROST[3]) if dim else _BONE
    return form(rng, ribbon(spine, widths), colours, Finish(1.6, max(widths) / 6, rim=0.4, dabs=1))


def _aurochs(rng: Random) -> Svg:
    """The bones of a giant bull."""
    ribs = ((150, 0.56), (116, 0.78), (78, 0.94), (38, 1), (-2, 0.92))
    body = contact(175, 28) + drift(rng, 50, -10, 130, 30, 0.36)
    body += "".join(place(_bone(rng, "0,-160 -32,-136 -44,-76 -32,-16", (13, 16, 13, 8), True), x,
                          scale=(1, size))
                    for x, size in ribs)
    body += halo(60, -50, 90, ROSE[2], 0.6) + cluster(rng, 62, -6, 92, ROSE)
    for x, size in ribs:
        body += place(_bone(rng, "0,-162 26,-136 34,-70 18,12", (14, 18, 14, 7)), x, scale=(1, size))
        knuckle = blob(rng, x, -164 * size, 21, 13, 0.12, (x - 40) / 3.5)
        body += form(rng, knuckle, _BONE, Finish(1.5, 3)) + drape(rng, knuckle, 9, SNOW, speckled=False)
    skull = loop("0,-112 40,-108 54,-84 48,-52 30,-26 26,6 0,14 -26,6 -30,-26 -48,-52 -54,-84 -40,-108")
    face = weathering(rng, -54, -112, 108, 126, FROST)
    horns = ""
    for side in (-1, 1):
        face += fill(blob(rng, side * 28, -62, 14, 16, 0.1), INK) + halo(side * 28, -58, 13, ICE[3], 0.9)
        face += fill(oval(side * 9, -8, 5, 12, side * 10), INK)
        horns += place(_bone(rng, "36,-94 78,-104 94,-142 76,-184", (30, 26, 17, 1))
                       + icicles(rng, "62,-86 84,-96", 26, 2), scale=(side, 1))
    head = (horns + form(rng, skull, _BONE, Finish(1.9, 9, rim=0.5, dabs=1), face)
            + drape(rng, skull, 17, SNOW, speckled=False))
    return body + place(head, -78, 10, -9, 0.94) + snowbank(rng, 170, 28, 0.55)


def _cart(rng: Random) -> Svg:
    load = "".join(gem(rng, x, -50, rng.uniform(36, 54), x, rng.choice((ROSE, ICE, VIOLET)), 0.62, 1.2)
                   for x in (-28, 28, -10, 12, 0))
    rivets = "".join(nail(x, y, 2) for x in (-34, -12, 12, 34) for y in (-48, -22))
    tub = form(rng, loop("-50,-60! 50,-60! 40,-14! -40,-14!"), RUST[3:0:-1], Finish(1.7, 7, dabs=1.4), rivets)
    wheels = "".join(form(rng, disc(14, x, -12), _STONE[3:0:-1], Finish(1.5, 2),
                          fill(disc(9, x, -12), _STONE[0])
                          + nail(x, -12, 4)) for x in (-25, 25))
    return (halo(0, -76, 70, ROSE[2], 0.6) + load + tub + timber(rng, (0, -60), (108, 9), 0, RUST[4:1:-1])
            + wheels)


def _mine(rng: Random) -> Svg:
    adit = loop("-96,-10! -92,-140! 12,-140! 16,-10!")
    body = contact(170, 32) + _crags(rng, (-40, -50, 112, 180), (74, -24, 66, 140), (-132, -10, 50, 120))
    body += cluster(rng, 70, -138, 62, VIOLET) + gradient(adit, ("#08061c", "#100c30", FROST[1]))
    body += halo(-40, -40, 50, VIOLET[2], 0.6) + cluster(rng, -52, -30, 30, VIOLET, 0.3)
    rails = [line("-56,-22 -44,12 30,34 170,32"), line("-24,-22 -12,0 40,16 170,14")]
    body += "".join(pen([near, far], 9, INK) + pen([near, far], 6, OAK[1])
                    for near, far in zip(rails[0][1::2], rails[1][1::2]))
    body += "".join(pen(rail, 5.4, INK) + pen(rail - (0, 0.6), 2.6, _STONE[4]) for rail in rails)
    body += "".join(timber(rng, (x, -72), (140, 19), turn, OAK) for x, turn in ((-94, 92), (14, 88)))
    body += icicles(rng, "-76,-134 -40,-134 0,-136", 30, 3) + timber(rng, (-40, -144), (156, 22), -2, OAK)
    body += drift(rng, -44, -156, 76, 12, 0.85) + place(lantern(rng, 32), -112, -136, scale=0.8)
    return body + place(_cart(rng), 104, 32) + place(snowbank(rng, 44, 12, 0.55), -134)


LANDMARKS = (_frozen_fall, _mother_lode, _aurochs, _mine)

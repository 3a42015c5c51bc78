"""What the miners left behind."""

from random import Random

from burrow.materials import timber
from burrow.ornaments import lantern
from interface.shapes import pen
from interface.wood import nail
from kit.brush import Finish, form
from kit.colour import INK
from kit.curves import Knots, line, loop, normals, oval, ribbon
from kit.svg import Svg, fill, halo, place, stroke
from regions.hollow.ramps import BASALT, PALE
from regions.palettes import AMBER, OAK, ROSE, SNOW
from regions.parts.crystal import gem, snowbank
from regions.parts.marks import contact
from regions.parts.stone import rock

_GAUGE = 17


def rails(spine: Knots, rng: Random) -> Svg:
    """Track that is level at both ends, so that lengths of it join."""
    middle = line(spine, 16)
    across = normals(middle)
    body = ""
    for at, side in zip(middle[2::4], across[2::4]):
        reach = side * rng.uniform(26, 30) + (rng.uniform(-2, 2), 0)
        body += pen([at + reach + (1, 2), at - reach + (1, 2)], 13, INK, 0.55)
        body += pen([at + reach, at - reach], 10.5, OAK[2]) + stroke([at + reach, at - reach], 6, OAK[1])
    for side in (-_GAUGE, _GAUGE):
        rail = middle + across * side
        body += pen(rail + (0, 1.5), 7, INK, 0.8) + pen(rail, 4, PALE[2]) + pen(rail - (0, 1), 1.6, PALE[4])
    return body


def gallery(rng: Random) -> Svg:
    """Pit props under a beam, in front of boards."""
    body = fill(loop("-92,0! -92,-136! 92,-136! 92,0!"), BASALT[0])
    for y in range(-120, 0, 22):
        body += timber(rng, (rng.uniform(-4, 4), y), (176, 18), rng.uniform(-2.5, 2.5), (OAK[1], *OAK[1:]))
    body += halo(0, -130, 150, INK, 0.9, 0.6)
    for side in (-1, 1):
        body += timber(rng, (side * 66, -104), (72, 13), side * 46, OAK)
        body += timber(rng, (side * 92, -62), (142, 22), 90 - side * 2, OAK)
    body += timber(rng, (0, -134), (226, 24), -1, OAK) + nail(-90, -133, 3) + nail(90, -135, 3)
    return body + place(lantern(rng, 54), 0, -122, scale=0.85)


def lamp_post(rng: Random) -> Svg:
    body = contact(30, 10) + timber(rng, (14, -112), (44, 8), -45, OAK)
    body += timber(rng, (0, -72), (152, 15), 91, OAK)
    body += timber(rng, (20, -132), (70, 11), -3, OAK) + nail(0, -131, 2.4)
    body += rock(rng, -10, 6, 15, 16, BASALT, 0.62) + rock(rng, 12, 9, 12, 12, BASALT, 0.62)
    return body + place(lantern(rng, 40), 44, -128, scale=0.7)


def waymark(rng: Random) -> Svg:
    """A pole with streamers, which shows the miners' road when it lies under snow."""
    streamers = "".join(
        form(rng, ribbon([(0, y), (length * 0.35, y - 5), (length * 0.7, y + 7), (length, y + 2)],
                         (17, 13, 8, 0)), ramp[3:0:-1], Finish(1, 2))
        for y, length, ramp in ((-140, 74, ROSE), (-118, 58, AMBER), (-97, 44, ROSE)))
    return (contact(30, 10) + streamers + timber(rng, (0, -78), (156, 9), 90, OAK)
            + halo(0, -166, 36, AMBER[3], 0.8) + gem(rng, 0, -150, 30, 0, AMBER, 0.7, 1.2)
            + rock(rng, -2, 6, 24, 26, BASALT, 0.66, SNOW) + snowbank(rng, 22, 12))


def _barrel(rng: Random) -> Svg:
    staves = "".join(stroke([(x * 0.85, -58), (x, -28), (x * 0.85, 6)], 2, OAK[2]) for x in (-17, -6, 6, 17))
    hoops = "".join(pen(f"-30,{y} 0,{y + 7} 30,{y}", 5, PALE[1]) for y in (-44, -16))
    body = form(rng, loop("-23,-56! 23,-56! 28,-28 23,0! 0,6 -23,0! -28,-28"), OAK, Finish(1.5, 6),
                staves + hoops)
    return (body + form(rng, oval(0, -56, 23, 8), (INK, OAK[2]), Finish(1.4))
            + "".join(gem(rng, x, -53, length, x * 2, AMBER, 0.62, 1.2)
                      for x, length in ((-11, 24), (11, 26), (0, 32))))


def _crate(rng: Random) -> Svg:
    boards = "".join(timber(rng, (0, y), (58, 14), 0, (OAK[1], *OAK[1:])) for y in (-7, -21, -35, -49))
    return (boards + timber(rng, (0, -28), (68, 9), -44, OAK)
            + "".join(timber(rng, (x, -28), (58, 10), 90, OAK) for x in (-26, 26))
            + timber(rng, (0, -58), (64, 12), 0, (AMBER[3], *OAK[:2])))


def stores(rng: Random) -> Svg:
    pick = timber(rng, (0, -32), (70, 6), 90, OAK) + form(
        rng, loop("-28,-54! -12,-68 12,-68 28,-54! 0,-60"), PALE[3:0:-1], Finish(1.2))
    return (contact(76, 16) + place(_crate(rng), -30, -2) + place(_crate(rng), -24, -62, -3, 0.72)
            + place(_barrel(rng), 30, 6) + place(pick, -52, 12, 16, 0.85))

"""Small things that lie on the marsh's floor. None is more than ankle high."""

from random import Random

from burrow.materials import timber
from interface.shapes import pen
from kit.brush import Finish, form
from kit.colour import CREAM, INK, WHITE, tone
from kit.curves import blob, line, loop, moved, oval, polar, ribbon, spread, star
from kit.plants import toadstool
from kit.svg import Svg, clipped, fill, halo, place, stroke, trace
from regions.marsh.covers import PALE
from regions.palettes import DRIFTWOOD, MOSS, ROSE
from regions.parts.growth import lily_pad, lotus
from regions.parts.marks import contact
from regions.parts.scatter import Bed, flagstone
from regions.parts.wood import bough

_HEMP = "#d8c898"


def lilies(rng: Random) -> Svg:
    seats = ((-38, -8, 15), (8, -14, 12), (40, -2, 17), (-10, 6, 21), (22, 17, 10), (-46, 14, 8))
    return "".join(lily_pad(rng, x, y, radius, rng.uniform(0.62, 0.8)) for x, y, radius in seats)


def bloom(rng: Random) -> Svg:
    return lily_pad(rng, 0, 0, 22, 0.68) + halo(0, -8, 34, ROSE[3], 0.5) + lotus(rng, 0, 1, 19)


def sundews(rng: Random) -> Svg:
    def rosette(size: float) -> Svg:
        body = ""
        for angle in spread(0, 309, 7):
            x, y = polar(size * rng.uniform(0.8, 1.1), angle + rng.uniform(-12, 12))
            body += pen([(0, 0), (x, y * 0.6)], 2.2, MOSS[3]) + fill(oval(x, y * 0.6, 4.4, 3), "#e8e070")
            body += "".join(fill(oval(x + dx, y * 0.6 + dy * 0.7, 1.2, 1.2), ROSE[3])
                            for dx, dy in (polar(5.5, turn) for turn in range(0, 360, 50)))
        return halo(0, 2, size * 2, INK, 0.8, 0.6) + body

    return place(rosette(13), 20, -9) + place(rosette(18), -12, 4)


def foxfire(rng: Random) -> Svg:
    return Bed(rng, (34, 14)).strew(
        7, lambda x, y, depth: toadstool(rng, x, y, 10 + depth * 16, "#c0ff60", 0.35), 0.5)


def wisp(rng: Random) -> Svg:
    """A cold flame over its own reflection. It is a bare spark, so that nobody takes it for a ghost."""
    flame = loop("0,-22 -7,-28 -8,-42! -3,-37 0,-46 -2,-58! 5,-48 4,-38 10,-43! 7,-28")
    sparks = "".join(fill(oval(rng.uniform(-14, 14), rng.uniform(-62, -34), 1, 1), WHITE) for _ in range(4))
    return (halo(0, 0, 24, "#80ffe0", 0.8, 0.3) + halo(0, -32, 36, "#50f0e0", 0.9) + fill(flame, "#90ffe8")
            + fill(moved(flame, 0, -11, scale=0.55), WHITE) + sparks)


def shingle(rng: Random) -> Svg:
    return Bed(rng, (52, 24)).strew(
        24, lambda x, y, depth: flagstone(rng, x, y, rng.uniform(2, 5) + depth * 6, PALE,
                                          rng.uniform(0.55, 0.8)))


def shells(rng: Random) -> Svg:
    ribs = "".join(stroke([(0, 3), (x, -8)], 1, ROSE[2], 0.6) for x in spread(-7, 7, 5))
    cockle = form(rng, loop("0,4! -8,-3 -4,-8 4,-8 8,-3"), (CREAM, ROSE[3]), Finish(0.6), ribs)
    starfish = form(rng, moved(loop(star(5, 12, 4.5), 3), 14, 3, scale=(1, 0.7)), ("#ffb080", "#e06858"),
                    Finish(0.6))
    return place(cockle, -14, -4, -30) + place(cockle, -2, 12, 50, 0.7) + starfish


def net(rng: Random) -> Svg:
    """Spread out on the ground with its floats, beside an oar."""
    edge = loop("-84,-14! -30,-28 20,-24 66,-38! 70,-4 88,22! 30,22 -20,36 -66,30! -68,6")
    mesh = "".join(pen(line([(x, -44), (x + slant / 2 + rng.uniform(-3, 3), 0), (x + slant, 44)]), 1.1, _HEMP)
                   for x in range(-190, 190, 15) for slant in (-110, 110))
    floats = "".join(form(rng, oval(x, y, 5.5, 4), ("#ffa060", "#c04840"), Finish(0.8))
                     for x, y in edge[::13])
    oar = timber(rng, (-14, 14), (110, 6), -14, DRIFTWOOD) + timber(rng, (54, -3), (44, 15), -14, DRIFTWOOD)
    return fill(moved(edge, 1, 3), INK, 0.3) + clipped(mesh, edge) + trace(edge, 2, _HEMP) + floats + oar


def roots(rng: Random) -> Svg:
    """They spread from a trunk at the origin, and sink as they go."""
    body = ""
    for angle in (-160, -24, -128, -58, 176, 6, 146, 38, 112, 76):
        reach = rng.uniform(105, 150)
        spine = moved(line([polar(reach * share, angle + rng.uniform(-13, 13))
                            for share in (0.1, 0.35, 0.6, 0.8, 1)], 1), scale=(1, 0.56))
        body += (fill(moved(ribbon(spine, (20, 14, 9, 5, 0)), 1, 3), INK, 0.4)
                 + bough(rng, spine, (17, 11, 7, 4, 0.5), (PALE[3], PALE[2], tone(PALE, 0.4))))
    return body


def tracks(rng: Random) -> Svg:
    """Where a heron has walked."""
    def foot(x: float, y: float) -> Svg:
        return "".join(pen([(x, y), (x + dx, y + dy)], 1.7, INK, 0.45)
                       for dx, dy in ((8, -4), (10, 0), (7, 4), (-4, 0)))

    return "".join(foot(step * 22, step % 2 * 9 - step * 4 + rng.uniform(-2, 2)) for step in range(-3, 4))


def grave(rng: Random) -> Svg:
    """A slab that has sunk until it is level with the turf."""
    slab = moved(loop("-40,-15! 30,-15 42,0 30,15 -40,15!"), turn=-8)
    cross = "".join(pen(cut, 3.4, PALE[1]) for cut in (((-26, 4), (26, -4)), ((9, -10), (14, 7))))
    overgrowth = "".join(fill(blob(rng, x, y, 13, 7, 0.3), MOSS[1])
                         for x, y in ((-38, 16), (-22, 20), (36, -14)))
    return contact(44, 18, 3) + form(rng, slab, PALE[3:1:-1], Finish(1, 2, dabs=1), cross + overgrowth)

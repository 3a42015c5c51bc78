"""The signs that someone lives in the hedge: burrows, cottages, windows and lanterns."""

from random import Random

from kit.brush import Finish, form
from kit.colour import CREAM, GOLD, INK, LEAF, Ramp, blend, tone
from kit.curves import Knots, Points, blob, line, loop, moved, oval, polar, ribbon, spread
from kit.plants import leaf
from kit.svg import Svg, clipped, fill, gradient, halo, place, stroke, trace
from scenery.forest.layout import BARK, LAMPLIGHT

_AMBER = "#ffae4a"
_DOORWAY = loop("-50,0! -52,-48 -32,-86 0,-100 32,-86 52,-48 50,0!") / 100


def _twig(rng: Random, spine: Points, width: float) -> Svg:
    points = line(spine, 3)
    grain = "".join(stroke(points[start:start + 4] + rng.uniform(-0.3, 0.3) * width, width / 7,
                           rng.choice((INK, "#f0b068")), 0.6) for start in range(len(points) - 4))
    widths = [width * share for share in (1.3, 0.9, 0.8, 0.6, 0.15)]
    return form(rng, ribbon(spine, widths), BARK, Finish(ink=1.1), grain)


def _tunnel(rng: Random, size: float) -> Svg:
    """Rings of leaves that recede towards the light."""
    doorway = _DOORWAY * size
    body = fill(doorway, LAMPLIGHT[-1])
    for reach, value in ((0.5, 0.84), (0.74, 0.68), (0.98, 0.48)):
        for angle in spread(160, 380, 17):
            dx, dy = polar(reach * size, angle)
            body += leaf(dx * 0.52, dy * 0.8 - size * 0.26, size * (0.1 + 0.12 * reach),
                         90 + dx / size * 40 + rng.uniform(-25, 25), LAMPLIGHT,
                         value + rng.uniform(-0.05, 0.05), 1.5, 0.08)
    return clipped(body + halo(0, -size * 0.15, size * 0.7, "#ffeeb0", 0.9), doorway)


def _sprigs(rng: Random, size: float, angles: list[float], value: float) -> Svg:
    """Leaves round a doorway."""
    seats = [(polar(size * 0.6, angle + rng.uniform(-8, 8)), angle) for angle in angles]
    return "".join(leaf(dx, dy * 0.9 - size * 0.44, rng.uniform(10, 15), angle + rng.uniform(-70, 70), LEAF,
                        value + rng.uniform(-0.1, 0.1), 1.25) for (dx, dy), angle in seats)


def burrow(rng: Random, size: float) -> Svg:
    """A lit tunnel under two bent twigs, with its threshold at the origin."""
    body = _tunnel(rng, size)
    for side in (-1, 1):
        spine = line(".6,0 .55,-.42 .4,-.82 0,-1.02 -.36,-1.06", 1)
        body += _twig(rng, moved(spine, scale=(side * size, size * rng.uniform(0.95, 1.06))), size * 0.16)
    return body + _sprigs(rng, size, spread(195, 345, 7), 0.76)


def leafy_gap(rng: Random, size: float) -> Svg:
    """A place where the leaves simply part."""
    body = halo(0, -size * 0.6, size * 1.15, LEAF[0], 1) + _tunnel(rng, size)
    for angle in spread(145, 395, 18):
        dx, dy = polar(size * 0.5, angle)
        body += leaf(dx, dy - size * 0.48, rng.uniform(11, 15), angle + rng.choice((-65, 65)),
                     LEAF, rng.uniform(0.5, 0.72), 1.2)
    return body + halo(0, -size * 0.3, size * 0.85, _AMBER, 0.55)


def hollow_log(rng: Random, size: float) -> Svg:
    """A fallen log seen from its open end."""
    def ring(share: float, lift: float = 0) -> Points:
        return blob(rng, 0, -size * (0.4 + lift), size * share * 1.1, size * share, 0.04)

    grain = trace(ring(0.44), 0.7, BARK[1], 0.7) + trace(ring(0.5), 2.4, BARK[1])
    bore = (gradient(ring(0.37), ("#40203c", "#a04c30", GOLD)) + halo(0, -size * 0.26, size * 0.44, _AMBER)
            + gradient(_DOORWAY * size * 0.4 - (0, size * 0.08), (GOLD, LAMPLIGHT[-1])))
    return (form(rng, ring(0.5, 0.12), BARK, Finish(ink=1.1))
            + form(rng, ring(0.5), ("#8a5c50", "#b88058"), Finish(ink=1.1), grain + bore)
            + _sprigs(rng, size, spread(200, 290, 5), 0.7) + halo(0, -size * 0.3, size * 0.6, GOLD, 0.4))


def window(x: float, y: float, radius: float) -> Svg:
    pane = oval(0, 0, radius, radius * 1.1)
    bar = ribbon([(0, -radius * 1.1), (0, radius * 1.1)], (radius / 5, radius / 5))
    frame = trace(pane, radius * 0.75, INK, 0.8) + trace(pane, radius * 0.5, BARK[0])
    bars = fill(bar, BARK[1]) + fill(moved(bar, turn=90), BARK[1])
    glass = gradient(pane, ("#fffbe0", GOLD, _AMBER)) + bars
    return place(frame + glass + halo(0, 0, radius * 4, GOLD, 0.55), x, y)


def cottage(rng: Random, x: float, y: float, scale: float, roof: Ramp) -> Svg:
    """A toadstool with a door, windows and a chimney."""
    door = moved(_DOORWAY, -7, 0, scale=(17, 30))
    front = (halo(0, -54, 44, "#3a1a50", 0.9, 0.5) + trace(door, 4, BARK[1]) + gradient(door, (GOLD, CREAM))
             + window(12, -31, 5.5))
    wall = form(rng, loop("-27,0! -28,-22 -20,-60! 20,-60! 28,-22 27,0!"), ("#b88880", "#f0c088"),
                Finish(ink=1.2, depth=6, dabs=1), front)
    chimney = form(rng, ribbon("18,-74 23,-86 21,-97", (7, 6, 9)), BARK, Finish(ink=1.1))
    seats = ((-26, -61, 5), (-13, -80, 4), (27, -60, 4), (15, -77, 3), (-9, -56, 2.5))
    spots = "".join(fill(blob(rng, dx, dy, size, size * 0.65), blend(roof[0], CREAM, 0.6))
                    for dx, dy, size in seats)
    cap = form(rng, loop("-44,-48! -33,-70 -14,-88 4,-92 22,-81 35,-66 44,-47! 20,-47 -14,-50"), roof,
               Finish(ink=1.3, depth=7, dabs=1.5, grain=(0, -100)), spots
               + halo(0, -44, 50, _AMBER, 0.6, 0.3))
    return place(wall + chimney + cap + window(2, -66, 4.5), x, y, rng.uniform(-5, 5), scale)


def lantern(rng: Random, x: float, y: float, size: float, colour: str = GOLD) -> Svg:
    """A glowing seed pod that hangs from (x, y)."""
    ribs = "".join(stroke([(side * 0.2, 1), (side, 8), (side * 0.2, 17)], 0.8, "#e07838", 0.55)
                   for side in (-4, 0, 4))
    pod = form(rng, loop("0,1 5,4 6.5,10 4.5,15 0,17 -4.5,15 -6.5,10 -5,4"), (_AMBER, "#fffbe0", colour),
               Finish(ink=0), ribs)
    calyx = fill(loop("0,-1.5 3.5,1 5,4.5! 0,3.6 -5,4.5! -3.5,1"), BARK[1])
    return place(halo(0, 9, 34, colour, 0.7) + pod + calyx, x, y, scale=size / 18)


def garland(rng: Random, spine: Knots) -> Svg:
    """A creeper that sags through three points, hung with lanterns."""
    points = line(spine, 6)
    body = fill(ribbon(spine, (1.8, 1.8)), tone(LEAF, 0.12))
    for index, (x, y) in enumerate(points[1:-1]):
        if index % 2:
            body += lantern(rng, x, y, rng.uniform(11, 14), rng.choice((GOLD, GOLD, _AMBER, "#ffa0b0")))
        else:
            body += leaf(x, y, 9, rng.uniform(0, 360), LEAF, 0.62)
    return body

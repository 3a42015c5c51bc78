"""Brass settings with enamel faces, and the medals and crests that are made of them."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from PIL import ImageOps

from interface import emblems, portraits, regalia
from interface.foliage import laurels
from interface.layers import at, aura, coverage, dimmed, drawn, shadowed, stack, wash, with_coverage
from interface.palette import BARK, BRASS, BRASS_EDGE, DUSK, HOLLOW, LAGOON, SCARLET
from interface.relief import Relief, raised, sunk
from interface.shapes import disc, flat, sparkle
from kit.atlas import Frame
from kit.colour import CREAM, INK, WHITE, Ramp, blend
from kit.curves import Points, loop, moved, star
from kit.rig import SIDES
from kit.svg import fill, trace

_PEWTER = ("#d0d0ec", "#9894c4", "#625c94")
_SHIELD = loop("0,-47! 20,-39 41,-38! 40,4 27,32 0,47! -27,32 -40,4 -41,-38! -20,-39")
_LAUREL_RADIUS = 47


@dataclass(frozen=True)
class Medal:
    """Each has its own outline as well as its own colour."""

    edge: Points
    face: Points
    enamel: Ramp
    emblem: Callable[[float], Frame]
    emblem_height: float


MEDALS = {
    "quota": Medal(loop(star(12, 48, 42)), disc(33), LAGOON, portraits.hatchling, 60),
    "none_lost": Medal(_SHIELD, _SHIELD * 0.76, ("#27357f", "#58b0ff"), emblems.egg, 48),
    "par": Medal(star(8, 49, 39), disc(32), ("#4a2090", "#c878f0"), emblems.hourglass, 46),
}


def setting(edge: Points, face: Points, enamel: Ramp, metal: Ramp = BRASS) -> Frame:
    """A rim of metal round a sunken face. Its details are in proportion to its size."""
    size = 2 * float(abs(edge).max())
    unit = size / 100
    sheen = fill(loop("-60,10! 10,-60! 28,-60! -60,28!") * unit, WHITE, 0.3)
    side = BRASS_EDGE if metal == BRASS else blend(metal[-1], INK, 0.5)
    relief = Relief(3.8 * unit, 3 * unit, side, 1 + 1.3 * unit, 0.9)
    rays = fill(star(12, 70, 11) * unit, WHITE, 0.14) + trace(moved(face, y=3 * unit), 7 * unit, INK, 0.35)
    inlay = (trace(moved(face, y=1.1 * unit), 4.6 * unit, metal[0], 0.9) + flat(face, enamel, rays)
             + trace(face, 2.3 * unit, blend(side, INK, 0.5)))
    return stack(raised(drawn(flat(edge, metal, sheen), size, size), relief), drawn(inlay, size, size))


def roundel(radius: float, enamel: Ramp = LAGOON, metal: Ramp = BRASS) -> Frame:
    return setting(disc(radius), disc(0.79 * radius), enamel, metal)


def earned(medal: Medal) -> Frame:
    body = setting(medal.edge, medal.face, medal.enamel)
    return stack(aura(body, "#f09a38", 6, 0.9), shadowed(laurels(_LAUREL_RADIUS), 2), body,
                 shadowed(medal.emblem(medal.emblem_height), 1.5), drawn(sparkle(-30, -30, 10), 100, 100))


def unearned(medal: Medal) -> Frame:
    """The hollow that waits for a medal."""
    wreath, emblem = laurels(_LAUREL_RADIUS), medal.emblem(0.92 * medal.emblem_height)
    socket = flat(medal.edge, HOLLOW, trace(medal.face, 1.6, "#4a3864", 0.7))
    dim = ImageOps.colorize(emblem.image.convert("L"), HOLLOW[0], "#66548a").convert("RGBA")
    return stack(
        sunk(wash(wreath, coverage(wreath), BARK[2]), 1.5, lip=0.3),
        sunk(drawn(socket, 104, 104), 5, lip=0.55),
        with_coverage(replace(emblem, image=dim), coverage(emblem)),
    )


def won_crest() -> Frame:
    """A bullseye with horns."""
    rings = flat(disc(20), (WHITE, CREAM)) + flat(disc(10.5), SCARLET)
    horns = (at(regalia.horn(side, 0.62, lift=-10), side * 26, 14) for side in SIDES)
    target = stack(roundel(38, SCARLET), drawn(rings + sparkle(-22, -24, 9), 80, 80))
    return shadowed(stack(*horns, at(target, y=6)))


def lost_crest() -> Frame:
    """A cracked egg between horns that have wilted."""
    horns = (at(regalia.horn(side, 0.64, lift=12, drooping=True), side * 24, 0) for side in SIDES)
    shell = emblems.broken_shell(42, emblems.FRESH_SHELL)
    plaque = stack(roundel(38, (HOLLOW[1], DUSK[1]), _PEWTER), shell)
    return shadowed(stack(dimmed(stack(*horns), "#d0cce8"), at(plaque, y=6)))

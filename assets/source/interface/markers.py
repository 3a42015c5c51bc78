"""Signs on the field: an egg's countdown, the bull's target, and the warning of an enemy."""

import math
from pathlib import Path

from interface import portraits
from interface.layers import at, aura, coverage, drawn, stack, stencilled, with_coverage
from interface.medals import setting
from interface.palette import BLUE_EDGE, BRASS, BRASS_EDGE, SCARLET
from interface.relief import Relief, inked, raised
from interface.shapes import arc, disc, flat, pen
from kit.atlas import Clip, Frame, write_sheet
from kit.colour import CREAM, INK, WHITE, tone
from kit.curves import loop, moved, oval, spread, star
from kit.motion import cycle, wave
from kit.svg import fill, halo, place, trace

_RIPENING = ("#6af0d0", "#b8f078", "#ffd84e", "#ff8038")
_GAUGE_RADII = (48.5, 25.5)
_GAUGE_START, _GAUGE_END = 206, -26  # Where it comes out from behind the egg, and goes behind it again.

_PALE_BLUE = "#c8ecff"
_GROUND_SQUASH = 0.52
_ALARM = "#ff3040"
_CHEVRONS = 3


def hatch(share: float) -> Frame:
    track = arc(*_GAUGE_RADII, _GAUGE_START, _GAUGE_END)
    done = arc(*_GAUGE_RADII, _GAUGE_START, _GAUGE_START + (_GAUGE_END - _GAUGE_START) * share)
    bead = fill(disc(4.6, *done[-1]), INK, 0.85) + fill(disc(3.2, *done[-1]), CREAM)
    return drawn(pen(track, 7.4, INK, 0.6) + pen(track, 3.6, "#8478b0", 0.5) + pen(done, 7.4, INK, 0.5)
                 + pen(done, 4.4, tone(_RIPENING, share)) + pen(moved(done, y=-0.9), 1.2, WHITE, 0.55) + bead,
                 108, 62)


def target(phase: float) -> Frame:
    """The darts close in as the arrow comes down."""
    bob = wave(phase)
    ring = oval(0, 0, 25, 25 * _GROUND_SQUASH)
    ground = (halo(0, 0, 40, "#58b0ff", 0.9, _GROUND_SQUASH) + fill(ring, "#3f86e0", 0.5)
              + trace(ring, 5, INK, 0.75) + trace(ring, 2.4, _PALE_BLUE) + fill(ring * 0.18, WHITE))
    for turn in range(45, 360, 90):
        dart = moved(moved(loop("0,0! 16,-8! 16,8!"), 13 - 2.5 * bob), turn=turn) * (1, _GROUND_SQUASH)
        ground += trace(dart, 2.6, INK, 0.85) + flat(dart, (WHITE, "#86c6ff"))
    arrow = flat(loop("0,0! -13,-15! -5,-15! -6,-27! 6,-27! 5,-15! 13,-15!"), ("#e8fcff", "#4796ea"))
    pointer = raised(drawn(place(arrow, y=-16 + 5 * bob), 28, 100), Relief(1.8, 2, BLUE_EDGE, 1.8))
    return stack(drawn(ground, 80, 44), pointer)


def warning(face: Frame) -> Frame:
    window = disc(24)
    badge = setting(star(12, 35, 28.5), window, ("#e0fff0", "#70d0c8"), SCARLET)
    sign = raised(drawn(flat(loop("0,-12! 12.5,9! -12.5,9!"), BRASS), 26, 26), Relief(1.4, 1, BRASS_EDGE))
    mark = drawn(pen("0,-4 0,1.4", 2.8, INK) + fill(disc(1.6, y=5.4), INK), 8, 16)
    mugshot = stencilled(face, drawn(fill(window * 0.97, INK), 48, 48))
    return stack(aura(badge, _ALARM, 4, 1.1), badge, mugshot, at(stack(sign, mark), y=-38))


def lane(phase: float) -> Frame:
    """Each chevron moves up one place in a cycle, appearing beside the badge and fading at the far end."""
    shape = loop("-13,0! 3,-18! 16,-18! 1,0! 16,18! 3,18!")
    chevron = inked(drawn(flat(shape, ("#ffc090", "#ff5048", "#f03048")), 34, 38), 1.7)
    layers = []
    for index in range(_CHEVRONS):
        along = (index + phase) / _CHEVRONS
        opacity = min(1, 1.6 * math.sin(math.pi * along))
        moving = at(chevron, -32 - 104 * along, scale=1 - 0.3 * along)
        layers.append(with_coverage(moving, coverage(moving) * opacity))
    return stack(*layers)


def bake(assets: Path) -> None:
    write_sheet(assets, "marker", {
        "marker/hatch": Clip([hatch(share) for share in spread(0, 1, 48)]),
        "marker/target": Clip(cycle(target, 12), seconds=0.7),
    })
    write_sheet(assets, "warning", {
        "marker/toadskin": Clip([warning(portraits.toadskin_face(51))]),
        "marker/barkskin": Clip([warning(portraits.barkskin_face(51))]),
        "marker/lane": Clip(cycle(lane, 8), seconds=0.5),
    }, "full")

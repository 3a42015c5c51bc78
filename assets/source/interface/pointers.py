"""Signs on the campaign's field: lines of aim and attack, edge arrows, and who is who."""

from pathlib import Path

from interface import charms
from interface.layers import at, drawn, stack
from interface.palette import BRASS, SAP, SCARLET
from interface.relief import Relief, inked, raised
from interface.shapes import disc, flat, pen, slab
from kit.atlas import Clip, Frame, write_sheet
from kit.colour import CREAM, INK, WHITE, Ramp, blend
from kit.curves import Points, loop, moved, oval, polar, star
from kit.motion import cycle, wave
from kit.svg import fill, fill_between, place, trace

_DIRECTIONS = 16
_SPIKES = 12
_ALARM = ("#ffb080", "#ff5048", "#e02848")

# Shape tells the players apart as well as colour.
_PLAYERS = (
    (disc(13), ("#a8e0ff", "#4796ea", "#2f60d0")),
    (loop("0,-15! 14.5,11! -14.5,11!"), SCARLET),
    (slab(24, 24, 3), SAP),
    (star(5, 15.5, 8.4), BRASS),
)


def _aim_end() -> Frame:
    ticks = "".join(pen([polar(9, turn), polar(15, turn)], 3, CREAM) for turn in range(0, 360, 90))
    return inked(drawn(trace(disc(15), 3.4, CREAM) + ticks + fill(disc(2.4), CREAM), 36, 36), 1.4)


def _threat(phase: float) -> Frame:
    """It turns by one spike in a cycle."""
    squash = (1, 70 / 110)
    spikes = moved(star(_SPIKES, 54, 42), turn=phase * 360 / _SPIKES) * squash
    hole = disc(36 + wave(phase)) * squash
    return drawn(fill(hole, _ALARM[2], 0.22) + trace(spikes, 3, INK, 0.8) + trace(hole, 3, INK, 0.6)
                 + fill_between(spikes, hole, "#f83848") + trace(hole * 1.05, 1.4, _ALARM[0]), 112, 72)


def _edge(turn: float) -> Frame:
    """Turned before it is lit, so that every direction has its light at the upper left."""
    head = loop("16,0! -15,-14! -8,0! -15,14!")
    glint = fill(moved(loop("9,0! -8,-7! -4,0! -8,7!"), turn=turn), CREAM, 0.85)
    return raised(drawn(flat(moved(head, turn=turn), _ALARM, glint), 44, 44), Relief(1.6, ink=1.8))


def _call(phase: float) -> Frame:
    return at(charms.note(22, (WHITE, "#ffd0f0", "#ff80c0")), y=2 * wave(phase, 0.25), turn=12 * wave(phase))


def _pin(badge: Points, colours: Ramp) -> Frame:
    tip = raised(drawn(flat(loop("0,-2! -7,-15! 7,-15!"), (WHITE, CREAM)), 16, 32), Relief(1, ink=1.5))
    face = trace(badge, 2.6, CREAM) + flat(badge, colours, fill(oval(-4, -6, 5, 2.6, -35), WHITE, 0.6))
    relief = Relief(1, 1.4, blend(colours[-1], INK, 0.5), 1.5)
    return stack(tip, at(raised(drawn(place(face, scale=0.94), 34, 34), relief), y=-24))


def bake(assets: Path) -> None:
    dot = raised(drawn(flat(disc(4.8), (WHITE, CREAM)), 12, 12), Relief(1, ink=1.3))
    diamond = raised(drawn(flat(star(2, 6, 6), _ALARM), 14, 14), Relief(1.2, ink=1.3))
    clips = {
        "marker/aim": Clip([dot]),
        "marker/aim_end": Clip([_aim_end()]),
        "marker/danger": Clip([diamond]),
        "marker/threat": Clip(cycle(_threat, 6), seconds=0.4),
        "marker/edge": Clip([_edge(index * 360 / _DIRECTIONS) for index in range(_DIRECTIONS)]),
        "marker/call": Clip(cycle(_call, 4), seconds=0.6),
    }
    clips |= {f"marker/player/{index}": Clip([_pin(*look)]) for index, look in enumerate(_PLAYERS)}
    write_sheet(assets, "pointers", clips)

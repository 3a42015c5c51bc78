"""A gate to each of the other games: an arch, a whirling portal, and a plaque for the game's name."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random

from glade import arches
from glade.layout import GRASS
from interface.layers import at, drawn, painted, shadowed, stack
from interface.palette import BARK, BRASS, OAK
from interface.relief import Relief, raised, sunk
from interface.shapes import flat, slab, sparkle
from interface.wood import grain
from kit.atlas import Clip, Frame, write_sheet
from kit.colour import Ramp, tone
from kit.curves import polar, spread
from kit.motion import cycle, wave
from kit.plants import tuft
from kit.rig import SIDES
from kit.svg import Svg, clipped, faded, fill, halo, stroke

_PLAQUE_SIZE = (130, 44)
_PLAQUE_Y = -150
_EYE_Y = -54
_ARMS = 5
_LAYER_SIZE = (210, 390)


@dataclass(frozen=True)
class Gate:
    arch: Callable[[Random], Svg]
    light: Ramp  # From the portal's edge to its eye.
    rim: Ramp


GATES = {
    "classic": Gate(arches.classic, ("#14505a", "#30a060", "#c8f050", "#ffffd8"), OAK),
    "ravens": Gate(arches.ravens, ("#40247c", "#c04898", "#ff9878", "#fff0c8"), ("#9898f0", "#4c48a8")),
    "haunt": Gate(arches.haunt, ("#180c40", "#5020a0", "#a870f8", "#c8ffe0"), ("#d0d0ec", "#7c74ac")),
    "smoke": Gate(arches.smoke, ("#102850", "#1868a0", "#48c8e8", "#f0ffff"), BRASS),
    "burrow": Gate(arches.burrow, ("#381830", "#a83830", "#ffa030", "#fff8c0"), ("#e0a060", OAK[1])),
}


def _portal(light: Ramp, phase: float) -> Svg:
    """Each arm of the whirl moves on to the next one's place in a cycle."""
    body = fill(arches.SPINE, light[0]) + halo(0, _EYE_Y, 130, light[1], 1, 1.25)
    for arm in range(_ARMS):
        for lead, width, value in (0, 13, 0.5), (9, 4, 0.75):
            start = (arm + phase) * 360 / _ARMS + lead
            spiral = [polar(4 + 62 * along, start - 210 * along) for along in spread(0, 1, 9)]
            body += stroke([(x, _EYE_Y + 1.25 * y) for x, y in spiral], width, tone(light, value), 0.6)
    body += halo(0, _EYE_Y, 78, light[2], 1, 1.2) + halo(0, _EYE_Y, 46 + 3 * wave(phase), light[3], 1, 1.2)
    for index, (x, y) in enumerate(((-26, -80), (28, -62), (-20, -22), (18, -16))):
        body += sparkle(x, y, 3 + 2.9 * wave(phase, 0.27 * index))
    return clipped(body + halo(0, 2, 70, light[2], 0.9, 0.3), arches.SPINE)


def _plaque(rng: Random, gate: Gate) -> Frame:
    """Dark and plain, since small words lie on it."""
    width, height = _PLAQUE_SIZE
    rim = drawn(flat(slab(width + 8, height + 7, 11), gate.rim), width + 8, height + 7)
    face = flat(slab(width, height, 8), BARK[::-1], faded(grain(rng, width, height, BARK), 0.6))
    return shadowed(stack(raised(rim, Relief(1.5, 1.5)), sunk(drawn(face, width, height), 2)), 2)


def gate_frames(name: str) -> list[Frame]:
    gate, rng = GATES[name], Random(name)
    grass = "".join(tuft(rng, side * x, y, 13 - y / 3, value, GRASS)
                    for y, value in ((7, 0.25), (10, 0.52)) for side in SIDES for x in spread(44, 82, 4))
    arch = painted(rng, gate.arch(rng) + grass, *_LAYER_SIZE, strength=0.55)
    front = stack(arch, at(_plaque(rng, gate), y=_PLAQUE_Y))
    ground = "".join(halo(side * 62, 6, 44, GRASS[0], 0.9, 0.36) for side in SIDES)
    ground += halo(0, 4, 74, gate.light[2], 0.9, 0.3)
    return cycle(lambda phase: stack(drawn(ground + _portal(gate.light, phase), *_LAYER_SIZE), front), 6)


def bake(assets: Path) -> None:
    for name in GATES:  # A sheet each, so that each has a palette to itself.
        shimmer = Clip(gate_frames(name), seconds=0.9)
        write_sheet(assets, f"glade_gate_{name}", {f"glade/gate/{name}": shimmer})

"""The tokens that stand for levels on the campaign's map. Their middles are left calm for a number."""

from dataclasses import dataclass
from pathlib import Path
from random import Random

from interface import emblems
from interface.foliage import laurels
from interface.layers import at, aura, dimmed, drawn, painted, shadowed, stack
from interface.palette import BRASS, BRASS_EDGE, FOCUS_GLOW, HOLLOW, OAK, OAK_EDGE, SLATE
from interface.regalia import horn
from interface.relief import Relief, inked, raised, sunk
from interface.shapes import arc, disc, flat, pen, slab, sparkle
from kit.atlas import Clip, Frame, write_sheet
from kit.colour import CREAM, INK, Ramp, blend
from kit.curves import blob, moved, polar, star
from kit.motion import cycle, wave
from kit.rig import SIDES
from kit.svg import fill, stroke, trace

_RADIUS = 29
_GLINTS = 4


@dataclass(frozen=True)
class _State:
    rim: Ramp
    side: str
    face: Ramp
    boss_face: Ramp


_STATES = {
    "locked": _State(("#686090", "#443c6c"), "#28204a", ("#443c68", "#342c58"), ("#4c3058", "#38244c")),
    "open": _State(("#f0c080", OAK[0]), OAK_EDGE, OAK, ("#d03c48", "#801c44")),
    "won": _State(BRASS, BRASS_EDGE, ("#48a050", "#1a5a4c"), ("#8850d0", "#4a2090")),
}


def _slice(state: _State, colours: Ramp) -> Frame:
    """A round cut from a branch, with its growth rings showing."""
    rng, dark = Random("slice"), blend(colours[-1], INK, 0.4)
    rings = "".join(trace(blob(rng, 1, 0, radius, radius, 0.06), 1, dark, 0.35) for radius in (5, 10, 15, 19))
    rings += "".join(stroke([polar(reach, turn) for reach in (15, 21, 27)], 1.6, dark, 0.7)
                     for turn in (40, 165, 290))
    rim = painted(rng, flat(disc(_RADIUS, y=-1.5), state.rim), 62, 62, 0.5)
    face = painted(rng, flat(disc(_RADIUS - 6, y=-1.5), colours, rings), 62, 62, 0.4)
    return stack(raised(rim, Relief(2.4, 3.5, state.side, 2)), sunk(face, 2, 0.3))


def _padlock() -> Frame:
    shackle = pen([(-8, 0), *arc(8, 10, 180, 360) + (0, -8), (8, 0)], 5, "#c8c4e8")
    keyhole = fill(disc(3.6, y=5), INK) + pen("0,6 0,12", 3, INK)
    return emblems.emblem(shackle + flat(moved(slab(30, 24, 5), y=7), SLATE, keyhole), 19)


def _token(name: str, boss: bool) -> Frame:
    state = _STATES[name]
    layers = [_slice(state, state.boss_face if boss else state.face)]
    if boss:
        horns = stack(*(at(horn(side, 0.27, lift=24), side * 19, -12) for side in SIDES))
        layers.insert(0, dimmed(horns, "#8078b0") if name == "locked" else horns)
        layers.insert(0, raised(drawn(flat(star(14, 37, 29), state.rim), 76, 76), Relief(1.4, 2, state.side)))
    if name == "locked":
        layers.append(at(_padlock(), 19, 19))
    if name == "won":
        layers.insert(0, laurels(34 if boss else 28))
        layers.append(drawn(sparkle(-18, -21, 7), 62, 62))
    return shadowed(stack(*layers), 2.5)


def _focus(phase: float) -> Frame:
    radius = 41 + 1.2 * wave(phase)
    ring = drawn(trace(disc(radius), 4.5, BRASS[1]) + trace(disc(radius), 1.8, CREAM), 92, 92)
    glints = "".join(sparkle(*polar(radius, (index + phase) * 360 / _GLINTS), 7) for index in range(_GLINTS))
    return stack(aura(ring, FOCUS_GLOW, 3.2, 1.7 + 0.4 * wave(phase)), ring, drawn(glints, 104, 104))


def bake(assets: Path) -> None:
    socket = moved(star(5, 8.4, 4.2), y=0.8)
    parts = {f"chart/{kind}/{name}": _token(name, kind == "boss")
             for kind in ("stop", "boss") for name in _STATES}
    parts["chart/pip/earned"] = emblems.gold_star(15.5)
    parts["chart/pip/unearned"] = inked(drawn(trace(socket, 1.8, SLATE[0]) + flat(socket, HOLLOW), 18, 18), 1)
    write_sheet(assets, "chart_tokens", {name: Clip([part]) for name, part in parts.items()}, "full")
    write_sheet(assets, "chart_focus", {"chart/focus": Clip(cycle(_focus, 8), seconds=0.9)})

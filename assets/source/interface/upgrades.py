"""The cards from which an upgrade is picked between Endless's waves, and their pictures."""

from collections.abc import Callable
from pathlib import Path
from random import Random

from interface import vignettes
from interface.foliage import laurels
from interface.layers import at, aura, dimmed, drawn, painted, shadowed, stack, stencilled
from interface.medals import setting
from interface.palette import BARK, BRASS, BRASS_EDGE, FOCUS_GLOW, HOLLOW, OAK, OAK_EDGE
from interface.relief import Relief, raised, sunk
from interface.shapes import disc, flat, slab
from interface.wood import grain, nail
from kit.atlas import Clip, Frame, write_sheet
from kit.colour import INK, Ramp
from kit.rig import SIDES
from kit.svg import faded, fill, halo, place

_WIDTH, _HEIGHT = 270, 330
_SOCKET_Y, _SOCKET_RADIUS = -70, 60
_RADIUS = 53

_NIGHT = ("#1c1850", "#5450b0")
_FROST = ("#1a3a88", "#48a8d8")
_WINE = ("#40124c", "#b03060")
_VIOLET = ("#381878", "#9858d8")
_MOSS = ("#103c48", "#38a078")

# Those of a sheet share a palette, so they are grouped by the colour of their enamel.
_SHEETS: tuple[dict[Callable[[], Frame], Ramp], ...] = (
    {vignettes.lullaby: _NIGHT, vignettes.lantern: _NIGHT, vignettes.thunder: _NIGHT,
     vignettes.piper: _NIGHT},
    {vignettes.frost_trail: _FROST, vignettes.shell_helmet: _FROST, vignettes.second_wind: _FROST},
    {vignettes.ember_trail: _WINE, vignettes.quake: _WINE, vignettes.stampede: _WINE},
    {vignettes.echo: _VIOLET, vignettes.twins: _VIOLET, vignettes.warm_heart: _VIOLET},
    {vignettes.ricochet: _MOSS, vignettes.hair_trigger: _MOSS, vignettes.magnet: _MOSS,
     vignettes.dominoes: _MOSS},
)


def _picture(scene: Frame, enamel: Ramp) -> Frame:
    """The scene may lean out over the rim, but no farther."""
    window = drawn(fill(disc(_RADIUS + 1), INK), 2 * _RADIUS, 2 * _RADIUS)
    medallion = setting(disc(_RADIUS), disc(_RADIUS - 5.5), enamel)
    return stack(medallion, stencilled(shadowed(scene, 1.5), window))


def _card(focused: bool) -> Frame:
    rng = Random("upgrade")
    edge = slab(_WIDTH - 4, _HEIGHT - 7, 20)
    fibres = place(grain(rng, _HEIGHT, _WIDTH, OAK), turn=90)
    frame = flat(edge, BRASS, faded(fibres, 0.15)) if focused else flat(edge, OAK, fibres)
    relief = Relief(3, 3, BRASS_EDGE if focused else OAK_EDGE, 2.2)
    border = at(raised(painted(rng, frame, _WIDTH, _HEIGHT, 0.5), relief), y=-1.5)
    surface = (faded(place(grain(Random(1), _HEIGHT, _WIDTH, BARK), turn=90), 0.35)
               + halo(0, _SOCKET_Y, 190, "#ff9040" if focused else "#a05078", 0.75 if focused else 0.45))
    panel = sunk(drawn(flat(slab(_WIDTH - 26, _HEIGHT - 29, 11), BARK, surface), _WIDTH, _HEIGHT), 4)
    nails = "".join(nail(across * (_WIDTH / 2 - 11), down * (_HEIGHT / 2 - 12.5) - 1.5)
                    for across in SIDES for down in SIDES)
    wreath = shadowed(laurels(_SOCKET_RADIUS + 2), 2)
    socket = sunk(drawn(flat(disc(_SOCKET_RADIUS), HOLLOW), 2 * _SOCKET_RADIUS, 2 * _SOCKET_RADIUS), 4)
    body = stack(border, at(panel, y=-1.5), drawn(nails, _WIDTH, _HEIGHT),
                 at(stack(wreath if focused else dimmed(wreath, "#8880b0"), socket), y=_SOCKET_Y))
    return stack(aura(body, FOCUS_GLOW, 4, 1.3), body) if focused else shadowed(body, 4)


def bake(assets: Path) -> None:
    write_sheet(assets, "upgrade_cards", {
        "well/upgrade/normal": Clip([_card(focused=False)]),
        "well/upgrade/focus": Clip([_card(focused=True)]),
    })
    for number, scenes in enumerate(_SHEETS):
        write_sheet(assets, f"upgrades_{number}", {
            f"upgrade/{draw.__name__}": Clip([_picture(draw(), enamel)]) for draw, enamel in scenes.items()
        })

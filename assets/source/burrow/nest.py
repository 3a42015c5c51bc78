"""The stolen egg, and the nest that it waits in."""

from random import Random

from burrow.field import painted
from burrow.materials import WOOD
from creatures import egg
from interface.shapes import sparkle
from kit.atlas import Frame
from kit.card import collage
from kit.colour import GOLD
from kit.curves import oval
from kit.motion import keyed, wave
from kit.svg import Canvas, Svg, fill, halo, render, stroke

_CANVAS = Canvas(-44, -72, 88, 76, density=4)
_STRAW = ("#ffe0a0", *WOOD)


def _twigs(rng: Random, top: float, bottom: float, sag: float) -> Svg:
    body = ""
    for _ in range(24):
        x, y, tilt = rng.uniform(-10, 10), rng.uniform(top, bottom), rng.uniform(-4, 4)
        reach = 13 - y * 0.6
        twig = [(x - reach, y - sag - tilt), (x, y), (x + reach, y - sag + tilt)]
        body += stroke(twig, 4.8, "#502830") + stroke(twig, 3.2, rng.choice(_STRAW))
    return body


def _rims() -> tuple[Svg, Svg]:
    """The far one and the near one."""
    rng = Random(5)
    return (_twigs(rng, -17, -13, -3) + fill(oval(0, -11, 19, 4.5), "#40202c"),
            fill(oval(0, -5, 20, 5), "#40202c") + _twigs(rng, -9, -1.5, 4))


def empty() -> Frame:
    return painted("".join(_rims()), _CANVAS)


def full(phase: float) -> Frame:
    far, near = _rims()
    aura = halo(0, -30, 42, GOLD, 0.65 + 0.12 * wave(phase))
    glint = sparkle(-8, -42, keyed(phase, {0: 0.1, 0.25: 9, 0.6: 0.1, 1: 0.1}))
    shell = egg.draw(egg.Pose(tilt=4 * wave(phase)), 0.51)
    return collage(_CANVAS, [(painted(aura + far, _CANVAS), (0, 0), 1), (shell, (0, -11), 1),
                             (painted(near, _CANVAS), (0, 0), 1),
                             (_CANVAS.frame(render(glint, _CANVAS)), (0, 0), 1)])


def carried() -> Frame:
    return collage(Canvas.centred(32, 36), [(egg.draw(egg.Pose(), 0.31), (0, 10), 1)])

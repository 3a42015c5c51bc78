"""The crowd's hatchlings. No pixel is translucent, so that thousands can be copied rather than blended."""

from functools import partial
from pathlib import Path

from interface.shapes import disc, pen
from kit.atlas import Clip, Frame, write_sheet
from kit.colour import INK, WHITE, Ramp
from kit.curves import moved
from kit.motion import cycle, wave
from kit.svg import Canvas, clipped, fill, render, trace

LOOKS = (("#e0fc70", "#98d838"), ("#b0f8d0", "#50d0a8"), ("#fff080", "#e8c038"))

_CANVAS = Canvas(-5, -5, 10, 10, density=3)
_EDGE = "#182c30"


def hatchling(colours: Ramp, phase: float, canvas: Canvas = _CANVAS) -> Frame:
    """It humps its back as it draws up its tail."""
    hump, nod = wave(phase), 0.3 * wave(phase, 0.25)
    balls = (disc(1.15, -2.4 + 0.35 * hump, 1.6), disc(1.55, -0.9, 1.2 - 0.55 * hump),
             disc(2.15, 1.2, nod - 0.1))
    tips = ((0.1 - nod, nod - 3), (2.2 - nod, nod - 3.1))
    body = "".join(pen([(1.2, -0.5), tip], 0.7, _EDGE) + fill(disc(0.85, *tip), _EDGE) for tip in tips)
    body += "".join(trace(ball, 0.95, _EDGE) for ball in balls)
    for ball in balls:
        body += fill(ball, colours[1]) + clipped(fill(moved(ball, -0.15, -0.65), colours[0]), ball)
    body += "".join(fill(disc(0.5, *tip), colours[0]) for tip in tips)
    body += fill(disc(1.1, 1.7, nod - 0.2), WHITE) + fill(disc(0.72, 1.95, nod - 0.15), INK)
    image = render(body, canvas)
    image.putalpha(image.getchannel("A").point(lambda alpha: 255 * (alpha > 127)))
    return canvas.frame(image)


def bake(assets: Path) -> None:
    clips = {f"beach/hatchling/{index}": Clip(cycle(partial(hatchling, colours), 4), seconds=0.4)
             for index, colours in enumerate(LOOKS)}
    write_sheet(assets, "beach_hatchlings", clips, "full", _CANVAS.density)

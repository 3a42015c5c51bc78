"""A small wobbling bubble."""

from pathlib import Path

from kit.atlas import Frame, write_sheet
from kit.colour import RIM, WHITE
from kit.curves import oval
from kit.motion import wave
from kit.svg import Canvas, fill, render, stroke, trace
from smoke.field import ZOOM, looped


def draw(phase: float) -> Frame:
    radius, squash = 6.5 * ZOOM, 0.7 * wave(phase)
    skin = oval(0, 0, radius + squash, radius - squash)
    body = (fill(skin, "#70d8f0", 0.18) + trace(skin, 1.2, RIM, 0.8) + stroke("-2,6 3,5 6,0", 1.6, RIM, 0.6)
            + fill(oval(-3, -3.4 + squash / 2, 2.6, 1.6, -40), WHITE))
    canvas = Canvas.centred(22, 22)
    return canvas.frame(render(body, canvas))


def bake(assets: Path) -> None:
    write_sheet(assets, "smoke_bubble", {"smoke/bubble": looped(draw, 0.6, 4)}, "full")

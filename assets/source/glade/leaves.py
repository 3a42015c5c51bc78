"""The big, slightly blurred leaves that hang between the viewer and the Glade."""

from functools import partial
from itertools import product
from pathlib import Path
from random import Random

from PIL import ImageFilter

from glade.layout import BLUE_FOLIAGE, FOLIAGE, WIDTH
from kit.atlas import Clip, Frame, write_sheet
from kit.brush import Finish, form
from kit.colour import Ramp, tone
from kit.curves import line, loop, moved, spread
from kit.motion import cycle, wave
from kit.rig import SIDES
from kit.svg import Canvas, Svg, backlit, fill, halo, place, render, stroke

_DENSITY = 1
_REACH, _HEIGHT = 270, 360
_SECONDS = {"left": 1.5, "right": 1.6}
_TOPS = {"left": 240, "right": 360}  # Clear of the gates, and of the counter at the lower left.
_VEINS = 9
_FAN = ((130, 170, -44, 0.2), (226, 160, 46, 0.14), (215, 205, 26, 0.24), (160, 245, -20, 0.34),
        (196, 215, 6, 0.4), (150, 125, -32, 0.46), (205, 130, 24, 0.5))
"""Each leaf's y, length, angle and value, back to front."""


def _great_leaf(rng: Random, length: float, ramp: Ramp, value: float) -> Svg:
    """The sun shines through its upper half."""
    outline = moved(loop("0,0! 22,-15 52,-18 80,-9 104,2! 78,11 50,18 20,14"), scale=length / 100)
    vein = tone(ramp, value + 0.2)
    marks = halo(0.62 * length, -0.14 * length, 0.5 * length, FOLIAGE[4], 1.3 * value, 0.5)
    marks += fill(loop("0,0! 50,-1 104,2! 100,30! 0,30!") * length / 100, ramp[0], 0.25)
    for along, side in product(spread(0.08, 0.8, _VEINS), SIDES):
        rib = line([(along, -0.005), (along + 0.07, 0.09 * side), (along + 0.18, 0.17 * side)], 2)
        marks += stroke(rib * length, 1.8, vein, 0.55)
    marks += stroke(line("-.3,0 .5,-.01 1.02,.02") * length, 4.5, vein)
    colours = (tone(ramp, value + 0.06), tone(ramp, value - 0.12))
    return form(rng, outline, colours, Finish(ink=1.2, dabs=0.4, grain=(0, 0)), marks)


def leaves(side: str, phase: float) -> Frame:
    rng = Random(side)
    body = ""
    for index, (y, length, angle, value) in enumerate(_FAN):
        sway = rng.uniform(-5, 5) + 2.6 * wave(phase, 0.13 * index)
        blade = _great_leaf(rng, length, FOLIAGE if index % 3 else BLUE_FOLIAGE, value)
        body += backlit(place(blade, -18, y, angle + sway), "#d8e070", 1.6)
    on_left = side == "left"
    canvas = Canvas(0 if on_left else WIDTH - _REACH, _TOPS[side], _REACH, _HEIGHT, _DENSITY)
    image = render(place(body, 0 if on_left else WIDTH, canvas.top, scale=(1 if on_left else -1, 1)), canvas)
    return canvas.frame(image.convert("RGBa").filter(ImageFilter.GaussianBlur(0.7)).convert("RGBA"))


def bake(assets: Path) -> None:
    write_sheet(assets, "glade_leaves", {
        f"glade/leaves/{side}": Clip(cycle(partial(leaves, side), 16), seconds=seconds)
        for side, seconds in _SECONDS.items()
    }, density=_DENSITY)

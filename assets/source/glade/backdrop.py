"""Bakes the clearing, with the afternoon sun slanting into it from the upper left."""

from pathlib import Path
from random import Random

from PIL import Image, ImageChops

from glade.layout import GREAT_TREES, HEIGHT, MEADOW_TOP, SCREEN, SUNLIGHT, WIDTH
from glade.meadow import meadow
from glade.woods import woods
from kit.atlas import Clip, Frame, write_sheet
from kit.brush import paint
from kit.curves import blob, oval, ribbon, spread
from kit.svg import Canvas, Svg, blurred, fill, halo, render

_SOFT = Canvas(0, 0, WIDTH, HEIGHT, density=1)
_WHOLE = oval(WIDTH / 2, HEIGHT / 2, WIDTH, HEIGHT)
_SUN = "#fff0d4"
_SHADE = "#5878b4"
_SHAFTS = ((70, 46, 430), (215, 22, 330), (330, 64, 540), (560, 30, 370), (690, 56, 500), (900, 28, 340))
"""x at the top, width, and the y at which it meets the ground."""
_SLANT = 0.55


def _shade(rng: Random) -> Svg:
    """The long shadows of the trunks, and those of leaves overhead, which crowd toward the sides."""
    shadows = ""
    for foot, girth in GREAT_TREES:
        for length in 110, 190, 270:
            spine = [(foot, MEADOW_TOP), (foot + length, MEADOW_TOP + length)]
            shadows += fill(ribbon(spine, (120 * girth, 100 * girth, 110 * girth, 0)), _SHADE, 0.17)
    for _ in range(4200):
        x, y = rng.uniform(0, WIDTH), rng.uniform(MEADOW_TOP, HEIGHT + 10)
        if ((x - 650) / 560) ** 2 + ((y - 410) / 250) ** 2 > rng.uniform(0.7, 2.1):
            shadows += fill(blob(rng, x, y, rng.uniform(10, 32), rng.uniform(4, 10), 0.35, 8), _SHADE, 0.3)
    corners = "".join(halo(x, y, 430, _SHADE, 0.7) for x in (0, WIDTH) for y in (0, HEIGHT))
    return fill(_WHOLE, _SUN) + blurred(shadows, 1.8) + corners


def _sunshine(rng: Random) -> Svg:
    beams = pools = motes = ""
    for top, width, landing in _SHAFTS:
        foot = top + landing * _SLANT
        for reach in spread(0.45, 1, 5):
            spine = [(top, -20), (top + landing * _SLANT * reach, landing * reach)]
            beams += fill(ribbon(spine, (0.6 * width, 1.3 * width * reach)), "#ffc868", 0.11)
        pools += halo(foot, landing, 90 + 2 * width, "#ffb040", 0.5, 0.36)
        for _ in range(16):
            pools += fill(blob(rng, rng.gauss(foot, width), rng.gauss(landing, width / 3), 13, 4, 0.35),
                          "#ffd060", 0.24)
            y = rng.uniform(30, landing)
            motes += halo(rng.gauss(top + y * _SLANT, width / 2), y, rng.uniform(2.5, 6), SUNLIGHT)
    clearing = halo(620, 400, 720, "#f09020", 0.38, 0.45)
    return fill(_WHOLE, "#000000") + clearing + blurred(beams, 3) + blurred(pools, 1.5) + motes


def _light_map(body: Svg) -> Image.Image:
    return render(body, _SOFT).resize(SCREEN.pixels, Image.BICUBIC)


def backdrop() -> Frame:
    picture = paint(Random(1), meadow(Random(2)) + woods(Random(3)), SCREEN, strength=0.65).image
    shaded = ImageChops.multiply(picture, _light_map(_shade(Random(4))))
    return SCREEN.frame(ImageChops.screen(shaded, _light_map(_sunshine(Random(5)))))


def bake(assets: Path) -> None:
    write_sheet(assets, "glade_backdrop", {"glade/backdrop": Clip([backdrop()])}, "jpeg", density=1.25)

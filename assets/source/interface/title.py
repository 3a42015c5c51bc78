"""The title screen's logo and signpost."""

from pathlib import Path
from random import Random

from interface.layers import SHADOW, at, drawn, stack
from interface.logo import logo
from interface.palette import OAK
from interface.wood import beam
from kit.atlas import Clip, Frame, write_sheet
from kit.colour import SHADE, blend
from kit.curves import spread
from kit.plants import toadstool, tuft
from kit.svg import halo


def signpost(width: float, height: float) -> Frame:
    """Darker than the buttons, which shade it."""
    rng = Random("signpost")
    post = beam(rng, height, width - 4, upright=True, colours=[blend(colour, SHADE, 0.3) for colour in OAK])
    behind = halo(0, 0, 85, SHADOW, 0.9, 0.25)
    behind += "".join(tuft(rng, x, -3, rng.uniform(20, 30), 0.5) for x in spread(-width, width, 6))
    mushrooms = (toadstool(rng, -width - 4, 4, 33, "#ffae4a") + toadstool(rng, -width + 13, 7, 20, "#ffae4a")
                 + toadstool(rng, width, 5, 26, "#4af0dc"))
    grass = "".join(tuft(rng, x, rng.uniform(5, 10), rng.uniform(14, 22) - abs(x) / 8, 0.68)
                    for x in spread(-1.3 * width, 1.3 * width, 10))
    foot = height / 2
    return stack(at(drawn(behind, 170, 80), y=foot), post, at(drawn(mushrooms + grass, 190, 130), y=foot))


def bake(assets: Path) -> None:
    write_sheet(assets, "title", {"logo": Clip([logo()]), "signpost": Clip([signpost(40, 400)])}, "full")

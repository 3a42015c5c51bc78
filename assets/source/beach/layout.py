"""Where things lie on the beach, so that its layers agree, and the maps that they are painted from."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

from kit.colour import Ramp, channels
from kit.curves import line
from kit.svg import Canvas

Map = NDArray[np.float64]
"""A number, or a colour, for each pixel of a canvas."""

WIDTH, HEIGHT = 1280, 720
SCREEN = Canvas(0, 0, WIDTH, HEIGHT, density=1.5)

HORIZON = 31
MOON = (520, 15)
FOREST_EDGE = 1190
GLADES = (128, 250, 372, 500, 628)
"""The y of each place where lamplight spills out from under the trees."""
NESTS = ((176, 116), (268, 160), (150, 214), (292, 290), (206, 322), (138, 392), (276, 446),
         (200, 520), (138, 566), (290, 612), (176, 656))
POOLS = (  # A middle, and half its length. They are long and full of sky, as a pit never is.
    (420, 128, 50), (456, 142, 34), (402, 236, 40), (440, 322, 56), (404, 338, 30), (388, 466, 42),
    (366, 484, 24), (362, 676, 28),
)

SAND = ("#141230", "#28214c", "#3c3264", "#54467c", "#75649a", "#a896c0")

_SHORE = line("30,760 50,660 33,560 52,450 36,340 38,240 54,150 64,92 104,62 170,57 232,46 320,56 410,49 "
              "520,58 620,48 700,50 800,28", 400)


def coordinates(canvas: Canvas) -> tuple[Map, Map]:
    y, x = (np.indices(canvas.pixels[::-1]) + 0.5) / canvas.density
    return x + canvas.left, y + canvas.top


def inland(canvas: Canvas) -> Map:
    """The distance from the water's edge, which is negative at sea."""
    x, y = coordinates(canvas)
    upward = _SHORE[_SHORE[:, 1] > 70][::-1]
    along_top = _SHORE[_SHORE[:, 1] < 100]
    land = np.where(y > 80, x > np.interp(y, upward[:, 1], upward[:, 0]),
                    y > np.interp(x, along_top[:, 0], along_top[:, 1]))
    distance: Map = ndimage.distance_transform_edt(land) - ndimage.distance_transform_edt(~land)
    return distance / canvas.density


def noise(canvas: Canvas, seed: int, across: float, down: float) -> Map:
    """Smooth noise of unit spread, with features of about this size. It is the same at any density."""
    x, y = coordinates(canvas)
    lattice = np.random.default_rng(seed).standard_normal((128, 128))
    smooth: Map = ndimage.map_coordinates(lattice, (y / down, x / across), order=3, mode="grid-wrap")
    return smooth


def step(low: float, high: float, value: Map) -> Map:
    share = ((value - low) / (high - low)).clip(0, 1)
    eased: Map = share * share * (3 - 2 * share)
    return eased


def toned(ramp: Ramp, value: Map) -> Map:
    """`kit.colour.tone` for every pixel."""
    stops = np.array([channels(colour) for colour in ramp])
    return np.dstack([np.interp(value, np.linspace(0, 1, len(ramp)), channel) for channel in stops.T])


def over(under: Map, colour: Map, cover: Map) -> Map:
    return under + (colour - under) * cover[..., None]


def glow(light: Map, reach: float) -> Map:
    spread: Map = ndimage.gaussian_filter(light, reach * SCREEN.density)
    return spread


def picture(pixels: Map) -> Image.Image:
    return Image.fromarray((pixels.clip(0, 1) * 255).round().astype(np.uint8)).convert("RGBA")

"""What a region must draw, and how that becomes its tileset and its sheets."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

from PIL import Image

from kit.atlas import Clip, Frame, write_sheet
from kit.brush import paint
from kit.radiance import soft_spot
from kit.svg import Canvas, Svg, render
from kit.tileset import DENSITY, write_collection, write_picture
from regions import flats
from regions.compression import to_palettes
from regions.finish import dusky, trimmed
from regions.ground import Sprinkle, ground
from regions.palettes import Palette
from regions.tiling import skyline_picture

Drawing = Callable[[Random], Svg]

_TILESETS = Path("maps") / "tilesets"
_STANDING = Canvas(-135, -235, 270, 285)
_LANDMARK = Canvas(-210, -290, 420, 360, DENSITY)

_WALL = Canvas(-60, -90, 120, 130)
_WALL_VARIANTS = 6
_PATCH = Canvas(-210, -130, 420, 260, DENSITY)
_PATH = Canvas(-110, -65, 220, 130, DENSITY)
_LIGHT = Canvas(-200, -120, 400, 240, DENSITY)
_SHADE = Canvas(-250, -150, 500, 300, DENSITY)
_TUFT = Canvas(-35, -56, 70, 70, DENSITY)
_FRINGE = Canvas(-250, -130, 500, 130, DENSITY)
_COLOURS = {"patch": 96, "path": 64, "tuft": 256, "landmark": 256, "fringe": 40}


@dataclass(frozen=True)
class Region:
    """Each drawing stands on the origin, or is centred on it if it lies flat."""

    palette: Palette
    sprinkle: Sprinkle
    skyline: Drawing
    patches: Sequence[Drawing]
    tufts: Sequence[Drawing]
    landmarks: Sequence[Drawing]
    fringes: Sequence[Drawing]
    obstacles: Sequence[Drawing]
    wall: Drawing
    haven: Drawing
    bank: Callable[[Random, Palette], Svg] = flats.bank
    water: Callable[[Random, Palette], Svg] = flats.water


def painted(draw: Drawing, canvas: Canvas, seed: str, strength: float = 0.7) -> Frame:
    rng = Random(seed)
    return paint(rng, draw(rng), canvas, strength)


def tiles(region: Region) -> dict[str, Image.Image]:
    """In the order of their ids, which maps rely on."""
    def series(kind: str, drawings: Sequence[Drawing], canvas: Canvas) -> dict[str, Image.Image]:
        frames = (painted(draw, canvas, f"{region.palette.name} {kind} {index}", 0.6)
                  for index, draw in enumerate(drawings))
        return {f"{kind}_{index}": trimmed(frame.image, keep_foot=canvas is _FRINGE)
                for index, frame in enumerate(frames)}

    return {
        **series("patch", region.patches, _PATCH),
        **series("path", [partial(flats.path, palette=region.palette)] * 2, _PATH),
        **{f"light_{index}": soft_spot(_LIGHT, colour, 0.36, 1.6).image
           for index, colour in enumerate(region.palette.lights)},
        "shade": soft_spot(_SHADE, "#0a0824", 0.55).image,
        **series("tuft", region.tufts, _TUFT),
        **{name: dusky(image) for name, image in series("landmark", region.landmarks, _LANDMARK).items()},
        **series("fringe", region.fringes, _FRINGE),
    }


def sheets(region: Region) -> dict[str, dict[str, Clip]]:
    """Clips by sheet. Each sheet holds things that can share a palette."""
    name = region.palette.name

    def variants(kind: str, drawings: Sequence[Drawing], canvas: Canvas) -> dict[str, Clip]:
        return {f"{name}/{kind}": Clip([painted(draw, canvas, f"{name} {kind} {index}")
                                        for index, draw in enumerate(drawings)])}

    def flat(kind: str, draw: Callable[[Random, Palette], Svg], width: float,
             height: float) -> dict[str, Clip]:
        """Not overpainted: brush marks would show each disc of a stream."""
        canvas = Canvas.centred(width, height)
        return {f"{name}/{kind}": Clip([canvas.frame(render(draw(Random(kind), region.palette), canvas))])}

    return {
        "obstacles": variants("obstacle", region.obstacles, _STANDING),
        "walls": variants("wall", [region.wall] * _WALL_VARIANTS, _WALL),
        "homes": (variants("haven", [region.haven], _STANDING) | flat("nest", flats.nest, 160, 100)
                  | flat("lair", flats.lair, 150, 110)),
        "glow": flat("haven/glow", flats.haven_glow, 220, 150),
        "stream": flat("bank", region.bank, 170, 170) | flat("water", region.water, 130, 130),
    }


def write_region(assets: Path, region: Region) -> None:
    name, folder = region.palette.name, assets / _TILESETS
    rng = Random(name)
    write_picture(folder / f"{name}_ground.jpg", ground(region.palette, region.sprinkle))
    write_picture(folder / f"{name}_skyline.png", skyline_picture(rng, region.skyline(rng)))
    write_collection(folder / f"{name}.tsx", tiles(region))
    to_palettes(folder.glob(f"{name}_skyline*.png"))
    for kind, colours in _COLOURS.items():
        to_palettes((folder / name).glob(f"{kind}_*.png"), colours)
    for kind, clips in sheets(region).items():
        write_sheet(assets, f"{name}_{kind}", clips)

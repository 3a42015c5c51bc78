"""A region's second tileset: the scenery that gives each of its levels a look of its own."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from kit.svg import Canvas
from kit.tileset import DENSITY, write_collection
from regions.compression import to_palettes
from regions.finish import dusky, trimmed
from regions.region import Drawing, painted


@dataclass(frozen=True)
class Piece:
    """It stands on the origin, or is centred on it if it lies flat."""

    draw: Drawing
    box: tuple[float, float, float, float]  # Left, top, width and height.
    stands: bool = False
    colours: int = 128

    def image(self, seed: str) -> Image.Image:
        image = trimmed(painted(self.draw, Canvas(*self.box, DENSITY), seed, 0.6).image, keep_foot=False)
        return dusky(image) if self.stands else image


def write_dressing(assets: Path, region: str, pieces: Mapping[str, Piece]) -> None:
    """Maps rely on the order of `pieces`, so a new one goes last."""
    tileset = assets / "maps" / "tilesets" / f"{region}_dressing.tsx"
    write_collection(tileset, {name: piece.image(f"{region} {name}") for name, piece in pieces.items()})
    for name, piece in pieces.items():
        folder = tileset.with_suffix("")
        to_palettes([folder / f"{name}.png", folder / f"{name}@{DENSITY}x.png"], piece.colours)

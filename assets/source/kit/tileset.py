"""Writes tilesets for the Tiled map editor.

Each picture is saved twice: NAME at one pixel to a unit for the editor, and NAME@2x for the game.
"""

import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from PIL import Image

DENSITY = 2
"""Pixels to a unit in the pictures that are given to this module."""

_KEPT_FULL_COLOUR = 99  # pngquant's exit status when no palette is good enough.


def _save(image: Image.Image, path: Path) -> None:
    if path.suffix == ".jpg":
        image.convert("RGB").save(path, quality=90, subsampling=0)
        return
    image.save(path)
    result = subprocess.run(["pngquant", "--force", "--strip", "--quality=85-100", "--output", path, path])
    if result.returncode != _KEPT_FULL_COLOUR:
        result.check_returncode()


def write_picture(path: Path, image: Image.Image) -> None:
    """Halves by averaging, since a wider filter would bleed one tile into the next."""
    path.parent.mkdir(parents=True, exist_ok=True)
    _save(image.reduce(DENSITY), path)
    _save(image, path.with_stem(f"{path.stem}@{DENSITY}x"))


def _add_image(parent: Element, folder: Path, source: str, image: Image.Image) -> None:
    write_picture(folder / source, image)
    width, height = (str(side // DENSITY) for side in image.size)
    SubElement(parent, "image", source=source, width=width, height=height)


def _tileset(path: Path, tiles: Sequence[Image.Image], columns: int) -> Element:
    width, height = (str(max(sides) // DENSITY) for sides in zip(*(tile.size for tile in tiles)))
    return Element("tileset", version="1.8", name=path.stem, tilewidth=width, tileheight=height,
                   tilecount=str(len(tiles)), columns=str(columns))


def _write_xml(path: Path, root: Element) -> None:
    ElementTree.indent(root, " ")
    path.write_bytes(ElementTree.tostring(root, "UTF-8", xml_declaration=True) + b"\n")


def write_terrain(
    path: Path, tiles: Sequence[Image.Image], columns: int, joins: Sequence[Sequence[bool]], colour: str
) -> None:
    """A grid of equal tiles, for the terrain brush.

    `joins` says, for each of the first tiles, which of its eight neighbours it joins, clockwise from above.
    """
    width, height = tiles[0].size
    page = Image.new("RGBA", (width * columns, height * -(-len(tiles) // columns)))
    for index, tile in enumerate(tiles):
        page.paste(tile, (index % columns * width, index // columns * height))
    root = _tileset(path, tiles, columns)
    _add_image(root, path.parent, f"{path.stem}.png", page)
    brush = SubElement(SubElement(root, "wangsets"), "wangset", name=path.stem, type="mixed", tile="-1")
    SubElement(brush, "wangcolor", name="solid", color=colour, tile="-1", probability="1")
    for index, sides in enumerate(joins):
        if any(sides):  # Tiled takes a tile that joins nothing to be no part of the terrain.
            SubElement(brush, "wangtile", tileid=str(index), wangid=",".join(f"{side:d}" for side in sides))
    _write_xml(path, root)


def write_collection(path: Path, pictures: Mapping[str, Image.Image], typed: bool = False) -> None:
    """Pictures of any size, in a folder named like the tileset. If `typed`, each name is its tile's type."""
    root = _tileset(path, list(pictures.values()), columns=0)
    SubElement(root, "grid", orientation="orthogonal", width="1", height="1")
    for index, (name, image) in enumerate(pictures.items()):
        tile = SubElement(root, "tile", id=str(index))
        if typed:
            tile.set("type", name)
        _add_image(tile, path.parent, f"{path.stem}/{name}.png", image)
    _write_xml(path, root)

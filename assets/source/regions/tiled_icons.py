"""Bakes the icons by which the map editor shows a level's bodies. They are cut from the baked sheets."""

import json
import math
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image

from kit.tileset import DENSITY, write_collection
from regions.compression import to_palettes

_ICONS = {  # Each type's clip, in the order of the ids, which maps rely on.
    "start": "bull/idle/s", "haven": "forest/haven", "nest": "forest/nest", "obstacle": "forest/obstacle",
    "boulder": "prop/boulder", "log": "prop/log", "cap": "prop/cap", "plate": "prop/plate", "pod": "prop/pod",
    "brazier": "prop/brazier", "stone": "prop/stone", "toadskin": "toadskin/0/move",
    "barkskin": "barkskin/0/move", "worm": "worm/move", "ghost": "ghost/move", "spider": "spider/move",
    "raven": "raven/fly", "toad_king": "boss/toad_king/idle", "elder": "boss/elder/idle",
    "spider_queen": "boss/spider_queen/idle",
}

_OBSTACLES = {  # The clip and frame index of each region and look, in the order of the ids.
    **{("forest", look): (f"obstacle/{look}", 0) for look in range(12)},
    **{("forest", 12 + index): ("forest/obstacle", index) for index in range(4)},
    **{(region, look): (f"{region}/obstacle", look) for region in ("marsh", "hollow") for look in range(8)},
}


def _icon(sprites: Path, clip: str, frame_index: int = 0) -> Image.Image:
    """A frame of the clip, padded so that its anchor is in the middle."""
    for path in sorted(sprites.glob("*.json")):
        sheet = json.loads(path.read_text(encoding="utf-8"))
        if clip in sheet["clips"]:
            break
    else:
        raise LookupError(f"no sheet has '{clip}': bake its recipe first")
    x, y, *measures = sheet["clips"][clip]["frames"][frame_index]
    frame = Image.open(sprites / sheet["image"]).convert("RGBA").crop((x, y, x + measures[0],
                                                                       y + measures[1]))
    width, height, left, top = (round(measure * DENSITY / sheet["density"]) for measure in measures)
    across, down = (math.ceil(reach / DENSITY) * DENSITY
                    for reach in (max(left, width - left), max(top, height - top)))
    icon = Image.new("RGBA", (2 * across, 2 * down))
    icon.paste(frame.resize((width, height), Image.LANCZOS), (across - left, down - top))
    return icon


def _write_icons(tileset: Path, icons: dict[str, Image.Image]) -> None:
    write_collection(tileset, icons, typed=True)
    directory = tileset.with_suffix("")
    for path in directory.glob(f"*@{DENSITY}x.png"):  # The game draws its own sprites instead.
        path.unlink()
    to_palettes(directory.glob("*.png"))


def _write_obstacles(tileset: Path, sprites: Path) -> None:
    """Each tile's properties make the game draw the sprite that the tile shows."""
    _write_icons(tileset, {f"{region}_{look}": _icon(sprites, clip, frame_index)
                           for (region, look), (clip, frame_index) in _OBSTACLES.items()})
    root = ElementTree.parse(tileset).getroot()
    for tile, (region, look) in zip(root.findall("tile"), _OBSTACLES):
        tile.set("type", "obstacle")
        properties = ElementTree.Element("properties")
        ElementTree.SubElement(properties, "property", name="look", type="int", value=str(look))
        ElementTree.SubElement(properties, "property", name="region", value=region)
        tile.insert(0, properties)
    ElementTree.indent(root, " ")
    tileset.write_bytes(ElementTree.tostring(root, "UTF-8", xml_declaration=True) + b"\n")


def bake(assets: Path) -> None:
    directory = assets / "maps" / "tilesets"
    sprites = assets / "sprites"
    _write_icons(directory / "herding.tsx", {kind: _icon(sprites, clip) for kind, clip in _ICONS.items()})
    _write_obstacles(directory / "obstacles.tsx", sprites)

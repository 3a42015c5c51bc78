"""Trims pictures and packs them into a sheet: one image, and one JSON file of frame data."""

import json
import math
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np
from PIL import Image

DENSITY = 1.5
"""Pixels to a world unit: one to one on a 1080p screen."""

Encoding = Literal["palette", "full", "jpeg"]


@dataclass(frozen=True)
class Frame:
    """A picture, and the point of it that the game places, in world units from its top left."""

    image: Image.Image
    anchor: tuple[float, float]
    density: float = DENSITY


@dataclass(frozen=True)
class Clip:
    """A still, a set of variants or an animation."""

    frames: Sequence[Frame]
    seconds: float = 0  # The length of one cycle, when time drives it.
    stride: float = 0  # The ground that one cycle covers, when distance drives it.
    additive: bool = False  # Light, which is added to what lies under it.
    masked: bool = False  # It can be hit, so the rules are told where it is opaque.


@dataclass
class _Cut:
    image: Image.Image
    anchor: tuple[float, float]  # In pixels.
    x: int = 0
    y: int = 0


def _trim(frame: Frame, density: float) -> _Cut:
    source = frame.image.convert("RGBA")
    width, height = (max(1, round(side * density / frame.density)) for side in source.size)
    image = source.resize((width, height), Image.LANCZOS)
    left, top, right, bottom = image.getchannel("A").point(lambda a: a > 2).getbbox() or (0, 0, 1, 1)
    anchor_x = frame.anchor[0] * frame.density * image.width / source.width
    anchor_y = frame.anchor[1] * frame.density * image.height / source.height
    return _Cut(image.crop((left, top, right, bottom)), (anchor_x - left, anchor_y - top))


def _pack(cuts: Sequence[_Cut]) -> Image.Image:
    """Fills shelves, tallest first. No gutter is needed: the game cuts a frame out before it scales it."""
    area = sum(cut.image.width * cut.image.height for cut in cuts)
    width = max(math.isqrt(area), *(cut.image.width for cut in cuts))
    x = y = bottom = 0
    for cut in sorted(cuts, key=lambda cut: -int(cut.image.height)):
        if x + cut.image.width > width:
            x, y = 0, bottom
        cut.x, cut.y = x, y
        x, bottom = x + cut.image.width, max(bottom, y + cut.image.height)
    page = Image.new("RGBA", (width, bottom))
    for cut in cuts:
        page.paste(cut.image, (cut.x, cut.y))
    return page


def _save(page: Image.Image, stem: Path, encoding: Encoding) -> Path:
    path = stem.with_suffix(".jpg" if encoding == "jpeg" else ".png")
    if encoding == "jpeg":
        page.convert("RGB").save(path, quality=92, subsampling=0)
    else:
        page.save(path)
    if encoding == "palette":
        subprocess.run(["pngquant", "--force", "--strip", "--floyd=0.5", "--output", path, path], check=True)
    return path


def _mask(cut: _Cut) -> dict[str, object]:
    """Each row is the columns at which it turns from clear to opaque, or back."""
    opaque = np.asarray(cut.image.getchannel("A")) >= 128
    rows = [np.flatnonzero(np.diff(row, prepend=False, append=False)).tolist() for row in opaque]
    return {"anchor": [round(float(a), 2) for a in cut.anchor], "rows": rows}


def _write_masks(path: Path, cuts: Mapping[str, Sequence[_Cut]], density: float) -> None:
    clips = {key: [_mask(cut) for cut in frames] for key, frames in cuts.items()}
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps({"density": density, "clips": clips}, separators=(",", ":")) + "\n")


def write_sheet(
    assets: Path,
    name: str,
    clips: Mapping[str, Clip],
    encoding: Encoding = "palette",
    density: float = DENSITY,
) -> None:
    """Writes sprites/NAME.json and its image, and masks/NAME.json if any clip is masked.

    A palette of 256 colours takes a quarter of the space, memory and loading time of "full", and suits
    one creature or object. "jpeg" is for one opaque picture. Soft glows need little density.
    """
    cuts = {key: [_trim(frame, density) for frame in clip.frames] for key, clip in clips.items()}
    stem = assets / "sprites" / name
    stem.parent.mkdir(exist_ok=True)
    image = _save(_pack([cut for frames in cuts.values() for cut in frames]), stem, encoding)

    def describe(key: str) -> str:
        clip = clips[key]
        frames = [[c.x, c.y, *c.image.size, *(round(float(a), 2) for a in c.anchor)] for c in cuts[key]]
        fields = {"seconds": clip.seconds, "stride": clip.stride, "additive": clip.additive, "frames": frames}
        return f'"{key}":' + json.dumps({k: v for k, v in fields.items() if v}, separators=(",", ":"))

    lines = ",\n".join(map(describe, clips))  # A clip to a line keeps diffs readable.
    text = f'{{"image":"{image.name}","density":{density},"clips":{{\n{lines}\n}}}}\n'
    stem.with_suffix(".json").write_text(text, encoding="utf-8")
    if masked := {key: cuts[key] for key, clip in clips.items() if clip.masked}:
        _write_masks(assets / "masks" / f"{name}.json", masked, density)

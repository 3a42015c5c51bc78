"""Bakes the near foliage in both galleries' corners. It is kept low, so that it hides no creature."""

from dataclasses import dataclass
from pathlib import Path

from gallery.sunrise import MEADOW
from kit.atlas import Clip, write_sheet
from kit.colour import LEAF, TEAL, Ramp
from kit.motion import cycle, wave
from kit.plants import fern, leaf
from kit.svg import Canvas, Svg, backlit, place, render
from scenery.forest.layout import HEIGHT, WIDTH

_FRAMES = 20
_FAN = ((-8, 62, -72), (0, 70, -42), (36, 52, -52), (14, 76, -20), (70, 54, -26))  # x, length and angle.
_SPRIG = ((40, 60, 12), (20, 56, 44), (0, 52, 76), (-4, 58, 24))


@dataclass(frozen=True)
class _Foliage:
    ramp: Ramp
    value: float
    edge: str  # The light that catches it from behind.
    size: float


_SCENES = {
    "ravens": _Foliage((LEAF[1], *MEADOW), 0.3, "#ffe8a0", 1),
    "haunt": _Foliage(TEAL, 0.16, "#2c7890", 0.62),
}


def _fan(foliage: _Foliage, blades: tuple[tuple[int, int, int], ...], sway: float = 0) -> Svg:
    return "".join(leaf(x, 0, length, angle + sway, foliage.ramp, foliage.value - index % 2 * 0.07, edge=0.14)
                   for index, (x, length, angle) in enumerate(blades))


def _ferns(foliage: _Foliage, phase: float) -> Svg:
    return "".join(fern(x, 10, height, lean + 2.4 * wave(phase, x / 200), foliage.ramp, foliage.value + 0.05)
                   for x, height, lean in ((0, 96, -8), (60, 66, 18)))


def _clips(foliage: _Foliage) -> list[Clip]:
    def piece(drawings: list[Svg], right: bool, y: float, seconds: float = 0) -> Clip:
        canvas = Canvas(right * (WIDTH - 160), min(max(y - 120, 0), HEIGHT - 120), 160, 120)
        scale = (-foliage.size if right else foliage.size, foliage.size)
        placed = (backlit(place(body, right * WIDTH, y, scale=scale), foliage.edge, 1.2) for body in drawings)
        return Clip([canvas.frame(render(body, canvas)) for body in placed], seconds)

    ferns = cycle(lambda phase: _ferns(foliage, phase), _FRAMES)
    sprig = cycle(lambda phase: _fan(foliage, _SPRIG, 2.5 * wave(phase)), _FRAMES)
    leaves = [_fan(foliage, _FAN)]
    return [piece(ferns, False, HEIGHT, 3.4), piece(ferns, True, HEIGHT + 6, 2.9),
            piece(leaves, False, HEIGHT + 8), piece(leaves, True, HEIGHT + 12), piece(sprig, True, -8, 3.8)]


def bake(assets: Path) -> None:
    for scene, foliage in _SCENES.items():
        clips = {f"{scene}/foreground/{index}": clip for index, clip in enumerate(_clips(foliage))}
        write_sheet(assets, f"{scene}_foreground", clips)

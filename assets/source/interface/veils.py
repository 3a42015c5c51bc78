"""Screen-sized washes that dim the game behind a board."""

from pathlib import Path

import numpy as np
from PIL import Image

from interface.layers import Mask, smoothstep
from kit.atlas import Clip, Frame, write_sheet
from kit.colour import channels

_DENSITY = 0.5
_WIDTH, _HEIGHT = 1280, 720
_HUD_BOTTOM, _HUD_OPACITY = 85, 0.44
_SUN = (640, 300)
_RAYS = 18

_Y, _X = (np.indices((int(_HEIGHT * _DENSITY), int(_WIDTH * _DENSITY)), np.float32) + 0.5) / _DENSITY


def _sunburst() -> Mask:
    """Rays of uneven breadth over a warm glow."""
    across, down = _X - _SUN[0], _Y - _SUN[1]
    angle, distance = np.arctan2(across, down), np.hypot(across, down)
    rays = smoothstep(0.2, 0.5, np.cos(_RAYS * angle) + 0.22 * np.cos(7 * angle))
    return np.asarray(0.46 * rays * smoothstep(740, 0, distance) + 0.2 * smoothstep(560, 100, distance))


def veil(colour: str, middle: float, corners: float, sunlit: bool = False) -> Frame:
    """Its opacity runs from `middle` to `corners`, and eases off at the top to leave the HUD readable."""
    outward = np.hypot(2 * _X / _WIDTH - 1, 2 * _Y / _HEIGHT - 1)
    dark = middle + (corners - middle) * smoothstep(0.3, 1.4, outward)
    light = _sunburst() * sunlit
    opacity = light + dark * (1 - light)
    tint = channels(colour) + (channels("#ffb850") - channels(colour)) * (light / opacity)[..., None]
    over_hud = smoothstep(3.4 * _HUD_BOTTOM, _HUD_BOTTOM, _Y) * smoothstep(0, 250, np.abs(_X - _WIDTH / 2))
    opacity += (_HUD_OPACITY - opacity) * over_hud
    pixels = (np.dstack([tint, opacity]) * 255).round().astype(np.uint8)
    return Frame(Image.fromarray(pixels), (0, 0), _DENSITY)


def title_shade() -> Frame:
    """Lies behind the signpost and the logo only."""
    behind_signpost = smoothstep(620, 420, _X) * smoothstep(-100, 110, _X) * smoothstep(130, 310, _Y)
    behind_logo = smoothstep(320, 190, _Y) * smoothstep(580, 320, np.abs(_X - _WIDTH / 2))
    opacity = 0.55 * (1 - (1 - behind_signpost) * (1 - behind_logo))
    image = Image.new("RGBA", (opacity.shape[1], opacity.shape[0]), "#1c0c40")
    image.putalpha(Image.fromarray((opacity * 255).round().astype(np.uint8)))
    return Frame(image, (0, 0), _DENSITY)


def bake(assets: Path) -> None:
    write_sheet(assets, "veil", {
        "veil/plain": Clip([veil("#140a30", 0.55, 0.8)]),
        "veil/won": Clip([veil("#200838", 0.58, 0.8, sunlit=True)]),
        "veil/lost": Clip([veil("#080c28", 0.68, 0.88)]),
    }, "full", _DENSITY)
    write_sheet(assets, "veil_title", {"veil/title": Clip([title_shade()])}, "full", _DENSITY)

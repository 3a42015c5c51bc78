"""The foam that washes up and down the water's edge."""

from pathlib import Path

import numpy as np
from scipy.spatial import KDTree

from beach.layout import HEIGHT, Map, coordinates, inland, noise, picture, step, toned
from kit.atlas import Clip, Frame, write_sheet
from kit.motion import cycle
from kit.svg import Canvas

_STRIP = Canvas(0, 0, 96, HEIGHT, density=2)
_FOAM = ("#38a8b8", "#88e0e0", "#e8fcff")
_SWASH = 6  # How far the edge runs up and down.
_WAVELENGTH = 26
_BUBBLES = 1100


def _lace(x: Map, y: Map) -> Map:
    """The distance to the nearest wall between bubbles."""
    centres = np.random.default_rng(1).uniform((-90, 0), (20, HEIGHT / 1.5), (_BUBBLES, 2))
    nearest, _ = KDTree(centres).query(np.dstack([x, y / 1.5]), k=2)
    return np.asarray(nearest[..., 1] - nearest[..., 0])


def surf(phase: float) -> Frame:
    _, y = coordinates(_STRIP)
    shore = inland(_STRIP)
    local = phase + y / 420  # Waves meet the beach at a slant, so each runs along it.
    scallops = 4.5 * np.abs(np.sin(y / 11 + 0.9 * noise(_STRIP, 1, 90, 40)))
    behind = 7 + _SWASH * np.sin(2 * np.pi * local) + scallops - shore
    walls = _lace(0.9 * noise(_STRIP, 2, 5, 5) - behind, y + noise(_STRIP, 3, 5, 5))
    edge = step(5, 3.5, behind + 0.9 * noise(_STRIP, 4, 6, 6))
    lace = step(0.4, -0.4, walls - 3.2 * step(30, 0, behind) + 0.5) * step(32, 8, behind)
    roller = ((shore - 0.7 * scallops) / _WAVELENGTH - local) % 1
    rollers = step(0.03, 0, 0.9 - roller - 0.3 * step(1.6, 0, walls)) * step(1, 0.97, roller)
    foam = np.maximum.reduce([edge, 0.85 * lace, 0.75 * rollers * step(-4, -18, shore)])
    opacity = np.maximum(foam, 0.6 * step(-14, 0, shore)) * step(-0.5, 0.5, behind) * step(62, 110, y)
    return _STRIP.frame(picture(np.dstack([toned(_FOAM, foam), 0.92 * opacity])))


def bake(assets: Path) -> None:
    write_sheet(assets, "beach_surf", {"beach/surf": Clip(cycle(surf, 12), seconds=1.8)}, density=1)

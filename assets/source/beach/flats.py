"""What the ebb has left: wet sand that mirrors the sky, shallow pools, and lines of glowing plankton."""

import numpy as np
from scipy import ndimage

from beach.layout import MOON, NESTS, POOLS, SCREEN, Map, coordinates, glow, inland, noise, over, step, toned
from kit.colour import channels
from kit.curves import line

_WET_SAND = ("#1c1844", "#322e64", "#4a508c", "#7088bc", "#b0c4e8", "#f4f8ff")
_SHALLOWS = ("#142858", "#1c5488", "#2888a8", "#70c8d8", "#f4f8ff")
_MIRRORED_SKY = ("#3c88b0", "#4478b4", "#6c7cc0", "#a888c4")
_HIGH_WATER = line("680,40 618,90 590,170 580,260 548,350 484,430 452,520 410,610 404,730", 40)


def _exposure(x: Map, y: Map) -> tuple[Map, Map]:
    """About how far each place lies beyond the high-water mark, and how far inside the nests' sandbar."""
    scallops = 15 * np.abs(np.sin(y / 23 + 0.8 * noise(SCREEN, 10, 200, 70)))
    beyond = x - np.interp(y, _HIGH_WATER[:, 1], _HIGH_WATER[:, 0]) - scallops + 12
    nearness = sum(np.exp(-np.hypot(x - across, 1.1 * (y - down)) / 26) for across, down in NESTS)
    bar = 26 * np.log(nearness) + 60 + 5 * noise(SCREEN, 18, 70, 13)
    return beyond, np.minimum(bar, inland(SCREEN) - 46 + 3 * noise(SCREEN, 19, 50, 16))


def _moon_path(x: Map, y: Map) -> Map:
    spread = (x - MOON[0] + 0.1 * (y - 60) + 7 * noise(SCREEN, 20, 80, 4)) / (34 + 0.07 * y)
    path: Map = np.exp(-spread**2) * step(640, 20, y)
    return path


def _wet_sand(x: Map, y: Map, path: Map) -> Map:
    """Ribs of sand, with a film of water between them."""
    ribs = np.sin(300 * np.log(y + 260) + 1.9 * noise(SCREEN, 21, 24, 26) + x / 15)
    puddled = ribs + 0.3 * noise(SCREEN, 22, 12, 6) + 0.55 * noise(SCREEN, 24, 70, 44)
    film, edge = step(0.35, 0.65, puddled), step(0.4, 0, np.abs(puddled - 0.1))
    sky = 0.06 * step(700, 60, y) + 0.12 * step(56, 8, inland(SCREEN)) + 0.015 * noise(SCREEN, 7, 1.3, 1.1)
    glints = step(1.3, 1.9, noise(SCREEN, 23, 6, 1.7) + 1.9 * path) * step(0.05, 0.4, path)
    ribbed = toned(_WET_SAND, 0.25 + sky + 0.24 * path - 0.04 * edge + 0.16 * glints)
    gloss = step(-0.9, 1.1, noise(SCREEN, 11, 110, 34))
    heavens = toned(_MIRRORED_SKY, (x - 180) / 520 + 0.35 * step(250, 700, y) * step(200, 400, x))
    mirror = over(heavens, toned(_WET_SAND, 0.84 + 0.16 * glints), step(0, 0.8, path))
    stars = step(2.6, 3.1, noise(SCREEN, 38, 2.2, 1.5))
    wet = over(ribbed, mirror, np.maximum(film * (0.14 + 0.48 * gloss + 0.5 * path), 0.07 * gloss).clip(0, 1))
    return over(wet, toned(_WET_SAND, 0.9 + 0.1 * path), np.maximum(0.6 * stars, 0.7 * glints * path))


def _pooled(pixels: Map, path: Map) -> Map:
    x, y = coordinates(SCREEN)
    bent = x + 7 * noise(SCREEN, 25, 30, 8), y + 3.2 * noise(SCREEN, 26, 24, 20)
    depth = np.max([1 - np.hypot(bent[0] - across, 3.1 * (bent[1] - down)) / reach
                    for across, down, reach in POOLS], axis=0)
    water = step(-0.02, 0.03, depth)
    bank = water * (1 - ndimage.shift(water, (4, 1), order=0))
    lip = water * (1 - ndimage.shift(water, (-2, 0), order=0))
    streaks = step(0.9, 1.2, noise(SCREEN, 27, 14, 1.8) + 1.2 * path)
    stars = step(2.3, 2.9, noise(SCREEN, 28, 1.9, 1.7))
    value = 0.5 - 0.22 * step(0, 0.6, depth) + 0.25 * path + 0.16 * streaks + 0.7 * stars
    shelf = step(-0.42, -0.3, depth + 0.04 * noise(SCREEN, 37, 6, 3))
    pixels = over(pixels, toned(_WET_SAND, 0.47 - 0.14 * step(-0.2, 0, depth) + 0.2 * path), 0.8 * shelf)
    pixels = pixels + glow(water, 14)[..., None] * channels("#005060")
    return over(pixels, toned(_SHALLOWS, value - 0.4 * bank + 0.24 * lip), water)


def _plankton(mark: Map, seed: int) -> Map:
    """A thread of light where `mark` is nought, with sparks strewn down the seaward side."""
    strength = 0.35 + 0.65 * step(-1, 0.8, noise(SCREEN, seed, 40, 30))
    thread = step(2.1, 0.3, np.abs(mark + 0.35 * noise(SCREEN, seed + 1, 4, 4)))
    strewn = np.exp(-np.abs(mark + 3) / 13)
    sparks = step(2.7, 3.2, noise(SCREEN, seed + 2, 1.7, 1.5) + 2.6 * strewn) * step(0.05, 0.3, strewn)
    light: Map = np.maximum(thread, sparks) * strength
    return light


def flooded(dry: Map) -> Map:
    x, y = coordinates(SCREEN)
    beyond, bar = _exposure(x, y)
    path = _moon_path(x, y)
    damp = step(17, 14, np.maximum(beyond, bar + 6) + 3 * noise(SCREEN, 29, 30, 12))
    pixels = over(dry, dry * channels("#98a0c8"), 0.6 * damp)
    wetness = step(1, -1, beyond) * (0.6 * step(1, -1, bar) + 0.35 * step(-2, -12, bar))
    pixels = _pooled(over(pixels, _wet_sand(x, y, path), wetness), path)
    swash = inland(SCREEN) - 32 - 9 * np.abs(np.sin(y / 17 + noise(SCREEN, 30, 90, 50)))
    plankton = np.maximum.reduce([_plankton(beyond, 31), _plankton(swash, 34) * step(300, 120, x),
                                  0.45 * _plankton(bar + 2, 42) * step(170, 300, x)])
    pixels = pixels + glow(plankton, 9)[..., None] * channels("#0080c0") * 1.7
    return over(pixels, channels("#88f0ff").astype(float), 0.9 * plankton)

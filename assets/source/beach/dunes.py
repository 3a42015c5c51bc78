"""Dry sand, which turns from moonlit blue through rose to amber on the way to the forest."""

import numpy as np

from beach.layout import SCREEN, Map, coordinates, noise, over, step, toned
from kit.curves import line

_SHADED = ("#20346c", "#283470", "#2c3070", "#34306c", "#442c68", "#542c60", "#582850")
_LIT = ("#84a8d0", "#98a4d4", "#9ca0d4", "#a094c0", "#bc88a4", "#d48c7c", "#cc8864")
_CRESTS = (  # A crest, and how far its lee reaches toward the viewer.
    ("610,104 700,88 790,100 880,84 990,92", 16),
    ("850,140 940,116 1030,128 1110,104 1210,100", 22),
    ("590,196 670,160 770,150 860,176 960,168", 28),
    ("860,250 960,236 1030,200 1110,192 1210,208", 32),
    ("570,320 660,312 750,268 840,262 950,296", 38),
    ("820,386 920,366 1000,320 1090,306 1210,324", 40),
    ("510,452 610,414 700,404 790,432 910,428", 44),
    ("780,540 890,520 980,462 1080,440 1210,452", 50),
    ("440,596 540,574 630,526 730,520 860,566", 52),
    ("760,690 880,664 980,600 1090,572 1210,584", 56),
    ("410,716 520,676 630,640 730,644 830,684", 52),
    ("130,276 180,262 230,240 280,236 320,244", 13),
    ("120,474 170,452 220,400 270,384 320,388", 16),
    ("130,626 190,600 240,570 280,552 320,552", 16),
)


def _ripples(lift: Map) -> Map:
    """Wind ripples from -1 to 1. They ride over the ground's `lift`, and widen toward the viewer."""
    x, y = coordinates(SCREEN)
    bend = 12 * noise(SCREEN, 3, 120, 80) + 2.6 * noise(SCREEN, 4, 26, 15)
    part = (x + 900 * np.log(y + 500) + bend + lift) / 23 % 1
    return step(0.3, 0.7, part) * step(0.8, 0.7, part) - step(0.7, 0.8, part) * step(1, 0.86, part)


def _relief(x: Map, y: Map) -> tuple[Map, Map]:
    """How much the slopes gain or lose of the light, and how high they stand."""
    light, lift = np.zeros_like(x), np.zeros_like(x)
    waver, fringe = 1.1 * noise(SCREEN, 2, 34, 40), noise(SCREEN, 13, 22, 5)
    for spine, reach in _CRESTS:
        crest = line(spine, 40)
        below = y + waver - np.interp(x, *crest.T)
        swell = np.sin(np.pi * ((x - crest[0, 0]) / np.ptp(crest[:, 0])).clip(0, 1)).clip(0)
        across = below / (reach * swell + 0.01)
        behind = step(-0.7, 0.9, below)
        lee = 0.55 * step(0.95, 0.75, across + 0.05 * fringe) + 0.45 * step(1.9, 0, across)
        rise = np.exp(-np.abs(below) / (0.9 * reach))
        rim = np.exp(-np.abs(below) / 2.4)
        light += swell**0.6 * ((1 - behind) * (0.3 * rise + 0.34 * rim) - 0.36 * behind * lee)
        lift += swell * reach * rise * (1 - 1.6 * behind)
    return light, lift


def _sand(light: Map) -> Map:
    """Sand's colour at each place, from full shade at 0 to full light at 1."""
    x, y = coordinates(SCREEN)
    warmth = (x - 0.1 * (y - 360) + 14 * noise(SCREEN, 16, 90, 40)) / 1200
    return over(toned(_SHADED, warmth), toned(_LIT, warmth), light)


def dunes() -> Map:
    x, y = coordinates(SCREEN)
    slopes, lift = _relief(x, y)
    moonlight = np.exp(-((x - 600) / 420) ** 2 - ((y - 220) / 380) ** 2)
    rippled = step(-1, 0.7, noise(SCREEN, 5, 130, 70)) * (0.35 + 0.65 * step(-0.2, 0.05, slopes))
    light = 0.39 + 0.1 * moonlight + slopes + 0.16 * _ripples(lift) * rippled
    light += 0.016 * np.round(1.4 * noise(SCREEN, 6, 46, 13)) + 0.02 * noise(SCREEN, 7, 1.3, 1.1)
    mica = step(2.6, 3.1, noise(SCREEN, 15, 1.7, 1.3)) * step(-0.1, 0.2, slopes)
    return _sand(light + 0.6 * mica)

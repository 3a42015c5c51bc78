"""The light that falls on the finished beach: the forest's lamps, the moon's haze and the night's edges."""

import numpy as np

from beach.layout import GLADES, HEIGHT, MOON, SCREEN, WIDTH, Map, coordinates, noise, over, step
from kit.colour import channels


def _lamplight(x: Map, y: Map) -> Map:
    """It fans out of each glade, and stems part it into rays."""
    away = (1236 - x).clip(0)
    light = 0.05 * np.exp(-away / 200)
    for index, glade in enumerate(GLADES):
        bearing = (y - glade - 8 - 0.1 * away) / (16 + 0.2 * away)
        rays = 0.78 + 0.22 * np.tanh(2 * np.sin(6.5 * bearing + 2.1 * index) + np.sin(11 * bearing - index))
        fan = step(1.2, 0.6, np.abs(bearing) + 0.04 * noise(SCREEN, 40, 12, 5))
        light += 1.1 * fan * rays * np.exp(-away / 115)
    lamplight: Map = light * step(30, 90, y)
    return lamplight


def lit(pixels: Map) -> Map:
    x, y = coordinates(SCREEN)
    edges = step(0.75, 1.5, np.hypot(2 * x / WIDTH - 1, 2.3 * y / HEIGHT - 0.9))
    pixels = over(pixels, pixels * channels("#605c98"), 0.6 * edges)
    haze = 0.1 * np.exp(-np.hypot((x - MOON[0]) / 170, (y - 50) / 110))
    lamplight = _lamplight(x, y)[..., None] * channels("#ffc040") * (0.55 + 0.4 * pixels)
    result: Map = pixels + haze[..., None] * channels("#d0e0ff") + lamplight
    return result

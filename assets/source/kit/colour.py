"""The game's palette, and ways to mix it. A colour is a string such as "#1e1030"."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Ramp = Sequence[str]
"""Colours in order. A material's ramp runs from its deepest shadow to its brightest light."""

INK = "#1e1030"
SHADE = "#3a1460"
RIM = "#a8fff0"
WHITE = "#ffffff"
CREAM = "#fff2d2"
GOLD = "#ffd66a"
FIREFLY = "#ffe060"

LEAF = ("#0c1428", "#122c40", "#1a4c4e", "#337454", "#74a452", "#d4dc7a")
PLUM = ("#100e28", "#221a4a", "#3f2a6e", "#6c3c8c", "#b05a9c", "#f29aa8")
TEAL = ("#0a1228", "#102848", "#15486a", "#1f7486", "#3fa9a0", "#9be6c0")
EARTH = ("#241e3c", "#42344e", "#665058", "#8f7460", "#c0a070")
SKY = ("#2a2466", "#5a4a9c", "#e08aa0")


def blend(start: str, end: str, amount: float) -> str:
    amount = min(1.0, max(0.0, amount))
    channels = zip(bytes.fromhex(start[1:]), bytes.fromhex(end[1:]))
    return "#" + bytes(round(a + (b - a) * amount) for a, b in channels).hex()


def tone(ramp: Ramp, value: float) -> str:
    """The colour at `value`, from 0 to 1, along a ramp."""
    position = min(0.999, max(0.0, value)) * (len(ramp) - 1)
    return blend(ramp[int(position)], ramp[int(position) + 1], position % 1)


def channels(colour: str) -> NDArray[np.float32]:
    """Red, green and blue from 0 to 1, for arithmetic on pixels."""
    return np.array([byte / 255 for byte in bytes.fromhex(colour[1:])], np.float32)

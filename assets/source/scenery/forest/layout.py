"""Where things stand in the forest, so that its layers and its lighting agree."""

from kit.svg import Canvas

WIDTH = 1280
HEIGHT = 720
FIELD = Canvas(0, 0, WIDTH, HEIGHT, density=2.25)

HEDGE_FOOT = 266
"""The front row stands just below the edge of the safe zone."""

GAPS = (58, 238, 372, 552, 700, 872, 1022, 1190)
"""The x of each lit way through the front row. There are many, because the whole hedge is safe."""

LAMPLIGHT = ("#10303e", "#2a6a4c", "#a8b850", "#ffd878", "#fff6c8")
"""Leaves from the dark outside of a burrow to its bright heart."""

BARK = ("#9a6450", "#54394a")

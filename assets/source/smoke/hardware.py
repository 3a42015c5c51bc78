"""Fittings shared by creatures and scenery. Whatever turns repeats when its phase reaches 1."""

import math
from collections.abc import Sequence

import numpy as np

from kit.curves import Knots, Point, loop, moved, oval, ribbon
from smoke.metals import BRASS, HONEY, IRON, Metal, dimmed
from smoke.plate import Plate
from smoke.relief import Relief
from smoke.shapes import cog, disc, evenly, spoke_gaps


def rivets(art: Relief, spine: Knots, count: int, radius: float = 1.3, metal: Metal = BRASS) -> None:
    art.plate([disc(x, y, radius) for x, y in evenly(spine, count)[0]], metal, ink=0.5, shadow=0.6)


def strap(art: Relief, spine: Knots, width: float, studs: int, metal: Metal = BRASS,
          on: Plate | None = None) -> None:
    art.plate(ribbon(spine, (width, width)), metal, 1.5, on=on, rust=0.7)
    heads = [disc(x, y, width * 0.19) for x, y in evenly(spine, studs + 2)[0][1:-1]]
    art.plate(heads, metal, ink=0.5, shadow=0.5, on=on)


def gear(art: Relief, at: Point, radius: float, phase: float, metal: Metal = BRASS, teeth: int = 10,
         spokes: int = 0, rust: float = 0) -> None:
    """With spokes, of which `teeth` must be a multiple, it turns one spoke a cycle. Without, two teeth."""
    turn = phase * (360 / spokes if spokes else 720 / teeth)
    gaps = spoke_gaps(spokes, 0.81 - 2.3 / teeth) if spokes else []
    art.plate(moved(cog(teeth), *at, turn, radius), metal, 0.8 + radius * 0.04, rust=rust,
              holes=[moved(gap, *at, turn, radius) for gap in gaps])
    if not spokes:
        art.plate(disc(*at, radius * 0.52), dimmed(metal, 0.3), 1, ink=0.5, shadow=0)
    art.plate(disc(*at, radius * 0.22), metal, ink=0.6)


def ring(art: Relief, at: Point, radius: float, width: float, metal: Metal = BRASS) -> None:
    art.plate(disc(*at, radius), metal, holes=disc(*at, radius - width))


def porthole(art: Relief, at: Point, radius: float, glass: Metal = HONEY, rim: Metal = BRASS) -> None:
    art.plate(disc(*at, radius * 0.8), glass)
    ring(art, at, radius, radius * 0.3, rim)
    art.glow(*at, radius * 2.3, glass[1], 0.6)


def pipe(art: Relief, spine: Knots, widths: Sequence[float], collars: int, metal: Metal = IRON,
         trim: Metal = BRASS) -> None:
    """The last collar caps the far end."""
    art.plate(ribbon(spine, widths), metal)
    points, across = evenly(spine, collars + 1)
    local = np.interp(np.linspace(0, 1, collars + 1), np.linspace(0, 1, len(widths)), widths)
    for point, normal, width in list(zip(points, across, local))[1:]:
        half = normal * (width * 0.6 + 0.4)
        art.plate(ribbon(np.array([point - half, point + half]), [1.2 + width * 0.22] * 2), trim, ink=0.7)


def propeller(art: Relief, hub: Point, radius: float, phase: float, metal: Metal = BRASS) -> None:
    """Three blades on a level shaft, seen from the side. It turns by one blade a cycle."""
    blade = loop("0,0! -.2,-.55 -.12,-.95 .14,-.98 .24,-.6")
    angles = [math.tau * (phase + index + 0.1) / 3 for index in range(3)]
    for angle in sorted(angles, key=math.sin):
        shape = moved(blade, *hub, 10 * math.sin(angle), (radius, radius * math.cos(angle)))
        art.plate(shape, dimmed(metal, 0.2 - 0.2 * math.sin(angle)), 3)
    art.plate(oval(*hub, radius * 0.26, radius * 0.18), IRON)

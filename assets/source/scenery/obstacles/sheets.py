"""Bakes each obstacle, and the pool of light that it throws on the ground."""

from collections.abc import Callable
from pathlib import Path
from random import Random

from kit.atlas import Clip, write_sheet
from kit.brush import paint
from kit.radiance import soft_spot
from kit.svg import Canvas, Svg
from scenery.obstacles import flora, fungi, toadstools
from scenery.obstacles.parts import mound

_CANVAS = Canvas(-110, -210, 220, 250)
_POOL = Canvas(-126, -52, 252, 120, density=0.5)
_POOL_STRENGTH = 0.5

_OBSTACLES: tuple[tuple[Callable[[Random], Svg], str], ...] = (  # A drawing, and the colour of its light.
    (toadstools.amanita, "#ff5010"),
    (toadstools.bluebells, "#00a8e0"),
    (toadstools.witch_hat, "#d808b8"),
    (fungi.chanterelle, "#f08800"),
    (fungi.morel, "#e86008"),
    (fungi.puffballs, "#f02090"),
    (toadstools.ink_cap, "#5830ff"),
    (flora.lantern_plant, "#ff7000"),
    (flora.fiddlehead, "#98a000"),
    (flora.pitcher_plant, "#f02040"),
    (fungi.coral, "#ff3048"),
    (flora.moonflower, "#3878ff"),
)


def bake(assets: Path) -> None:
    pools = {}
    for index, (draw, light) in enumerate(_OBSTACLES):
        rng = Random(index)
        frame = paint(rng, mound(rng) + draw(rng), _CANVAS, strength=0.8)
        write_sheet(assets, f"obstacle_{index}", {f"obstacle/{index}": Clip([frame])})
        # Hollow, so that it does not wash out the contact shadow.
        pool = soft_spot(_POOL, light, _POOL_STRENGTH, hollow=0.6)
        pools[f"obstacle/{index}/pool"] = Clip([pool], additive=True)
    write_sheet(assets, "obstacle_pools", pools, "full", _POOL.density)

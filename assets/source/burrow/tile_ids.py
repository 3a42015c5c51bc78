"""Which tile is which, in every terrain's tileset. Ids count from 0, so a map adds its `firstgid`."""

from collections.abc import Sequence
from itertools import product
from random import Random

Joins = tuple[bool, ...]
"""Which of a tile's eight neighbours it joins, clockwise from above."""

NEIGHBOURS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))


def _joins(solid: Sequence[bool]) -> Joins:
    """A diagonal neighbour matters only when both of those beside it are solid."""
    return tuple(solid[index] and (index % 2 == 0 or solid[index - 1] and solid[(index + 1) % 8])
                 for index in range(8))


def _open_to(*sides: int) -> Joins:
    return _joins([index not in sides for index in range(8)])


ABOVE, RIGHT, BELOW, LEFT = range(0, 8, 2)
_BLOB = sorted({_joins(solid) for solid in product((False, True), repeat=8)})
_VARIANTS = (4 * [_open_to()] + 3 * [_open_to(ABOVE), _open_to(BELOW), _open_to(ABOVE, BELOW)]
             + 2 * [_open_to(LEFT), _open_to(RIGHT)])

SOLIDS = _BLOB + _VARIANTS
LEDGE_LEFT, LEDGE_MIDDLE, LEDGE_RIGHT, LEDGE_SINGLE, *THORNS = range(len(SOLIDS), len(SOLIDS) + 6)


def terrain_ids(solid: Sequence[Sequence[bool]], seed: int = 0) -> list[list[int | None]]:
    """The tile for each cell of a grid of rows, or None. The grid's edges continue outward."""
    rng = Random(seed)
    height, width = len(solid), len(solid[0])

    def is_solid(x: int, y: int) -> bool:
        return bool(solid[min(max(y, 0), height - 1)][min(max(x, 0), width - 1)])

    ids: list[list[int | None]] = [[None] * width for _ in range(height)]
    for y, x in product(range(height), range(width)):
        if solid[y][x]:
            joins = _joins([is_solid(x + dx, y + dy) for dx, dy in NEIGHBOURS])
            fitting = [index for index, other in enumerate(SOLIDS) if other == joins]
            fresh = [index for index in fitting if index not in (ids[y][x - 1], ids[y - 1][x])]
            ids[y][x] = rng.choice(fresh or fitting)
    return ids

"""Bakes the creatures that are shot at, each fitted to the box that the rules give it."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np

from creatures import bat, ghost, raven, spider, worm
from kit.atlas import Clip, Frame, write_sheet
from kit.curves import Point, Points
from kit.motion import cycle, draw_all

_CLEARANCE = 1.8  # Resampling spreads a faint edge by two or three pixels.
_RAVEN_FRAMES = 8


def _extent(frames: Sequence[Frame]) -> Points:
    """The top left and bottom right of everything drawn, from the anchor."""
    corners = np.vstack([
        np.array(frame.image.getchannel("A").getbbox()).reshape(2, 2) / frame.density - frame.anchor
        for frame in frames
    ])
    return np.array([corners.min(axis=0), corners.max(axis=0)])


def _boxed(frames: Sequence[Frame], box: Point, rest: float = 0, hanging: bool = False) -> list[Frame]:
    """Scales frames alike until they just fit the box, and anchors them at its centre.

    They `rest` against its top at -1 and its bottom at 1. What is `hanging` keeps its thread in the middle.
    """
    low, high = _extent(frames)
    if hanging:
        high[0] = max(high[0], -low[0])
        low[0] = -high[0]
    room = np.subtract(box, 2 * _CLEARANCE)
    zoom = float((room / (high - low)).min())
    slack = room[1] - (high - low)[1] * zoom
    x, y = (low + high) / 2 * zoom - (0, rest * slack / 2)
    return [Frame(frame.image, (frame.anchor[0] * zoom + x, frame.anchor[1] * zoom + y), frame.density / zoom)
            for frame in frames]


def _clips() -> dict[str, list[Frame]]:
    # The ravens are fitted together, so that the bird does not jump when it loses its armour.
    poses = cycle(raven.fly, _RAVEN_FRAMES) + cycle(partial(raven.fly, armoured=True), _RAVEN_FRAMES)
    ravens = _boxed(draw_all(raven.draw, poses), (271, 194))
    return {
        "raven/fly": ravens[:_RAVEN_FRAMES],
        "raven_armoured/fly": ravens[_RAVEN_FRAMES:],
        "bat/fly": _boxed(draw_all(bat.draw, cycle(bat.Pose, 6)), (130, 90)),
        "worm/move": _boxed(draw_all(worm.draw, cycle(worm.move, 8)), (115, 86), rest=1),
        "ghost/move": _boxed(draw_all(ghost.draw, cycle(ghost.move, 8)), (130, 105)),
        "spider/move": _boxed(draw_all(spider.draw, cycle(spider.Pose, 8)), (155, 88), rest=-1, hanging=True),
    }


def bake(assets: Path) -> None:
    for name, frames in _clips().items():
        write_sheet(assets, name.partition("/")[0], {name: Clip(frames, masked=True)})

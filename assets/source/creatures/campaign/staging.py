"""Enemies that face both ways. Each is modelled facing west."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from kit.atlas import Clip, Frame
from kit.motion import draw_all
from kit.rig import ORIGIN, Point, mirror
from kit.sculpt import Model

Pose = TypeVar("Pose")

FACINGS = {"w": 1, "e": -1}


@dataclass(frozen=True)
class Act(Generic[Pose]):
    """A clip that is yet to be drawn."""

    poses: Sequence[Pose]
    seconds: float = 0
    stride: float = 0


def once(pose_at: Callable[[float], Pose], count: int) -> list[Pose]:
    """The poses of a move that plays once, from its start to its very end."""
    return [pose_at(index / (count - 1)) for index in range(count)]


def stage(facing: int, yaw: float, pitch: float, offset: Point = ORIGIN) -> Model:
    """The model is mirrored and not the picture, so that the light stays on the left."""
    model = Model(yaw, pitch, offset)
    model.view = mirror(facing) @ model.view
    return model


def one_way(prefix: str, draw: Callable[[Pose], Frame], acts: Mapping[str, Act[Pose]]) -> dict[str, Clip]:
    return {
        f"{prefix}/{name}": Clip(draw_all(draw, act.poses), act.seconds, act.stride)
        for name, act in acts.items()
    }


def both_ways(
    prefix: str, draw: Callable[[int, Pose], Frame], acts: Mapping[str, Act[Pose]]
) -> dict[str, Clip]:
    return {
        f"{name}/{compass}": clip
        for compass, facing in FACINGS.items()
        for name, clip in one_way(prefix, partial(draw, facing), acts).items()
    }

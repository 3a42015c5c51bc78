"""Curves of time, footsteps, and the drawing of whole clips. A phase runs from 0 to 1 over a cycle."""

import math
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from typing import TypeVar

from scipy.interpolate import PchipInterpolator

from kit.atlas import Frame
from kit.rig import Vector, bone, place, vector

Pose = TypeVar("Pose")


def wave(phase: float, lag: float = 0) -> float:
    return math.sin(math.tau * (phase - lag))


def keyed(time: float, keys: Mapping[float, float]) -> float:
    """A smooth curve through values at given times, which never overshoots them."""
    return float(PchipInterpolator(list(keys), list(keys.values()))(time))


def cycle(pose_at: Callable[[float], Pose], count: int) -> list[Pose]:
    """The poses of a loop, which stops one short of its start."""
    return [pose_at(index / count) for index in range(count)]


def draw_all(draw: Callable[[Pose], Frame], poses: Sequence[Pose]) -> list[Frame]:
    with ProcessPoolExecutor(max_workers=2) as pool:
        return list(pool.map(draw, poses))


def ground_travel(heading: float, yaw: float, pitch: float) -> Vector:
    """The way along a model's ground that moves it by one unit on the screen.

    The heading is 0 down the screen and 90 to the right. The camera foreshortens the ground and the
    game does not, so a unit up or down the screen is a longer walk than a unit across it.
    """
    across, down = math.sin(math.radians(heading)), math.cos(math.radians(heading))
    return place(bone(yaw=-yaw), (across, 0, down / math.sin(math.radians(pitch))))


@dataclass(frozen=True)
class Gait:
    """Steps whose planted feet keep still on the screen."""

    travel: Vector  # The body's advance in one cycle.
    sweep: float  # How far a planted foot passes under the body.
    lift: float

    def foot(self, phase: float) -> Vector:
        """The offset from the foot's place of rest, which it passes, planted, at phase 0."""
        planted = self.sweep / math.hypot(*self.travel)
        since_landing = (phase + planted / 2) % 1
        if since_landing <= planted:
            return self.travel * (planted / 2 - since_landing)
        swing = (since_landing - planted) / (1 - planted)
        ahead = -math.cos(math.pi * swing) - 0.35 * wave(swing)  # It kicks back, then reaches out.
        return self.travel * ahead * planted / 2 + vector(0, self.lift * math.sin(math.pi * swing), 0)

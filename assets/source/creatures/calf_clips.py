"""The calf's movements in Burrow. A `side` is 1 for east and -1 for west."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from creatures import calf
from creatures.bull_head import Face
from creatures.calf import Pose
from creatures.eyes import Gaze
from kit.atlas import Clip, Frame, write_sheet
from kit.curves import spread
from kit.motion import Gait, cycle, keyed, wave
from kit.rig import Point, vector

YAW = 74
STRIDE = 130


def _pairs(front: Point, hind: Point, stagger: float = 4) -> tuple[Point, ...]:
    """The hooves of a pair are set apart, so that both show."""
    return tuple(vector(0, 0, apart) + step for step in (front, hind) for apart in (-stagger, stagger))


def idle(side: int, phase: float) -> Pose:
    breath, follow = wave(phase), wave(phase, 0.15)
    gaze = Gaze("shut" if 0.7 < phase < 0.8 else "open", (0.2 * side, 0))
    return Pose(YAW * side, (0, breath, 0), height=1 + 0.02 * breath, nod=-2 * follow, cheat=32,
                face=Face(gaze, ears=8 * follow, bounce=0.5 * follow), flutter=phase, stream=-8)


def run(side: int, phase: float) -> Pose:
    gait = Gait(vector(0, 0, STRIDE / calf.SCALE), sweep=44, lift=19)
    follow = wave(phase, 0.7)
    return Pose(
        YAW * side, (0, 4 + 5 * wave(phase, 0.55), 0), pitch=11 * wave(phase, 0.86),
        steps=tuple(gait.foot(phase - lag) for lag in (0, 0.12, 0.45, 0.57)), nod=3 - 7 * wave(phase, 0.92),
        face=Face(Gaze(toward=(0.24 * side, 0)), frown=2, ears=18 * follow, bounce=follow),
        flutter=2 * phase, stream=4,
    )


def jump(side: int, time: float) -> Pose:
    return Pose(
        YAW * side, (0, 6 - 2 * time, 0), pitch=-28 + 20 * time, height=1.08 - 0.08 * time,
        nod=14 - 10 * time,
        steps=_pairs((0, 32 - 12 * time, 14 + 4 * time), (0, 1 + 11 * time, -8 - 10 * time)),
        face=Face(Gaze(toward=(0.2 * side, 0.2)), "laugh", ears=-26 + 24 * time, bounce=time - 1),
        flutter=time / 2, stream=-16 + 14 * time,
    )


def fall(side: int, time: float) -> Pose:
    downward = Gaze(toward=(0.18 * side, -0.25 * time))
    return Pose(
        YAW * side, (0, 4, 0), pitch=2 + 15 * time, height=1 + 0.05 * time, nod=-9 * time,
        steps=_pairs((0, 14 - 13 * time, 16 - 5 * time), (0, 15 + 6 * time, -16)),
        face=Face(downward, frown=-5 * time, ears=12 + 30 * time, bounce=time),
        flutter=time / 2, stream=8 + 20 * time,
    )


def butt(side: int, time: float) -> Pose:
    """The blow lands in the second frame, since a longer wind-up would feel like lag."""
    lunge = keyed(time, {0: -0.2, 0.2: 0.85, 0.4: 1, 0.6: 0.85, 0.8: 0.4, 1: 0.08})
    kick = max(lunge, 0)
    return Pose(
        YAW * side, (0, -3 * abs(lunge), 38 * lunge), pitch=9 * lunge, height=1 - 0.08 * abs(lunge),
        steps=_pairs((0, 3 * kick, 30 * kick), (0, 11 * kick, 16 * kick)), cheat=26 - 4 * kick,
        nod=keyed(time, {0: 14, 0.2: 36, 0.4: 34, 0.6: 14, 0.8: -6, 1: 0}),
        face=Face(Gaze(toward=(0.25 * side, 0.15), lid=0.27, slant=24), "grit", frown=8, ears=25 * lunge),
        flutter=time, stream=-6 * lunge,
    )


def hurt(phase: float) -> Pose:
    flail = 7 * wave(phase)
    return Pose(
        38, (0, 8, 0), pitch=-30 + 5 * wave(phase), height=1 + 0.06 * wave(2 * phase, 0.1), nod=22,
        steps=_pairs((0, 36 + flail, 14), (0, 8 - flail / 2, 12), flail), cheat=26 + 22 * wave(phase, 0.2),
        face=Face(Gaze("dizzy", spin=phase), "frown", frown=-8, ears=20 + 3 * flail, bounce=wave(phase)),
        flutter=phase,
    )


def enter(phase: float) -> Pose:
    steps = tuple((0, 12 * max(wave(phase, lag), 0), 0) for lag in (0, 0.5, 0.5, 0))
    return Pose(166 + 5 * wave(phase), (2 * wave(phase), 2 + 2 * wave(2 * phase), 0), steps=steps, cheat=0,
                face=Face(ears=12 * wave(2 * phase, 0.2), bounce=wave(2 * phase)), flutter=phase, stream=-20)


def _looped(pose_at: Callable[[float], Pose], count: int) -> list[Frame]:
    return [calf.draw(pose) for pose in cycle(pose_at, count)]


def _once(pose_at: Callable[[float], Pose], count: int) -> list[Frame]:
    return [calf.draw(pose_at(time)) for time in spread(0, 1, count)]


def bake(assets: Path) -> None:
    clips = {"calf/hurt": Clip(_looped(hurt, 6), 0.4), "calf/enter": Clip(_looped(enter, 6), 0.4)}
    for name, side in ("e", 1), ("w", -1):
        clips[f"calf/idle/{name}"] = Clip(_looped(partial(idle, side), 8), seconds=1.4)
        clips[f"calf/run/{name}"] = Clip(_looped(partial(run, side), 8), stride=STRIDE)
        clips[f"calf/jump/{name}"] = Clip(_once(partial(jump, side), 3))
        clips[f"calf/fall/{name}"] = Clip(_once(partial(fall, side), 3))
        clips[f"calf/butt/{name}"] = Clip(_once(partial(butt, side), 6), seconds=0.3)
    write_sheet(assets, "calf", clips)

"""The hatchlings' movements in the field, and their portraits for the results screen."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from creatures import larva
from creatures.eyes import Gaze
from creatures.larva import LOOKS, Look, Pose
from kit.atlas import Clip, Frame, write_sheet
from kit.motion import cycle, draw_all, keyed, wave

STRIDE = 50
PORTRAIT_SCALE = 1.48


def crawl(look: Look, phase: float) -> Pose:
    """Up the screen and a little aside, looking back over its shoulder."""
    return Pose(
        look, yaw=look.lean * (124 + 4 * wave(phase)), head_yaw=look.lean * 24, ripple=phase, vigour=1,
        tilt=6 * wave(phase, 0.7), sway=wave(phase, 0.4), gaze=Gaze(toward=(0.08 * look.lean, 0.06)),
    )


def scared(look: Look, phase: float) -> Pose:
    return replace(
        crawl(look, phase), head_yaw=look.lean * 12, vigour=1.25, tilt=6 * wave(2 * phase, 0.12), droop=-1,
        sway=0.6 * wave(3 * phase), arms=0.7 + 0.3 * wave(2 * phase), gaze=Gaze(dilation=0.5),
        mouth="wail", gape=1.1 + 0.2 * wave(2 * phase), tears=phase,
    )


def cheer(look: Look, phase: float) -> Pose:
    return Pose(
        look, yaw=look.lean * 30, head_yaw=look.lean * 6, ripple=phase + 0.7, vigour=0.5, rear=7,
        hop=keyed(phase, {0: 0, 0.125: 0, 0.3: 11, 0.55: 17, 0.8: 8, 1: 0}),
        height=keyed(phase, {0: 0.9, 0.125: 0.82, 0.27: 1.13, 0.55: 1, 0.85: 1.08, 1: 0.9}),
        tilt=8 * wave(phase, 0.3), droop=0.4 * wave(phase, 0.05), arms=0.55 + 0.45 * wave(phase, 0.25),
        gaze=Gaze("happy"), mouth="laugh", gape=1.05 + 0.15 * wave(phase, 0.25),
    )


def hatch(look: Look, time: float) -> Pose:
    return replace(
        crawl(look, 0),
        curl=keyed(time, {0: 1, 0.2: 0.6, 0.45: 0, 1: 0}),
        size=keyed(time, {0: 0.85, 0.4: 1, 1: 1}),
        hop=keyed(time, {0: 4, 0.2: 8, 0.55: 16, 0.8: 5, 1: 0}),
        height=keyed(time, {0: 0.9, 0.4: 1.14, 0.6: 1.05, 1: 0.94}),
        droop=keyed(time, {0: 1, 0.3: 0.7, 0.6: -0.8, 1: 0}),
        arms=keyed(time, {0: 0, 0.5: 1, 1: 0.1}),
        gaze=Gaze("squeezed" if time < 0.3 else "open"), mouth="laugh" if 0.3 < time < 0.9 else "smile",
    )


def portrait_cheer(look: Look, phase: float) -> Pose:
    return replace(cheer(look, phase), yaw=-45, head_yaw=-20)


def portrait_glum(look: Look, phase: float) -> Pose:
    breath = wave(phase)
    gaze = Gaze(toward=(0, -0.1), lid=0.24 - 0.06 * breath, slant=-24)
    return Pose(
        look, yaw=-60, head_yaw=-20, rear=5, height=0.97 + 0.03 * breath, tilt=7 + 2 * wave(phase, 0.15),
        droop=0.88 - 0.12 * wave(phase, 0.12), gaze=gaze, mouth="frown",
    )


def _loop(action: Callable[[Look, float], Pose], look: Look, count: int, scale: float) -> list[Frame]:
    return draw_all(partial(larva.draw, scale=scale), cycle(partial(action, look), count))


def bake(assets: Path) -> None:
    portraits = {}
    for number, look in enumerate(LOOKS):
        hatching = draw_all(larva.draw, [hatch(look, index / 5) for index in range(6)])
        write_sheet(assets, f"larva_{number}", {
            f"larva/{number}/crawl": Clip(_loop(crawl, look, 10, larva.SCALE), stride=STRIDE),
            f"larva/{number}/scared": Clip(_loop(scared, look, 8, larva.SCALE), stride=STRIDE),
            f"larva/{number}/cheer": Clip(_loop(cheer, look, 8, larva.SCALE), seconds=0.6),
            f"larva/{number}/hatch": Clip(hatching, seconds=0.3),
        })
        for mood, action, seconds in ("cheer", portrait_cheer, 0.6), ("glum", portrait_glum, 1.4):
            frames = _loop(action, look, 8, PORTRAIT_SCALE)
            portraits[f"portrait/larva_{mood}/{number}"] = Clip(frames, seconds=seconds)
    write_sheet(assets, "larva_portrait", portraits)

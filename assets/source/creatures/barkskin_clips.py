"""How barkskins stomp, eat and reel."""

from pathlib import Path

from creatures import barkskin
from creatures.barkskin import Pose
from creatures.barkskin_looks import LOOKS
from creatures.enemy import HEADING, MEAL_GAZES, MEAL_LICKS, STRIDE, write_family
from creatures.eyes import Gaze
from kit.motion import Gait, ground_travel, keyed, wave

TRAVEL = ground_travel(HEADING, barkskin.YAW, barkskin.PITCH) * STRIDE / barkskin.SCALE
GAIT = Gait(TRAVEL, sweep=48, lift=17)


def move(phase: float) -> Pose:
    """It heaves itself over each root, and drops on the next."""
    heave = keyed(2 * phase % 1, {0: 0.8, 0.17: 1, 0.4: 0.3, 0.6: -1, 0.8: -0.2, 1: 0.8})
    right, left = ((0, 8 + 9 * wave(phase, lag), 6 + 13 * wave(phase, lag)) for lag in (0, 0.5))
    return Pose(
        shift=(-3 * wave(phase, -0.25), 1 + 4 * heave, 0), height=1 + 0.055 * heave, pitch=-2 * heave,
        roll=6 * wave(phase, -0.2), twist=7 * wave(phase), feet=(GAIT.foot(phase), GAIT.foot(phase + 0.5)),
        hands=(right, left), gape=0.27 + 0.1 * heave, sway=2 * phase,
    )


def eat(time: float) -> Pose:
    frame = round(time * 10)
    grab = keyed(frame, {0: 0.3, 1: 1, 2: 0.9, 3: 0.2, 6: 0, 9: 0.1})
    clutch = keyed(frame, {0: 0, 2: 0.2, 3: 1, 5: 0.8, 7: 0.5, 9: 0})
    hand = (6 * grab - 12 * clutch, 42 * grab, 8 * grab + 16 * clutch)
    return Pose(
        shift=TRAVEL * keyed(frame, {0: 0, 1: -0.04, 2: 0.08, 3: 0.11, 6: 0, 9: 0}),
        height=keyed(frame, {0: 1.03, 1: 1.15, 2: 1.1, 3: 0.84, 4: 0.94, 5: 1.12, 6: 0.88, 7: 0.98, 9: 1}),
        girth=keyed(frame, {0: 0, 2: 0, 4: 0.9, 5: 0, 6: 1, 9: 0}),
        pitch=keyed(frame, {0: 0, 1: -9, 2: 5, 3: 7, 5: -7, 6: 0, 9: 3}),
        gape=keyed(frame, {0: 0.5, 1: 1, 2: 1, 3: 0, 4: 0.1, 5: 0, 6: 0, 7: 0.25, 9: 0.25}),
        scowl=keyed(frame, {0: 1, 3: 1, 4: -0.3, 5: 0.6, 7: -0.3, 8: -0.2, 9: 0.8}),
        hands=(hand, hand), lick=MEAL_LICKS.get(frame), gaze=MEAL_GAZES.get(frame, Pose.gaze), sway=2 * time,
    )


def shoved(phase: float) -> Pose:
    """It teeters on one root, with its arms whirling."""
    right, left = ((7, 32 + 17 * wave(phase, lag), 14 * wave(phase, lag + 0.25) - 6) for lag in (0, 0.5))
    return Pose(
        shift=(4, 2, 0), height=1 + 0.04 * wave(2 * phase, 0.1), pitch=-11, roll=-8 + 7 * wave(phase, 0.1),
        feet=((-6, 16 + 7 * wave(phase), 14 + 6 * wave(phase, 0.25)), (0, 0, 0)), hands=(right, left),
        gape=0.55, sway=phase, scowl=-1, gaze=Gaze("dizzy", spin=phase),
    )


def bake(assets: Path) -> None:
    write_family(assets, "barkskin", LOOKS, barkskin.draw, move, eat, shoved)

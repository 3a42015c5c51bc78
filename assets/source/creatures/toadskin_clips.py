"""How toadskins hop, eat and reel."""

from pathlib import Path

from creatures import toadskin
from creatures.enemy import HEADING, MEAL_GAZES, MEAL_LICKS, STRIDE, write_family
from creatures.eyes import Gaze
from creatures.toadskin import Pose
from creatures.toadskin_looks import LOOKS
from kit.motion import ground_travel, keyed, wave
from kit.rig import vector

TRAVEL = ground_travel(HEADING, toadskin.YAW, toadskin.PITCH) * STRIDE / toadskin.SCALE

# The frames of a hop. It begins halfway through a rest, where the toad sits right on its anchor.
FRAMES = 12
TAKE_OFF = 2
LANDING = 10


def move(phase: float) -> Pose:
    frame = phase * FRAMES
    flight = min(max((frame - TAKE_OFF) / (LANDING - TAKE_OFF), 0), 1)
    rise = 38 * 4 * flight * (1 - flight)
    # The anchor never stops, so a sitting toad slips back in its frame and makes that up in the air.
    offset = TRAVEL * (flight - phase)
    trail = keyed(frame, {0: 0, 2: 0, 3: 0.75, 4.5: 1, 7: 0.55, 10: 0.05, 11: 0, 12: 0})
    foot_height = keyed(frame, {0: 0, 2: 0, 3: 16, 5: 36, 7: 48, 9: 38, 10: 16, 11: 0, 12: 0})
    hand_height = keyed(frame, {0: 0, 2: 0, 3: 32, 5: 58, 7: 46, 9: 14, 10: 0, 12: 0})
    reach = keyed(frame, {0: 0, 2: 0, 4: -6, 8: 14, 10: 0, 12: 0})
    foot = vector(0, foot_height, -20 * trail) - TRAVEL * 0.1 * trail
    hand = (0, hand_height, reach)
    return Pose(
        offset=offset, rise=rise + keyed(frame, {0: 0, 9: 0, 10: 4, 11: 0, 12: 0}),
        height=keyed(frame, {0: 0.96, 1: 0.87, 2: 0.9, 3: 1.17, 6: 1, 9: 1.08, 10: 1, 11: 0.8, 12: 0.96}),
        pitch=keyed(frame, {0: 0, 1: 4, 2: -2, 3.5: -12, 6: -2, 9.5: 14, 11: 3, 12: 0}),
        hands=(hand, hand), feet=(foot, foot), point=85 * trail, jiggle=wave(phase, 0.5),
        gape=keyed(frame, {0: 0, 3: 0, 6: 0.28, 9: 0.15, 10.5: 0, 12: 0}),
    )


def eat(time: float) -> Pose:
    frame = round(time * 10)
    return Pose(
        offset=TRAVEL * keyed(frame, {0: 0, 1: -0.03, 2: 0.07, 4: 0.05, 7: 0, 9: 0}),
        height=keyed(frame, {0: 1.02, 1: 1.12, 2: 1.06, 3: 0.85, 4: 0.96, 5: 1.1, 6: 0.88, 7: 0.98, 9: 1}),
        pitch=keyed(frame, {0: -2, 1: -5, 2: 3, 3: 7, 5: -7, 6: 1, 9: 0}),
        gape=keyed(frame, {0: 0.4, 1: 1, 2: 0.9, 3: 0, 9: 0}),
        tongue=keyed(frame, {0: 0, 1: 0.35, 2: 1, 3: 0, 9: 0}),
        cheeks=keyed(frame, {0: 0, 2: 0, 3: 0.9, 4: 1, 5: 0.6, 6: 0, 9: 0}),
        belly=keyed(frame, {0: 0, 4: 0, 5: 0.3, 6: 1, 7: 0.6, 9: 0.1}),
        lick=MEAL_LICKS.get(frame), gaze=MEAL_GAZES.get(frame, Pose.gaze), jiggle=wave(2 * time),
    )


def shoved(phase: float) -> Pose:
    """Rocked back on its rump, with its arms whirling."""
    right, left = ((18, 62 + 17 * wave(phase, lag), 13 * wave(phase, lag + 0.25) - 22) for lag in (0, 0.5))
    kicks = [max(0, wave(phase, lag)) for lag in (0.5, 0)]
    return Pose(
        rise=3, height=1 + 0.05 * wave(2 * phase, 0.1), pitch=-17, roll=9 * wave(phase, 0.1),
        hands=(right, left), feet=((0, 12 * kicks[0], 14), (0, 12 * kicks[1], 14)), point=-25,
        gape=0.4, tongue=0.3 + 0.1 * wave(phase), jiggle=1.5 * wave(phase), gaze=Gaze("dizzy", spin=phase),
    )


def bake(assets: Path) -> None:
    write_family(assets, "toadskin", LOOKS, toadskin.draw, move, eat, shoved)

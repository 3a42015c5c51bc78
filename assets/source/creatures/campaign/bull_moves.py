"""The bull's gallop, charge and bellow, in eight directions."""

from functools import partial
from pathlib import Path

from creatures import bull
from creatures.bull import LEGS, Leg, Pose
from creatures.bull_clips import HEADINGS, ahead, yaw_of
from creatures.bull_head import Face
from creatures.campaign.staging import Act, once, one_way
from creatures.eyes import Gaze
from kit.atlas import Clip, write_sheet
from kit.motion import Gait, cycle, ground_travel, keyed, wave
from kit.rig import Vector, bone, vector

STRIDE = 150


def gallop(heading: float, phase: float) -> Pose:
    """The forelegs land at 0 and the hind at a half. Between, he gathers, and then flies stretched out."""
    gait = Gait(ground_travel(heading, yaw_of(heading), bull.PITCH) * STRIDE / bull.SCALE, sweep=48, lift=15)
    steps = {leg: gait.foot(phase + (0 if leg.front else 0.5) + leg.side * 0.07) for leg in LEGS}
    rock, follow = wave(phase, -0.25), wave(phase, -0.1)
    rise = keyed(phase, {0: 0, 0.25: 9, 0.5: 3, 0.75: 12, 1: 0})
    return Pose(
        yaw_of(heading), shift=(0, rise + 7 * rock, 0), pitch=1 + 11 * rock, height=1 + 0.04 * wave(phase),
        roll=2 * wave(phase), steps=steps, head=bone((0, -2 * follow, 2), pitch=-7 * follow),
        face=Face(Gaze(toward=ahead(heading)), "laugh", frown=2, ears=6 + 18 * follow, bounce=follow),
        flutter=2 * phase, wind=1.1, wag=0.4 * wave(phase), tail_lift=-12 + 20 * follow,
    )


def _glare(heading: float, bounce: float) -> Face:
    return Face(Gaze(toward=(ahead(heading)[0], 0.1), lid=0.26, slant=27), "grit", 9, 24, bounce)


def windup(heading: float, phase: float) -> Pose:
    """Chest down and rump up, he scrapes with the forehoof that the viewer can see."""
    steps: dict[Leg, Vector] = {leg: vector(leg.side * 5, 0, 8 if leg.front else -10) for leg in LEGS}
    near = -1 if 0 <= heading < 180 else 1
    steps[Leg(near, True)] = vector(
        near * 13, keyed(phase, {0: 26, 0.25: 2, 0.5: 2, 0.75: 24}),
        keyed(phase, {0: 26, 0.25: 14, 0.5: -24, 0.75: -18}))
    heave = wave(phase)
    return Pose(
        yaw_of(heading), shift=(0, 2 - heave, -12), pitch=17, roll=near * 4 * wave(phase, -0.25), height=0.95,
        steps=steps, head=bone((0, -3 - heave, 2), pitch=-5, roll=3 * heave), face=_glare(heading, heave),
        flutter=phase, wind=0.6, wag=1.2 * heave, tail_lift=30,
    )


def charge(heading: float, phase: float) -> Pose:
    def step(leg: Leg) -> Vector:
        beat = phase + (0 if leg.front else 0.5) + leg.side * 0.12
        return vector(0, 14 + 11 * wave(beat), (2 if leg.front else -30) - 22 * wave(beat, -0.25))

    jolt = wave(phase)
    return Pose(
        yaw_of(heading), shift=(0, 5 + 2.5 * jolt, 2), pitch=13 + 2 * jolt, height=0.88,
        steps={leg: step(leg) for leg in LEGS}, head=bone((0, -10, 9), pitch=19 - 2 * jolt),
        face=_glare(heading, -1), flutter=phase, wind=1.3, wag=0.3 * jolt, tail_lift=-48,
    )


def bellow(heading: float, time: float) -> Pose:
    """A breath in, and then the roar, which shakes him."""
    roar = keyed(time, {0: -0.35, 0.25: 0.85, 0.5: 1.05, 0.75: 1, 1: 0.45})
    shake = wave(2 * time, 0.25)
    face = Face(Gaze("squeezed" if time < 1 else "open"), "roar" if time else "grit", 4, 34 * roar, shake)
    return Pose(
        yaw_of(heading), shift=(0, -3 * roar, 3 * roar), pitch=-11 * roar, height=1 + 0.05 * roar,
        steps={leg: vector(leg.side * 4, 0, 0) for leg in LEGS},
        head=bone((0, 9 * roar, 6 * roar), pitch=-8 * roar, roll=3 * shake, scale=1 + 0.08 * roar), face=face,
        flutter=2.5 * time, wind=1, wag=shake, tail_lift=30 * roar,
    )


def bake(assets: Path) -> None:
    clips: dict[str, Clip] = {}
    for name, heading in HEADINGS.items():
        clips |= one_way("bull", bull.draw, {
            f"gallop/{name}": Act(cycle(partial(gallop, heading), 8), stride=STRIDE),
            f"windup/{name}": Act(cycle(partial(windup, heading), 4), seconds=0.32),
            f"charge/{name}": Act(cycle(partial(charge, heading), 4), seconds=0.2),
            f"bellow/{name}": Act(once(partial(bellow, heading), 5), seconds=0.5),
        })
    write_sheet(assets, "bull_moves", clips)

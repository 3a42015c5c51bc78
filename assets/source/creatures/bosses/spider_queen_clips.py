"""How the Spider Queen waits, rears, stabs and falls."""

from pathlib import Path

from creatures.bosses.crystal import FIRE, ROSE, SPENT
from creatures.bosses.sheet import write_boss
from creatures.bosses.spider_queen import Pose, Steps, draw
from creatures.eyes import Gaze
from kit.motion import keyed, wave
from kit.rig import ORIGIN

FURY = Gaze(toward=(0, -0.16), lid=0.18, slant=28, dilation=0.75)


def _drumming(phase: float, splay: float) -> Steps:
    return [(splay, 7 * max(0, wave(phase, index / 4)), 0) for index in range(4)]


def idle(phase: float) -> Pose:
    steps = _drumming(phase, 0), _drumming(phase + 0.5, 0)
    return Pose(rise=2 * wave(phase), swell=1 + 0.015 * wave(phase, 0.2), steps=steps,
                gape=0.1 + 0.09 * wave(phase, 0.3))


def tell(phase: float) -> Pose:
    def flank(claw: float) -> Steps:
        return ORIGIN, ORIGIN, (44, 166 - 8 * claw, 0), (38, 196 + 8 * claw, 0)

    return Pose(rise=10 + wave(phase), rear=34, steps=(flank(wave(phase)), flank(wave(phase, 0.25))), gape=1,
                tints=(FIRE, ROSE), growth=1.04 + 0.04 * wave(phase), gaze=FURY)


def attack(phase: float) -> Pose:
    """One foreleg stabs while the other is drawn back."""
    def flank(time: float) -> Steps:
        lift = keyed(time % 1, {0: 0, 0.25: 0.06, 0.5: 1, 0.75: 0.86})
        return ORIGIN, ORIGIN, (6, 14 * (1 - lift), 0), (52 * lift - 8, 190 * lift - 8, 30 - 30 * lift)

    return Pose(rise=-2 + 3 * wave(2 * phase, 0.25), rear=8, roll=5 * wave(phase, -0.25), gape=0.8,
                steps=(flank(phase), flank(phase + 0.5)), tints=(FIRE, ROSE), gaze=FURY)


def hurt(phase: float) -> Pose:
    steps = _drumming(phase, 10), _drumming(phase + 0.5, 10)
    return Pose(rise=-12, roll=6 * wave(phase), steps=steps, gape=0.45, tiara=-16 + 6 * wave(phase, 0.2),
                gaze=Gaze("dizzy", spin=phase))


SPRAWL = ((14, 0, 0), (18, 0, 4), (22, 0, 10), (26, 0, 14))
BEATEN = Pose(rise=-27, rear=-4, roll=-6, swell=0.9, steps=(SPRAWL, SPRAWL), gape=0.3, tints=(SPENT, SPENT),
              growth=0.6, tiara=-38, gaze=Gaze("shut"))


def bake(assets: Path) -> None:
    write_boss(assets, "spider_queen", draw, idle, tell, attack, hurt, BEATEN)

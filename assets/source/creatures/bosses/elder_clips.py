"""How the Elder broods, coils, rushes and falls."""

from pathlib import Path

from creatures.bosses.elder import Pose, draw
from creatures.bosses.sheet import write_boss
from creatures.eyes import Gaze
from kit.motion import wave


def idle(phase: float) -> Pose:
    right, left = ((0, 3 * wave(phase, lag), 0) for lag in (0.2, 0.35))
    return Pose(height=1 + 0.016 * wave(phase), roll=1.2 * wave(phase, 0.25), hands=(right, left), scuttle=2,
                sway=phase, gape=0.25 + 0.08 * wave(phase))


def tell(phase: float) -> Pose:
    hand = (12, 52 + 3 * wave(phase), -6)
    return Pose(rise=6, height=1.04, pitch=-19, roll=1.2 * wave(phase), hands=(hand, hand), coil=1,
                sway=phase, gape=0.5, rage=0.8 + 0.2 * wave(phase, 0.25), scowl=1.4)


def attack(phase: float) -> Pose:
    right, left = ((4, 32 + 18 * wave(phase, lag + 0.12), 24) for lag in (0, 0.5))
    return Pose(rise=9 + 3 * wave(2 * phase, 0.25), height=0.96, pitch=12, roll=4 * wave(phase),
                hands=(right, left), scuttle=22, sway=phase, gape=1, rage=1, scowl=1.2)


def hurt(phase: float) -> Pose:
    hand = (4, -6, -6)
    return Pose(height=0.93, pitch=-4 + 3 * wave(phase, 0.25), roll=6 * wave(phase), hands=(hand, hand),
                sway=phase, gape=0.5, scowl=-0.9, gaze=Gaze("dizzy", spin=phase))


BEATEN = Pose(rise=-6, height=0.8, pitch=4, roll=-10, hands=((6, -8, 4), (4, 0, 4)), gape=0.1, lit=False,
              scowl=-1.1, gaze=Gaze("shut"))


def bake(assets: Path) -> None:
    write_boss(assets, "elder", draw, idle, tell, attack, hurt, BEATEN)

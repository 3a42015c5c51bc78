"""How the Toad King gloats, gapes, inhales and falls."""

from pathlib import Path

from creatures.bosses.sheet import write_boss
from creatures.bosses.toad_king import Pose, draw
from creatures.eyes import Gaze
from kit.motion import wave
from kit.rig import bone

GREEDY = Gaze(toward=(0, -0.3), lid=0.16, slant=24, dilation=0.8)


def idle(phase: float) -> Pose:
    breath, follow = wave(phase), wave(phase, 0.2)
    return Pose(height=1 + 0.022 * breath, belly=0.3 + 0.3 * follow, billow=2 * follow,
                hands=((24, 44 + 2 * breath, -12), (0, 0, 0)), sceptre=12 + 3 * follow,
                crown=bone(roll=2 * follow))


def tell(phase: float) -> Pose:
    shake = wave(phase)
    hand = (38, 62 + 3 * shake, -14)
    return Pose(height=1.02, roll=0.8 * shake, gape=1.04 + 0.04 * wave(phase, 0.25), hands=(hand, hand),
                sceptre=16, crown=bone((0, 3 + 2 * shake, 0), roll=4 * shake), billow=9, gaze=GREEDY)


def attack(phase: float) -> Pose:
    gulp = wave(phase)
    hand = (40, 40, -20)
    return Pose(height=1.04 + 0.015 * gulp, belly=1.2 + 0.3 * gulp, gape=0.85 + 0.05 * gulp, pucker=1,
                suck=phase, hands=(hand, hand), sceptre=18, crown=bone(pitch=10, roll=3 * gulp),
                billow=12 + 5 * wave(phase, 0.25), gaze=Gaze("squeezed"))


def hurt(phase: float) -> Pose:
    return Pose(height=0.94 + 0.015 * wave(phase, 0.25), roll=3.5 * wave(phase), belly=0.6, gape=0.25,
                loll=0.7, hands=((28, 26, -8), (10, 0, 0)), sceptre=24 + 6 * wave(phase, 0.2), scowl=-1,
                crown=bone((6, 5, 0), roll=-14 + 9 * wave(phase, 0.2)), gaze=Gaze("dizzy", spin=phase))


BEATEN = Pose(height=0.72, roll=-2, gape=0.2, loll=1.2, hands=((22, 0, 6), (22, 0, 0)), sceptre=78,
              scowl=-1.3, crown=bone((22, 10, 24), pitch=16, roll=-38), billow=-6, gaze=Gaze("shut"))


def bake(assets: Path) -> None:
    write_boss(assets, "toad_king", draw, idle, tell, attack, hurt, BEATEN)

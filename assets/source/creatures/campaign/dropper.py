"""The spider that drops on eggs. Its anchor is under its feet."""

from pathlib import Path

from creatures import spider
from creatures.campaign.staging import Act, one_way
from creatures.eyes import Gaze
from creatures.spider import Pose
from kit.atlas import Frame, write_sheet
from kit.motion import cycle, wave
from kit.rig import bone
from kit.sculpt import Model
from kit.toon import render

SCALE = 0.74
THREAD_HEIGHT = 60
YAW = -5

# Each knee and toe, from the hindmost.
REACHING = (
    ((48, 40, -8), (70, 20, -6)), ((54, 20, 0), (72, -10, 4)),
    ((47, 2, 8), (57, -28, 12)), ((32, -9, 16), (33, -34, 20)),
)
CLASPING = (
    ((50, 44, -8), (56, 16, -30)), ((64, 20, 0), (58, -16, -16)),
    ((57, -10, 8), (44, -46, 0)), ((38, -24, 16), (18, -54, 10)),
)
LIMP = (
    ((46, 18, -8), (66, -4, -6)), ((48, 4, 0), (68, -22, 4)),
    ((40, -8, 8), (56, -30, 12)), ((28, -14, 16), (38, -33, 22)),
)


def draw(pose: Pose) -> Frame:
    """It swings from the point where the thread joins."""
    model = Model(YAW, spider.PITCH, (0, THREAD_HEIGHT / SCALE + 2, 0))
    swing = 9 if pose.gaze.shape == "dizzy" else 2
    spider.sculpt(model, bone(roll=swing * wave(pose.scrabble)), pose, YAW)
    return render(model, SCALE)


def hang(phase: float) -> Pose:
    return Pose(phase, Gaze(toward=(0, -0.24), lid=0.16, slant=22), REACHING)


def grip(phase: float) -> Pose:
    return Pose(phase, Gaze(toward=(0.25 * wave(phase), 0.05), lid=0.3, slant=16), CLASPING)


def stunned(phase: float) -> Pose:
    return Pose(phase, Gaze("dizzy", spin=phase), LIMP)


def bake(assets: Path) -> None:
    write_sheet(assets, "dropper", one_way("dropper", draw, {
        "hang": Act(cycle(hang, 6), seconds=0.55),
        "grip": Act(cycle(grip, 4), seconds=0.5),
        "stunned": Act(cycle(stunned, 4), seconds=0.6),
    }))

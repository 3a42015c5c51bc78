"""The raven that snatches hatchlings. Its anchor is between its claws."""

from dataclasses import replace
from pathlib import Path

from creatures import raven
from creatures.campaign.staging import Act, both_ways, stage
from creatures.eyes import Gaze
from creatures.raven import Pose
from kit.atlas import Frame, write_sheet
from kit.motion import cycle
from kit.rig import place
from kit.toon import render

SCALE = 0.6


def draw(facing: int, pose: Pose) -> Frame:
    model = stage(facing, raven.YAW, raven.PITCH)
    right, up, _ = place(model.view, raven.sculpt(model, pose, raven.YAW)) * SCALE
    frame = render(model, SCALE)
    return replace(frame, anchor=(frame.anchor[0] + right, frame.anchor[1] - up))


def dive(phase: float) -> Pose:
    """Its wings only tremble."""
    return Pose(0.12 * phase, gape=1, gaze=Gaze(toward=(-0.2, -0.25), lid=0.22, slant=28), stoop=1)


def bake(assets: Path) -> None:
    write_sheet(assets, "swooper", both_ways("swooper", draw, {
        "fly": Act(cycle(raven.fly, 6), seconds=0.5),
        "dive": Act(cycle(dive, 2), seconds=0.14),
    }))

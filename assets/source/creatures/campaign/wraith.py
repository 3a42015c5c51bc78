"""The ghost as it haunts the field, hovering over its anchor."""

from dataclasses import dataclass
from pathlib import Path

from creatures import ghost
from creatures.campaign import captive
from creatures.campaign.staging import Act, both_ways, once, stage
from kit.atlas import Frame, write_sheet
from kit.motion import cycle, wave
from kit.rig import ORIGIN, bone
from kit.sculpt import melt
from kit.toon import render

SCALE = 0.86
YAW = -44
HOVER = (0, 82, 10)  # Its head's place, which leaves the hem 25 world units off the ground.


@dataclass(frozen=True)
class Pose:
    body: ghost.Pose
    size: float = 1
    fed: bool = False


def draw(facing: int, pose: Pose) -> Frame:
    model = stage(facing, YAW, ghost.PITCH, HOVER)
    sheet = ghost.sculpt(model, pose.body, YAW)
    if pose.fed:
        kick = wave(pose.body.ripple)
        belly = sheet.on(sheet.bone @ bone((2 * kick, -40, 8), yaw=16, roll=14 * kick))
        belly.ball(ORIGIN, (28, 23, 24), melt(4))
        captive.paint_glow(belly.on(belly.bone @ bone((0, 0, 20))), 20)
    return render(model, SCALE * pose.size)


def move(phase: float) -> Pose:
    return Pose(ghost.move(phase))


def loom(time: float) -> Pose:
    return Pose(ghost.Pose(time / 2, gape=1 + 1.4 * time, menace=0.25 + 0.75 * time), size=1 + 0.2 * time)


def full(phase: float) -> Pose:
    return Pose(ghost.Pose(phase, gape=-0.5), fed=True)


def bake(assets: Path) -> None:
    write_sheet(assets, "wraith", both_ways("wraith", draw, {
        "move": Act(cycle(move, 6), seconds=0.7),
        "loom": Act(once(loom, 4), seconds=0.6),
        "full": Act(cycle(full, 4), seconds=0.5),
    }))

"""What the bosses share: their size, and the set of clips that each must have."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from creatures.campaign.staging import Act, one_way
from kit.atlas import DENSITY, Frame, write_sheet
from kit.motion import cycle
from kit.sculpt import Model
from kit.toon import render

Pose = TypeVar("Pose")

SCALE = 1.38
SHEET_DENSITY = 1.25
PITCH = 14
SUNK = (0, -23, 0)  # The feet reach below the anchor, to fill the circle.


def stage() -> Model:
    return Model(0, PITCH, SUNK)


def portray(model: Model) -> Frame:
    """Draws only as finely as the sheet needs, since the time goes with the area."""
    share = SHEET_DENSITY / DENSITY
    small = render(model, SCALE * share)
    return Frame(small.image, (small.anchor[0] / share, small.anchor[1] / share), small.density * share)


def write_boss(
    assets: Path, name: str, draw: Callable[[Pose], Frame], idle: Callable[[float], Pose],
    tell: Callable[[float], Pose], attack: Callable[[float], Pose], hurt: Callable[[float], Pose],
    beaten: Pose,
) -> None:
    write_sheet(assets, f"boss_{name}", one_way(f"boss/{name}", draw, {
        "idle": Act(cycle(idle, 6), seconds=1),
        "tell": Act(cycle(tell, 4), seconds=0.4),
        "attack": Act(cycle(attack, 4), seconds=0.36),
        "hurt": Act(cycle(hurt, 4), seconds=0.6),
        "beaten": Act([beaten]),
    }), density=SHEET_DENSITY)

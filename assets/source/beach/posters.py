"""The Great Hatch's and Endless's pictures in the menu."""

import math
from pathlib import Path
from random import Random

from beach.backdrop import backdrop
from beach.hatchlings import LOOKS, hatchling
from creatures import barkskin, barkskin_looks, bull, bull_clips, ghost, larva, raven, toadskin
from creatures import toadskin_clips, toadskin_looks
from effects import particles
from kit.atlas import Clip, Frame, write_sheet
from kit.card import CARD, Placement, card
from kit.radiance import soft_spot
from kit.svg import Canvas, render
from scenery.forest.backdrop import backdrop as forest

_CLOSE_UP = Canvas(-5, -5, 10, 10, density=12)


def _stream(rng: Random) -> list[Placement]:
    """A river of hatchlings that winds from the sea toward the viewer."""
    looks = [hatchling(colours, phase, _CLOSE_UP) for colours in LOOKS for phase in (0.25, 0.75)]
    crowd = []
    for _ in range(620):
        near = rng.random() ** 2.1
        x = 66 + 60 * near - 44 * math.sin(5.2 * near) + rng.gauss(0, 15 + 20 * near)
        crowd.append((rng.choice(looks), (x, 27 + 112 * near), 0.45 + 1.75 * near))
    return sorted(crowd, key=lambda placement: placement[1][1])


def _swarm() -> Frame:
    crowd = _stream(Random(1))
    leader = larva.Pose(larva.LOOKS[0], yaw=50, head_yaw=15, mouth="laugh", arms=1)
    return card(backdrop(), (20, 0, 600), [
        (soft_spot(CARD, "#a890ff", 0.45, hardness=1.4), (150, 70), 1.1),
        *(placement for placement in crowd if placement[1][1] < 100),
        (bull.draw(bull_clips.walk(-40, 0.25)), (190, 104), 0.82),
        *(placement for placement in crowd if placement[1][1] >= 100),
        (larva.draw(leader, 1.3), (40, 130), 0.8),
    ])


def _endless() -> Frame:
    toads, impact = toadskin_looks.LOOKS, Canvas.centred(60, 60)
    return card(forest(), (300, 272, 680), [
        (soft_spot(CARD, "#e02858", 0.7, hardness=1.4), (200, 66), 1),
        (ghost.draw(ghost.move(0.25), scale=0.6), (214, 30), 0.6),
        (raven.draw(raven.Pose(beat=0.92, gape=1), scale=0.5), (150, 26), 0.6),
        (barkskin.draw(barkskin_looks.LOOKS[0], barkskin.Pose()), (205, 104), 0.66),
        (toadskin.draw(toads[0], toadskin_clips.shoved(0.2)), (160, 112), 0.78),
        (bull.draw(bull_clips.push(75, 0.25), 0.8), (76, 118), 0.78),
        (impact.frame(render(particles.bump(0.17), impact)), (129, 80), 0.8),
        (toadskin.draw(toads[1], toadskin.Pose()), (218, 146), 0.75),
    ])


def bake(assets: Path) -> None:
    write_sheet(assets, "card_swarm", {"card/swarm": Clip([_swarm()])}, "full")
    write_sheet(assets, "card_endless", {"card/endless": Clip([_endless()])}, "full")

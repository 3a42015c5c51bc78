"""The owlbear's movements in the Glade."""

from functools import partial
from pathlib import Path

from creatures import owlbear
from creatures.eyes import Gaze
from creatures.owlbear import Limbs, Pose
from creatures.owlbear_head import Face
from kit.atlas import Clip, write_sheet
from kit.motion import Gait, cycle, draw_all, ground_travel, keyed, wave
from kit.rig import SIDES, vector

HEADINGS = {"s": 0, "e": 90, "n": 180, "w": -90}
STRIDES = {"s": 90, "e": 150, "n": 90, "w": 150}

_DENSITY = 1.125  # It is drawn smaller than this until it has grown.
_SWEEP = 68
_FORESHORTENED_SWEEP = 84  # Up and down the screen, a stride covers more of the model's ground.


def _yaw(heading: float) -> float:
    """Seen from the side, it turns a little toward the viewer to show its bib."""
    return heading - 16 * wave(heading / 360)


def _ahead(heading: float) -> tuple[float, float]:
    return 0.2 * wave(heading / 360), 0


def idle(heading: float, phase: float) -> Pose:
    breath, follow = wave(phase), wave(phase, 0.12)
    arm = Limbs(spread=2.5 * follow)
    return Pose(
        _yaw(heading), height=1 + 0.015 * breath, limbs=(arm, arm), nod=-1.5 * follow,
        tilt=keyed(phase, {0: 0, 0.12: 1, 0.38: 9, 0.55: 9, 0.87: 0, 1: 0}),
        face=Face(Gaze("shut" if 0.7 < phase < 0.8 else "open", _ahead(heading)), bounce=0.5 * follow),
    )


def walk(heading: float, stride: float, phase: float) -> Pose:
    """The body rocks over whichever foot is planted."""
    travel = ground_travel(heading, _yaw(heading), owlbear.PITCH) * stride / owlbear.SCALE
    gait = Gait(travel, _SWEEP if heading % 180 else _FORESHORTENED_SWEEP, lift=15)
    bounce, follow, rock = wave(2 * phase, -0.2), wave(2 * phase, -0.02), wave(phase, -0.22)
    right, left = (
        Limbs(gait.foot(phase + (side + 1) / 4), -side * 26 * wave(phase, 0.04), 9 + 6 * follow)
        for side in SIDES)
    return Pose(
        _yaw(heading), shift=(-4 * rock, 3 + 3.5 * bounce, 0), roll=6 * rock, twist=6 * wave(phase),
        height=1 + 0.025 * bounce, limbs=(right, left), nod=-2.5 * follow, tilt=-4 * wave(phase, -0.1),
        face=Face(Gaze(toward=_ahead(heading)), gape=0.6, bounce=wave(2 * phase, 0.15)),
    )


def munch(phase: float) -> Pose:
    """One bite, then two chews with its paws on its belly."""
    chew = wave(2.5 * phase, 0.3)
    full = keyed(phase, {0: 0, 0.1: 0, 0.25: 1, 0.75: 0.9, 1: 0.1})
    paws = keyed(phase, {0: 0.4, 0.2: 1, 0.75: 0.9, 1: 0.1})
    arm = Limbs(reach=(44 + 5 * chew) * paws, spread=-27 * paws)
    cheeks = (full * (0.85 + 0.2 * chew), full * (0.85 - 0.2 * chew))
    gape = keyed(phase, {0: 0.8, 0.1: 1, 0.2: 0, 0.8: 0.1, 1: 0.5})
    return Pose(height=1 - 0.03 * chew, limbs=(arm, arm), nod=3 * chew, tilt=5 * wave(phase) * full,
                face=Face(Gaze("happy" if phase > 0.15 else "open"), gape, cheeks, chew))


def cheer(phase: float) -> Pose:
    """A crouch, and a hop with its arms flung up."""
    hop = keyed(phase, {0: 0, 0.125: 0, 0.45: 26, 0.75: 0, 1: 0})
    height = keyed(phase, {0: 0.95, 0.125: 0.88, 0.3: 1.07, 0.6: 1.02, 0.75: 0.9, 1: 1})
    spread = keyed(phase, {0: 10, 0.125: 30, 0.35: 108, 0.6: 100, 0.8: 45, 1: 5})
    limbs = Limbs(vector(0, hop * 1.1, 0), spread=spread)
    return Pose(shift=(0, hop + 30 * (height - 1), 0), height=height, limbs=(limbs, limbs), nod=-hop / 5,
                face=Face(Gaze("happy"), gape=1, bounce=wave(phase, 0.4)))


def bake(assets: Path) -> None:
    draw = partial(draw_all, owlbear.draw)
    clips = {
        "owlbear/munch": Clip(draw(cycle(munch, 10)), seconds=0.6),
        "owlbear/cheer": Clip(draw(cycle(cheer, 8)), seconds=0.7),
    }
    for name, heading in HEADINGS.items():
        stride = STRIDES[name]
        clips[f"owlbear/idle/{name}"] = Clip(draw(cycle(partial(idle, heading), 8)), seconds=2)
        clips[f"owlbear/walk/{name}"] = Clip(draw(cycle(partial(walk, heading, stride), 12)), stride=stride)
    write_sheet(assets, "owlbear", clips, density=_DENSITY)

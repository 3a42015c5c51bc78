"""Signs that a swallowed hatchling is still alive, and worth a charge."""

from creatures import larva
from creatures.eyes import GLINT, LASH, Gaze
from kit.motion import wave
from kit.rig import ORIGIN, SIDES, Bone, bone
from kit.sculpt import Model, Part, paint, unlit

LOOK = larva.LOOKS[0]


def _pleading(phase: float) -> larva.Pose:
    return larva.Pose(LOOK, droop=-0.3, sway=1.5 * wave(phase), gaze=Gaze(lid=0.12, slant=-22), mouth="wail",
                      gape=0.85 + 0.2 * wave(phase))


def add_head(model: Model, at: Bone, phase: float) -> None:
    """It shakes its head and wails."""
    larva.add_head(model, at @ bone(roll=12 * wave(phase)), _pleading(phase))


def add_feelers(model: Model, lips: Bone, phase: float) -> None:
    """They stick out of a shut mouth, along the bone's y."""
    for side in SIDES:
        larva.add_feeler(model, lips @ bone((0, -16, 0)), side, _pleading(phase + side / 8))


def paint_glow(belly: Part, depth: float) -> None:
    """Its face shines through a belly, whose surface lies within `depth` of the bone along z."""
    belly.ball(ORIGIN, (22, 19, depth), paint(LOOK.body, 4, glow=0.8))
    belly.ball(ORIGIN, (18.5, 15, depth), unlit("#4c8838", 0.5))
    belly.ball(ORIGIN, (17, 13.5, depth), unlit(LOOK.head))
    for side in SIDES:
        belly.ball((side * 7.5, 2, 0), (6.8, 7.8, depth), unlit(LASH))
        belly.ball((side * 7.5, 2, 0), (5.7, 6.7, depth), unlit(GLINT))
        belly.ball((side * 6.3, 2.6, 0), (3, 3.8, depth), unlit(LASH))
    belly.ball((0, -8.5, 0), (4, 2.6, depth), larva.MOUTH)

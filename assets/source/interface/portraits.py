"""The game's creatures, posed for badges. Each is centred on its anchor."""

from creatures import barkskin, barkskin_looks, larva, toadskin, toadskin_looks
from creatures.bull_head import Face, add_head
from creatures.eyes import Gaze
from interface.emblems import shell_cup
from interface.layers import at, stack
from interface.relief import inked
from kit.atlas import Frame
from kit.rig import bone
from kit.sculpt import Model
from kit.toon import render

# Faces are drawn large and reduced, since the ink of a small sprite would clog them.
LARGE = 1.2

_HATCHLING_HEIGHT = 80
_ENEMY_FACE_WIDTH = 98


def hatchling(height: float) -> Frame:
    """Sitting in half of its shell."""
    scale = height / _HATCHLING_HEIGHT
    body = larva.draw(larva.Pose(larva.LOOKS[0], mouth="laugh"), LARGE)
    body = inked(at(body, y=21 * scale, scale=1.1 * scale / LARGE), 0.7)
    return stack(body, at(shell_cup(58 * scale), y=11 * scale))


def bull_face(scale: float) -> Frame:
    model = Model(0, 6)
    add_head(model, bone(), Face())
    return render(model, scale)


def close_up(enemy: Frame, face_x: float, face_y: float, width: float) -> Frame:
    scale = width / _ENEMY_FACE_WIDTH
    return at(enemy, -face_x * scale, -face_y * scale, scale=scale / LARGE)


def toadskin_face(width: float) -> Frame:
    pose = toadskin.Pose(gaze=Gaze(toward=(0.1, -0.16), lid=0.3, slant=24))
    return close_up(toadskin.draw(toadskin_looks.LOOKS[0], pose, LARGE), -15, -66, width)


def barkskin_face(width: float) -> Frame:
    return close_up(barkskin.draw(barkskin_looks.LOOKS[0], barkskin.Pose(twist=22), LARGE), -3, -54, width)

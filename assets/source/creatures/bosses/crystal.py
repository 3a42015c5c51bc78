"""Cut crystals, whose facets are planes carved from a rod."""

from kit.rig import ORIGIN, Bone, bone
from kit.sculpt import Material, Model, carve, paint

Tint = tuple[str, str]
"""The colours of the root and of the tip."""

ICE = ("#4078f0", "#90f8f8")
ROSE = ("#c040d0", "#ffb0e8")
FIRE = ("#f02870", "#ffd0a0")
SPENT = ("#504880", "#9898c0")


def add_crystal(model: Model, root: Bone, length: float, radius: float, tint: Tint) -> None:
    """It grows along the bone's y, and has six sides and a point."""
    gem = model.part(Material(tint[1], gloss=1, glow=0.42, ink=0.8, brush=0.25), root)
    gem.cone(ORIGIN, (0, length - radius, 0), (radius * 0.9, radius * 1.25))
    shoulder = length - radius * 1.7
    for degrees in range(15, 375, 60):
        side = root @ bone(yaw=degrees) @ bone((0, shoulder, radius))
        gem.on(side @ bone(pitch=2.5)).box((0, -shoulder / 2, radius), (radius, length / 2 + radius, radius),
                                           carve(0.15))
        gem.on(side @ bone(pitch=-31)).box((0, radius, radius), (radius, radius * 2, radius), carve(0.15))
    gem.ball(ORIGIN, (radius * 3, length * 0.45, radius * 3), paint(tint[0], length * 0.25))
    glint = gem.on(root @ bone(yaw=-15) @ bone((0, 0, radius * 1.12)))
    glint.cone((0, length * 0.4, 0), (0, shoulder, 0), (0.3, 1.3), paint("#ffffff", glow=1))

"""The boulder and the log, which the bull pushes about."""

from random import Random

import numpy as np

from interface.shapes import arc, pen
from kit.brush import Finish, form
from kit.colour import INK
from kit.curves import moved, polar, spread
from kit.rig import bone
from kit.svg import Svg, blurred, fill, halo, place, stroke
from regions.palettes import MOSS, OAK
from regions.parts.marks import contact
from regions.parts.scatter import cushion
from regions.parts.stone import cut, faceted, weathering
from regions.parts.wood import bark, knothole, sawn_end

_SANDSTONE = ("#382444", "#70505c", "#a88470", "#d8b890", "#fcecc4")  # Warm, unlike the rocks that stay put.
_LOG_REACH = 100
_LOG_RADIUS = 24


def boulder(phase: float) -> Svg:
    """It rolls to the right. Its facets and its spiral turn, and its light does not."""
    rng = Random(3)
    spiral = np.array([polar(2 + angle / 36, angle) for angle in range(0, 780, 15)])
    groove = moved(spiral, turn=360 * phase)
    marks = (place(weathering(rng, -42, -42, 84, 84, _SANDSTONE), turn=360 * phase)
             + pen(groove + (0.9, 1.3), 4, _SANDSTONE[4], 0.7) + pen(groove, 3.6, _SANDSTONE[1], 0.9))
    body, _ = faceted(rng, cut(rng, 46, 0.08), bone(roll=-360 * phase, scale=41), _SANDSTONE, 0.56, marks)
    return contact(42, 21, 12) + place(body, y=-16)


def log(angle: float) -> Svg:
    """Its axis runs through the origin. The end that is nearer the viewer shows its rings."""
    rng = Random(5)
    along, down = polar(1, angle)
    bulge = 11 + 9 * down
    reach = _LOG_REACH - bulge
    upper, lower = (np.array([(x, side * _LOG_RADIUS + rng.uniform(-1, 1))
                              for x in spread(-reach, reach, 19)])
                    for side in (-1, 1))
    outline = moved(np.vstack([upper, moved(arc(bulge, _LOG_RADIUS, -80, 80, 9), reach), lower[::-1],
                               moved(arc(bulge, _LOG_RADIUS, 100, 260, 9), -reach)]), turn=angle)
    skin = bark(rng, upper * (1.15, 1), lower * (1.15, 1), OAK) + knothole(rng, 20, 3, 5, OAK)
    skin += "".join(cushion(rng, rng.gauss(-36, 14), rng.gauss(-6, 5), MOSS, rng.uniform(0.55, 0.8), 0.8)
                    for _ in range(30))
    sunward = 0.8 * along - 0.6 * down  # How squarely its upper flank faces the light.
    skin += blurred(stroke([(-_LOG_REACH, -13 * sunward), (_LOG_REACH, -13 * sunward)], 11,
                           "#ffe0a0", 0.4), 2)
    for side in (-1, 1):
        skin += halo(0, side * 28, 400, INK, 0.4 + 0.3 * side * sunward, 0.045)
    body = form(rng, outline, (OAK[0], OAK[0], OAK[1]), Finish(1.8, 4, rim=0.4), place(skin, turn=angle))
    end = place(place(sawn_end(rng, bulge, _LOG_RADIUS - 0.5, OAK), reach), turn=angle)
    return blurred(fill(moved(outline, 3, 9), INK, 0.55), 4) + body + end

"""Bakes the map of the campaign: one island, with the three regions' own scenery on it in miniature."""

import math
from collections.abc import Sequence
from pathlib import Path
from random import Random

import numpy as np

from interface.shapes import pen, slab
from kit.atlas import Clip, write_sheet
from kit.brush import Finish, form, paint
from kit.colour import CREAM, GOLD, INK, LEAF, PLUM, TEAL, Ramp, blend, tone
from kit.curves import Point, blob, line, loop, moved, normals, ribbon, star
from kit.plants import clump, tuft
from kit.svg import Canvas, Svg, blurred, fill, gradient, halo, place, stroke, trace
from regions.forest import pieces as forest
from regions.hollow import pieces as hollow
from regions.marsh import pieces as marsh
from regions.marsh.floor import wisp
from regions.palettes import FROST, GRANITE, HOLLOW, ICE, LAGOON, ROSE, SEDGE, SNOW, VIOLET
from regions.parts.crystal import cluster, drift
from regions.parts.growth import lily_pad, reeds
from regions.parts.marks import contact, outlined
from regions.parts.stone import rock
from regions.parts.water import pool
from regions.region import Drawing
from scenery.obstacles import toadstools

_SCREEN = Canvas(0, 0, 1280, 720, density=1.5)
_STOPS = ((50, 560), (170, 520), (290, 560), (320, 440), (190, 390), (70, 330), (170, 235), (320, 210))
_DESCENT = ((384, 250), (392, 360), (398, 490))  # From one region's last stop to the next one's first.
_TRAIL = line([(50 + 400 * region + x, y) for region in range(3) for x, y in _STOPS + _DESCENT][:-3], 12)
_OUTLINE = loop("36,330 52,226 104,166 190,140 290,146 370,150 440,186 500,160 590,140 690,152 780,150 "
                "842,184 900,150 1020,134 1130,140 1226,160 1250,230 1252,330 1218,430 1240,510 "
                "1196,588 1080,592 1010,574 930,598 842,566 750,598 620,578 510,598 430,566 340,598 "
                "220,580 90,598 38,540 54,430", 12)
_STEPS = np.arange(len(_OUTLINE))
_COAST = _OUTLINE + normals(_OUTLINE) * (3.5 * np.sin(_STEPS * 0.83) + 3 * np.sin(_STEPS * 0.37))[:, None]
_BORDERS = (440, 842)
_SEA = ("#120e30", "#1c2050", "#20305c", "#1a1e4c", "#100c2c")
_INKED_WAVE = "#5878b0"

_SIGHTS: Sequence[tuple[Drawing, float, float, float]] = (  # A drawing, where it stands, and its scale.
    (forest.REGION.haven, 110, 484, 0.46), (forest.REGION.landmarks[0], 318, 338, 0.36),
    (forest.REGION.landmarks[1], 118, 222, 0.3), (toadstools.amanita, 264, 492, 0.33),
    (toadstools.bluebells, 216, 334, 0.3), (toadstools.witch_hat, 286, 184, 0.3),
    (marsh.REGION.landmarks[0], 550, 466, 0.38), (marsh.REGION.landmarks[1], 522, 236, 0.38),
    (marsh.REGION.haven, 748, 350, 0.42), (marsh.REGION.landmarks[3], 676, 476, 0.24),
    (marsh.REGION.obstacles[4], 630, 330, 0.3), (marsh.REGION.obstacles[2], 690, 190, 0.3),
    (hollow.REGION.landmarks[0], 930, 236, 0.4), (hollow.REGION.landmarks[1], 1170, 366, 0.4),
    (hollow.REGION.landmarks[2], 946, 470, 0.36), (hollow.REGION.haven, 1214, 216, 0.26),
    (hollow.REGION.obstacles[1], 1040, 332, 0.3), (hollow.REGION.obstacles[5], 1080, 490, 0.3),
)


def _region_at(rng: Random, x: float, y: float) -> int:
    """The borders waver and mingle."""
    return sum(x + 14 * math.sin(y / 37) + rng.gauss(0, 14) > border for border in _BORDERS)


def _sea(rng: Random) -> Svg:
    body = gradient(loop("-9,-9! 1289,-9! 1289,729! -9,729!"), _SEA)
    for _ in range(150):
        crest = moved(line("-14,0! -7,2 0,-2! 7,2 14,0!", 1), rng.uniform(0, 1280), rng.uniform(0, 720))
        body += stroke(crest, 1.6, _INKED_WAVE, 0.22)
    shore = moved(_COAST, y=12)
    body += blurred(trace(shore, 56, "#2c6088", 0.6), 12)
    body += (trace(shore, 34, _INKED_WAVE, 0.25) + trace(shore, 31, "#20406c", 0.8)
             + trace(shore, 12, ICE[3], 0.5))
    body += "".join(fill(moved(star(4, 11, 3), x, y), GOLD, 0.7) for x in (22, 1258) for y in (22, 698))
    return body + trace(moved(slab(1262, 702, 14), 640, 360), 2, GOLD, 0.45)


def _land(rng: Random) -> Svg:
    ramps: Sequence[tuple[Ramp, float]] = ((LEAF, 0.58), (SEDGE, 0.56), (FROST, 0.66))
    turf = gradient(_COAST, [tone(*ramps[index // 4]) for index in range(12)], (1, 0))
    for count, size in ((1500, 34), (3600, 11)):
        for _ in range(count):
            x, y = rng.uniform(20, 1260), rng.uniform(140, 606)
            ramp, value = ramps[_region_at(rng, x, y)]
            light = 0.05 * math.sin(x / 61 + y / 43) + rng.uniform(-0.03, 0.03)
            turf += fill(blob(rng, x, y, size, size * 0.36, 0.3), tone(ramp, value + light), 0.75)
    turf += "".join(place(pool(rng, radii, value=0.54), x, y) for x, y, radii in (
        (690, 300, (110, 36)), (620, 566, (70, 20)), (590, 192, (70, 20)), (800, 510, (34, 22))))
    turf += blurred(trace(_COAST, 36, INK, 0.3), 10)
    cliff = fill(moved(_COAST, y=12), GRANITE[0]) + "".join(
        rock(rng, x, y + rng.uniform(10, 15), rng.uniform(11, 17), 24, GRANITE, 0.4)
        for x, y in _COAST[::2][_COAST[::2, 1].argsort()] if y > 440)
    return cliff + form(rng, _COAST, LEAF[2:4], Finish(1.2), turf + trace(_COAST, 4, CREAM, 0.3))


def _trail(rng: Random) -> Svg:
    body = blurred(pen(_TRAIL + (0, 2), 25, INK, 0.45), 2)
    for width, colour in ((20, "#947054"), (12, "#c8a874")):
        body += fill(ribbon(_TRAIL, [width * rng.uniform(0.72, 1.22) for _ in _TRAIL], 2), colour)
    return body + "".join(fill(blob(rng, x + rng.uniform(-5, 5), y + rng.uniform(-5, 5), 3, 1.8),
                               rng.choice((CREAM, "#8f7460")), 0.55) for x, y in _TRAIL)


def _growth(rng: Random, region: int) -> Svg:
    """One piece of the wilderness between the sights, no more than 40 tall."""
    kind = rng.random()
    if region == 0:
        if kind < 0.16:
            return place(rng.choice((toadstools.amanita, toadstools.bluebells, toadstools.witch_hat))(rng),
                         scale=0.19)
        crown = outlined(clump(rng, 0, -22, 34, rng.choice((LEAF, LEAF, TEAL, PLUM)),
                               rng.uniform(0.6, 0.74), 14))
        return contact(19, 7, 0) + place(crown, scale=rng.uniform(0.45, 0.62))
    if region == 1:
        if kind < 0.28:
            return place(marsh.REGION.obstacles[rng.choice((0, 0, 0, 3, 6))](rng), scale=0.22)
        return (lily_pad(rng, -14, 2, 7, 0.7)
                + place(reeds(rng, 0, 0, 16, 56, 0.72, 3, rng.choice((SEDGE, LAGOON))), scale=0.5))
    if kind < 0.36:
        return place(hollow.REGION.obstacles[4](rng), scale=rng.uniform(0.18, 0.25))
    if kind < 0.64:
        return rock(rng, 0, 0, 20, rng.uniform(20, 38), HOLLOW.rock, 0.55, SNOW)
    return cluster(rng, 0, 0, rng.uniform(24, 36), rng.choice((ICE, ROSE, VIOLET))) + drift(rng, 0, 4, 15, 5)


def _is_free(x: float, y: float, taken: Sequence[Point]) -> bool:
    """On land, and hiding neither the trail nor a sight."""
    below = _COAST[:, 1] > y
    crossings = int(((below != np.roll(below, 1)) & (_COAST[:, 0] < x)).sum())
    return (np.hypot(*(_COAST - (x, y)).T).min() > 10 and crossings % 2 == 1
            and np.hypot(*(_TRAIL - (x, y - 14)).T).min() > 33
            and all(math.dist((x, y), other) > 22 for other in taken)
            and not any(abs(x - sx) < 150 * scale and -110 * scale < y - sy < 34
                        for _, sx, sy, scale in _SIGHTS))


def _scenery(rng: Random) -> Svg:
    taken: list[Point] = []
    for _ in range(1500):
        x, y = rng.uniform(40, 1240), rng.uniform(156, 584)
        if _is_free(x, y, taken):
            taken.append((x, y))
    things = [(y, place(_growth(rng, _region_at(rng, x, y)), x, y)) for x, y in taken]
    things += [(y, place(contact(60, 20) + draw(rng), x, y, scale=scale)) for draw, x, y, scale in _SIGHTS]
    return "".join(body for _, body in sorted(things))


def bake(assets: Path) -> None:
    rng = Random(1)
    seats = [(rng.uniform(60, 820), rng.uniform(180, 580)) for _ in range(420)]
    grass = "".join(tuft(rng, x, y, 7, 0.68, LEAF if x < _BORDERS[0] else SEDGE, 4) for x, y in seats)
    airs = "".join(halo(x, 380, 300, colour, 0.14)
                   for x, colour in ((230, GOLD), (640, LAGOON[5]), (1050, blend(ROSE[3], ICE[3], 0.5))))
    body = _sea(rng) + _land(rng) + grass + airs + _trail(rng) + _scenery(rng)
    body += "".join(place(wisp(rng), x, y, scale=0.5)
                    for x, y in ((580, 286), (730, 404), (560, 500), (720, 186)))
    write_sheet(assets, "chart", {"chart/backdrop": Clip([paint(rng, body, _SCREEN, 0.6)])}, "jpeg")

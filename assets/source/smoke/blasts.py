"""The two explosions: a core that bursts, rolls outward as a ring of puffs, cools and breaks up."""

from functools import partial
from pathlib import Path
from random import Random

import numpy as np

from kit.atlas import Frame, write_sheet
from kit.curves import Point, moved, ribbon, star
from kit.motion import keyed
from smoke.billows import Billows, Puff, cauliflower
from smoke.field import once
from smoke.pixels import KEY_LIGHT, Pixels, coat, graded, mix, smoothstep
from smoke.relief import Relief
from smoke.shapes import toward

_SIDE = 220
_MARGIN = 15
_CENTRE: Point = (_SIDE / 2, _SIDE / 2)
_FLAME = ("#481038", "#a01c30", "#e84420", "#ff8c20", "#ffcc40", "#fff4a8", "#ffffff")
_SOOT = ("#1e1030", "#34244c", "#54405c", "#806070", "#a88890")
_STEAM = ("#34285c", "#605490", "#9c94c0", "#dcd4e8", "#fffaf0")

# Each ring's count, distance, size, height and haste. The hastier are hotter, and leave a hollow when spent.
_RINGS = ((11, 76, 23, -8, 0), (6, 44, 31, 8, 0.2), (1, 0, 38, 20, 0.36))


def _puffs(rng: Random, age: float, heat: float) -> list[Puff]:
    reach = keyed(age, {0: 0.26, 0.15: 0.58, 0.3: 0.8, 0.6: 0.97, 1: 1.14})
    swell = {0: 0.42, 0.15: 0.76, 0.35: 1, 0.6: 1, 0.85: 0.72, 1: 0.42, 1.3: 0}
    heap = []
    for count, distance, size, height, haste in _RINGS:
        for index in range(count):
            angle = (index + rng.uniform(-0.3, 0.3)) * 360 / count
            x, y = toward(_CENTRE, distance * reach * rng.uniform(0.84, 1.1), angle)
            radius = size * rng.uniform(0.68, 1.25) * keyed(age * (1 + haste), swell)
            warmth = heat + 1.5 * haste + rng.uniform(-0.1, 0.1)
            puff = Puff(x + _MARGIN, y + _MARGIN - 8 * age, height * reach, radius, warmth)
            heap += cauliflower(rng, puff, 6, roll=(70 if x > _CENTRE[0] else -70) * age)
    return heap


def _banded(value: Pixels) -> Pixels:
    """Flattens a gradient into the tones of a cartoon, leaving a little of its roundness."""
    return np.asarray(0.3 * value + 0.7 * (np.floor(value) + smoothstep(0.4, 0.6, value % 1)))


def _shade(cloud: Billows, smoke: tuple[str, ...]) -> Pixels:
    light, hollows = cloud.normals @ KEY_LIGHT, cloud.hollows(6)
    cold = graded(smoke, _banded(1.7 + 2.1 * light - 1.3 * hollows))
    # Smoke skins over the crown of a puff first, while its underside and its creases still burn.
    alight = smoothstep(0.2, 0.3, cloud.heat - 0.3 * light + 0.3 * hollows)
    flame = graded(_FLAME, _banded(0.7 + 2.3 * cloud.heat + 1.9 * light * cloud.heat.clip(0, 1) - hollows))
    colour = mix(cold, flame, alight)
    ink = mix(graded(smoke, 0 * light), graded(_FLAME, 1.5 * cloud.heat), alight)
    return coat(mix(colour, ink, cloud.contours(0.6, 4.5)), cloud.covered.astype(np.float32))


def _sparks(art: Relief, rng: Random, age: float, colour: str) -> None:
    for index in range(14):
        angle = (index + rng.random()) * 360 / 14
        head = rng.uniform(90, 120) * keyed(age, {0: 0.5, 0.3: 0.92, 1: 1})
        width = 5 * (rng.uniform(0.6, 1.05) - age)
        if width > 0:
            streak = [toward(_CENTRE, head - 26 * (1.1 - age), angle), toward(_CENTRE, head, angle)]
            art.paint(ribbon(streak, (0, width * 0.6, width, 0)), colour)


def draw(fiery: bool, age: float) -> Frame:
    rng = Random(5 if fiery else 8)
    art = Relief(_SIDE, _SIDE, margin=_MARGIN)
    cooling = {0: 1.4, 0.3: 0.75, 0.6: 0.26, 1: 0} if fiery else {0: 1.1, 0.15: -0.2, 0.4: -0.7, 1: -1}
    heat = keyed(age, cooling)
    if age < 0.2:
        for scale, colour in ((1, "#ffb030"), (0.8, "#fffbe0")):
            art.paint(moved(star(9, 72, 38), *_CENTRE, 140 * age, scale * (1 + 2.4 * age)), colour)
    cloud = Billows(_puffs(rng, age, heat), art.pixels.shape[:2], art.resolution)
    art.cover(_shade(cloud, _SOOT if fiery else _STEAM))
    art.outline(1.5 - 0.6 * age, _FLAME[0] if heat > 0.5 else _SOOT[0])
    if heat > 0.2:
        art.aura(8, "#ff7020", heat)
    art.pixels *= keyed(age, {0: 1, 0.7: 1, 1: 0.5})
    _sparks(art, rng, age, "#ffe070" if fiery else "#e8f4ff")
    return art.frame()


def bake(assets: Path) -> None:
    clips = {f"smoke/blast/{name}": once(partial(draw, name == "fire"), 8) for name in ("fire", "smoke")}
    write_sheet(assets, "smoke_blasts", clips, density=1)

"""The clearing's floor. Maps of value decide the composition, and thousands of strokes sample them."""

from dataclasses import dataclass
from random import Random

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from kit.colour import CREAM, EARTH, LEAF, PLUM, TEAL, blend, tone
from kit.curves import Point, blob, line, moved
from kit.plants import clover, flower, leaf, tuft
from kit.svg import Svg, fill, halo
from scenery.forest.layout import GAPS, HEDGE_FOOT, HEIGHT, WIDTH

Map = NDArray[np.float64]

_TOP = 240
_MARGIN = 40
_SHAPE = (HEIGHT + _MARGIN, WIDTH + _MARGIN)
_TRAILS = (  # A line, and half the width of the earth that is worn bare along it.
    ("1340,470 1100,505 880,478 660,500 440,535 230,505 -20,530", 80),
    ("330,500 262,420 276,350 238,268", 17),
    ("590,490 520,410 566,330 552,268", 20),
    ("790,480 872,410 846,336 872,268", 18),
    ("1130,490 1168,400 1164,330 1190,268", 13),
)
_STRAY_HUES = (PLUM[3], TEAL[3], EARTH[4])


def _clouds(rng: Random, size: float) -> Map:
    """Smooth noise of unit spread, flattened as the ground is by perspective."""
    coarse = np.random.default_rng(rng.getrandbits(32)).normal(size=(_SHAPE[0] // 4, _SHAPE[1] // 4))
    smooth = ndimage.gaussian_filter(coarse, (size / 8, size / 4))
    clouds: Map = ndimage.zoom(smooth / smooth.std(), 4, order=1)
    return clouds


def _depth_into(trail: str, half_width: float) -> Map:
    off_trail = np.ones(_SHAPE, bool)
    x, y = line(trail, 60).astype(int).T
    off_trail[y, np.clip(x, 0, _SHAPE[1] - 1)] = False
    depth: Map = half_width - ndimage.distance_transform_edt(off_trail, (1, 0.7))
    return depth


def _sample(values: Map, x: float, y: float) -> float:
    return float(values[int(y), int(x)])


@dataclass(frozen=True)
class _Ground:
    bare: Map  # How far a point lies inside a trail; negative on grass.
    light: Map

    def bareness(self, x: float, y: float) -> float:
        return _sample(self.bare, x, y)

    def grass(self, x: float, y: float) -> float:
        return 0.33 + _sample(self.light, x, y) * 0.3

    def soil(self, x: float, y: float) -> float:
        return 0.27 + _sample(self.light, x, y) * 0.4 + min(self.bareness(x, y), 45) / 300

    def colour(self, x: float, y: float, lift: float = 0) -> str:
        if self.bareness(x, y) > -6:
            return tone(EARTH, self.soil(x, y) + lift * 1.3)
        return tone(LEAF, self.grass(x, y) + lift)


def _survey(rng: Random) -> _Ground:
    y, x = np.indices(_SHAPE)
    roughness = _clouds(rng, 40) * np.clip((y - 330) / 14, 2, 12) + _clouds(rng, 12) * 3.5
    bare = np.max([_depth_into(*trail) for trail in _TRAILS], axis=0) + roughness
    light = np.exp(-((x - 630) / 720) ** 2 - ((y - 440) / 280) ** 2) + _clouds(rng, 45) * 0.12
    return _Ground(bare, light)


def _scatter(rng: Random, count: int) -> list[Point]:
    return [(rng.uniform(0, WIDTH), rng.uniform(_TOP, HEIGHT + 15)) for _ in range(count)]


def _back_to_front(rng: Random, count: int) -> list[Point]:
    return sorted(_scatter(rng, count), key=lambda point: point[1])


def _underpainting(rng: Random, ground: _Ground) -> Svg:
    marks = [f'<rect x="{x}" y="{y}" width="9" height="9" fill="{ground.colour(x, y)}"/>'
             for x in range(0, WIDTH, 8) for y in range(_TOP, HEIGHT, 8)]
    for count, size in ((1100, 28), (7000, 11)):
        for x, y in _scatter(rng, count):
            colour = blend(ground.colour(x, y, rng.uniform(-0.05, 0.05)), rng.choice(_STRAY_HUES),
                           rng.uniform(0, 0.13))
            dab = blob(rng, x, y, size * rng.uniform(0.6, 1.3), size * rng.uniform(0.18, 0.36), 0.3)
            marks.append(fill(dab, colour, 0.62))
    return "".join(marks)


def _moss(rng: Random, ground: _Ground) -> Svg:
    """Cushions with a dark underside and a lit top."""
    growth = _clouds(rng, 26)
    marks = []
    for x, y in _back_to_front(rng, 11000):
        thickness = _sample(growth, x, y)
        if thickness > 0.4 and ground.bareness(x, y) < -12:
            cushion = blob(rng, x, y, rng.uniform(5, 12), rng.uniform(2.5, 4.5), 0.3)
            value = ground.grass(x, y) + min(thickness, 1.6) * 0.065
            marks.append(fill(moved(cushion, 1, 2.6), tone(LEAF, value - 0.17), 0.55)
                         + fill(cushion, tone(LEAF, value + rng.uniform(-0.02, 0.03))))
    return "".join(marks)


def _flagstones(rng: Random, ground: _Ground) -> Svg:
    """Stones trodden flush with the trail, and grit: nothing that looks as if it would block the way."""
    marks = []
    for x, y in _back_to_front(rng, 1300):
        size = rng.choice((1.5, 2, 2.5, 3, 4, 6, rng.uniform(9, 20)))
        if ground.bareness(x, y) > size + 2:
            slab, value = blob(rng, x, y, size, size * 0.48, 0.22), ground.soil(x, y)
            marks.append(fill(moved(slab, 0.6, 1 + size / 14), tone(EARTH, value - 0.26), 0.75)
                         + fill(slab, tone(EARTH, value + 0.2))
                         + fill(moved(slab, 0.5, 0.9), blend(tone(EARTH, value + 0.05), "#8a84a0", 0.2)))
    return "".join(marks)


def _verges(rng: Random, ground: _Ground) -> Svg:
    """A lip of turf, and its shadow, wherever grass meets earth."""
    edge = [(x, y) for x, y in _back_to_front(rng, 30000) if -11 < ground.bareness(x, y) < -1]
    shadows = "".join(fill(blob(rng, x, y + 3, 9, 3.2), EARTH[0], 0.2) for x, y in edge)
    return shadows + "".join(tuft(rng, x, y + 1, rng.uniform(6, 12), ground.grass(x, y) - 0.02, blades=5)
                             for x, y in edge)


def _meadow(rng: Random, ground: _Ground) -> Svg:
    """Drifts of long grass, and beds of clover in flower."""
    patches = _clouds(rng, 22)
    marks = []
    for x, y in _back_to_front(rng, 5200):
        patch, value = _sample(patches, x, y), ground.grass(x, y)
        if ground.bareness(x, y) > -14:
            continue
        if patch > 0.85:
            marks.append(tuft(rng, x, y + 2, rng.uniform(10, 16), value - 0.1)
                         + tuft(rng, x, y, rng.uniform(8, 14), value + 0.08))
        elif patch < -1.3:
            marks.append(clover(rng, x, y, 6.5, TEAL, value + 0.1))
            if rng.random() < 0.14:
                marks.append(flower(rng, x, y - 4, rng.uniform(1.6, 2.4), rng.choice(("#e8b0e8", CREAM))))
        elif rng.random() < 0.14:
            marks.append(tuft(rng, x, y, rng.uniform(5, 9), value + 0.07, blades=3))
    return "".join(marks)


def _fallen_leaves(rng: Random) -> Svg:
    return "".join(leaf(x, y, rng.uniform(6, 11), rng.uniform(-40, 40) + rng.choice((0, 180)),
                        rng.choice((PLUM, EARTH)), rng.uniform(0.55, 0.8)) for x, y in _scatter(rng, 80))


def _hedge_shadow(rng: Random) -> Svg:
    """The front row's shadow, broken by the lamplight that falls through each gap."""
    shadow = "".join(halo(x, HEDGE_FOOT + 10, 90, "#ffc860", 0.2, 0.42)
                     + halo(x, HEDGE_FOOT, 50, LEAF[0], 0.6, 0.26) for x in range(0, WIDTH + 30, 30))
    for x in GAPS:
        shadow += (halo(x, HEDGE_FOOT + 6, 80, "#ffc860", 0.7, 0.5)
                   + halo(x, HEDGE_FOOT + 1, 40, "#fff0b0", 1, 0.42))
        for _ in range(14):
            reach = rng.uniform(4, 34)
            dapple = blob(rng, x + rng.uniform(-1, 1) * (14 + reach * 0.7), HEDGE_FOOT + reach, 6, 1.8, 0.3)
            shadow += fill(dapple, "#ffdc88", 0.5 - reach / 90)
    return shadow


def floor(rng: Random) -> Svg:
    ground = _survey(rng)
    layers = (_underpainting, _moss, _flagstones, _verges, _meadow)
    return "".join(layer(rng, ground) for layer in layers) + _fallen_leaves(rng) + _hedge_shadow(rng)

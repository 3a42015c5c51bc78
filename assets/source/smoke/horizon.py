"""The farthest layer, in a mood for each stage of the voyage."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np

from kit.atlas import Clip, Frame, write_sheet
from kit.colour import Ramp, blend, channels, tone
from smoke import heavens, landmarks, smog
from smoke.field import HEIGHT, LAYER_WIDTH
from smoke.layer import blank, fog, heights, painted
from smoke.pixels import Pixels, graded, smoothstep
from smoke.relief import Relief

_RESOLUTION = 1.6
_FOOT = 470


@dataclass(frozen=True)
class Mood:
    air: Ramp  # From the top of the field to the bottom.
    silver_lining: str
    windows: str
    sky: Callable[[Relief, Random], None]
    landmark: Callable[[Relief, Random, float, str], None]
    crowd: int  # How many landmarks stand in the nearer row.
    smoking: bool = False


MOODS = (
    Mood(("#120f2c", "#1c2446", "#3c3458", "#7c4c5c", "#a8684c", "#2c3c4c"), "#e89868", "#ffc060",
         heavens.hazy_sun, landmarks.minaret, 8),
    Mood(("#0c1428", "#0e2834", "#16403e", "#305848", "#70804c", "#1c403c"), "#b8cc84", "#d0ff70",
         heavens.green_shafts, landmarks.kelp_still, 5),
    Mood(("#0e0a24", "#1a143c", "#2c2050", "#4c3064", "#905878", "#2c2450"), "#c898d8", "#f0c8ff",
         heavens.lightning, landmarks.lightning_mast, 6),
    Mood(("#060c24", "#0c1c44", "#143060", "#204c7c", "#407498", "#142c48"), "#98d0f0", "#90f0ff",
         heavens.moon, landmarks.wreck, 3),
    Mood(("#10081c", "#220c24", "#3c1024", "#641a24", "#a8401c", "#40182c"), "#f06830", "#ffb040",
         heavens.eclipse, landmarks.smelter, 4, smoking=True),
)


def _air(art: Relief, mood: Mood) -> Pixels:
    return graded(mood.air, heights(art) / HEIGHT * (len(mood.air) - 1))


def _cloud_tones(mood: Mood, y: float, shine: float) -> smog.Tones:
    air = tone(mood.air, y / HEIGHT)
    return blend(air, mood.air[1], 0.3), blend(air, mood.silver_lining, shine)


def _skyline(art: Relief, rng: Random, mood: Mood, count: int, height: float, haze: float) -> None:
    row = blank(_RESOLUTION)
    tops = [((index + rng.uniform(0, 0.5)) * LAYER_WIDTH / count, _FOOT - height * rng.uniform(0.72, 1.1))
            for index in range(count)]
    if mood.smoking:
        smog.plumes(art, rng, tops, (mood.air[0], mood.air[3]), 1.3 - haze)
    for x, top in tops:
        with row.hinged((0, 0), to=(x, _FOOT)):
            mood.landmark(row, rng, _FOOT - top, mood.windows)
    lamps = smoothstep(0.03, 0, np.abs(row.pixels[..., :3] - channels(mood.windows)).max(axis=2))
    fog(row, _air(art, mood) * (0.4 + 0.6 * haze), haze * (1 - 0.4 * lamps[..., None]))
    art.cover(row.pixels)


def draw(stage: int) -> Frame:
    rng, mood = Random(stage), MOODS[stage]
    art = blank(_RESOLUTION)
    art.pixels[:] = np.dstack([_air(art, mood), np.ones_like(heights(art))])
    smog.bank(art, rng, 130, 50, _cloud_tones(mood, 130, 0.18), 0.7)
    mood.sky(art, rng)
    smog.bank(art, rng, 235, 40, _cloud_tones(mood, 250, 0.34), 0.8)
    _skyline(art, rng, mood, 2 * mood.crowd - 1, 235, haze=0.82)
    smog.bank(art, rng, 345, 30, _cloud_tones(mood, 350, 0.4), 0.8)
    _skyline(art, rng, mood, mood.crowd, 330, haze=0.64)
    smog.bank(art, rng, 410, 28, _cloud_tones(mood, 400, 0.4), 0.85)
    smog.bank(art, rng, -14, 40, _cloud_tones(mood, 20, 0.16), 1)
    return painted(rng, art, density=1, strength=0.7)


def bake(assets: Path) -> None:
    for stage in range(len(MOODS)):
        clips = {f"smoke/layer/0/{stage}": Clip([draw(stage)])}
        write_sheet(assets, f"smoke_horizon_{stage}", clips, "jpeg", density=1)

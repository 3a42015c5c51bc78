"""The ground: riveted mounds, reefs of organ pipes, half-buried cogs and lamp kelp."""

from pathlib import Path
from random import Random

from kit.atlas import Frame, write_sheet
from kit.curves import line, moved, oval
from smoke.field import LAYER_WIDTH
from smoke.hardware import gear, pipe, strap
from smoke.layer import blank, in_columns, painted
from smoke.metals import AQUA, HONEY, MOSS, OLD_BRASS, SLATE, alloy, dimmed
from smoke.relief import Relief
from smoke.shapes import disc

_MOUND = alloy(MOSS, SLATE, 0.3)


def _reef(art: Relief, rng: Random, x: float) -> None:
    gear(art, (x + rng.uniform(40, 70), 472), rng.uniform(14, 27), rng.random(), OLD_BRASS, spokes=5, rust=1)
    metal = rng.choice((MOSS, OLD_BRASS, dimmed(SLATE, 0.35)))
    for rank in (-2, 2, -1, 1, 0)[rng.randint(0, 2):]:
        top = 438 + abs(rank) * 7 + rng.uniform(-8, 10)
        spine = [(x + rank * 5, 484), (x + rank * 7, 464), (x + rank * 11, top)]
        pipe(art, spine, (6, 6, 9), 1, metal, OLD_BRASS)


def _lamp_kelp(art: Relief, rng: Random, x: float, y: float) -> None:
    length, bulb = rng.uniform(12, 28), rng.choice((AQUA, HONEY))
    art.pen([(x, y), (x - 3, y - length / 2), (x + 2, y - length)], 2.2, MOSS[3])
    art.plate(disc(x + 2, y - length, 2.6), bulb)
    art.glow(x + 2, y - length, 13, bulb[1], 0.6)


def _mound(art: Relief, rng: Random, x: float, y: float, shade: float) -> None:
    outline = oval(x, y + rng.uniform(-4, 5), rng.uniform(80, 104), 32)
    mound = art.plate(outline, dimmed(_MOUND, shade), rust=0.8)
    seam = moved(line("-20,-38 -4,-14 0,20"), x + rng.uniform(-30, 30), y)
    strap(art, seam, 6, 6, dimmed(OLD_BRASS, shade), on=mound)
    for _ in range(rng.randint(1, 2)):
        _lamp_kelp(art, rng, x + rng.uniform(-50, 50), y - 18)


def draw() -> Frame:
    rng = Random(3)
    art = blank()
    for x in range(0, LAYER_WIDTH, 125):
        _reef(art, rng, x + rng.uniform(0, 50))
    for y, offset, shade in ((492, 0, 0.36), (510, 60, 0.56)):
        for x in rng.sample(range(offset, LAYER_WIDTH, 125), 10):
            _mound(art, rng, x, y, shade)
    return painted(rng, art, strength=0.6)


def bake(assets: Path) -> None:
    write_sheet(assets, "smoke_seabed", {"smoke/layer/2": in_columns(draw())})

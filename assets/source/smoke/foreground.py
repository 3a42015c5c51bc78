"""The layer in front of the creatures: low, sparse and dark, so that it hides nothing that matters."""

from pathlib import Path
from random import Random

from kit.atlas import Frame, write_sheet
from kit.curves import oval
from smoke.hardware import gear, pipe
from smoke.layer import blank, in_columns, painted
from smoke.shapes import box

_SILHOUETTE = ("#080616", "#0c0a20", "#12142c", "#1c2c44", "#2c5068")
_COGS = ((70, 510, 58, 15), (150, 520, 38, 10), (690, 524, 52, 10), (1040, 518, 44, 10))


def draw() -> Frame:
    art = blank()
    for x, y, radius, teeth in _COGS:
        gear(art, (x, y), radius, x / 99, _SILHOUETTE, teeth, 5)
    art.plate([box(357, 466, 363, 490), oval(360, 465, 17, 5)], _SILHOUETTE)
    for spine in ("260,524 286,494 340,489 420,491 456,524", "740,524 766,496 820,493 870,496 896,524"):
        pipe(art, spine, (18, 18), 5, _SILHOUETTE, _SILHOUETTE)
    return painted(Random(4), art, strength=0.6)


def bake(assets: Path) -> None:
    write_sheet(assets, "smoke_foreground", {"smoke/layer/3": in_columns(draw())})

"""The nine loose parts that shots knock out of a creature. Each is drawn about the origin."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from kit.atlas import Frame, write_sheet
from kit.curves import moved, polar, ribbon, star
from smoke.field import looped
from smoke.hardware import gear, ring, rivets
from smoke.metals import BRASS, COPPER, RUBY, STEEL, VERDIGRIS, dimmed
from smoke.relief import Relief
from smoke.shapes import box, disc, saw

_ORIGIN = (0, 0)


def _hairspring(art: Relief) -> None:
    spiral = [polar(2 + angle / 42, angle) for angle in range(0, 930, 30)]
    art.plate(ribbon(spiral, (4, 4.6, 4)), BRASS)


def _coil(art: Relief) -> None:
    turns = range(-20, 20, 9)
    art.plate([ribbon([(x + 4, 11), (x + 9, -11)], (3.4, 3.4)) for x in turns[:-1]], dimmed(STEEL, 0.4))
    art.plate([ribbon([(x, -12), (x, 0), (x + 4, 12)], (4, 5, 4)) for x in turns], STEEL)


def _bolt(art: Relief) -> None:
    art.plate(box(-14, -6, 23, 6), BRASS)
    art.plate([ribbon([(x, -7.5), (x + 2, 7.5)], (2.6, 2.6)) for x in range(0, 22, 5)], BRASS, ink=0.6)
    art.plate(box(-23, -13, -12, 13), STEEL, 3)
    art.plate(box(-23, -5, -12, 5), STEEL, 1.5, ink=0.6)


def _nut(art: Relief) -> None:
    art.plate(star(3, 22, 22), STEEL, 3, holes=disc(0, 0, 9))
    ring(art, _ORIGIN, 13, 4.5)


def _torn_plate(art: Relief) -> None:
    art.plate("-19,-16! 18,-16! 20,2! 11,5! 12,15! 1,10! -6,18! -19,15!", COPPER, 4, rust=0.9)
    rivets(art, "-13,9 -13,-10! 13,-10", 5, 2.3)


def _blade(art: Relief) -> None:
    art.plate(moved(saw(12), scale=25), STEEL, 2)
    art.plate(disc(0, 0, 10), RUBY, holes=disc(0, 0, 3.5))


# Each part, and the least turn in degrees after which it looks the same.
_PARTS: tuple[tuple[Callable[[Relief], None], float], ...] = (
    (partial(gear, at=_ORIGIN, radius=25, phase=0, spokes=5), 72),
    (partial(gear, at=_ORIGIN, radius=24, phase=0, metal=COPPER, teeth=8), 90),
    (partial(gear, at=_ORIGIN, radius=25, phase=0, metal=VERDIGRIS, teeth=15, spokes=3), 120),
    (_blade, 60), (_nut, 120), (_hairspring, 360), (_coil, 360), (_bolt, 360), (_torn_plate, 360))


def draw(part: Callable[[Relief], None], turn: float, phase: float) -> Frame:
    art = Relief(50, 50)
    with art.hinged(_ORIGIN, turn * phase, to=(25, 25)):
        part(art)
    art.outline(1.1)
    return art.frame()


def bake(assets: Path) -> None:
    write_sheet(assets, "smoke_scrap", {f"smoke/gear/{index}": looped(partial(draw, *part), 0.6, 8)
                                        for index, part in enumerate(_PARTS)})

"""The game's objects: their sprite sheets, and the stills that an author stamps into a map."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from burrow import door, nest, props, vermin
from burrow.field import TILE, TILESETS, ZOOM, on_screen, painted, standing
from creatures import calf, calf_clips
from creatures.enemy import STRIDE
from kit.atlas import Clip, Frame, write_sheet
from kit.card import collage
from kit.curves import spread
from kit.motion import cycle
from kit.svg import Canvas, Svg, place
from kit.tileset import write_collection

_DOORWAY = Canvas(-88, -136, 176, 138)
_SMALL = Canvas(-48, -68, 96, 124)
_RAFT = Canvas(-68, -8, 136, 64)


def _drawn(drawings: Iterable[Svg], canvas: Canvas = _SMALL, seconds: float = 0) -> Clip:
    return on_screen((painted(body, canvas) for body in drawings), seconds)


def _once(draw: Callable[[float], Svg], count: int) -> list[Svg]:
    return [draw(time) for time in spread(0, 1, count)]


def _props() -> dict[str, Clip]:
    return {
        "burrow/spring": _drawn(_once(props.spring, 8), seconds=0.35),
        "burrow/crumble": _drawn(_once(props.crumble, 6)),
        "burrow/clod": _drawn(cycle(props.clod, 6), seconds=0.5),
        "burrow/crate": _drawn([props.crate()]),
        "burrow/splinter": _drawn(cycle(props.splinter, 6), seconds=0.4),
        "burrow/lift": _drawn(cycle(props.lift, 6), _RAFT, seconds=0.5),
        "burrow/draught": _drawn(_once(props.draught, 8)),
    }


def _vermin() -> dict[str, Clip]:
    hop = cycle(vermin.hopping_toad, 10)
    return {
        "burrow/toad/w": replace(on_screen(hop), stride=STRIDE),
        "burrow/toad/e": replace(on_screen(map(vermin.mirrored, hop)), stride=STRIDE),
        "burrow/toad/struck": on_screen(cycle(vermin.struck_toad, 4), seconds=0.3),
        "burrow/spider": on_screen(cycle(vermin.hanging_spider, 8), seconds=0.7),
    }


def _eggs() -> dict[str, Clip]:
    return {"burrow/egg": on_screen(cycle(nest.full, 8), seconds=1.2),
            "burrow/carried": on_screen([nest.carried()]), "burrow/nest": on_screen([nest.empty()])}


def _stills() -> dict[str, Frame]:
    square = standing(TILE, TILE)

    def fitted(frame: Frame, y: float = 0, scale: float = 1) -> Frame:
        return collage(square, [(frame, (0, y), scale)])

    swirls = "".join(place(props.draught(0.5), x, -TILE / 2) for x in (-14, 14))
    return {
        "start": fitted(calf.draw(calf_clips.idle(1, 0)), -2, 0.78 / ZOOM),
        "door": painted(door.draw(0), standing(2 * TILE, 2 * TILE)),
        "egg": fitted(nest.full(0)),
        "toad": fitted(vermin.hopping_toad(0), -5, 0.9),
        "spider": fitted(vermin.hanging_spider(0), -TILE / 2, 0.88),
        "spring": painted(props.spring(0), square),
        "crumble": painted(place(props.crumble(0), y=-TILE), square),
        "crate": painted(props.crate(), square),
        "lift": painted(place(props.lift(0), y=-TILE / 2), standing(2 * TILE, TILE / 2)),
        "draught": painted(swirls, square),
    }


def bake(assets: Path) -> None:
    write_sheet(assets, "burrow_door", {"burrow/door": _drawn(_once(door.draw, 8), _DOORWAY)})
    write_sheet(assets, "burrow_egg", _eggs(), "full")
    write_sheet(assets, "burrow_props", _props())
    write_sheet(assets, "burrow_vermin", _vermin())
    stills = {name: frame.image for name, frame in _stills().items()}
    write_collection(assets / TILESETS / "things.tsx", stills, typed=True)

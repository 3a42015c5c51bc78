"""Bakes the galleries' posters for the menu."""

from pathlib import Path

from creatures import bat, ghost, raven, spider, worm
from gallery import bursts
from gallery.effects import thread
from gallery.scenes import haunt_backdrop, ravens_backdrop
from kit.atlas import Clip, Frame, write_sheet
from kit.card import CARD, card
from kit.radiance import soft_spot
from kit.svg import Svg, render


def _flat(body: Svg) -> Frame:
    return CARD.frame(render(body, CARD))


def _ravens() -> Frame:
    return card(ravens_backdrop(), (10, 250, 620), [
        (raven.draw(raven.fly(0.5, armoured=True), scale=0.5), (172, 24), 0.55),
        (bat.draw(bat.Pose(), scale=0.4), (64, 112), 0.7),
        (raven.draw(raven.Pose(beat=0.92, gape=1), scale=0.64), (166, 90), 1),
        (_flat(bursts.feather(0.1)), (122, 122), 0.6),
        (_flat(bursts.crosshair(0)), (206, 104), 0.66),
    ])


def _haunt() -> Frame:
    return card(haunt_backdrop(), (250, 60, 1030), [
        (soft_spot(CARD, "#60e8d8", 0.45, hardness=1.4), (112, 66), 0.9),
        (thread(), (196, 22), 0.6),
        (spider.draw(spider.Pose(), scale=0.5), (196, 20), 1),
        (worm.draw(worm.move(0.75), scale=0.52), (186, 128), 1),
        (ghost.draw(ghost.move(0.25), scale=0.95), (76, 62), 1),
        (_flat(bursts.wisp(0)), (22, 112), 0.7),
    ])


def bake(assets: Path) -> None:
    write_sheet(assets, "card_ravens", {"card/ravens": Clip([_ravens()])}, "full")
    write_sheet(assets, "card_haunt", {"card/haunt": Clip([_haunt()])}, "full")

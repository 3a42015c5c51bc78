"""The Glade's picture in the menu."""

from pathlib import Path

from creatures import owlbear, owlbear_clips
from glade.backdrop import backdrop
from glade.moths import LOOKS, moth
from glade.mushroom import mushroom
from glade.plants import plant
from kit.atlas import Clip, write_sheet
from kit.card import card


def bake(assets: Path) -> None:
    poster = card(backdrop(), (0, 110, 760), [
        (plant(0, 0), (18, 112), 0.55),
        (owlbear.draw(owlbear_clips.walk(20, 90, 0.1)), (112, 140), 0.62),
        (plant(2, 0), (218, 140), 0.62),
        (mushroom(0.25), (42, 130), 0.75),
        (moth(LOOKS[1], 0.4), (40, 34), 0.9),
        (moth(LOOKS[2], 0.5), (192, 30), 0.8),
    ])
    write_sheet(assets, "card_glade", {"card/glade": Clip([poster])}, "full")

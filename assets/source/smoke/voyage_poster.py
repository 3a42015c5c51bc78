"""The picture in the menu of Smoke Sea's voyage."""

from pathlib import Path

from kit.atlas import Clip, write_sheet
from kit.card import card, collage
from kit.svg import Canvas
from smoke import blasts, gunfire, horizon, kraken, seabed, seahorse


def bake(assets: Path) -> None:
    layers = (horizon.draw(len(horizon.MOODS) - 1), seabed.draw())
    backdrop = collage(Canvas(0, 0, 1280, 640, 1), [(layer, (0, 0), 1) for layer in layers])
    cast = [(kraken.draw(kraken.LOOKS[0], 0), (172, 72), 0.34),
            (blasts.draw(True, 0.3), (134, 50), 0.16),
            (seahorse.draw(seahorse.POWERED, 0), (34, 76), 0.4),
            (gunfire.muzzle(0.3), (69, 53), 0.45),
            (gunfire.shot(0), (96, 53), 0.45)]
    write_sheet(assets, "card_voyage", {"card/voyage": Clip([card(backdrop, (330, 30, 1030), cast)])})

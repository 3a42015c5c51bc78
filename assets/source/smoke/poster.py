"""Smoke Sea's picture in the menu."""

from pathlib import Path

from kit.atlas import Clip, write_sheet
from kit.card import card, collage
from kit.svg import Canvas
from smoke import blasts, boilerfish, gunfire, horizon, lucky, seabed, seahorse


def bake(assets: Path) -> None:
    layers = (horizon.draw(0), seabed.draw())
    backdrop = collage(Canvas(0, 0, 1280, 640, 1), [(layer, (0, 0), 1) for layer in layers])
    cast = [(blasts.draw(True, 0.42), (200, 32), 0.28),
            (boilerfish.draw(boilerfish.LOOKS[0], 0.75), (178, 82), 0.42),
            (lucky.draw(*lucky.LOOKS[0], 0), (98, 106), 0.27),
            (seahorse.draw(seahorse.PLAIN, 0), (42, 70), 0.48),
            (gunfire.muzzle(0.3), (84, 42), 0.5),
            (gunfire.shot(0), (108, 42), 0.5)]
    write_sheet(assets, "card_smoke", {"card/smoke": Clip([card(backdrop, (180, 60, 1030), cast)])})

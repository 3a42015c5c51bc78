"""The mouldering finery of the Toad King's court."""

from random import Random

from burrow.materials import timber
from kit.brush import Finish, form
from kit.colour import GOLD, INK, tone
from kit.curves import blob, loop, moved, oval, ribbon, spread
from kit.svg import Svg, clipped, fill, halo, place, stroke, trace
from regions.forest.masonry import box, tile
from regions.palettes import DRIFTWOOD, GRANITE, MOSS, SEDGE
from regions.parts.growth import skirt
from regions.parts.marks import contact, drape
from regions.parts.stone import block

_VELVET = ("#281030", "#541838", "#882440", "#b84050")
_BRASS = (GOLD, "#b88038", "#684038")
_WITCHFIRE = ("#68c030", "#c0f040", "#f8ffc0")
_BONE = ("#302c44", "#606468", "#989c84", "#c8c8a0")
_CROWN = loop("-13,9! -17,-9! -7,-1! 0,-13! 7,-1! 17,-9! 13,9!")


def chequer(rng: Random) -> Svg:
    """Diamonds of 72 by 40, which repeat every 216 across and 120 down."""
    diamond = loop("0,-20! 36,0! 0,20! -36,0!", 1)
    return "".join(tile(rng, moved(diamond, column * 72 + row % 2 * 36 - 18, row * 20 + 10),
                        _BONE if row % 2 else GRANITE, 0.56 if row % 2 else 0.34)
                   for row in range(-3, 3) for column in range(-1, 2))


def carpet(rng: Random) -> Svg:
    """A length that runs down the picture, to a frayed end."""
    hem = " ".join(f"{x:.0f},{70 + rng.uniform(-7, 7):.0f}!" for x in spread(62, -62, 14))
    cloth = loop(f"-62,-80! 62,-80! {hem}")
    pattern = "".join(fill(blob(rng, rng.uniform(-60, 60), rng.uniform(-80, 76), 12, 3, 0.3),
                           tone(_VELVET, rng.uniform(0.4, 0.85)), 0.5) for _ in range(110))
    for side in (-1, 1):
        pattern += fill(box(side * 49, -90, side * 55, 90), _BRASS[1], 0.85)
        pattern += "".join(fill(oval(side * 41, y, 2.2, 2.6), _BRASS[1], 0.7) for y in range(-76, 80, 12))
    pattern += fill(moved(_CROWN, y=-14, scale=(1.4, 1)), _BRASS[1], 0.6)
    return trace(cloth, 2.4, _VELVET[0], 0.7) + clipped(fill(cloth, _VELVET[2]) + pattern, cloth)


def banner(rng: Random) -> Svg:
    cloth = loop("-27,-132! 27,-132! 25,-90 29,-44! 17,-58! 9,-38! -1,-60! -13,-34! -19,-54! -28,-46! "
                 "-25,-90")
    badge = trace(moved(cloth, y=-16, scale=0.82), 2, _BRASS[1]) + form(
        rng, moved(_CROWN, y=-100), _BRASS[:2], Finish(0.8))
    return (contact(24, 7) + timber(rng, (0, -72), (152, 8), 90, DRIFTWOOD)
            + form(rng, cloth, _VELVET[:0:-1], Finish(1.4, 5, dabs=1), badge)
            + timber(rng, (0, -134), (68, 7), -2, DRIFTWOOD)
            + form(rng, loop("0,-166! 6,-152 0,-145! -6,-152"), _BRASS, Finish(1))
            + skirt(rng, 18, SEDGE, 12))


def idol(rng: Random) -> Svg:
    """A stone toad on a plinth, with witchfire on its head."""
    stone, finish = GRANITE[3:0:-1], Finish(1.4, 4, rim=0.4, dabs=1)
    toad = "".join(form(rng, oval(side * 26, -11, 12, 13), stone, finish) for side in (-1, 1))
    mouth = stroke("-24,-29 -12,-34 12,-34 24,-29", 2.6, INK) + fill(oval(0, -12, 17, 14), GRANITE[4], 0.25)
    toad += form(rng, loop("-24,0! -29,-24 -22,-44 0,-48 22,-44 29,-24 24,0!"), stone, finish, mouth)
    for side in (-1, 1):
        toad += form(rng, ribbon([(side * 19, -20), (side * 15, 1)], (9, 7, 13)), stone, Finish(1))
        toad += form(rng, oval(side * 15, -46, 8, 8), stone, Finish(1.1),
                     fill(oval(side * 15, -45, 5, 2.6, -side * 18), _WITCHFIRE[1]))
    flame = loop("0,0 -13,-8 -14,-22 -9,-32! -5,-24! -3,-38 4,-54! 7,-36 11,-28! 15,-34! 16,-14 10,-3")
    fire = (halo(0, -20, 56, _WITCHFIRE[1], 0.6) + form(rng, flame, _WITCHFIRE[:2], Finish(0))
            + fill(flame * 0.56, _WITCHFIRE[2])
            + form(rng, loop("-19,-4! 19,-4! 11,7 0,10 -11,7"), _BRASS, Finish(1.2, 3)))
    plinth = box(-34, -30, 34, 4)
    return (contact(46, 12) + block(rng, plinth, GRANITE, 0.45) + drape(rng, plinth, 10, MOSS)
            + place(toad, y=-31) + place(fire, y=-92) + skirt(rng, 38, SEDGE, 14, 13))

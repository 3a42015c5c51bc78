"""The tileset of decorations. Maps refer to them by position, so new ones go at the end."""

from pathlib import Path
from random import Random

from PIL import Image

from burrow import ornaments
from burrow.field import TILESETS, hanging, picture, standing
from burrow.terrains import BOG, EARTH
from kit.colour import LEAF, TEAL
from kit.radiance import soft_spot
from kit.svg import place
from kit.tileset import write_collection

_LANTERN_DROPS = {"short": 64, "medium": 112, "long": 176}
_ROOTS = {
    "long": ("-240,34 -160,52 -70,40 20,62 110,46 180,58 240,44", (512, 112)),
    "arch": ("-176,112 -130,62 -60,44 20,56 100,44 176,84", (384, 128)),
    "corner": ("112,36 40,46 -30,42 -76,90 -72,160 -88,240", (256, 256)),
    "tall": ("4,12 -10,80 10,150 -8,220 6,304", (112, 320)),
}
_MUSHROOMS = {"teal": "#4af0dc", "blue": "#68a8ff", "amber": "#ffc050"}  # Pink would pass for a spring.
_LIGHTS = {"warm": "#ffa850", "teal": "#40e0c8", "violet": "#b070ff"}
_ICE = ("#102858", "#2060a8", "#48b0e0", "#98e8f8", "#f0ffff")


def pictures() -> dict[str, Image.Image]:
    rng, glow = Random(7), ornaments.LANTERN_GLOW
    drawings = {
        **{f"lantern_{name}": (ornaments.lantern(rng, drop), hanging(2 * glow, drop + glow))
           for name, drop in _LANTERN_DROPS.items()},
        **{f"root_{name}": (ornaments.sprawl(rng, spine), hanging(*size))
           for name, (spine, size) in _ROOTS.items()},
        "rootlets_short": (ornaments.rootlets(rng, 30), hanging(64, 32)),
        "rootlets_long": (ornaments.rootlets(rng, 60), hanging(64, 64)),
        "fern_teal": (ornaments.ferns(TEAL), standing(112, 64)),
        "fern_green": (ornaments.ferns(LEAF), standing(112, 64)),
        **{f"mushrooms_{name}": (ornaments.mushrooms(rng, colour), standing(128, 80))
           for name, colour in _MUSHROOMS.items()},
        "crystals_violet": (ornaments.geode(rng), standing(128, 80)),
        "crystals_blue": (ornaments.geode(rng, _ICE), standing(128, 80)),
        "reeds": (ornaments.reeds(rng), standing(80, 96)),
        "cobweb": (place(ornaments.cobweb(), -40), hanging(80, 80)),
        "icicles": (ornaments.icicles(rng), hanging(64, 40)),
        "grass": (ornaments.grass(rng, EARTH.turf), standing(64, 24)),
        "sedge": (ornaments.grass(rng, BOG.turf), standing(64, 24)),
        "fossil": (place(ornaments.fossil(rng), y=28), hanging(56, 56)),
        "sign": (ornaments.sign(rng), standing(64, 64)),
        "prop_short": (ornaments.pit_prop(rng, 128), standing(96, 128)),
        "prop_tall": (ornaments.pit_prop(rng, 192), standing(96, 192)),
    }
    lights = {f"light_{name}": soft_spot(standing(256, 256), colour, 0.3, hardness=1.5).image
              for name, colour in _LIGHTS.items()}
    return {name: picture(*drawing) for name, drawing in drawings.items()} | lights


def bake(assets: Path) -> None:
    write_collection(assets / TILESETS / "decor.tsx", pictures())

"""The forest's edge: a lit verge on the backdrop, and the canopy that the crowd slips under."""

from dataclasses import replace
from pathlib import Path
from random import Random

from PIL import Image

from beach.layout import FOREST_EDGE, GLADES, HEIGHT, WIDTH
from kit.atlas import DENSITY, Clip, Frame, write_sheet
from kit.brush import paint
from kit.colour import LEAF, PLUM, TEAL
from kit.curves import loop
from kit.plants import clover, clump, fern, flower, toadstool, tuft
from kit.svg import Canvas, Svg, backlit, fill, halo, place
from scenery.forest.homes import cottage, lantern, leafy_gap
from scenery.obstacles import fungi, toadstools

_CANOPY = Canvas(WIDTH - 120, 0, 120, HEIGHT)
_PIECES = 8
_GLOWS = ("#4af0dc", "#ff8ad8", "#ffae4a")
_GIANTS = (  # A drawing, where it stands, its scale and its glow.
    (toadstools.ink_cap, 1250, 92, 0.44, "#8868ff"),
    (toadstools.amanita, 1246, 218, 0.5, "#ff6030"),
    (toadstools.bluebells, 1244, 344, 0.5, "#20d0e8"),
    (fungi.chanterelle, 1252, 466, 0.46, "#ffa020"),
    (toadstools.witch_hat, 1246, 598, 0.5, "#e040d0"),
    (toadstools.bluebells, 1252, 730, 0.52, "#20d0e8"),
)


def verge(rng: Random) -> Svg:
    """Grass that thins out into the sand."""
    body = ""
    for y in range(56, HEIGHT, 2):
        x = FOREST_EDGE + 14 - rng.expovariate(1 / 17)
        body += tuft(rng, x, y, rng.uniform(5, 11), rng.uniform(0.34, 0.52), rng.choice((LEAF, TEAL)), 5)
        if rng.random() < 0.12:
            body += clover(rng, x + 6, y, 3.6, TEAL, 0.6) + flower(rng, x + 5, y - 2, 1.3, "#e8b0e8")
    for y in range(74, HEIGHT, 27):
        if min(abs(y - glade) for glade in GLADES) > 16:
            x, colour = FOREST_EDGE + rng.uniform(-4, 10), rng.choice(_GLOWS)
            body += toadstool(rng, x, y, rng.uniform(11, 17), colour, 0.8)
            body += toadstool(rng, x - 7, y + 4, rng.uniform(6, 9), colour, 0.3)
    return body


def _thicket(rng: Random, y: float) -> Svg:
    """One row of leaves, which draws back where it meets a glade."""
    recess = 14 if min(abs(y - glade) for glade in GLADES) < 22 else 0
    ramp = rng.choice((TEAL, TEAL, PLUM))
    front = clump(rng, 1230 + recess + rng.uniform(-4, 4), y, rng.uniform(21, 26), rng.choice((LEAF, TEAL)),
                  rng.uniform(0.42, 0.54), 10)
    return (backlit(clump(rng, 1270 + rng.uniform(-8, 8), y - 8, 32, ramp, 0.34, 11), ramp[3], 0.9)
            + backlit(front, "#90d8b0", 0.8) + fern(1220 + recess, y + 12, 22, -28, LEAF, 0.6, -1))


def _canopy(rng: Random) -> Svg:
    rows = [(float(y), _thicket(rng, y)) for y in range(0, HEIGHT + 30, 22)]
    for draw, x, y, scale, glow in _GIANTS:
        foot = clump(rng, x, y + 7, 22, TEAL, 0.42, 10)
        rows.append((y + 20, halo(x, y - 44, 76, glow, 0.6) + place(draw(rng), x, y, -5, scale) + foot))
    for index, y in enumerate(GLADES):
        home = cottage(rng, 1264, y + 12, 0.36, ("#f0b860", "#c0583c")) if index % 2 else ""
        rows.append((y + 26, home + place(leafy_gap(rng, 26), 1222, y + 12) + lantern(rng, 1205, y - 22, 9)))
    shade = fill(loop(f"1226,0! {WIDTH},0! {WIDTH},{HEIGHT}! 1226,{HEIGHT}!"), TEAL[0])
    return shade + "".join(body for _, body in sorted(rows, key=lambda row: row[0]))


def canopy() -> Frame:
    """At its final density, because pieces that were scaled one by one would show seams."""
    strip = replace(_CANOPY, density=DENSITY)
    image = paint(Random(1), _canopy(Random(3)), _CANOPY, strength=0.5).image
    return strip.frame(image.resize(strip.pixels, Image.LANCZOS))


def bake(assets: Path) -> None:
    whole = canopy()
    width, height = whole.image.width, whole.image.height // _PIECES
    pieces = (Frame(whole.image.crop((0, top, width, top + height)), (whole.anchor[0], -top / DENSITY))
              for top in range(0, whole.image.height, height))
    clips = {f"beach/foreground/{index}": Clip([piece]) for index, piece in enumerate(pieces)}
    write_sheet(assets, "beach_foreground", clips, "full")

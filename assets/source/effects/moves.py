"""What the bull's moves and upgrades leave in the air and on the ground. Time runs from 0 to 1."""

import math
from collections.abc import Callable
from pathlib import Path
from random import Random

from interface.shapes import arc, disc, flat, pen, sparkle
from kit.atlas import Clip, write_sheet
from kit.colour import CREAM, FIREFLY, GOLD, INK, WHITE
from kit.curves import blob, loop, moved, oval, polar, spread, star
from kit.motion import cycle, wave
from kit.svg import Canvas, Svg, faded, fill, fill_between, halo, place, render, stroke, trace

_BELLOW_REACH = 260
_BELLOW_FRAMES = 8
_WATER = (WHITE, "#a8ecff", "#58b0e8")
_TONGUE = loop("0,-1! .16,-.66 .36,-.3 .26,-.02 0,.06 -.28,-.03 -.36,-.3 -.14,-.6")
_FLAMES = ((-8, -6, 19), (10, -5, 21), (-19, 2, 14), (20, 3, 13), (0, 3, 25), (-9, 9, 13), (10, 10, 11))
_JET = loop("-.5,0! -.16,-.4 -.1,-.72 -.17,-.9 0,-1.02 .17,-.9 .1,-.72 .16,-.4 .5,0! 0,.08")
_DROP = loop("-2,0! 0,-1 1,0 0,1")


def bellow(time: float) -> Svg:
    """A ring with broken echoes behind it. It reaches its full size in the last frame."""
    grown = 1 - (1 - time - 1 / _BELLOW_FRAMES) ** 1.7
    radius, width = (_BELLOW_REACH - 3) * grown, 9 - 5 * time
    body = trace(disc(radius - width), 3 * width, GOLD, 0.22) + trace(disc(radius), width, CREAM)
    for share, start in (0.88, 0), (0.77, 22):
        for turn in range(start, 360, 45):
            body += stroke(share * arc(radius, radius, turn, turn + 30, 5), width * share, GOLD, share)
    return faded(body, 1 - 0.85 * time**1.5)


def stars(time: float) -> Svg:
    body = trace(oval(0, 0, 23, 8), 1.4, CREAM, 0.45)
    for turn in sorted(((index + time) * 120 for index in range(3)), key=lambda turn: polar(1, turn)[1]):
        across, near = polar(1, turn)
        points = moved(star(5, 7, 3.6), 23 * across, 8 * near, 0.6 * turn, 1 + 0.22 * near)
        body += (stroke(arc(23, 8, turn - 65, turn, 5), 3, GOLD, 0.9) + trace(points, 2.4, "#6a2830")
                 + flat(points, (WHITE, FIREFLY, "#ffa830")))
    return body


def splash(time: float) -> Svg:
    """A crown that rises and falls back, leaving its drops and a ring."""
    rng, reach = Random(2), 11 + 22 * time**0.7
    body = trace(oval(0, 0, reach + 4, 0.45 * reach + 2), 3.4 - 2.6 * time, _WATER[1], 1 - 0.7 * time)
    edges = ""
    height = 27 * math.sin(math.pi * min(1, 0.2 + 1.15 * time))
    for turn in (250, 290, 205, 335, 160, 20, 115, 65):
        across, near = polar(1, turn)
        x, y = 0.55 * reach * across, 0.25 * reach * near
        if height > 9:
            jet = moved(_JET, x, y, 30 * across, (14, height * rng.uniform(0.7, 1) * (0.85 - 0.25 * near)))
            edges += trace(jet, 1.6, "#2860a8")
            body += flat(jet, _WATER)
        lift = (95 + 5 * (turn % 7)) * (time + 0.15) * (1 - time)
        drop = moved(_DROP, 1.15 * reach * across, 2 * y - lift - 4,
                     math.degrees(math.atan2(2.4 * time - 1, across)), 2.9 - 1.6 * time)
        body += trace(drop, 1.2, "#2860a8") + flat(drop, _WATER[:2])
    return edges + body


def clod(time: float) -> Svg:
    lump = moved(loop("-7,1! -4,-5! 1,-6 6,-4! 7,2 3,6! -3,5"), turn=360 * time)
    grit = "".join(fill(disc(1.1, *polar(3.4, turn + 360 * time)), "#42344e", 0.7) for turn in (0, 110, 200))
    light = fill(moved(lump, -2, -2.6, scale=0.75), "#c0a070", 0.8)
    return trace(lump, 2.2, INK) + flat(lump, ("#a07858", "#5c4048"), light + grit)


def frost(_time: float) -> Svg:
    rng = Random(4)
    sheet = blob(rng, 0, 0, 36, 26, 0.1)
    fern = pen("20,0 43,0", 1.6, WHITE) + "".join(pen([(x + 4, -size), (x, 0), (x + 4, size)], 1.2, _WATER[1])
                                                  for x, size in ((27, 5.5), (32, 4.5), (37, 3)))
    ferns = "".join(place(fern, turn=turn + rng.uniform(-8, 8), scale=rng.uniform(0.85, 1))
                    for turn in range(0, 360, 26))
    glaze = "".join(stroke([(x - 13, 17), (x, 0), (x + 13, -17)], width, WHITE, 0.6)
                    for x, width in ((-12, 7), (-2, 2.5), (15, 4)))
    return (halo(0, 0, 46, _WATER[1], 1, 0.76) + faded(flat(sheet, ("#d0f4ff", "#70b8f0"), glaze), 0.8)
            + faded(place(ferns, scale=(1, 0.77)), 0.8) + sparkle(-14, -9, 5) + sparkle(17, 9, 3.5))


def ember(time: float) -> Svg:
    rng = Random(5)
    body = fill(blob(rng, 0, 0, 28, 15), "#381428", 0.6) + halo(0, 0, 32, "#ff6020", 1, 0.62)
    for turn in spread(0, 330, 12):
        across, near = polar(rng.uniform(0.8, 1), turn)
        body += fill(blob(rng, 25 * across, 13 * near, 2.4, 1.4), "#ffa030", 0.7 + 0.3 * wave(time, across))
    for x, y, size in _FLAMES:
        lag = rng.random()
        tongue = _TONGUE * (size, size * (1 + 0.22 * wave(time, lag)))
        tongue[:, 0] += tongue[:, 1] ** 2 / size * 0.24 * wave(time, lag + 0.3)
        heart = fill(tongue * 0.55, "#fff4b0")
        body += place(trace(tongue, 1.3, "#a02030") + flat(tongue, ("#ff4838", "#ff9828", GOLD), heart), x, y)
    return body


def shield(_time: float) -> Svg:
    film = "".join(fill_between(disc(34), disc(inner, -0.5, -1), "#80e8ff", 0.1)
                   for inner in range(22, 33, 2))
    return (fill(disc(34), _WATER[1], 0.08) + film + trace(disc(34), 1.6, "#d8fcff", 0.9)
            + stroke(arc(28, 28, 195, 255, 5), 4.5, WHITE, 0.9) + fill(disc(1.8, *polar(28, 265)), WHITE)
            + stroke(arc(29.5, 29.5, 10, 80, 5), 3, "#ffb8f0", 0.75))


def _clip(draw: Callable[[float], Svg], canvas: Canvas, frames: int = 1, seconds: float = 0) -> Clip:
    return Clip([canvas.frame(render(body, canvas)) for body in cycle(draw, frames)], seconds)


def bake(assets: Path) -> None:
    small, large = Canvas.centred(100, 100), Canvas(-264, -264, 528, 528, density=1)
    write_sheet(assets, "moves_bellow", {"fx/bellow": _clip(bellow, large, _BELLOW_FRAMES, 0.5)}, density=0.5)
    write_sheet(assets, "moves", {
        "fx/stars": _clip(stars, small, 8, 0.45),
        "fx/splash": _clip(splash, small, 6, 0.4),
        "fx/clod": _clip(clod, small, 6, 0.5),
        "fx/frost": _clip(frost, small),
        "fx/ember": _clip(ember, small, 6, 0.5),
        "fx/shield": _clip(shield, small),
    }, "full")

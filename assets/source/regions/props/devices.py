"""The plate, the gate's stake, the brazier and the rune stone."""

from random import Random

import numpy as np

from interface.shapes import arc, disc, pen
from kit.brush import Finish, form
from kit.colour import GOLD, INK, WHITE, tone
from kit.curves import line, loop, moved, oval, ribbon, spread
from kit.motion import wave
from kit.svg import Svg, blurred, clipped, fill, gradient, halo, place, stroke, trace
from regions.palettes import AMBER, GRANITE, MOSS, OAK, SAPWOOD
from regions.parts.marks import contact, drape
from regions.parts.stone import block, rock, weathering
from regions.parts.wood import bark

_SIGNAL = "#60f8d8"  # Plates and gates share it, so that one is seen to work the other.
_BRONZE = ("#f0c878", "#c08848", "#845040")
_STAKE_HEIGHT = 85


def plate(pressed: bool) -> Svg:
    rng = Random(2)
    body = contact(51, 41, 2, 0.5) + fill(oval(0, 0, 44, 36), INK)
    for start in range(0, 360, 36):
        kerb = np.vstack([arc(48, 40, start, start + 36, 3), arc(38, 31, start + 36, start, 2)])
        body += block(rng, kerb, GRANITE, 0.5)
    top, ink = (1, WHITE) if pressed else (-7, _BRONZE[2])
    hoof = "".join(fill(moved(loop("2,-16! 11,-9 16,3 12,13 3,12!"), y=top, scale=(side, 1)), ink)
                   for side in (-1, 1))
    face = oval(0, top, 35, 28)
    body += form(rng, oval(0, 1, 35, 28), _BRONZE[2:] * 2, Finish(1))
    body += form(rng, face, ("#28a098", _SIGNAL)
                 if pressed else _BRONZE[:2], Finish(1, 2, dabs=0.8, grain=-20),
                 trace(oval(0, top, 29, 22.5), 2.4, WHITE if pressed else "#38a898") + hoof)
    return body + (halo(0, 0, 70, _SIGNAL, 0.6, 0.85) if pressed else "")


def stake(sunk: float) -> Svg:
    rng = Random(4)
    left, right = line("-14,8 -15,-30 -14,-62"), line("14,8 15,-30 14,-62")
    point = loop(f"-14,-60! 0,{-_STAKE_HEIGHT}! 14,-60! 5,-56! -5,-57!")
    hoop = form(rng, ribbon("-16,-36 0,-32 16,-36", (11, 11)), _BRONZE, Finish(1, 2))
    post = (form(rng, np.vstack([left, right[::-1]]), OAK, Finish(1.5, 4, rim=0.5),
                 bark(rng, left, right, OAK))
            + form(rng, point, SAPWOOD, Finish(1.4, 4)) + hoop + halo(0, -32, 12, _SIGNAL, 0.8)
            + form(rng, disc(3.4, 0, -32), (WHITE, _SIGNAL), Finish(0.7)))
    socket = form(rng, oval(0, 2, 19, 13), GRANITE[3:0:-1], Finish(1.1, 2)) + fill(oval(0, 1, 14.5, 8.5), INK)
    if sunk >= 1:
        return socket + gradient(oval(0, 2, 11.5, 6), OAK[:2]) + fill(oval(0, 1.5, 3, 2), _SIGNAL)
    above_ground = moved(np.vstack([arc(16, 8, 0, 180, 12), [(-30, -100), (30, -100)]]), y=1)
    return (contact(22, 13, 5, 0.5 * (1 - sunk)) + socket
            + clipped(place(post, y=sunk * _STAKE_HEIGHT), above_ground))


def _flame(x: float, height: float, phase: float) -> Svg:
    """Bulges travel up it, and it is paler towards its heart."""
    body = ""
    for share, colours in ((1, ("#e83838", AMBER[2])), (0.72, (AMBER[2], AMBER[3])),
                           (0.42, (AMBER[3], AMBER[4]))):
        tall = height * share * (1 + 0.13 * wave(phase, 0.2))
        ups = spread(0, 1, 6)
        spine = [(x + 7 * up * share * wave(phase - up * 0.9), -30 - up * tall) for up in ups]
        widths = [height * share * width * (1 + 0.2 * wave(phase - up * 1.4))
                  for up, width in zip(ups, (0.36, 0.52, 0.42, 0.26, 0.12, 0))]
        body += gradient(ribbon(spine, widths), colours)
    return body


def brazier(phase: float) -> Svg:
    rng = Random(6)
    foot = form(rng, loop("-20,6! -12,-12! 12,-12! 20,6! 0,14"), GRANITE[1:4], Finish(1.5, 4))
    frieze = pen([(x, -15 - x * x / 90 + index % 2 * 6) for index, x in enumerate(spread(-27, 27, 11))], 1.8,
                 AMBER[2])
    bowl = form(rng, loop("-28,-32! 28,-32! 22,-10 0,-1 -22,-10"), GRANITE[3:0:-1],
                Finish(1.6, 5, dabs=1), frieze)
    lip = (form(rng, oval(0, -32, 28, 12), ("#c09088", "#f8d0a0"), Finish(1.3))
           + gradient(oval(0, -32, 22, 8), AMBER[:3]))
    fire = _flame(-11, 27, phase + 0.35) + _flame(11, 31, phase + 0.7) + _flame(0, 52, phase)
    coals = "".join(form(rng, oval(x, -28 - x * x / 90, 5.4, 3.4), AMBER[1::-1], Finish(0.5))
                    for x in (-14, 14, -5, 5))
    for index in range(3):
        age = (phase + index / 3) % 1
        fire += fill(disc(2 * (1 - age), (index - 1) * 13 + 4 * wave(age), -62 - 36 * age), GOLD)
    return contact(30, 16) + foot + bowl + lip + halo(0, -48, 52, AMBER[2], 0.6) + fire + coals


def warmth() -> Svg:
    return (halo(0, 0, 150, "#ff7018", 0.55) + blurred(fill(disc(142), "#ff4810", 0.17), 3)
            + blurred(trace(disc(146), 3, "#ff9038", 0.3), 1.4))


def rune_stone() -> Svg:
    rng = Random(8)
    outline = loop("-42,10! -43,-40! -35,-104! -16,-134! 14,-138! 34,-112! 43,-44! 42,10! 16,24! -18,24!")
    runes = "".join(pen(knots, width, colour)
                    for width, colour in ((7, GRANITE[0]), (3.6, AMBER[2]), (1.4, AMBER[4]))
                    for knots in ("-22,-96 -16,-80 -4,-76 8,-80 14,-96", "-4,-76! -4,-18!",
                                  "-18,-50! -4,-62! 10,-50! -4,-36! -18,-50!"))
    faces = (fill(loop("34,-112! 43,-44! 42,10! 16,24! 24,-40! 18,-108!"), GRANITE[1], 0.6)
             + fill(loop("-35,-104! -16,-134! 14,-138! 34,-112! 18,-108!"), GRANITE[4], 0.5)
             + stroke("-36,-98 -38,-44 -36,4", 5, GRANITE[4], 0.4)
             + stroke("40,-70! 26,-62! 28,-50! 16,-38! 20,-22!", 2.6, INK)
             + stroke("-43,-26! -30,-20! -28,-6! -18,2!", 2.4, INK))
    skin = faces + weathering(rng, -43, -138, 86, 160, GRANITE) + halo(-4, -60, 50, AMBER[2], 0.5) + runes
    return (contact(54, 28, 10) + form(rng, outline, [tone(GRANITE, value) for value in (0.72, 0.55, 0.36)],
                                       Finish(1.9, 6, rim=0.5, dabs=1.1), skin)
            + drape(rng, outline, 15, MOSS, (0.1, 0.62)) + rock(rng, -34, 22, 13, 14, GRANITE)
            + rock(rng, 32, 24, 11, 10, GRANITE))


def rubble() -> Svg:
    """Low, so that it looks safe to walk over."""
    rng = Random(9)
    ember = pen("-6,-9! 0,-3! 6,-9!", 2, AMBER[1])
    return contact(44, 24, 4, 0.35) + "".join(
        rock(rng, x, y, radius, radius * 0.75, GRANITE, 0.52, details=ember if radius > 14 else "")
        for x, y,
        radius in ((-12, -16, 11), (22, -12, 13), (-34, -2, 10), (-4, 4, 18), (38, 6, 7), (20, 16, 11),
                   (-26, 20, 8), (0, 27, 5), (-44, 14, 4)))

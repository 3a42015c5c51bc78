"""The emblems of the bull's moves and upgrades. Each is centred on its anchor and drawn to a given height."""

from interface.emblems import FRESH_SHELL, emblem
from interface.layers import at, stack
from interface.palette import BRASS, BRASS_EDGE, SCARLET
from interface.shapes import arc, disc, flat, pen, slab
from kit.atlas import Frame
from kit.colour import CREAM, INK, WHITE, Ramp
from kit.curves import loop, moved, oval, polar
from kit.svg import fill, place, stroke, trace

ICE = (WHITE, "#b8f0ff", "#58b0ff")
STEEL = (WHITE, "#b8b8dc")

_HEART = loop("0,-10! 6,-17 15,-17 20,-8 15,5 0,19! -15,5 -20,-8 -15,-17 -6,-17")
_HALF_HEART = loop("0,-10! -4,-3! 3,2! -3,9! 0,19! -15,5 -20,-8 -15,-17 -6,-17")
_OTHER_HALF = loop("0,-10! 6,-17 15,-17 20,-8 15,5 0,19! -3,9! 3,2! -4,-3!")
_ASHEN = ("#a8a0c8", "#6c649c")


def heart(height: float) -> Frame:
    return emblem(flat(_HEART, SCARLET, stroke("-15,-4 -14.5,-11 -8,-13", 4, WHITE, 0.85)), height, 3.2)


def broken_heart(height: float) -> Frame:
    halves = place(flat(_HALF_HEART, _ASHEN), -2.4, 0, -9) + place(flat(_OTHER_HALF, _ASHEN), 2.4, 0, 9)
    return emblem(halves, height)


def bellow(height: float) -> Frame:
    """A sounding horn."""
    bands = pen("-15,-2 -12,6 -14,16", 3.4, BRASS[2]) + pen("-6,-8 -3,4 -5,18", 1.2, "#c99a78")
    horn = flat(loop("-22,-14! -14,-2 -5,-4 2,-14! 5,15! -10,14 -21,3"), FRESH_SHELL, bands)
    mouth = oval(4, 0.5, 5, 15, -5)
    rim = trace(mouth, 2, INK) + flat(mouth, BRASS) + fill(oval(4.8, 0.5, 2.4, 11, -5), BRASS_EDGE)
    sound = "".join(pen(arc(reach, reach, -42, 36), 3.4, BRASS[1]) for reach in (15.5, 23))
    return emblem(horn + rim + sound, height, 1.2)


def note(height: float, colours: Ramp = BRASS) -> Frame:
    stem = loop("-1,-20! 4,-20! 8,-13 15,-7 13,3! 10,-4 4,-7! 4,11! -1,11!")
    return emblem(flat(stem, colours[:2]) + flat(oval(-5.5, 12, 9.8, 7.4, -20), colours[1:]), height, 1.8)


def breaker(height: float) -> Frame:
    """A wave about to break."""
    water = loop("-21,18! -19,2 -10,-13 4,-19 16,-14 19,-4! 11,-7 5,-2 8,8 21,11! 21,18!")
    foam = loop("-16,-4! -10,-15 4,-21 18,-15 21,-2! 14,-5 11,-10! 6,-8 2,-13! -3,-9 -7,-11! -10,-5")
    swirls = stroke("-14,15 -10,3 -2,-5", 2.4, ICE[1]) + stroke("-4,16 -3,8 0,1", 2, ICE[1], 0.8)
    return emblem(flat(water, ("#70e8f0", "#2f78e0"), swirls) + fill(foam, WHITE), height, 1.5)


def bolt(height: float) -> Frame:
    return emblem(flat(loop("-2,-21! 12,-21! 4,-6! 13,-6! -8,22! -3,2! -12,2!"), BRASS), height, 1.3)


def snowflake(height: float) -> Frame:
    arm = pen("0,0 0,-19", 3.8, ICE[0]) + pen("-6,-16! 0,-10! 6,-16!", 3, ICE[1])
    arms = "".join(place(arm, turn=turn) for turn in range(0, 360, 60))
    return emblem(arms + flat(disc(5), ICE), height, 0.9)


def moon(height: float) -> Frame:
    crescent = loop("4,-20! -5,-10 -4,4 6,11 18,9! 6,19 -9,17 -19,4 -17,-10 -8,-18")
    return emblem(flat(crescent, (WHITE, *BRASS[:2])), height)


def magnet(height: float) -> Frame:
    """Its poles point right."""
    bend = [(16, 13), *arc(13, 13, 90, 270) + (-4, 0), (16, -13)]
    poles = "".join(trace(pole, 1.2, INK) + flat(pole, STEEL)
                    for pole in (moved(slab(11, 12, 1.5), 17, y) for y in (-13, 13)))
    gleam = pen(arc(14, 14, 200, 270) + (-4, 0), 2, WHITE, 0.7)
    return emblem(pen(bend, 11, SCARLET[1]) + gleam + poles, height, 1.6)


def stopwatch(height: float) -> Frame:
    ticks = "".join(pen([polar(10.5, turn), polar(12, turn)], 1, INK, 0.7) for turn in range(0, 360, 30))
    elapsed = fill(loop("0,0! 0,-14! 9,-12!"), SCARLET[0])
    hand = pen("0,0 6.4,-8.6", 1.6, INK) + fill(disc(1.9), INK)
    dial = trace(disc(13), 1.4, BRASS_EDGE) + flat(disc(13), (WHITE, CREAM), elapsed + ticks + hand)
    button = fill(moved(slab(4, 8, 1), y=-18), BRASS[2]) + flat(moved(slab(10, 4.5, 2), y=-22), SCARLET)
    return emblem(place(button + flat(disc(17), BRASS) + dial, y=3), height, 1.3)


def domino(height: float, upper: int, lower: int) -> Frame:
    """From one to three pips at each end."""
    seats = {1: (0,), 2: (-1, 1), 3: (-1, 0, 1)}
    pips = "".join(fill(disc(2.3, 4.4 * seat, y + 4.4 * seat), colour)
                   for count, y, colour in ((upper, -10, SCARLET[1]), (lower, 10, "#27357f"))
                   for seat in seats[count])
    return emblem(flat(slab(20, 40, 3.5), FRESH_SHELL, pips + pen("-7,0 7,0", 1.2, INK, 0.7)), height, 1.6)


def firefly(height: float) -> Frame:
    wing = oval(12, -4, 10, 4.6, -20)
    half = pen("2,-15 4,-20 8,-21", 1.4, BRASS[1]) + trace(wing, 1.4, INK) + flat(wing, ICE[:2])
    lamp = flat(oval(0, 9, 9.5, 11.5), (BRASS[1], BRASS[0], WHITE), pen("-9,5 0,8 9,5", 1, BRASS[2]))
    face = "".join(fill(disc(2.7, x, -9.5), WHITE) + fill(disc(1.5, x - 0.5, -9), INK) for x in (-3.3, 3.3))
    face += pen("-2,-4.6 0,-3.6 2,-4.6", 0.9, INK)
    head = trace(disc(8, y=-8), 1.6, INK) + flat(disc(8, y=-8), ("#ff9a5a", "#d85848"), face)
    return emblem(half + place(half, scale=(-1, 1)) + trace(oval(0, 9, 9.5, 11.5), 1.4, INK) + lamp + head,
                  height, 0.9)


def winged_heart(height: float) -> Frame:
    wing = loop("-12,8! -6,-8 6,-15 21,-19! 18,-9 12,-5! 17,-4! 12,3 6,4! 9,7! 1,12")
    quills = stroke("-6,2 4,-3 12,-5", 1.2, ICE[2]) + stroke("-6,6 0,5 6,4", 1.2, ICE[2])
    feathers = flat(wing, ICE[:2], quills)
    wings = (at(emblem(place(feathers, scale=(side, 1)), 0.85 * height, 1.4), side * 0.6 * height,
                -0.22 * height) for side in (-1, 1))
    return stack(*wings, heart(height))

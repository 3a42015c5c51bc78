"""Tall plants that frame a level from its edges."""

from random import Random

from kit.brush import Finish, form
from kit.colour import INK, LEAF, tone
from kit.curves import Point, heading, line, loop, moved, oval, polar, ribbon, spread
from kit.plants import leaf
from kit.svg import Svg, fill, halo, place, stroke, trace
from regions.marsh.covers import PALE
from regions.palettes import MOSS, SEDGE
from regions.parts.growth import blade, reeds, skirt
from regions.parts.marks import contact, drape, outlined
from regions.parts.wood import bole, bough, brackets, knothole
from scenery.obstacles.parts import gloss

_BLEACHED = ("#948ca4", "#625878", "#383050")
_LICHEN = ("#24343c", "#486460", "#7c9c84", "#b4cca4")
_WINE = "#8c1c48"


def _plume(rng: Random, x: float, height: float, lean: float, value: float) -> Svg:
    spine = line([(x, 0), (x + lean * 0.2, -height * 0.5), (x + lean * 0.55, -height * 0.84),
                  (x + lean + 14, -height)], 9)
    leaves = "".join(blade(rng, across, down, 44, rng.choice((-0.9, 0.9)), PALE, value - 0.14)
                     for across, down in spine[[6, 10]])
    feather = "".join(leaf(point[0], point[1], rng.uniform(14, 25),
                           heading(*(onward - point)) + rng.uniform(-20, 62), PALE,
                           value + rng.uniform(0.08, 0.24), 0.42, 0.14)
                      for point, onward in zip(spine[16:], spine[17:]) for _ in range(3))
    return fill(ribbon(spine[::3], (4, 3, 1.5)), tone(PALE, value - 0.1)) + leaves + feather


def plumes(rng: Random) -> Svg:
    """Feathered reeds, pale so that they can be tinted."""
    stalks = "".join(_plume(rng, side * 52, height * rng.uniform(0.8, 1) * (1 - side**2 * 0.2),
                            side * 26 + 16, value)
                     for height, value, count in ((215, 0.56, 6), (150, 0.74, 4))
                     for side in spread(-1, 1, count))
    return (contact(76, 16) + outlined(stalks + reeds(rng, 0, 4, 58, 104, 0.6, 0, PALE))
            + skirt(rng, 68, PALE, 24, 26))


def _beard(rng: Random, x: float, y: float, drop: float) -> Svg:
    return "".join(
        fill(ribbon([(x + side * 13, y), (x + side * 10 + rng.uniform(-3, 3), y + fall / 2),
                     (x + side * 7 + rng.uniform(-3, 3), y + fall)], (7, 6, 0)),
             tone(_LICHEN, rng.uniform(0.4, 0.9)))
        for side in spread(-1, 1, 8) for fall in (drop * rng.uniform(0.6, 1) * (1 - abs(side) * 0.5),))


def dead_cypress(rng: Random) -> Svg:
    limbs = (("10,-190 66,-240 100,-300 150,-322", (44, 26, 15, 2)),
             ("-10,-220 -62,-270 -84,-340 -120,-366", (40, 24, 13, 2)),
             ("0,-250 16,-320 0,-370 18,-410", (50, 28, 14, 2)), ("66,-240 116,-238 152,-262", (16, 10, 2)),
             ("-20,-140 -80,-172 -132,-168", (24, 13, 2)), ("16,-320 52,-356 58,-388", (14, 9, 2)))
    beards = "".join(_beard(rng, x, y, drop) for x, y, drop in (
        (112, -240, 100), (78, -240, 64), (128, -314, 56), (-96, -174, 84), (-72, -290, 70), (46, -350, 44)))
    eyes = halo(2, -128, 26, "#c0ff60", 0.8)
    eyes += "".join(fill(oval(x, -128, 3, 4.4), "#e0ff90") for x in (-4, 8))
    return (contact(104, 26, 14) + outlined(beards)
            + "".join(bough(rng, spine, widths, _BLEACHED) for spine, widths in limbs)
            + bole(rng, 54, 250, _BLEACHED, 0.46)
            + drape(rng, oval(0, -244, 31, 12), 30, _LICHEN, (0.02, 0.98))
            + knothole(rng, 2, -128, 15, _BLEACHED) + eyes
            + brackets(rng, 42, -84, -1.3, ("#e0ff80", "#60a848"))
            + brackets(rng, -30, -190, 1, ("#e0ff80", "#60a848")))


def _pitcher(rng: Random, x: float, height: float, lean: float) -> Svg:
    tube = loop("-5,0! -11,-70 -24,-130 -22,-172 -29,-200! 0,-194 29,-200! 22,-172 25,-130 11,-70 5,0!")
    veins = "".join(stroke([(side * 3, -10), (side * 10, -80), (side * 21, -132), (side * 24, -204)], 2.4,
                           _WINE, 0.7) for side in spread(-1, 1, 7))
    ribs = "".join(stroke([(0, -200), (side * 20, -226), (side * 30, -256)], 2.4, _WINE, 0.8)
                   for side in spread(-1, 1, 7))
    hood = form(rng, loop("-12,-200! -34,-222 -26,-246 4,-262! 30,-244 34,-220 12,-200!"),
                ("#e85868", "#ffd8a0", "#c8c860"), Finish(1.7, 5, dabs=0.6), ribs)
    throat = oval(0, -199, 27, 10)
    return place(hood + form(rng, tube, ("#e04860", "#f0b068", "#98b850", "#2c6450"),
                             Finish(1.8, 8, rim=0.5, dabs=0.7), veins + gloss("-15,-176 -16,-134 -8,-90", 5))
                 + trace(throat, 9, INK) + fill(throat, "#380c30") + trace(throat, 5.5, "#ff7880"),
                 x, 0, lean, height / 260)


def pitchers(rng: Random) -> Svg:
    plants = ((-6, 290, -3), (-24, 215, -16), (20, 235, 14), (-16, 125, -26), (26, 130, 30), (4, 160, 3))
    return (contact(70, 18) + "".join(_pitcher(rng, *plant) for plant in plants)
            + skirt(rng, 52, SEDGE, 14, 26))


def _umbrella(rng: Random, at: Point, radius: float, value: float) -> Svg:
    lobes = [polar(radius * (0.8 if index % 2 else 1) * rng.uniform(0.94, 1.04), index * 20)
             for index in range(18)]
    edge = moved(loop(lobes, 4), scale=(1, 0.58))
    veins = "".join(stroke([(0, 4), (x * 0.5, y * 0.29 - 4), (x * 0.94, y * 0.54)], 2.6,
                           tone(LEAF, value + 0.22))
                    for x, y in lobes[::2])
    top = form(rng, edge, (tone(LEAF, value + 0.1), tone(LEAF, value - 0.1)), Finish(1.5, 5, rim=0.4),
               veins + halo(0, 4, radius * 0.5, INK, 0.5, 0.6))
    stalk = form(rng, ribbon([(at[0] / 6, 4), (at[0] * 0.7, at[1] * 0.5), at], (11, 8, 6)), MOSS[2:0:-1],
                 Finish(1.2))
    return stalk + place(top, *at, at[0] / 4)


def butterbur(rng: Random) -> Svg:
    leaves = (((6, -140), 62, 0.62), ((-62, -92), 54, 0.7), ((66, -78), 50, 0.58), ((-4, -42), 46, 0.72))
    return contact(74, 16) + "".join(_umbrella(rng, *one) for one in leaves) + skirt(rng, 44, SEDGE, 14, 20)

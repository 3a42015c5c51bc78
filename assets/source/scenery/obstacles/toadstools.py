"""Mushrooms with a cap on a stem."""

from random import Random

from kit.brush import Finish, form
from kit.colour import CREAM, GOLD, INK, WHITE, blend
from kit.curves import blob, loop, moved, oval, ribbon, spread
from kit.plants import toadstool
from kit.svg import Svg, fill, gradient, halo, place, stroke
from scenery.obstacles.parts import FINE, INKED, bead, freckles, fringe, gills, gloss, solid, stem, wart


def _ruff(rng: Random) -> Svg:
    folds = "".join(stroke([(x * 0.45, -84), (x * 0.7, -72), (x, -60)], 1.8, "#a86a78", 0.7)
                    for x in (-18, -8, 5, 17))
    outline = loop("-14,-84! 1,-82 16,-85! 20,-73 28,-63! 18,-62 12,-57! "
                   "3,-61 -6,-56! -14,-61 -26,-61! -18,-71")
    return (fill(oval(0, -57, 18, 7), "#5a2a60", 0.4)
            + form(rng, outline, ("#ffe8b0", "#f0bc88"), Finish(ink=1.3, depth=5), folds))


def amanita(rng: Random) -> Svg:
    underside = gills(rng, "-83,-102 -45,-120 8,-126 60,-125 87,-114 69,-93 30,-82 -15,-79 -58,-85",
                      (3, -105),
                      (GOLD, "#ffae4a", "#e8603c"), "#b83a3c")
    stalk = stem(rng, "0,10 -2,-30 0,-70 5,-114", (64, 54, 34, 28, 30),
                 ("#e87038", "#f8cc90", "#e8c0a0", "#9a7088"))
    outline = loop("-91,-99 -80,-119 -63,-150 -33,-174 6,-181 44,-170 69,-146 86,-128 94,-113 81,-107 "
                   "57,-111 47,-109! 42,-117! 38,-108! 15,-106 -21,-104 -50,-95 -75,-91")
    skin = (halo(-27, -156, 63, "#ffc070", 0.8, 0.6) + halo(63, -120, 68, "#5a1060", 0.6)
            + gloss("-64,-130 -46,-156 -15,-172", 11) + freckles(rng, outline, 80, ("#ffd0a0", "#8a1448")))
    warts = ((-30, -138, 14, -17), (17, -156, 11, 9), (23, -129, 9, -6), (54, -142, 10, 40),
             (-62, -116, 9, -29),
             (-6, -122, 4.5, 0), (74, -124, 4.5, 34), (-8, -160, 4.5, -11), (44, -124, 4, 0),
             (-42, -114, 4, -11))
    skin += "".join(wart(rng, *seat, CREAM, "#7a1648") for seat in warts)
    cap = form(rng, outline, ("#ff8058", "#ee3a52", "#b81e58"), solid(15, (0, -196)), skin)
    return (underside + stalk + _ruff(rng) + cap + fringe(rng)
            + toadstool(rng, -32, 14, 20, "#ffae4a", 0.3) + toadstool(rng, 27, 19, 14, "#ffae4a", 0.3))


def _bell(rng: Random, size: float) -> Svg:
    ribs = halo(0, -4, 70, "#d8fff0", 0.8, 0.5)
    for side in spread(-1, 1, 11):
        ribs += stroke([(side * 8, -96), (side * 34, -58), (side * 47, -20), (side * 64, 12)], 2.6, "#1a5aa0",
                       0.55)
        ribs += stroke([(side * 26 - 4, -70), (side * 43 - 4, -28), (side * 60 - 4, 6)], 2.4, "#d0fff4", 0.5)
    ribs += stroke("-36,-46 -27,-74 -8,-90", 7, WHITE, 0.7)
    ribs += "".join(fill(oval(rng.uniform(-40, 40), rng.uniform(-70, -10), radius, radius), "#eafff6", 0.9)
                    for radius in spread(1.5, 3.5, 8))
    drips = "".join(stroke([(x, 0), (x, drop / 2), (x, drop + 3)], 2, "#9affee")
                    + bead(rng, x, drop, 3, "#6affe6")
                    for x, drop in ((-52, 26), (-22, 38), (36, 30), (56, 18)))
    outline = loop("-64,-2! -50,-24 -43,-58 -24,-88 2,-99 28,-86 44,-56 50,-24 66,-4! 54,4 44,0! 34,10 20,5! "
                   "6,14 -8,6! -22,13 -36,3! -50,7")
    cap = form(rng, moved(outline, scale=size), ("#4a5ad8", "#2aa8dc", "#4af0dc"),
               solid(12 * size, shade="#1c2a88"), place(ribs, scale=size))
    return place(drips, scale=size) + cap


def bluebells(rng: Random) -> Svg:
    flesh = ("#1a5a88", "#68dcd0", "#c0e4d8", "#6a78a8")
    return (stem(rng, "14,6 28,-22 44,-48 52,-84", (28, 14, 10, 9), flesh)
            + place(_bell(rng, 0.46), 53, -74, 14)
            + stem(rng, "0,10 0,-28 -1,-58 -8,-92 -11,-124", (50, 27, 20, 18, 18), flesh)
            + place(_bell(rng, 0.78), -11, -112, -7)
            + stem(rng, "-18,10 -33,-10 -44,-40", (22, 10, 7), flesh) + place(_bell(rng, 0.32), -44, -34, -18)
            + fringe(rng) + toadstool(rng, 29, 17, 16, "#4af0dc", 0.3))


def _shelf(rng: Random, x: float, y: float, scale: tuple[float, float]) -> Svg:
    lip = stroke("-18,0 -9,1.5 3,0", 1.6, CREAM, 0.8)
    outline = loop("10,0! -2,-6 -15,-5 -19,1 -6,5")
    return place(form(rng, outline, (GOLD, "#d0503a"), Finish(ink=1.2), lip), x, y, 6, scale)


def witch_hat(rng: Random) -> Svg:
    underside = gills(rng, "-78,-78 -38,-96 15,-96 60,-84 77,-69 45,-59 0,-57 -45,-62", (0, -81),
                      ("#ffc0f0", "#ff7ad0", "#c83cae"), "#8a2090")
    stalk = stem(rng, "0,10 0,-24 0,-56 0,-88", (66, 58, 36, 28),
                 ("#c040a8", "#eeb0c8", "#d8b0c0", "#7a6090"))
    shelves = (_shelf(rng, -25, -32, (1, 1)) + _shelf(rng, -28, -18, (0.7, 0.7))
               + _shelf(rng, 25, -24, (-0.8, 0.8)))
    creases = ("-47,-107 -15,-102 23,-104", "-8,-125 15,-123 38,-126", "-26,-147 -8,-144 12,-150")
    felt = "".join(stroke(crease, 4, "#3a1a78", 0.5) + place(stroke(crease, 2.6, "#e0a8ff", 0.5), y=3)
                   for crease in creases)
    felt += (halo(-23, -128, 53, "#f090f0", 0.6) + gloss("-58,-96 -35,-119 -22,-153 0,-178", 7, "#f0c0ff")
             + stroke("-84,-77 -53,-78 -15,-86 30,-81 81,-69", 6, "#ff8ad8", 0.8))
    for x, y, radius in ((-18, -114, 8), (23, -96, 7.5), (9, -138, 6), (-44, -92, 6), (50, -87, 4.5),
                         (-5, -93, 4), (23, -116, 4), (-6, -161, 4), (17, -177, 2.6)):
        felt += halo(x, y, radius * 2.8, "#ffb060", 0.7)
        felt += wart(rng, x, y, radius, rng.uniform(-17, 17), "#ffe98a", "#6a2080")
    outline = loop("-87,-78! -62,-95 -39,-119 -27,-153 -6,-180 24,-188 48,-177 54,-155! 41,-167 26,-166 "
                   "21,-150 33,-123 56,-96 86,-71! 68,-68 42,-75 30,-75! 26,-83! 21,-77! "
                   "-14,-80 -47,-73 -71,-71")
    hat = form(rng, outline, ("#b070f0", "#8a44d8", "#6428b0"), solid(11, (0, -203), "#24105a"), felt)
    charm = (stroke("53,-159 55,-150 54,-139", 1.6, INK) + halo(54, -136, 21, GOLD, 0.9)
             + form(rng, blob(rng, 54, -136, 4.5, 6), (WHITE, GOLD), FINE))
    return underside + stalk + shelves + hat + charm + fringe(rng)


def _shaggy_cap(rng: Random, size: float) -> Svg:
    """A parasol of curling scales, above a hem that melts into ink."""
    scales = ""
    for y, reach in ((-26, 60), (-39, 48), (-52, 39), (-65, 30), (-77, 19), (-88, 7)):
        for side in spread(-1, 1, round(reach / 7) + 1):
            scale = moved(loop("-7,-9! 7,-9! 6,1 1,9! -6,1"), side * reach + rng.uniform(-3, 3),
                          y - side**2 * 4 + rng.uniform(-2, 2), -side * 34)
            scales += fill(moved(scale, 1, 2.6), "#4a3c8c", 0.65)
            scales += fill(scale, blend("#b8b0ec", WHITE, -y / 80))
    hem = loop("-90,-24! -58,-12 -46,-20! -34,-7 -22,-16! -8,-4 4,-15! 18,-5 30,-17! 44,-9 54,-21! 64,-14 "
               "90,-28! 90,50! -90,50!")
    ink = fill(moved(hem, y=-5), "#9a68e8", 0.7) + gradient(hem, ("#241858", "#342480", "#7058e8", "#a890ff"))
    ink += "".join(stroke([(x, -3), (x - 0.5, length / 2), (x, length)], 2.2, "#c0b0ff", 0.9)
                   for x, length in ((-55, 18), (-22, 29), (24, 15), (50, 23)))
    outline = loop("-80,-20! -64,-22 -50,-46 -33,-76 -12,-95 0,-106! 12,-94 33,-75 50,-46 64,-23 81,-22! "
                   "72,-4 57,4 56,24 48,25 46,7 31,7 29,18 22,18 18,9 -12,10 -16,31 -25,31 -27,9 -46,6 "
                   "-50,20 -57,19 -58,3 -72,-3")
    return form(rng, moved(outline, scale=size), ("#fff6e8", "#b0a8e8", "#6a54c0"), solid(11 * size),
                place(scales + ink, scale=size))


def ink_cap(rng: Random) -> Svg:
    flesh = ("#5a4898", "#e4dcf4", "#d8d0e8", "#7a70a8")
    ring = form(rng, ribbon("-23,-36 -9,-32 5,-35", (5, 7, 5)), (WHITE, "#a898d0"), INKED)
    drops = "".join(bead(rng, x, y, 2.3, "#9a88ff") for x, y in ((-60, -54), (-30, -47)))
    return (stem(rng, "16,8 32,-14 46,-42", (28, 14, 11), flesh) + place(_shaggy_cap(rng, 0.42), 46, -36, 13)
            + stem(rng, "-6,10 -8,-24 -11,-56 -14,-96", (50, 26, 21, 20), flesh) + ring
            + place(_shaggy_cap(rng, 0.9), -14, -90, -6) + drops + fringe(rng))

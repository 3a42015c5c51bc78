"""The things in a room that bounce, break or carry."""

from random import Random

from burrow.materials import WOOD, stone, timber
from interface.shapes import disc, pen, slab
from interface.wood import nail
from kit.brush import Finish, form
from kit.colour import CREAM, INK, WHITE
from kit.curves import blob, line, loop, moved, oval, ribbon, spread
from kit.motion import keyed, wave
from kit.svg import Svg, faded, fill, halo, place, stroke, trace

_CLAY = ("#3c1820", "#8c4030", "#d07c48", "#f0b070", "#ffe4b0")
_MOTH_LIGHT = "#70f0e0"


def spring(time: float) -> Svg:
    rng = Random(1)
    height = keyed(time * 7, {0: 1, 1: 0.5, 2: 0.85, 3: 1.45, 4: 1.2, 5: 0.84, 6: 1.08, 7: 1})
    folds = "".join(stroke([(-13, y), (0, y + 2), (13, y)], 1.6, "#8a6a90") for y in (-9, -5))
    stalk = form(rng, loop("-14,-1! -11,-8 -11,-18! 11,-18! 11,-8 14,-1!"), ("#b890b0", CREAM), Finish(1.2),
                 folds)
    spots = "".join(fill(blob(rng, x, y, radius, radius * 0.7), "#fff0f4") for x, y, radius in (
        (-18, -22, 5), (1, -27, 6), (19, -21, 5), (-4, -15, 3), (11, -14, 2.2), (-26, -14, 2.2)))
    shine = stroke("-24,-25 -16,-31 -6,-33", 2.4, WHITE, 0.8)
    cap = form(rng, loop("-31,-15 -22,-29 0,-35 22,-29 31,-15 20,-10 0,-9.5 -20,-10"),
               ("#ffb0e0", "#ff60b8", "#d83898"), Finish(1.4, depth=4, rim=0.5), spots + shine)
    return place(stalk + cap, scale=(height**-0.3, height))


def crumble(wear: float) -> Svg:
    """Its origin is the middle of its top edge."""
    rng = Random(4)
    shards = ("-22,14! 0,12! 2,27! -9,29! -19,24!", "0,12! 24,13! 19,25! 4,28!",
              "-31,1.5! -11,1.5! -15,8! -9,13! -14,19! -27,20! -31,11!",
              "-11,1.5! 12,1.5! 8,7! 14,12! 8,20! -3,17! -14,19! -9,13! -15,8!",
              "12,1.5! 31,1.5! 31,12! 26,21! 8,20! 14,12! 8,7!")
    body = ""
    for knots in shards:
        outline = loop(knots, 3)
        x, y = outline.mean(axis=0)
        crack = moved(line("-3,-4 1,0 -1,3 4,8", 1), x, y, rng.uniform(-60, 60))
        marks = pen(line("-32,3 32,3"), 3, _CLAY[4]) + pen(crack, 0.6 + wear, _CLAY[1])
        shard = form(rng, outline, _CLAY[3:1:-1] if y < 15 else _CLAY[2:0:-1], Finish(1, depth=2), marks)
        sag = wear**2 * (9 if y > 15 else rng.uniform(1, 4))
        body += place(place(shard, -x, -y), x * (1 + 0.12 * wear), y + sag, wear * rng.choice((-11, 10)))
    for x in spread(-24, 24, 6):
        body += fill(disc(rng.uniform(0.8, 1.8), x, 22 + wear * rng.uniform(10, 26)), _CLAY[3], wear)
    return body


def clod(phase: float) -> Svg:
    return place(stone(Random(2), (0, 0), (8, 6.5), _CLAY, 0.66, 0.12), turn=360 * phase)


def crate() -> Svg:
    rng = Random(6)
    body = "".join(timber(rng, (0, y), (58, 13), 0, ("#c88850", "#a86840", "#8a5040"))
                   for y in spread(-20, 20, 4))
    body += timber(rng, (0, 0), (68, 10), -45)
    burst = line("-3,-9 1,-18 3,-7 13,-9 7,-1 17,7 5,5 2,17 -2,6 -13,11 -7,1 -18,-6", 1)
    body += fill(moved(burst, 0.8, 1.2, scale=1.1), CREAM) + fill(burst, INK)
    for crack in ("1,-17 -2,-21 1,-27", "16,7 19,12 26,11", "-17,-6 -20,-11 -26,-10", "2,16 -2,20 0,26"):
        body += pen(line(crack, 1), 1.4, INK)
    body += "".join(timber(rng, (x, 0), (61, 9), 90) for x in (-26, 26))
    body += "".join(timber(rng, (0, y), (61, 9)) for y in (-26, 26))
    return place(body + "".join(nail(x, y, 1.8) for x in (-26, 26) for y in (-26, 26)), y=-32)


def splinter(phase: float) -> Svg:
    outline = loop("-10,-2! -3,-3.5! 10,-3! 5,-.5! 9,2! -2,3.5! -8,3! -5,.5!", 2)
    chip = form(Random(0), outline, WOOD, Finish(0.9), stroke("-7,0 0,-.5 6,0", 1, WOOD[2]))
    return place(chip, turn=360 * phase)


def _moth(rng: Random, phase: float) -> Svg:
    fore, hind = loop("0,0! 9,-10 25,-11 22,1 10,4"), loop("0,1! 12,2 17,10 8,12")
    eyespot = fill(disc(3.2, 17, -4), "#3878c8") + fill(disc(1.5, 17, -4), WHITE)
    wing = "".join(form(rng, outline, (WHITE, _MOTH_LIGHT, "#38b0d0"), Finish(0.8), eyespot)
                   for outline in (hind, fore))
    span = 0.8 + 0.2 * wave(phase, 0.75)
    beat = 8 + 22 * wave(phase)
    wings = "".join(place(wing, turn=side * beat, scale=(side * span, 1)) for side in (-1, 1))
    fur = "".join(form(rng, part, (WHITE, "#e8d0a0"), Finish(0.8))
                  for part in (oval(0, 3, 3.4, 7), disc(3.6, 0, -4)))
    return halo(0, 2, 32, _MOTH_LIGHT, 0.6, 0.75) + wings + fur


def lift(phase: float) -> Svg:
    """A raft on the backs of two moths. Its origin is the middle of its top edge."""
    rng = Random(3)
    body = timber(rng, (0, 17), (112, 10), colours=WOOD[1:]) + timber(rng, (0, 7), (126, 12))
    for x in (-54, -50, -2, 2, 50, 54):
        body += form(rng, moved(slab(3, 22, 1.4), x, 12), (CREAM, "#c0a070"), Finish(0.7))
    return body + "".join(place(_moth(rng, phase), x, 22 - wave(phase)) for x in (-30, 30))


def draught(age: float) -> Svg:
    """A swirl that is drawn upward from its tail and rubbed out after."""
    course = line("-2,35 1,20 -3,4 -8,-12 -8,-26 0,-34 9,-30 9,-21 2,-19 1,-25")
    start, end = (round(min(max(share, 0), 1) * len(course)) for share in (1.3 * age - 0.6, 1.5 * age + 0.15))
    swirl = ribbon(course[start:end], (0, 2, 2.8, 0), 1)
    body = trace(swirl, 2.4, "#90e0ff", 0.3) + fill(swirl, "#f0fcff")
    for x, y in (8, 26), (-10, 30):
        body += stroke([(x, y - 24 * age + along) for along in (9, 0, -9)], 1.6, "#d0f0ff", 0.8)
    return faded(body, keyed(age, {0: 0.2, 0.3: 0.9, 0.7: 0.8, 1: 0.1}))

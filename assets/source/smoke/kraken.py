"""The boss: an iron kraken with a furnace for a brain, a pincer and a torpedo tube."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from kit.atlas import Frame, write_sheet
from kit.colour import INK
from kit.curves import loop, moved, oval, ribbon
from kit.motion import wave
from smoke.anatomy import eye, fin, teeth, tentacle
from smoke.field import looped
from smoke.hardware import gear, pipe, porthole, ring, rivets, strap
from smoke.metals import (AQUA, BRASS, COPPER, GULLET, HONEY, IRON, IVORY, RUBY, SUN, VERDIGRIS, Metal,
                          alloy, dimmed)
from smoke.plate import Plate
from smoke.relief import Relief
from smoke.shapes import disc, evenly, rippled, toward

_FAR_ARMS = ("180,240 120,250 70,246 32,232 14,250 26,268 40,260",
             "210,250 190,296 160,326 128,326 126,308 140,306",
             "270,220 322,226 360,210 368,180 352,170 346,184",
             "250,250 272,296 300,326 326,324 324,308")
_NEAR_ARMS = ("176,246 128,276 90,314 44,326 14,308 22,284 42,288 38,302",
              "272,226 306,264 338,300 360,284 355,258 340,264",
              "236,254 240,296 226,326 196,328 188,308 202,302")
_CRACKS = ("214,44! 222,66! 210,80! 224,98! 216,116!", "222,66! 240,68! 246,58!",
           "346,130! 324,144! 328,160! 306,172! 304,190!", "170,104! 184,116! 178,130! 190,146!")
_BRAIN = (288, 88)
_DENSITY = 1.25  # At full density it would be a third of Smoke Sea's pictures.


@dataclass(frozen=True)
class Look:
    armour: Metal
    arms: Metal
    lamps: Metal
    writhe: float
    seconds: float
    battered: bool


# So broad a dome would be mostly glint, so these have a dull one.
_GUNMETAL = ("#14122e", "#2a3058", "#485a88", "#7890b8", "#9cb8d4")
_SCORCHED = ("#18102c", "#342c54", "#585080", "#8880ac", "#b0a4c4")

LOOKS = (Look(_GUNMETAL, VERDIGRIS, AQUA, writhe=6, seconds=0.8, battered=False),
         Look(_SCORCHED, alloy(VERDIGRIS, IRON, 0.12), HONEY, writhe=8, seconds=0.5, battered=True))


def _arm(art: Relief, look: Look, knots: str, phase: float, shade: float) -> None:
    spine = rippled(knots, phase, look.writhe)
    if not shade:
        teeth(art, spine[3:17], (-28, -27, -25, -22, -20, -17, -14), 8, IVORY)
    tentacle(art, spine, (44, 34, 25, 17, 11, 3), 12, dimmed(look.arms, shade), dimmed(BRASS, shade))
    lamps = [disc(x, y, 5.4 - 0.45 * index) for index, (x, y) in enumerate(evenly(spine, 23)[0][1:-4:2])]
    art.plate(lamps, dimmed(look.lamps, shade), ink=0.7, shadow=0.4)


def _pincer(art: Relief, look: Look, phase: float) -> None:
    spine = rippled("160,170 116,140 112,100 104,72 84,56", phase, 4)
    tentacle(art, spine, (36, 28, 24), 7, look.arms)
    snap = 11 + 11 * wave(phase * (2 if look.battered else 1))
    with art.hinged((0, 0), 4, to=(spine[-1][0], spine[-1][1])):
        with art.hinged((-10, 6), -snap):
            teeth(art, "-62,16 -44,20 -24,14", (11, 12, 11, 9), 6)
            art.plate("-4,0! -26,12 -50,17 -74,6! -60,30 -30,36 -2,22", RUBY, rust=0.4)
        with art.hinged((-4, -4), snap / 3):
            teeth(art, "-68,-10 -48,-16 -26,-8", (-11, -14, -13, -10), 6)
            claw = art.plate("14,0 4,-28 -26,-44 -60,-34 -82,-2! -54,-16 -28,-8! -14,14 6,16", RUBY, rust=0.4)
            strap(art, "-22,-48 -18,-24 -26,-4", 7, 4, on=claw)
        gear(art, (-2, 2), 15, phase)


def _torpedo_tube(art: Relief, look: Look, phase: float) -> None:
    pipe(art, "150,190 90,182 16,180", (40, 34, 36, 44), 3, look.armour)
    art.plate(oval(11, 180, 10, 28), BRASS)
    art.plate(oval(9, 180, 6, 21), GULLET, 1)
    art.paint(oval(9, 180, 3.5, 14), HONEY[2], 0.75 + 0.25 * wave(2 * phase), soft=1.2)
    for x in (42, 82):
        porthole(art, (x, 181), 8, look.lamps)


def _flame(art: Relief, x: float, y: float, size: float, phase: float) -> None:
    lick = 0.22 * wave(2 * phase, x / 50)
    tongue = loop([(0, 0.1), (-0.4, -0.2), (-0.3, -0.6), (lick, -1.1 - lick), (0.12 + lick, -0.65),
                   (0.42, -0.3)])
    for scale, colour in ((1, "#e03820"), (0.74, "#ff9828"), (0.44, "#fff4b0")):
        art.paint(moved(tongue, x, y, 10, size * scale), colour)


def _funnels(art: Relief, look: Look, phase: float) -> None:
    for index, (x, y) in enumerate(((150, 50), (178, 33), (212, 26))):
        top = y + 2.5 * wave(2 * phase, index / 3)
        _flame(art, x, top, 22 if look.battered else 17, phase)
        pipe(art, [(x + 26, y + 70), (x + 8, y + 32), (x, top)], (17, 17, 26), 3, COPPER)


def _mantle(art: Relief, look: Look, phase: float) -> Plate:
    fin(art, (330, 130), 16 + 8 * wave(phase), 86, (52, 47, 47, 50), RUBY)
    teeth(art, "246,34 300,16 346,30 364,76", (24, 20, 18, 22, 22, 16), 11, BRASS)
    mantle = art.plate("136,170 150,106 198,54 266,22 326,18 360,52 360,118 332,182 290,226 200,232 148,214",
                       look.armour, rust=0.5)
    art.plate("130,130! 176,104 250,124 316,186 320,240! 130,240!", look.arms, 3, on=mantle)
    strap(art, "138,122 180,102 252,122 320,190", 10, 15, on=mantle)
    strap(art, "190,54 222,72 240,114", 7, 6, on=mantle)
    strap(art, "300,166 332,150 360,144", 7, 5, on=mantle)
    for seam in ("248,22 252,40 258,52", "306,14 308,26 306,40", "338,92 350,96 364,96"):
        strap(art, seam, 5, 3, IRON, on=mantle)
    porthole(art, (204, 86), 9, look.lamps)
    rivets(art, "226,52 268,32 322,29 348,56 348,120", 22, 1.7)
    return mantle


def _brain(art: Relief, look: Look, phase: float) -> None:
    gear(art, _BRAIN, 53, phase, teeth=20)
    art.plate(disc(*_BRAIN, 40), HONEY)
    gear(art, (278, 94), 24, phase, dimmed(COPPER, 0.45), spokes=5)
    gear(art, (306, 72), 15, -phase, dimmed(COPPER, 0.45), 8, 4)
    ring(art, _BRAIN, 44, 7, IRON)
    art.plate([disc(*toward(_BRAIN, 40.5, angle), 1.9) for angle in range(0, 360, 24)], BRASS, ink=0.5)
    art.glow(*_BRAIN, 62, "#ff8020", 0.6 + 0.2 * wave(phase))
    if look.battered:
        for angle in range(20, 360, 70):
            art.pen([(296, 98), toward((296, 98), 14, angle + 14), toward(_BRAIN, 37, angle)], 2.2, "#fffbe0")
        for x, y, size in ((272, 64, 30), (318, 68, 34), (296, 58, 42)):
            _flame(art, x, y, size, phase)


def _damage(art: Relief, mantle: Plate, phase: float) -> None:
    art.paint([oval(226, 78, 26, 34), oval(290, 178, 44, 38)], INK, 0.6, soft=6, on=mantle)
    art.paint(oval(184, 160, 74, 30), "#ff3020", 0.75, soft=9, on=mantle)
    for crack in _CRACKS:
        art.pen(crack, 7, INK, on=mantle)
        art.pen(crack, 3.4, HONEY[3] if phase % 0.5 < 0.25 else HONEY[2], on=mantle)
    breach = loop("268,150! 284,158! 298,150! 300,168! 316,180! 300,190! 296,208! 280,196! 264,198! 270,176!")
    art.plate(breach, GULLET, 1, ink=2)
    art.glow(286, 178, 30, "#ff5010")
    gear(art, (286, 177), 14, 2 * phase, teeth=8, spokes=4)


def _maw(art: Relief, look: Look, phase: float) -> None:
    throat = art.plate("126,198 190,194 262,200 254,246 190,268 134,250", GULLET, 2)
    art.paint(oval(192, 232, 52, 22), HONEY[0], soft=6, on=throat)
    art.paint(oval(192, 234, 32 + 5 * wave(2 * phase), 13), HONEY[3], soft=4, on=throat)
    drop = (10 if look.battered else 3) + 6 * wave(phase)
    with art.hinged((0, 0), to=(0, drop)):
        teeth(art, "130,242 184,256 244,242", (30, 17, 0 if look.battered else 20, 16, 21, 17, 28), 9)
        art.plate("116,230! 150,248 190,253 232,245 264,222! 258,256 196,282 138,270", look.armour, rust=0.7)
        strap(art, "116,232 150,250 190,255 232,247 264,224", 8, 12)
        rivets(art, "146,265 194,273 240,259", 8, 1.7)
    teeth(art, "136,204 186,204 244,206", (-18, -26, -15, -17, -27, 0 if look.battered else -17), 9)
    strap(art, "120,206 150,199 184,203! 226,198 264,212", 9, 12)
    gear(art, (266, 224), 21, -phase, spokes=5)


def _eyes(art: Relief, look: Look, phase: float) -> None:
    pupil = 0.2 if look.battered else 0.3
    gaze = -0.26 + 0.07 * wave(phase)
    eye(art, (146, 164), 17, "#f03020", gaze, pupil, SUN, IRON)
    eye(art, (220, 162), 24, "#f03020", gaze, pupil, SUN, IRON)
    if look.battered:
        for vein in ("243,166 234,163! 229,169! 223,167", "234,183 229,176! 222,175", "202,180 207,174"):
            art.pen(vein, 2, RUBY[2])
    scowl = (7 if look.battered else 0) + 2.5 * wave(phase)
    with art.hinged((250, 136), -scowl):
        art.plate("184,164! 190,142 222,122 266,112! 252,138! 216,148", BRASS, 4, rust=0.6)
        rivets(art, "196,149 222,135 250,125", 5, 1.9, IRON)
    with art.hinged((124, 142), scowl):
        art.plate("174,166! 168,146 144,132 112,126! 124,146! 150,152", BRASS, 4, rust=0.6)
        rivets(art, "130,139 148,143 164,153", 3, 1.7, IRON)
    art.plate(ribbon("182,118 179,160 176,196", (2, 17, 11, 2)), look.armour)


def draw(look: Look, phase: float) -> Frame:
    art = Relief(380, 340, resolution=3.2)
    for index, knots in enumerate(_FAR_ARMS):
        _arm(art, look, knots, phase + index * 0.3, 0.35)
    _pincer(art, look, phase)
    _funnels(art, look, phase)
    _torpedo_tube(art, look, phase)
    for index, knots in enumerate(_NEAR_ARMS):
        _arm(art, look, knots, phase + index * 0.37, 0)
    mantle = _mantle(art, look, phase)
    if look.battered:
        _damage(art, mantle, phase)
    for part in (_brain, _maw, _eyes):
        part(art, look, phase)
    art.outline(1.8)
    if look.battered:
        art.aura(6, "#ff7828", 1.2 + 0.4 * wave(phase))
    return art.frame()


def bake(assets: Path) -> None:
    for index, look in enumerate(LOOKS):
        clip = looped(partial(draw, look), look.seconds, 8)
        write_sheet(assets, f"smoke_boss_{index}", {f"smoke/boss/{index}": clip}, density=_DENSITY)

"""What turns the crowd aside or swallows it: rocks, sinkholes and the bull's furrow."""

from pathlib import Path
from random import Random

from beach.layout import SAND
from interface.shapes import arc, disc, flat
from kit.atlas import Clip, Frame, write_sheet
from kit.brush import Finish, form, paint
from kit.colour import INK, TEAL, tone
from kit.curves import blob, loop, moved, oval, polar, spread, sunflower
from kit.motion import cycle
from kit.radiance import soft_spot
from kit.svg import Canvas, Svg, blurred, fill, halo, place, stroke, trace

_CANVAS = Canvas.centred(96, 96)
_PIT_RADIUS = 36
_STONE = ("#8c9cc8", "#4c5890", "#282c58")
_LIP = "#d8b8c8"
_DRIFT = ("#78587c", "#a884a0")
_FUNNEL = ("#8478ac", "#50467c", "#28204c", "#0c0820")
_BOULDERS = (  # An outline, and the moonlit facet on top of it.
    ("-16,3! -13,-12! -4,-21! 8,-19! 15,-7! 16,6! 6,14! -9,13!", "-13,-12 -4,-21 8,-19 10,-9 -2,-4"),
    ("-16,5! -14,-8! -6,-14! 1,-27! 9,-21! 16,-1! 13,11! -3,15!", "-14,-8 -6,-14 1,-27 6,-17 -1,-3"),
    ("-16,0! -11,-14! 3,-16! 14,-11! 16,4! 9,13! -6,14! -14,9!", "-15,-3 -11,-14 3,-16 14,-11 9,-2 -4,1"),
    ("-15,7! -16,-6! -10,-24! -1,-23! 4,-14! 13,-12! 16,5! 3,15!", "-15,-9 -10,-24 -1,-23 4,-14 -5,-7"),
    ("-16,2! -9,-17! 5,-23! 13,-16! 16,2! 11,12! -2,15! -12,11!", "-12,-7 -9,-17 5,-23 12,-16 3,-7"),
    ("-16,4! -13,-10! -6,-18! -1,-13! 7,-20! 15,-9! 15,8! -4,14!", "-13,-10 -6,-18 -1,-13 7,-20 10,-9 -3,-3"),
)


def rock(index: int) -> Frame:
    rng = Random(index)
    outline, top = loop(_BOULDERS[index][0], 4), loop(_BOULDERS[index][1], 1)
    x, y = top[-1]
    facets = fill(loop([(x, y), top[-2], (20, -4), (20, 18), (x + 4, 18)], 1), "#28204c", 0.45)
    facets += halo(19, -3, 17, "#ff9850", 0.95, 1.3)
    facets += flat(top, ("#e0ecff", "#98acd8"))
    facets += stroke([(x, y), (x - 2, y + 7), (x + 1, y + 13)], 1.2, INK, 0.6)
    for _ in range(22):
        fleck = blob(rng, rng.uniform(-15, 15), rng.uniform(-24, 10), rng.uniform(1, 4), 1, turn=-20)
        facets += fill(fleck, rng.choice(_STONE), 0.5)
    for _ in range(index % 3 * 4):
        moss = blob(rng, rng.gauss(5 - 2 * index, 3), rng.gauss(-16, 2.5), 3.4, 2.2)
        facets += fill(moved(moss, y=1), TEAL[2]) + fill(moss, tone(TEAL, rng.uniform(0.62, 0.8)))
    for _ in range(6):
        facets += fill(blob(rng, rng.uniform(-15, 15), rng.uniform(10, 14), 5, 3), "#1f6878", 0.8)
    for _ in range(index % 2 * 4):
        seat = rng.gauss(-7, 3), rng.gauss(4, 2.5)
        facets += fill(disc(1.4, *seat), "#d8c8dc") + fill(disc(0.55, *seat), INK)
    body = form(rng, outline, _STONE, Finish(ink=1.4), facets)
    return paint(rng, halo(2, 7, 27, SAND[0], 1, 0.7) + body, _CANVAS, strength=0.5)


def _lip(rng: Random) -> Svg:
    """Pale sand that slumps in steps toward the edge."""
    body = blurred(fill(disc(_PIT_RADIUS + 4), _LIP, 0.65), 2.4)
    for turn in range(0, 360, 30):
        reach = _PIT_RADIUS + rng.uniform(2, 7)
        slump = arc(reach, reach, turn, turn + rng.uniform(25, 50), 5)
        body += stroke(moved(slump, y=1), 1.6, SAND[1], 0.7) + stroke(slump, 2, _LIP, 0.9)
    return body


def pit(phase: float) -> Frame:
    """The far wall is in shadow and the near wall catches the moon."""
    rng = Random(1)
    mouth = loop([polar(_PIT_RADIUS + rng.uniform(-1.8, 0.8), turn) for turn in range(0, 360, 12)])
    funnel = ""
    for depth in spread(0, 1, 7):
        radius = _PIT_RADIUS + 2 - 27 * depth
        funnel += fill(blob(rng, 0, 4 * depth, radius, radius, 0.04), tone(_FUNNEL, depth))
    for start in range(0, 360, 60):
        whorl = [polar(_PIT_RADIUS * (1 - 0.75 * along), start + 60 * phase + 130 * along)
                 for along in spread(0, 1, 7)]
        funnel += place(stroke(whorl, 4, SAND[0], 0.55), y=2) + stroke(whorl, 2, SAND[5], 0.6)
    for _ in range(54):
        turn, fallen = rng.uniform(0, 360), (rng.random() + phase) % 1
        course = [(x, y + 4 * along) for along in (fallen, fallen + 0.06, fallen + 0.12)
                  for x, y in [polar(_PIT_RADIUS * (1 - 0.66 * along), turn + 80 * along)]]
        funnel += stroke(course, 1.9 - fallen, "#d0c8f0", 2.8 * fallen * (1 - fallen) ** 1.4)
    funnel += trace(disc(_PIT_RADIUS + 5, 3, 7), 12, INK, 0.45) + halo(0, 4, 17, "#080410", 1)
    body = _lip(rng) + flat(mouth, _FUNNEL[:2], funnel) + trace(mouth, 1.3, INK, 0.85)
    return paint(Random(2), body, _CANVAS, strength=0.5)


def plugged_pit() -> Frame:
    """Stones trodden level, with sand blown between them."""
    rng = Random(1)
    body = blurred(fill(disc(_PIT_RADIUS + 3), _DRIFT[1], 0.7), 2.4)
    body += flat(disc(_PIT_RADIUS - 3), (SAND[3], _DRIFT[0]))
    for x, y in sorted(sunflower(13), key=lambda seat: seat[1]):
        size = rng.uniform(8, 10.5)
        stone = moved(loop(rng.choice(_BOULDERS)[0], 2), 27 * x, 27 * y, rng.uniform(0, 360), size / 18)
        body += form(rng, stone, ("#a098c0", "#746c9c"), Finish(ink=0.6))
    for turn in range(0, 360, 50):
        drift = tone(_DRIFT, rng.uniform(0.3, 0.9))
        body += stroke(arc(34, 34, turn, turn + 72, 5), rng.uniform(5, 9), drift)
    return paint(rng, body, _CANVAS, strength=0.5)


def furrow() -> Frame:
    """It has no rim of its own, so that a row of them runs together into one groove."""
    rng, canvas = Random(3), Canvas.centred(36, 36)
    groove = soft_spot(canvas, SAND[0], 0.26, hardness=5)
    crumb = fill(oval(0.4, 0.7, 1.3, 0.9), SAND[0], 0.5) + fill(oval(0, 0, 1.2, 0.8), SAND[4], 0.6)
    crumbs = "".join(place(crumb, *polar(rng.uniform(14, 16), turn), scale=rng.uniform(0.6, 1.1))
                     for turn in range(10, 360, 47))
    groove.image.alpha_composite(paint(rng, crumbs, canvas).image)
    return groove


def bake(assets: Path) -> None:
    write_sheet(assets, "beach_hazards", {
        "beach/rock": Clip([rock(index) for index in range(len(_BOULDERS))]),
        "beach/pit": Clip(cycle(pit, 6), seconds=0.7),
        "beach/pit/plugged": Clip([plugged_pit()]),
        "beach/furrow": Clip([furrow()]),
    }, "full")

"""Small objects that stand for things. Each is centred on its anchor and drawn to a given height."""

from interface.layers import at, drawn, stack
from interface.palette import BRASS, BRASS_EDGE, HONEY, SAP, SCARLET
from interface.relief import Relief, raised
from interface.shapes import cross, disc, flat, pen, slab
from kit.atlas import Frame
from kit.colour import CREAM, INK, WHITE, Ramp
from kit.curves import Points, loop, moved, oval, polar, star
from kit.svg import Svg, fill, place, stroke, trace

FRESH_SHELL = (WHITE, CREAM, "#f0cfa8")
COLD_SHELL = ("#e4dcf4", "#b4acd4", "#7c74ac")

_NOMINAL_HEIGHT = 40
_EGG = loop("0,-20 11,-12 16,4 11,16 0,20 -11,16 -16,4 -11,-12")
_CUP = loop("-17,-1! -11,5! -6,-2! 0,5! 6,-2! 11,5! 17,-1! 13,14 0,20 -13,14")
SHELL_CAP = loop("-13,-7! -9,-16 0,-21 9,-16 13,-7! 8,-3! 4,-9! -1,-3! -6,-9! -9,-4!")
_SPOTS = ((-7, 11, 3.4), (6, 13.5, 2.5), (5, -8, 3.6), (-7, -5, 2.1), (12, 7, 1.9))


def emblem(body: Svg, height: float, bevel: float = 2) -> Frame:
    """Raises and inks a drawing that is about 40 tall."""
    scale = height / _NOMINAL_HEIGHT
    layer = drawn(place(body, scale=scale), 1.3 * height, 1.3 * height)
    return raised(layer, Relief(bevel * scale, ink=1.7 * scale**0.5))


def _speckled(outline: Points) -> Svg:
    spots = "".join(fill(oval(x, y, radius, 0.88 * radius), "#2fb5b0") for x, y, radius in _SPOTS)
    return flat(outline, FRESH_SHELL, spots)


def egg(height: float) -> Frame:
    return emblem(_speckled(_EGG), height, 3.4)


def shell_cup(height: float) -> Frame:
    """The lower half of an egg of this height."""
    return emblem(_speckled(_CUP), height, 2.4)


def broken_shell(height: float, colours: Ramp) -> Frame:
    """Both halves, the top one knocked askew."""
    crack = pen("0,5! -2,9! 2,12! 0,16!", 1.3, INK, 0.8)
    cap = place(flat(SHELL_CAP, colours[:2]), 0, -1, 14, 1.08)
    return emblem(flat(_CUP, colours, crack) + cap, height)


def crossed_shell(height: float) -> Frame:
    mark = emblem(cross(7.5, 6.5, SCARLET[0]), height, 1.4)
    return stack(emblem(flat(_CUP, COLD_SHELL), height), at(mark, y=-0.22 * height))


def hourglass(height: float) -> Frame:
    bulbs = loop("-11,-17! 11,-17! 9.5,-8 2.5,0! 9.5,8 11,17! -11,17! -9.5,8 -2.5,0! -9.5,-8")
    sand = flat(loop("-12,-9! 12,-9! 1,1! 1,7! 14,17! -14,17! -1,7! -1,1!"), HONEY)
    glass = flat(bulbs, ("#e8fcff", "#9ad8f0"), sand + stroke("-7.5,-14 -6.5,-9 -3,-4", 2.2, WHITE))
    ends = [moved(slab(29, 6, 2.6), y=y) for y in (-17, 17)]
    return emblem(glass + "".join(trace(end, 2, INK) + flat(end, BRASS) for end in ends), height, 1.2)


def crown(height: float) -> Frame:
    points = loop("-17,16! -21,-10! -9,1! 0,-15! 9,1! 21,-10! 17,16! 0,18")
    band = pen("-19,10 0,11.5 19,10", 1.6, BRASS_EDGE, 0.8)
    jewel = trace(oval(0, 3, 3.2, 4.2), 1.6, BRASS_EDGE) + flat(oval(0, 3, 3.2, 4.2), SCARLET)
    pearls = "".join(flat(disc(4, x, y), BRASS[:2]) for x, y in ((-20, -10), (0, -15.5), (20, -10)))
    return emblem(flat(points, BRASS, band + jewel) + pearls, height, 1.5)


def gold_star(height: float) -> Frame:
    points = moved(star(5, 21, 10), y=2)
    facets = "".join(fill(loop([(0, 2), tip, notch], 1), BRASS_EDGE, 0.22)
                     for tip, notch in zip(points[::2], points[1::2]))
    return emblem(trace(points, 2.5, BRASS[1]) + flat(points, BRASS, facets), height, 1.5)


def flame(height: float) -> Frame:
    tongues = loop("2,-22! 5,-11 10,-4! 13,-10! 16,5 11,16 0,20 -11,16 -16,5 -12,-9! -8,-3! -6,-14")
    heart = flat(loop("0,-4! 4,4 8,11 0,18 -8,11 -4,4"), (BRASS[1], "#fffbe0"))
    return emblem(flat(tongues, (SCARLET[0], "#ff8a2c", BRASS[1]), heart), height, 1.8)


def darted_target(height: float) -> Frame:
    rings = "".join(flat(disc(radius, -2, 2), colours) for radius, colours in
                    ((18, SCARLET), (13.5, FRESH_SHELL), (9, SCARLET), (4.5, FRESH_SHELL)))
    flights = loop("15,0! 20,-6! 28,-6! 24,0! 28,6! 20,6!")
    dart = (pen("0,0 18,0", 5, INK) + trace(flights, 2.4, INK) + pen("0,0 18,0", 2.6, BRASS[1])
            + flat(flights, ("#c8ecff", "#4796ea")))
    return emblem(rings + place(dart, -2, 2, -45), height, 1.2)


def cog(teeth: int, radius: float) -> Points:
    """The outline of a gear wheel."""
    profile = ((0.76, 0), (1, 0.14), (1, 0.44), (0.76, 0.58))
    return loop([polar(radius * reach, (tooth + along) * 360 / teeth)
                 for tooth in range(teeth) for reach, along in profile], 1)


def gear(height: float) -> Frame:
    hub = trace(disc(10.5), 1.4, BRASS_EDGE, 0.7) + fill(disc(5.5), INK)
    return emblem(flat(cog(8, 20.5), BRASS, hub), height, 1.6)


def mushroom(height: float) -> Frame:
    stalk = flat(loop("-6,0! 6,0! 9,15 0,20 -9,15"), FRESH_SHELL[::-1])
    cap = loop("-20,2 -16,-11 0,-19 16,-11 20,2 0,6")
    spots = "".join(fill(oval(x, y, radius, 0.8 * radius), CREAM)
                    for x, y, radius in ((-10, -5, 4), (3, -11, 3.6), (12, -1, 3), (0, 0, 2.2)))
    return emblem(stalk + trace(cap, 2.4, INK) + flat(cap, HONEY, spots), height, 1.8)


def moth(height: float) -> Frame:
    fore, hind = loop("1,0! 8,-12 21,-14 20,-1 11,4"), loop("1,2! 15,4 16,14 10,19 4,12")
    wings = flat(hind, SAP[1:]) + trace(fore, 2, INK) + flat(fore, SAP[:2], fill(disc(3.6, 14, -6), WHITE))
    half = wings + pen("1,-8 3,-15 7,-19", 2, CREAM)
    body = "".join(trace(part, 2.2, INK) + flat(part, FRESH_SHELL)
                   for part in (oval(0, 5, 3.8, 10), disc(5, y=-6)))
    return emblem(half + place(half, scale=(-1, 1)) + body, height, 1.1)

"""Small effects. Each is drawn about its centre, at a time that runs from 0 to 1 over its clip."""

import math
from random import Random

from kit.colour import CREAM, FIREFLY, GOLD, INK, WHITE, Ramp, blend, tone
from kit.curves import Points, blob, loop, moved, oval, polar, star
from kit.plants import BLADE
from kit.svg import Svg, clipped, faded, fill, fill_between, gradient, halo, place, stroke, trace

_GLINT = loop("0,-1! .16,-.16 1,0! .16,.16 0,1! -.16,.16 -1,0! -.16,-.16")
"""A four-pointed star of radius 1, with hollow sides."""


def _disc(radius: float, x: float = 0, y: float = 0) -> Points:
    return oval(x, y, radius, radius)


def _ease_out(time: float) -> float:
    return 1 - math.pow(1 - time, 2.5)


def firefly(time: float) -> Svg:
    beat = math.cos(math.tau * time)
    wing = oval(5.5, 0, 5.5, 2.5)
    wings = "".join(place(fill(wing, "#eafff6", 0.85) + trace(wing, 0.6, "#5a5890", 0.8), side, -3,
                          side * (-18 - 32 * beat), (side, 1)) for side in (-1, 1))
    feelers = "".join(stroke([(side, -7), (side * 2, -10), (side * 4, -11)], 1, INK) for side in (-1, 1))
    lamp = oval(0, 2, 4.2, 5.2)
    body = trace(lamp, 1.4, "#c87820") + gradient(lamp, ("#ffc030", FIREFLY, WHITE))
    eyes = "".join(fill(_disc(0.9, x, -5.2), WHITE) for x in (-1.4, 1.4))
    head = fill(_disc(3.3, y=-4.8), "#4a2848") + eyes
    glow = halo(0, 1, 19.5, "#ffc840", 1) + halo(0, 2, 13, FIREFLY, 0.85 + 0.15 * beat)
    return glow + wings + body + feelers + head


def spark(time: float) -> Svg:
    body = (halo(0, 0, 17, "#3880ff", 1) + trace(_GLINT * 15, 1.6, "#2848c8", 0.9)
            + fill(_GLINT * 15, "#70d0ff")
            + fill(_GLINT * 9.5, WHITE))
    return place(body, turn=time * 80, scale=1 - time**1.4)


def dust(time: float) -> Svg:
    """Lobes that swell, drift apart and shrink away, as a drawn puff does."""
    rng = Random(3)
    lobes = []
    for angle in (200, 270, 335, 30, 140):
        x, y = polar(3 + 8 * _ease_out(time), angle)
        life = time / rng.uniform(0.92, 1.1)
        radius = rng.uniform(7, 9) * min(0.55 + life * 1.8, 1, max(0.02, (1 - life) * 1.6))
        lobes.append(blob(rng, x, y * 0.7 - time * 3, radius, radius * 0.92, 0.07))
    edge = "".join(trace(lobe, 1.5, "#7a5c60") for lobe in lobes)
    body = "".join(fill(lobe, "#c0a088") + clipped(fill(moved(lobe, -1.2, -2), "#f0dcb4"), lobe)
                   for lobe in lobes)
    return faded(edge + body, 0.9 - 0.5 * time**2)


def mote(colour: str, time: float) -> Svg:
    bright = 0.5 - 0.5 * math.cos(math.tau * time)
    core = blend(colour, WHITE, 0.7)
    return (halo(0, 0, 8 + 3.5 * bright, colour, 0.25 + 0.65 * bright)
            + fill(_GLINT * 7 * bright, core, 0.6 * bright)
            + fill(_disc(1.1 + bright), core, 0.45 + 0.55 * bright))


def pop(time: float) -> Svg:
    """A flash that hollows into a ring, with rays flying ahead of it."""
    grown, left = _ease_out(0.14 + 0.86 * time), 1 - time
    radius, thickness = 46 * grown, 20 * left**3 + 1
    ring = (trace(_disc(radius - thickness / 2), thickness + 7 * left, "#ffb040", 0.45)
            + fill_between(_disc(radius), _disc(radius - thickness), "#ffe890")
            + fill_between(_disc(radius - thickness * 0.2), _disc(radius - thickness * 0.8), WHITE))
    rays = ""
    for index in range(10):
        angle, reach = index * 36 + 8, radius + 4 + 12 * time
        if index % 2:
            rays += fill(moved(_GLINT, *polar(reach + 5, angle), time * 90, 2 + 6 * left), CREAM)
        else:
            ray = [polar(reach + share * (4 + 18 * left), angle) for share in (0, 0.7, 1)]
            rays += stroke(ray, 1 + 5 * left, GOLD)
    flash = fill(moved(_GLINT, turn=20, scale=44 * max(0, 1 - time * 3)), WHITE)
    return halo(0, 0, 36 + 28 * grown, GOLD, left**2) + faded(ring, min(1, 1.8 * left)) + rays + flash


def bump(time: float) -> Svg:
    size = (0.6, 1, 0.92, 0.72, 0.42, 0.16)[int(time * 6 + 0.5)]
    burst = moved(star(7, 21, 11), turn=12 + time * 24, scale=size)
    body = trace(burst, 3, "#8a3828") + gradient(burst, (FIREFLY, "#ffae30")) + fill(burst * 0.58, WHITE)
    for angle in range(10, 360, 72):
        reach = 17 + 9 * _ease_out(time)
        body += stroke([polar(reach - back * (1 - time), angle) for back in (8, 3, 0)], 3.2 * (1 - time),
                       CREAM)
    return body


def twinkle(time: float) -> Svg:
    body = (halo(0, 0, 11, CREAM, 0.7) + fill(moved(_GLINT, turn=45, scale=6), WHITE, 0.7)
            + fill(_GLINT * 13.5, WHITE))
    return place(body, turn=(time - 0.44) * 30, scale=math.sin(math.pi * (time + 1 / 16)))


def tumbling_leaf(ramp: Ramp, plump: float, time: float) -> Svg:
    """Spins once while it rolls over twice, showing its darker back."""
    facing = math.cos(2 * math.tau * time)
    value = 0.55 + 0.3 * facing
    blade = moved(BLADE, -8, scale=(15.5, 16 * plump * math.copysign(max(abs(facing), 0.3), facing)))
    body = (trace(blade, 1.3, blend(ramp[0], INK, 0.6)) + fill(blade, tone(ramp, value))
            + fill(blade[:17], tone(ramp, value + 0.2)) + stroke("-9,0 -1,-.2 6,-.6", 0.8, ramp[0], 0.7))
    return place(body, turn=360 * time)


def hoofprint() -> Svg:
    toe = loop("1,-4.6! 4.4,-2.2 5.8,1.8 3.6,4.2 1,3")
    half = fill(moved(toe, y=0.9), "#e8d0a0", 0.2) + fill(toe, "#2c1c40", 0.42)
    return half + place(half, scale=(-1, 1))

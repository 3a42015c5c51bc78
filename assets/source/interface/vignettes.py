"""The little scenes that explain Endless's upgrades. Each fills a disc of radius 50 about its anchor."""

from dataclasses import replace
from functools import cache

from creatures import bull, bull_clips, larva, toadskin, toadskin_clips, toadskin_looks
from creatures.bull_head import Face, add_head
from creatures.eyes import Gaze
from effects import particles
from interface import charms, emblems, portraits
from interface.layers import at, aura, drawn, stack
from interface.palette import BRASS, SAP, SLATE
from interface.relief import inked, raised
from interface.shapes import arc, flat, pen, slab, sparkle
from kit.atlas import Frame
from kit.colour import CREAM, FIREFLY, INK, WHITE, Ramp
from kit.curves import loop, moved, oval, star
from kit.rig import bone
from kit.sculpt import Model
from kit.svg import Svg, fill, halo, place, stroke, trace
from kit.toon import render

_LARGE = 0.8  # Models are drawn larger than they are shown, or their ink would clog them.
_ROAR = Face(Gaze("squeezed"), "laugh", frown=5, ears=20)


def _marks(body: Svg) -> Frame:
    return drawn(body, 110, 110)


@cache
def _head(face: Face, yaw: float, scale: float) -> Frame:
    model = Model(yaw, 6)
    add_head(model, bone(), face)
    return inked(at(render(model, _LARGE), scale=scale / _LARGE), 0.8)


@cache
def _charger(scale: float) -> Frame:
    return inked(at(bull.draw(bull_clips.push(48, 0.25), _LARGE), scale=scale / _LARGE), 0.8)


def _larva(look: int, scale: float, running: bool = False) -> Frame:
    pose = larva.Pose(larva.LOOKS[look], mouth="laugh")
    if running:
        pose = replace(pose, yaw=75, head_yaw=25, vigour=1, ripple=0.3 * look)
    return inked(at(larva.draw(pose, 1.2), scale=scale / 1.2), 0.7)


def _streaks(x: float, *rows: float) -> Frame:
    spines = ([(x - 40, y), (x - 8, y), (x + 6 - y % 7, y)] for y in rows)
    return _marks("".join(stroke(spine, 3.6, CREAM, 0.85) for spine in spines))


def _sound(radii: tuple[float, ...], colour: str) -> Frame:
    return inked(_marks("".join(pen(arc(radius, radius, -42, 42), 4, colour) for radius in radii)), 1.3)


def _shard(x: float, y: float, height: float, lean: float) -> Frame:
    facet = fill(loop("0,-22! 9,-10! 6,20! 0,20!"), charms.ICE[2], 0.6)
    crystal = flat(loop("0,-21! 8,-10! 5,20! -5,20! -8,-10!"), charms.ICE, facet)
    return at(emblems.emblem(crystal, height, 1), x, y, lean)


def frost_trail() -> Frame:
    ice = inked(_marks(flat(loop("-52,16! 24,24! -10,40 -44,42!"), charms.ICE)), 1.2)
    return stack(ice, _shard(-34, 12, 32, -18), _shard(-21, 17, 26, 6), at(_charger(0.42), 13, 27),
                 at(charms.snowflake(34), -17, -24), _shard(-12, 29, 17, 20))


def ember_trail() -> Frame:
    return stack(_marks(halo(-20, 14, 56, "#ffb030", 1)), at(emblems.flame(54), -25, -2, -12),
                 at(_charger(0.42), 13, 27), at(emblems.flame(30), -22, 25, -14),
                 at(emblems.flame(18), -3, 35, -14))


def lullaby() -> Frame:
    return stack(at(charms.moon(30), -29, -13), at(portraits.hatchling(72), 3, 12),
                 at(charms.note(25), 29, -21, 10), at(charms.note(18), 36, 7, 18))


def thunder() -> Frame:
    return stack(at(_head(_ROAR, 34, 0.5), -18, 10), at(charms.bolt(76), 22, 0),
                 at(emblems.gold_star(16), -10, -34, 12), at(emblems.gold_star(13), 37, 18, -12))


def echo() -> Frame:
    return stack(at(_sound((20, 28), BRASS[1]), -7, 6), at(_sound((42, 50), charms.ICE[1]), -7, 4),
                 at(_head(_ROAR, 38, 0.48), -20, 6))


def quake() -> Frame:
    rings = "".join(trace(oval(0, 22, reach, 0.46 * reach), width, colour)
                    for reach in (27, 44) for width, colour in ((6.6, INK), (3.8, BRASS[1])))
    burst = flat(moved(star(9, 30, 13), y=22, scale=(1, 0.5)), (WHITE, BRASS[0]))
    stones = (at(emblems.emblem(flat(loop("-18,4! -8,-16! 14,-13! 19,9! 0,18!"), SLATE), size), x, y, 3 * x)
              for x, y, size in ((-36, -6, 14), (37, -10, 12), (-27, -27, 9), (29, -29, 8)))
    stamping = bull.draw(bull_clips.push(12, 0.25), _LARGE)
    return stack(_marks(rings + burst), *stones, at(inked(at(stamping, scale=0.5), 0.8), 0, 20))


def ricochet() -> Frame:
    stones = (at(raised(drawn(flat(slab(22, 20, 4), ("#c8c0e0", SLATE[1])), 24, 24)), 37 + 3 * (row % 2), y)
              for row, y in enumerate(range(-33, 44, 22)))
    path = pen("-14,26! 21,0! -10,-25!", 7.5, BRASS[1]) + fill(loop("-25,-37! -1,-34! -17,-14!"), BRASS[1])
    return stack(*stones, raised(_marks(path)), _marks(place(particles.bump(0.17), 24, 0, scale=0.75)),
                 at(_head(Face(mouth="grit", frown=6), 30, 0.36), -21, 20))


def hair_trigger() -> Frame:
    return stack(_streaks(-14, -16, -2, 12, 25), at(charms.stopwatch(70), 3, -1, 12),
                 at(charms.bolt(42), 28, 20, 8))


def magnet() -> Frame:
    pull = "".join(pen(arc(reach, reach, -30, 30), 2.2, CREAM, 0.9) for reach in (8, 15))
    return stack(at(charms.magnet(50), -17, -12, 32), _marks(place(pull, -4, -4, 32)),
                 at(emblems.egg(42), 23, 19, -28), _marks(sparkle(27, -22, 8) + sparkle(-12, 33, 6)))


def piper() -> Frame:
    file = (at(_larva(index % 2, scale, running=True), x, y)
            for index, (x, y, scale) in enumerate(((-32, 12, 0.46), (-12, 26, 0.56), (15, 41, 0.7))))
    return stack(at(charms.note(24), -9, -32, -10), at(charms.note(36), 24, -22, 12), *file)


def shell_helmet() -> Frame:
    spots = "".join(fill(oval(x, y, 2.6, 2.1), "#2fb5b0") for x, y in ((-5, -14), (6, -12)))
    helmet = emblems.emblem(flat(emblems.SHELL_CAP * (1.15, 1), emblems.FRESH_SHELL, spots), 80, 1.6)
    return stack(at(_larva(0, 1.3), 0, 51), at(helmet, 1, 7, -6), _marks(sparkle(21, -22, 9)))


def twins() -> Frame:
    return stack(at(_larva(0, 0.85), -12, 17, -14), at(_larva(1, 0.85), 12, 17, 14),
                 at(emblems.shell_cup(70), y=11))


def lantern() -> Frame:
    glow = halo(14, -8, 58, "#ffa030", 1) + fill(moved(star(10, 30, 15), 14, -1), FIREFLY, 0.85)
    return stack(_marks(glow), at(_head(Face(Gaze(toward=(0.2, 0.2))), 20, 0.44), -17, 20),
                 at(charms.firefly(50), 17, -13, 14))


def dominoes() -> Frame:
    reeling = toadskin.draw(toadskin_looks.LOOKS[0], toadskin_clips.shoved(0.2), _LARGE)
    return stack(at(inked(at(reeling, scale=0.46), 0.8), -16, 2, 20), at(charms.domino(38, 1, 2), 31, 10, 4),
                 at(charms.domino(38, 3, 1), 8, 18, 22), at(charms.domino(38, 2, 3), -20, 24, 48))


def warm_heart() -> Frame:
    heat = "".join(stroke([(x, -16), (x - 3, -23), (x + 3, -31), (x, -40)], 4, BRASS[0])
                   for x in (10, 21, 32))
    heart = charms.heart(54)
    crack = pen("-13,0! -6,-5! -1,2! 5,-5! 13,0!", 1.8, INK)
    return stack(_marks(heat), at(stack(aura(heart, FIREFLY, 5, 1.4), heart), -12, -5, -12),
                 at(stack(emblems.egg(46), _marks(crack)), 17, 16, 14))


def stampede() -> Frame:
    dust = "".join(place(particles.dust(0.3), x, y, scale=0.8) for x, y in ((-36, 24), (-24, -4)))
    return stack(_streaks(-16, -26, -14, 10), _marks(dust), at(_charger(0.38), 5, 8),
                 at(_larva(1, 0.56, running=True), -17, 39, 8), at(_larva(0, 0.6, running=True), 18, 42, 8))


def _plus(colours: Ramp) -> Frame:
    return emblems.emblem(flat(slab(38, 14, 3), colours[:2]) + flat(slab(14, 38, 3), colours), 24)


def second_wind() -> Frame:
    return stack(at(charms.winged_heart(47), y=3), at(_plus(SAP), 19, 23), _marks(sparkle(0, -32, 8)))

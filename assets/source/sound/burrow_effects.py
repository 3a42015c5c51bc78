"""Effects for Burrow: the little bull's moves, and the things that it meets underground."""

from pathlib import Path

import numpy as np
from numpy.random import Generator

from sound.field import creak, thud
from sound.master import Level, write_effects
from sound.synth import (
    AH, CHIME, GOURD, LOG, OH, OO, WOOD, bloop, crackle, glide, in_glade, mix, puff, run, strike, voice,
    wobble,
)
from sound.textures import IRON, boing, debris, rap, rumble, sparkle, whoosh
from sound.wave import Wave


def in_cave(wave: Wave, rng: Generator) -> Wave:
    """Adds the slap of a near wall, and a tail."""
    return in_glade(mix((0, 0, wave), (0.085, -19, wave)), rng, level=-15, seconds=0.6)


def jump(notes: str, rng: Generator) -> Wave:
    scuff = puff(300, 2500, 0.05, rng)
    hop = bloop(glide(notes, 0.22), attack=0.04)
    return in_cave(mix((0, -6, scuff), (0, 0, hop), (0.01, -12, whoosh((700, 2600), 0.17, rng))), rng)


def land(note: str, rng: Generator) -> Wave:
    hooves = run(GOURD, f"{note} F3", 0.03, 0.1, swell=-3)
    grit = crackle(1200, 4500, 0.1, 6, rng)
    return in_cave(mix((0, -2, thud(rng)), (0, 0, hooves), (0.02, -11, grit)), rng)


def butt(notes: str, rng: Generator) -> Wave:
    rush = whoosh((500, rng.uniform(1600, 2100), 600), 0.24, rng)
    grunt = voice(glide(notes, 0.12), OH, OO)
    return in_cave(mix((0, 0, rush), (0, -9, grunt), (0, -10, puff(300, 2500, 0.04, rng))), rng)


def bop(note: str, rng: Generator) -> Wave:
    bonk = mix((0, -3, thud(rng)), (0, 0, rap(GOURD, note, 0.22, rng)))
    flight = bloop(wobble(glide(f"{note} F6 A6", 0.35), 24, 0.03), attack=0.06)
    return in_cave(mix((0, 0, bonk), (0.05, -10, flight)), rng)


def spring(notes: str, rng: Generator) -> Wave:
    spores = whoosh((1500, 5000), 0.3, rng)
    return in_cave(mix((0, -6, thud(rng)), (0.02, 0, boing(notes, 0.7)), (0.04, -21, spores)), rng)


def crumble(note: str, rng: Generator) -> Wave:
    fall = mix(
        (0, -2, rap(WOOD, note, 0.08, rng)),
        (0, 0, crackle(500, 3500, 0.3, 16, rng)),
        (0.03, -7, rumble(0.7, rng)),
        (0.1, -5, debris(WOOD, "G3 C4 D4 G4 A4 D5", 0.55, 14, rng)),
        (0.12, -16, whoosh((3500, 1400), 0.65, rng)),
    )
    return in_cave(fall, rng)


def ouch(notes: str, rng: Generator) -> Wave:
    """A startled calf's moo, and stars that circle its head."""
    moo = voice(wobble(glide(notes, 0.4), 13, 0.035), OO, AH, AH, OH, OO)
    stars = run(CHIME, "D6 A6 F6 A6", 0.075, 0.25, swell=-2)
    bonk = mix((0, 0, thud(rng)), (0, -2, strike(GOURD, "D5", 0.1)))
    return in_cave(mix((0, -2, bonk), (0.04, 0, moo), (0.26, -13, stars)), rng)


def door(rng: Generator) -> Wave:
    swing = mix(
        (0, -5, rap(IRON, "A5", 0.08, rng)),
        (0.06, -3, rap(WOOD, "C4", 0.12, rng)),
        (0.17, -2, creak("A4", rng)),
        (0.43, 0, creak("D5", rng)),
        (0.3, -15, voice(wobble(glide("F4 C5 A4 F5", 0.5), 47, 0.04), AH)),
        (0.2, -20, whoosh((300, 800), 0.7, rng)),
        (0.84, -4, mix((0, -3, thud(rng)), (0, 0, strike(WOOD, "F3", 0.2)))),
    )
    return in_cave(swing, rng)


def tug(note: str, rng: Generator) -> Wave:
    """The door against its frame, and the bolt in its hasp."""
    return mix((0, 0, rap(WOOD, note, 0.13, rng)), (0.01, -5, debris(IRON, "G5 A5", 0.05, 3, rng)))


def locked(rng: Generator) -> Wave:
    tugs = ((0, 0, "A3"), (0.1, -4, "G3"), (0.23, -1, "A3"), (0.32, -3, "F3"))
    return in_cave(mix(*((start, level, tug(note, rng)) for start, level, note in tugs)), rng)


def treasure(rng: Generator) -> Wave:
    flourish = mix(
        (0, -3, run(LOG, "C5 F5 A5 G5 C6", 0.07, 0.3)),
        (0, -9, run(CHIME, "C6 F6 A6 G6 C7", 0.07, 0.2)),
        (0.38, -6, strike(LOG, "F4", 0.6)),
        (0.38, 0, sparkle("A5 C6 F6 A6", 0.015, rng)),
    )
    return in_glade(flourish, rng, level=-12, seconds=1.1)


def bake(assets: Path) -> None:
    rng = np.random.default_rng(7)
    hops = ("A3 F4 C5 C5", "C4 G4 D5 D5", "C4 A4 F5 F5")
    grunts = ("F3 C3", "G3 D3", "A3 F3")
    bounces = ("F3 F4 C5 F5 F5", "G3 G4 D5 G5 G5")
    moos = ("A3 A4 F4 D4 A3", "C4 C5 G4 F4 C4", "G3 G4 F4 C4 G3")
    write_effects(assets, "jump", Level.FREQUENT, [jump(notes, rng) for notes in hops])
    write_effects(assets, "land", Level.FREQUENT, [land(note, rng) for note in ("A3", "C4", "D4")])
    write_effects(assets, "butt", Level.FREQUENT, [butt(notes, rng) for notes in grunts])
    write_effects(assets, "bop", Level.NOTICE, [bop(note, rng) for note in ("A4", "C5", "D5")])
    write_effects(assets, "spring", Level.NOTICE, [spring(notes, rng) for notes in bounces])
    write_effects(assets, "crumble", Level.CONTACT, [crumble(note, rng) for note in ("C4", "D4", "F4")])
    write_effects(assets, "ouch", Level.EVENT, [ouch(notes, rng) for notes in moos])
    write_effects(assets, "door", Level.NOTICE, [door(rng)])
    write_effects(assets, "locked", Level.NOTICE, [locked(rng)])
    write_effects(assets, "treasure", Level.FANFARE, [treasure(rng)])

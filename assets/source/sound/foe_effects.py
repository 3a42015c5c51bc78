"""Effects for the campaign's enemies. Each tell has its own texture, so that it is known unseen."""

from pathlib import Path

import numpy as np
from numpy.random import Generator

from sound import field
from sound.master import Level, write_effects
from sound.move_effects import throat
from sound.synth import (
    AH, GOURD, LOG, OH, OO, bloop, crackle, glide, in_glade, mix, puff, strike, voice, wobble,
)
from sound.textures import debris, rumble, whoosh
from sound.wave import Wave, fade, samples


def croak(low: str, high: str, rng: Generator) -> Wave:
    """Two syllables, the second rising as a question does."""
    first = wobble(voice(glide(f"{low} {low}", 0.17), OH, AH), 38, 1)
    second = wobble(voice(glide(f"{low} {high} {high}", 0.32), OO, AH, (700, 1900)), 29, 1)
    return in_glade(mix((0, -2, first), (0.2, 0, second), (0, -9, bloop(glide(f"{low} F3", 0.15)))), rng)


def lash(note: str, rng: Generator) -> Wave:
    stretch = bloop(wobble(glide(f"C4 {note} C6", 0.14), 45, 0.1), attack=0.05)
    slap = mix((0, 0, puff(900, 6500, 0.05, rng)), (0, -4, bloop(glide(f"{note} F3", 0.08))))
    return in_glade(mix((0, -3, whoosh((900, 2500, 5000), 0.13, rng)), (0, -5, stretch), (0.1, 0, slap),
                        (0.16, -10, whoosh((2600, 700), 0.16, rng))), rng, seconds=0.3)


def creak(trunk: str, bough: str, rng: Generator) -> Wave:
    return in_glade(mix((0, -2, field.creak(trunk, rng)), (0.26, 0, field.creak(bough, rng)),
                        (0, -12, strike(LOG, "F3", 0.6, attack=0.15)),
                        (0.2, -16, crackle(2000, 6000, 0.4, 12, rng))), rng)


def burrowing(rate: float, rng: Generator) -> Wave:
    """It swells, to say that something is coming."""
    earth = fade(wobble(rumble(2.4, rng)[:samples(0.72)][::-1], rate, 0.5), 0.1, 0.12)
    grit = fade(crackle(500, 2600, 0.66, 30, rng)[::-1], 0.05, 0.05)
    pebbles = debris(GOURD, "F4 A4 C5", 0.45, 7, rng)
    return in_glade(mix((0, 0, earth), (0.03, -7, grit), (0.25, -13, pebbles)), rng)


def erupt(notes: str, rng: Generator) -> Wave:
    burst = mix((0, 0, field.thud(rng)), (0, -3, rumble(0.6, rng)), (0, -1, puff(300, 3500, 0.4, rng, 0.006)))
    screech = wobble(voice(glide(notes, 0.3), OH, AH, AH), 52, 0.8)
    return in_glade(mix((0, 0, burst), (0.06, -8, screech),
                        (0.2, -10, debris(GOURD, "D4 F4 G4 C5", 0.5, 12, rng))), rng)


def roar(notes: str, rng: Generator) -> Wave:
    maw = wobble(throat(notes, 1.6, 0.9, rng, OH, AH, AH, AH, OH, OO), 23, 0.35)
    overtone = throat(notes.replace("2", "3"), 1.45, 0.7, rng, AH, (900, 1900), AH, OH)
    blast = mix((0, 0, rumble(2, rng)), (0, -3, whoosh((800, 2000, 500), 1.6, rng)))
    return in_glade(mix((0, 0, maw), (0.05, -7, overtone), (0, -7, blast)), rng, level=-10, seconds=1.4)


def bake(assets: Path) -> None:
    rng = np.random.default_rng(12)
    croaks = (("A2", "D3"), ("C3", "F3"), ("G2", "C3"))
    roars = ("D2 A2 A2 G2 D2", "C2 G2 A2 F2 C2")
    timbers = (("F4", "C5"), ("D4", "A4"), ("G4", "D5"))
    write_effects(assets, "croak", Level.NOTICE, [croak(low, high, rng) for low, high in croaks])
    write_effects(assets, "lash", Level.NOTICE, [lash(note, rng) for note in ("F5", "G5", "D5")])
    write_effects(assets, "creak", Level.NOTICE, [creak(trunk, bough, rng) for trunk, bough in timbers])
    write_effects(assets, "rumble", Level.NOTICE, [burrowing(rate, rng) for rate in (11, 14)])
    write_effects(assets, "erupt", Level.EVENT, [erupt(notes, rng) for notes in ("A3 F4 D4", "C4 G4 F4")])
    write_effects(assets, "roar", Level.FANFARE, [roar(notes, rng) for notes in roars])

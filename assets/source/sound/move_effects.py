"""Effects for the bull's moves, and for what they do to an enemy."""

from pathlib import Path

import numpy as np
from numpy.random import Generator

from sound.field import step, thud
from sound.master import Level, write_effects
from sound.synth import (
    AH, CHIME, EE, LOG, OH, OO, WOOD, Vowel, bloop, contour, crackle, glide, in_glade, mix, normalised, puff,
    run, voice, wobble,
)
from sound.textures import debris, rap, reed, rumble, sparkle, swept_noise, whoosh
from sound.wave import Wave, band_pass, fade

WINDUP_SECONDS = 0.6
REWIND_SECONDS = 0.25


def throat(notes: str, seconds: float, rasp: float, rng: Generator, *vowels: Vowel) -> Wave:
    """A large animal's call. Its folds flap unevenly, and `rasp` makes every other flap weaker."""
    pitch = glide(notes, seconds) * contour(list(rng.uniform(0.982, 1.018, round(70 * seconds))), seconds)
    flapping = np.sin(np.pi * np.cumsum(pitch) * seconds / len(pitch))
    breath = normalised(band_pass(rng.standard_normal(len(pitch)), 500, 3000)) * 0.5
    call = voice(pitch, *vowels)
    return normalised(np.tanh(2.4 * call * (1 + rasp * flapping + breath)))


def windup(notes: str, rng: Generator) -> Wave:
    snort = fade(wobble(swept_noise((500, 900, 2400), WINDUP_SECONDS, rng), 44, 0.7), 0.5, 0.05)
    growl = fade(wobble(reed(glide(notes, WINDUP_SECONDS), 700), 27, 0.5), 0.45, 0.05)
    scrape = mix((0, 0, whoosh((2200, 900), 0.16, rng)), (0, -2, crackle(900, 4500, 0.13, 9, rng)))
    return mix((0, 0, snort), (0, -5, growl), (0, -7, scrape), (0.22, -4, scrape), (0.4, -2, scrape))


def charge(notes: str, rng: Generator) -> Wave:
    gallop = mix(*((start, -8 * start, step(note, rng))
                   for start, note in ((0, "A3"), (0.07, "C4"), (0.13, "G3"), (0.26, "A3"), (0.33, "C4"))))
    grunt = throat(notes, 0.2, 0.5, rng, AH, OH)
    return in_glade(mix((0, -2, thud(rng)), (0, -7, grunt), (0, 0, whoosh((700, 2400, 1300, 500), 0.5, rng)),
                        (0.05, -3, gallop)), rng)


def bowl(note: str, rng: Generator) -> Wave:
    skittles = debris(WOOD, "F4 A4 C5 D5 F5 G5", 0.42, 13, rng)
    blow = mix((0, 0, thud(rng)), (0, -1, rap(LOG, note, 0.3, rng)), (0, -8, rumble(0.35, rng)))
    return in_glade(mix((0, 0, np.tanh(2 * blow)), (0.035, -2, skittles)), rng, level=-13)


def bellow(notes: str, rng: Generator) -> Wave:
    """A moo starts with the mouth shut, breaks upward as it opens, and sags as the breath runs out."""
    moo = throat(notes, 1.15, 0.35, rng, (260, 600), OO, AH, AH, OH, OH, OO)
    chest = fade(reed(glide(notes, 1.15) / 2, 320), 0.04, 0.6)
    breath = whoosh((700, 1500, 600), 1, rng)
    return in_glade(mix((0, 0, moo), (0, -11, chest), (0.1, -19, breath)), rng, level=-12, seconds=1.1)


def rewind(notes: str, rng: Generator) -> Wave:
    """Chimes played backward. It is level from end to end, so that one can follow another."""
    chimes = run(CHIME, notes, REWIND_SECONDS / 4, 0.16)
    tape = wobble(swept_noise((1400, 3000, 1400), REWIND_SECONDS, rng), 32, 0.9)
    warble = reed(wobble(glide("F4 C5 F4", REWIND_SECONDS), 16, 0.16), 1400)
    return fade(mix((0, 0, chimes[:len(tape)][::-1]), (0, -8, tape), (0, -15, warble)), 0.012, 0.012)


def spit(note: str, rng: Generator) -> Wave:
    cork = mix((0, 0, bloop(glide("F3 F4 C5 F5", 0.09))), (0, -4, puff(700, 4000, 0.03, rng)))
    whee = voice(wobble(glide(f"F5 C6 {note} {note}", 0.3), 18, 0.025), EE)
    glitter = sparkle(f"C6 {note} A6", 0.06, rng)
    return in_glade(mix((0, 0, cork), (0.08, -4, whee), (0.14, -13, glitter)), rng)


def rout(notes: str, rng: Generator) -> Wave:
    poof = mix((0, 0, puff(250, 2400, 0.45, rng, attack=0.012)), (0, -3, bloop(glide("C4 F3 F2", 0.16))))
    whistle = bloop(wobble(glide(notes, 0.4), 14, 0.03), attack=0.06)
    sparks = crackle(4000, 9000, 0.35, 10, rng)
    return in_glade(mix((0, 0, poof), (0.05, -9, whistle), (0.1, -17, sparks)), rng)


def bake(assets: Path) -> None:
    rng = np.random.default_rng(11)
    moos = ("F2 C3 F3 F3 F3 D3 A2", "G2 D3 G3 A3 G3 F3 C3", "F2 A2 D3 F3 D3 C3 F2")
    grunts = ("F3 C3", "G3 D3", "D3 A2")
    whistles = ("C6 F5 F4", "D6 G5 G4", "A5 D5 D4")
    flutters = ("F6 D6 C6 A5", "G6 F6 D6 C6")
    write_effects(assets, "windup", Level.CONTACT, [windup(notes, rng) for notes in ("F2 A2 F3", "G2 C3 G3")])
    write_effects(assets, "charge", Level.NOTICE, [charge(notes, rng) for notes in grunts])
    write_effects(assets, "bowl", Level.EVENT, [bowl(note, rng) for note in ("F3", "G3", "C4")])
    write_effects(assets, "bellow", Level.EVENT, [bellow(notes, rng) for notes in moos])
    write_effects(assets, "rewind", Level.CONTACT, [rewind(notes, rng) for notes in flutters])
    write_effects(assets, "spit", Level.EVENT, [spit(note, rng) for note in ("F6", "G6", "D6")])
    write_effects(assets, "rout", Level.NOTICE, [rout(notes, rng) for notes in whistles])

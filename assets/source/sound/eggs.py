"""Effects for a larva's life: laid, hatched, frightened, and then rescued or eaten."""

from pathlib import Path

import numpy as np
from numpy.random import Generator

from sound.master import Level, write_effects
from sound.synth import (
    CHIME, EE, GOURD, LOG, OH, OO, WOOD, bloop, crackle, glide, in_glade, mix, puff, run, strike, voice,
    wobble,
)
from sound.wave import Wave

PENTATONIC = "F5 G5 A5 C6 D6 F6 G6 A6 C7 D7 F7 G7 A7".split()
RESCUES = 8


def lay(note: str, rng: Generator) -> Wave:
    drop = bloop(glide(f"F3 {note} {note} {note} {note}", 0.19), attack=0.025)
    grass = puff(900, 3500, 0.12, rng, attack=0.015)
    return in_glade(mix((0, -14, puff(150, 700, 0.04, rng)), (0, 0, drop), (0.03, -24, grass)), rng)


def crack(note: str, rng: Generator) -> Wave:
    splinters = crackle(1800, 6500, 0.07, 3, rng)
    return in_glade(mix((0, 0, splinters), (0, -5, strike(WOOD, note, 0.07))), rng, seconds=0.3)


def hatch(note: str, rng: Generator) -> Wave:
    shell = crackle(1300, 6500, 0.11, 6, rng)
    pop = bloop(glide("C4 F5 A5 C6", 0.13), attack=0.018)
    chirp = voice(wobble(glide(f"F5 {note} {note}", 0.15), 26, 0.025), EE)
    return in_glade(mix((0, -2, shell), (0.07, 0, pop), (0.17, -6, chirp)), rng)


def squeak(notes: str, rng: Generator) -> Wave:
    gasp = voice(glide(notes, 0.06), EE)
    cry = voice(wobble(glide(notes, 0.2), 22, 0.045), EE)
    return in_glade(mix((0, -16, puff(2500, 6000, 0.05, rng)), (0, -4, gasp), (0.08, 0, cry)), rng)


def rescue(degree: int, rng: Generator) -> Wave:
    """One step of the scale, with fireflies of higher steps over it."""
    note = PENTATONIC[degree]
    fireflies = run(CHIME, " ".join(PENTATONIC[degree + 3:degree + 6]), 0.055, 0.45, swell=-1.5)
    chime = mix(
        (0, -10, strike(LOG, note, 0.2)),
        (0, 0, strike(CHIME, note, 1.3, attack=0.003)),
        (0.06, -8, fireflies),
        (0.03, -24, crackle(6000, 11000, 0.35, 12, rng)),
    )
    return in_glade(chime, rng, level=-12, seconds=1.1)


def gulp(notes: str, rng: Generator) -> Wave:
    snap = mix((0, 0, puff(900, 5000, 0.04, rng)), (0, 0, strike(GOURD, "C5", 0.08)))
    swallow = voice(wobble(glide(notes, 0.19), 30, 0.05), OH, OO, OO)
    belly = bloop(glide("C3 F4 A4 C5", 0.22), attack=0.045)
    return in_glade(mix((0, 0, snap), (0.08, -2, swallow), (0.25, -1, belly)), rng)


def loss(notes: str, rng: Generator) -> Wave:
    shimmer = wobble(run(CHIME, notes, 0.11, 0.7, swell=-1), 11, 0.35)
    sigh = bloop(wobble(glide("A5 D5 D5", 0.9), 6, 0.012), attack=0.15)
    return in_glade(mix((0, 0, shimmer), (0.15, -11, sigh)), rng, level=-10, seconds=1.2)


def bake(assets: Path) -> None:
    rng = np.random.default_rng(1)
    squeaks = ("A5 F6 D6", "C6 G6 F6", "G5 D6 C6")
    swallows = ("F3 C3 F2", "G3 D3 G2", "D3 A2 F2")
    laments = ("A6 F6 E6 D6", "F6 E6 D6 A5", "D6 Bb5 A5 F5")
    write_effects(assets, "lay", Level.FREQUENT, [lay(note, rng) for note in ("F4", "G4", "A4")])
    write_effects(assets, "crack", Level.FREQUENT, [crack(note, rng) for note in ("C6", "D6", "F6")])
    write_effects(assets, "hatch", Level.EVENT, [hatch(note, rng) for note in ("C6", "D6", "F6")])
    write_effects(assets, "squeak", Level.NOTICE, [squeak(notes, rng) for notes in squeaks])
    write_effects(assets, "rescue", Level.FANFARE, [rescue(degree, rng) for degree in range(RESCUES)])
    write_effects(assets, "gulp", Level.EVENT, [gulp(notes, rng) for notes in swallows])
    write_effects(assets, "loss", Level.NOTICE, [loss(notes, rng) for notes in laments])

"""Effects for the menus, which are wooden signs, and for the medals on the results."""

from pathlib import Path

import numpy as np
from numpy.random import Generator

from sound.master import Level, write_effects
from sound.synth import CHIME, GOURD, LOG, WOOD, bloop, crackle, glide, in_glade, mix, puff, run, strike
from sound.wave import Wave


def tap(note: str, rng: Generator) -> Wave:
    return mix((0, -10, puff(1500, 6000, 0.015, rng)), (0, 0, strike(WOOD, note, 0.09)))


def move(note: str, rng: Generator) -> Wave:
    return in_glade(tap(note, rng), rng, seconds=0.25)


def confirm(notes: str, rng: Generator) -> Wave:
    glint = strike(CHIME, notes.split()[-1], 0.5)
    rise = run(LOG, notes, 0.055, 0.3, swell=1)
    return in_glade(mix((0, -5, tap("F4", rng)), (0, 0, rise), (0.11, -7, glint)), rng)


def toggle(first: str, second: str, rng: Generator) -> Wave:
    latch = mix((0, -4, tap(first, rng)), (0.045, 0, strike(GOURD, second, 0.14)))
    return in_glade(latch, rng, seconds=0.3)


def fall(notes: str, gap: float, ring: float, rng: Generator) -> Wave:
    """A tap, and notes that step down and away."""
    return in_glade(mix((0, -8, tap("C5", rng)), (0, 0, run(LOG, notes, gap, ring, swell=-1))), rng)


def deny(rng: Generator) -> Wave:
    """A sign that will not budge: two dull knocks, each a clashing semitone."""
    clash = mix((0, 0, run(WOOD, "A3 Bb3", 0.004, 0.17)), (0, -8, puff(200, 1200, 0.04, rng)))
    return in_glade(mix((0, 0, clash), (0.12, -2, clash)), rng, seconds=0.3)


def medal(chord: str, rng: Generator) -> Wave:
    stamp = mix((0, 0, bloop(glide("C4 F2 F2", 0.18))), (0, -3, puff(400, 4000, 0.05, rng)))
    ring = run(CHIME, chord, 0.02, 1.0, swell=2)
    glitter = crackle(5000, 11000, 0.4, 14, rng)
    return in_glade(mix((0, -1, stamp), (0.01, 0, ring), (0.05, -21, glitter)), rng, level=-12, seconds=1)


def best(rng: Generator) -> Wave:
    flourish = mix(
        (0, -5, run(LOG, "F4 A4 C5 F5 A5 C6", 0.06, 0.3)),
        (0.12, -4, run(CHIME, "C5 F5 G5 A5 C6 D6", 0.055, 0.5, swell=0.5)),
        (0.48, 0, run(CHIME, "F5 A5 C6 F6", 0.012, 1.4, swell=1.5)),
        (0.48, -20, crackle(5000, 11000, 0.7, 22, rng)),
    )
    return in_glade(flourish, rng, level=-11, seconds=1.3)


def bake(assets: Path) -> None:
    rng = np.random.default_rng(3)
    rises = ("F5 A5 C6", "C5 F5 A5")
    chords = ("A4 C5 F5", "C5 F5 A5", "F5 A5 C6")
    write_effects(assets, "move", Level.FREQUENT, [move(note, rng) for note in ("F5", "G5", "A5")])
    write_effects(assets, "confirm", Level.NOTICE, [confirm(notes, rng) for notes in rises])
    write_effects(assets, "toggle", Level.CONTACT, [toggle("C5", "F5", rng), toggle("D5", "G5", rng)])
    write_effects(assets, "back", Level.NOTICE, [fall("C5 F4", 0.075, 0.25, rng)])
    write_effects(assets, "pause", Level.NOTICE, [fall("C6 G5 D5", 0.09, 0.6, rng)])
    write_effects(assets, "deny", Level.NOTICE, [deny(rng)])
    write_effects(assets, "medal", Level.EVENT, [medal(chord, rng) for chord in chords])
    write_effects(assets, "best", Level.FANFARE, [best(rng)])

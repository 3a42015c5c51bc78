"""Effects for the Glade: leaves, a meal, and the way out."""

from pathlib import Path

import numpy as np
from numpy.random import Generator

from sound.master import Level, write_effects
from sound.synth import CHIME, GOURD, bloop, crackle, glide, in_glade, mix, puff, strike, wobble
from sound.textures import boing, sparkle, whoosh
from sound.wave import Wave


def rustle(seconds: float, rng: Generator) -> Wave:
    """A branch is pushed aside, and swings back."""
    leaves = mix(
        (0, -2, whoosh((2200, 4200, 3000), 0.6 * seconds, rng)),
        (0.4 * seconds, -7, whoosh((3800, 2000), 0.6 * seconds, rng)),
        (0.02, 0, crackle(2000, 8000, seconds, 26, rng)),
        (0.04, -6, crackle(600, 2000, 0.5 * seconds, 4, rng)),
    )
    return in_glade(leaves, rng, seconds=0.3)


def bite(note: str, rng: Generator) -> Wave:
    crunch = crackle(900, 5500, 0.08, 9, rng)
    return mix((0, 0, crunch), (0, -4, strike(GOURD, note, 0.09)), (0.01, -7, puff(300, 1200, 0.1, rng)))


def munch(low: str, high: str, glint: str, rng: Generator) -> Wave:
    meal = mix(
        (0, 0, bite("A3", rng)),
        (0.15, 0, bite("C4", rng)),
        (0.32, -3, boing(f"{low} {high} {high} {high}", 0.6)),
        (0.48, -12, strike(CHIME, glint, 0.6)),
    )
    return in_glade(meal, rng)


def gate(rng: Generator) -> Wave:
    glow = mix(*(
        (0, 0, bloop(wobble(glide(note, 2.2), 5, 0.004), attack=0.6)) for note in ("F4", "C5", "G5", "A5")
    ))
    shimmer = wobble(sparkle("F5 G5 A5 C6 D6 F6 G6 A6 C7", 0.07, rng), 9, 0.3)
    magic = mix((0, -5, glow), (0, 0, shimmer), (0, -21, whoosh((1500, 5000, 8000), 1.3, rng)))
    return in_glade(magic, rng, level=-8, seconds=1.8)


def bake(assets: Path) -> None:
    rng = np.random.default_rng(6)
    growths = (("A3", "A4", "A6"), ("C4", "C5", "C6"), ("D4", "F5", "F6"))
    write_effects(assets, "rustle", Level.FREQUENT, [rustle(seconds, rng) for seconds in (0.36, 0.44, 0.52)])
    write_effects(assets, "munch", Level.EVENT, [munch(*notes, rng) for notes in growths])
    write_effects(assets, "gate", Level.EVENT, [gate(rng)])

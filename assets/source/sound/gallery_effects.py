"""Effects for the shooting galleries, Raven Watch and Haunt: the slingshot, and what it hits."""

from pathlib import Path

import numpy as np
from numpy.random import Generator

from sound.master import Level, write_effects
from sound.synth import (
    AH, EE, GOURD, OH, OO, WOOD, bloop, crackle, dying, glide, in_glade, mix, puff, strike, voice, wobble,
)
from sound.textures import IRON, debris, pluck, rap, swept_noise, whoosh
from sound.wave import Wave


def snap(band: str, rng: Generator) -> Wave:
    """The leather's slap, and the rubber going slack."""
    return mix((0, 0, puff(1000, 6000, 0.03, rng)), (0.002, -2, pluck(glide(band, 0.12))))


def sling(band: str, rng: Generator) -> Wave:
    flight = whoosh((3200, 1900, 800), rng.uniform(0.22, 0.28), rng)
    return in_glade(mix((0, 0, snap(band, rng)), (0.015, -6, flight)), rng, seconds=0.3)


def feather_burst(band: str, note: str, rng: Generator) -> Wave:
    pillow = mix((0, 0, bloop(glide(f"{note} F3 C3", 0.15))), (0, -1, puff(300, 2000, 0.2, rng, 0.006)))
    feathers = wobble(puff(1800, 6000, 0.36, rng, attack=0.04), 24, 0.7)
    return in_glade(mix((0, -3, snap(band, rng)), (0.03, 0, pillow), (0.05, -9, feathers)), rng, seconds=0.3)


def caw(notes: str, rng: Generator) -> Wave:
    """Fast tremolo splits each harmonic into several, which is what makes a crow hoarse."""
    throat = wobble(voice(glide(notes, 0.28), AH, EE, AH, AH, OH), rng.uniform(68, 84), 0.9)
    return in_glade(mix((0, 0, throat), (0, -11, whoosh((1300, 1900, 1100), 0.28, rng))), rng)


def clang(note: str, rng: Generator) -> Wave:
    spinning = wobble(rap(IRON, note, 0.75, rng), 13, 0.5)
    tumble = debris(IRON, note, 0.25, 3, rng)
    return in_glade(mix((0, 0, spinning), (0, -6, strike(GOURD, "F4", 0.09)), (0.25, -8, tumble)), rng)


def chitter(notes: str, rng: Generator) -> Wave:
    squeaks = mix(*(
        (0.05 * index, -1.5 * index, voice(glide(f"{note} D7 {note}", 0.035), EE))
        for index, note in enumerate(notes.split())
    ))
    wings = wobble(puff(400, 2200, 0.35, rng, attack=0.04), 17, 1)
    return in_glade(mix((0, 0, squeaks), (0, -8, wings)), rng)


def squish(notes: str, rng: Generator) -> Wave:
    ooze = wobble(dying(swept_noise((2600, 700, 1400), 0.28, rng), attack=0.01), 43, 0.9)
    body = bloop(wobble(glide(notes, 0.2), 37, 0.15), attack=0.008)
    bubble = bloop(glide("F4 D5 D6", 0.06))
    wet = crackle(1500, 5000, 0.14, 7, rng)
    return in_glade(mix((0, 0, ooze), (0, -3, body), (0.02, -10, wet), (0.15, -9, bubble)), rng, seconds=0.3)


def wail(notes: str, rng: Generator) -> Wave:
    pitch = wobble(glide(notes, 0.7), 7.5, 0.03)
    moan = mix((0, 0, voice(pitch, OO, OH, OO, OO)), (0.03, -7, voice(pitch * 1.012, OH, AH, OO)))
    breath = whoosh((900, 2200, 4500), 0.8, rng)
    return in_glade(mix((0, 0, moan), (0, -19, breath)), rng, level=-8, seconds=1.2)


def twang(note: str, rng: Generator) -> Wave:
    thread = pluck(wobble(glide(f"F4 {note} {note} {note} {note} {note}", 0.6), 15, 0.02))
    recoil = whoosh((2000, 6000), 0.12, rng)
    return in_glade(mix((0, -5, puff(2500, 8000, 0.012, rng)), (0, 0, thread), (0.02, -17, recoil)), rng)


def tick(rng: Generator) -> Wave:
    escapement = mix((0, 0, rap(WOOD, "D6", 0.1, rng)), (0.022, -11, strike(IRON, "A6", 0.06)))
    return in_glade(mix((0, 0, escapement), (0, -4, strike(GOURD, "D5", 0.14))), rng, seconds=0.3)


def bake(assets: Path) -> None:
    rng = np.random.default_rng(4)
    bands = ("F4 F3 C3", "G4 G3 D3", "A4 A3 F3")
    hits = [feather_burst(band, note, rng) for band, note in zip(bands, ("C4", "D4", "F4"))]
    caws = ("F4 C5 A4 F4", "G4 D5 C5 G4", "D4 A4 G4 D4")
    chitters = ("A6 G6 A6 F6 D6", "F6 A6 F6 G6", "G6 G6 A6 F6 G6 D6")
    squishes = ("D4 F3 A3", "F4 A3 C4", "C4 D3 G3")
    wails = ("A4 F5 D5 A4 F4", "D5 A5 F5 D5 A4", "C5 G5 F5 C5 G4")
    write_effects(assets, "sling", Level.FREQUENT, [sling(band, rng) for band in bands])
    write_effects(assets, "puff", Level.CONTACT, hits)
    write_effects(assets, "caw", Level.FREQUENT, [caw(notes, rng) for notes in caws])
    write_effects(assets, "clang", Level.NOTICE, [clang(note, rng) for note in ("C5", "D5", "F5")])
    write_effects(assets, "chitter", Level.FREQUENT, [chitter(notes, rng) for notes in chitters])
    write_effects(assets, "squish", Level.CONTACT, [squish(notes, rng) for notes in squishes])
    write_effects(assets, "wail", Level.CONTACT, [wail(notes, rng) for notes in wails])
    write_effects(assets, "twang", Level.CONTACT, [twang(note, rng) for note in ("A4", "C5", "D5")])
    write_effects(assets, "tick", Level.NOTICE, [tick(rng)])

"""Effects for what the campaign's ground is made of, and for its contraptions."""

from pathlib import Path

import numpy as np
from numpy.random import Generator

from sound import field
from sound.master import Level, write_effects
from sound.synth import (
    CHIME, GOURD, LOG, WOOD, bloop, contour, crackle, dying, glide, in_glade, mix, puff, run, strike, wobble,
)
from sound.textures import IRON, boing, rap, rumble, swept_noise, whoosh
from sound.wave import Wave, fade


def bubbles(low: float, high: float, seconds: float, count: int, rng: Generator) -> Wave:
    """Each rises in pitch as it nears the surface."""
    return mix(*(
        (start, -12 * start / seconds - rng.uniform(0, 6),
         bloop(contour((pitch, 1.7 * pitch), rng.uniform(0.03, 0.08))))
        for start, pitch in zip(rng.uniform(0, seconds, count), rng.uniform(low, high, count))
    ))


def splash(note: str, rng: Generator) -> Wave:
    spray = wobble(puff(1200, 8000, 0.6, rng, attack=0.03), 21, 0.3)
    return in_glade(mix((0, -3, puff(400, 4000, 0.07, rng)), (0.01, -2, bloop(glide(f"F3 {note} F5", 0.13))),
                        (0.02, 0, spray), (0.08, -5, bubbles(600, 1900, 0.45, 18, rng))), rng)


def squelch(note: str, rng: Generator) -> Wave:
    """In with a slop, and out with a suck."""
    slop = wobble(dying(swept_noise((1500, 350), 0.2, rng), attack=0.008), 36, 0.9)
    suck = wobble(whoosh((400, 700, 2000), 0.17, rng), 55, 1)
    return in_glade(mix((0, 0, slop), (0.02, -5, bubbles(170, 480, 0.22, 7, rng)), (0.14, -5, suck),
                        (0.27, -4, bloop(glide(f"F3 {note}", 0.07)))), rng, seconds=0.25)


def skid(notes: str, rng: Generator) -> Wave:
    squeal = fade(bloop(wobble(glide(notes, 0.7), 31, 0.018)), 0.08, 0.3)
    return in_glade(mix((0, 0, whoosh((5500, 4200, 2200), 0.5, rng)), (0, -5, squeal),
                        (0, -8, crackle(3000, 9000, 0.4, 26, rng))), rng)


def bounce(notes: str, rng: Generator) -> Wave:
    cap = mix((0, 0, strike(GOURD, "F3", 0.12)), (0, -6, puff(300, 1500, 0.05, rng)))
    flight = whoosh((900, 3500), 0.3, rng)
    return in_glade(mix((0, -2, cap), (0.01, 0, boing(notes, 0.6)), (0.03, -16, flight)), rng)


def plate(note: str, rng: Generator) -> Wave:
    latch = mix((0, 0, rap(WOOD, "C4", 0.14, rng)), (0, -3, field.thud(rng)))
    return in_glade(mix((0, -5, rap(WOOD, "F5", 0.04, rng)), (0, -8, whoosh((900, 500), 0.12, rng)),
                        (0.09, 0, latch), (0.11, -9, strike(CHIME, note, 0.6))), rng)


def portcullis(gap: float, rng: Generator) -> Wave:
    ratchet = mix(*((index * gap, rng.uniform(-4, 0), rap(IRON, "D5" if index % 2 else "A4", 0.09, rng))
                    for index in range(9)))
    grinding = fade(wobble(swept_noise((260, 420), 9 * gap, rng), 1 / gap, 0.6), 0.08, 0.08)
    stop = mix((0, 0, field.thud(rng)), (0, -2, rap(LOG, "F3", 0.3, rng)), (0, -7, strike(IRON, "D4", 0.5)))
    return in_glade(mix((0, -5, ratchet), (0, -7, grinding), (9 * gap, 0, stop)), rng, level=-13)


def snap(note: str, rng: Generator) -> Wave:
    jaws = mix((0, 0, rap(GOURD, note, 0.1, rng)), (0.018, -1, rap(WOOD, "F4", 0.08, rng)),
               (0, -2, puff(600, 4500, 0.06, rng)))
    swallow = bloop(wobble(glide("C4 F3 C3 F3", 0.25), 24, 0.08), attack=0.04)
    return in_glade(mix((0, -11, whoosh((800, 2600), 0.06, rng)), (0.04, 0, jaws), (0.2, -6, swallow)), rng)


def thaw(notes: str, rng: Generator) -> Wave:
    steam = whoosh((6000, 2500), 0.7, rng)
    return in_glade(mix((0, -2, crackle(2500, 9000, 0.2, 10, rng)), (0.04, -14, steam),
                        (0.08, 0, run(CHIME, notes, 0.075, 0.6)), (0.3, -7, bubbles(900, 1600, 0.4, 4, rng))),
                    rng, level=-12, seconds=0.9)


def thud(note: str, rng: Generator) -> Wave:
    stone = mix((0, 0, field.thud(rng)), (0, -2, rap(GOURD, note, 0.16, rng)), (0, -4, rumble(0.5, rng)))
    return in_glade(mix((0, 0, np.tanh(2 * stone)), (0.05, -13, crackle(700, 3500, 0.3, 9, rng))), rng)


def plug(note: str, rng: Generator) -> Wave:
    """A bung going home, the sand settling round it, and a chime to say well done."""
    bung = mix((0, 0, bloop(glide("C5 F3 F3 F3", 0.2))), (0, -3, field.thud(rng)))
    return in_glade(mix((0, -9, whoosh((1800, 600), 0.12, rng)), (0.08, 0, bung),
                        (0.12, -15, puff(2000, 7000, 0.5, rng, attack=0.05)),
                        (0.22, -9, run(LOG, f"C5 {note}", 0.09, 0.4))), rng)


def bake(assets: Path) -> None:
    rng = np.random.default_rng(13)
    melts = ("C6 D6 F6 A6", "A5 C6 F6 G6")
    springs = ("F3 C4 F4 F4", "G3 D4 G4 G4", "A3 F4 A4 A4")
    write_effects(assets, "splash", Level.CONTACT, [splash(note, rng) for note in ("C4", "F4", "A4")])
    write_effects(assets, "squelch", Level.FREQUENT, [squelch(note, rng) for note in ("A4", "C5", "D5")])
    write_effects(assets, "skid", Level.FREQUENT, [skid(notes, rng) for notes in ("A6 F6 D6", "G6 A6 C6")])
    write_effects(assets, "boing", Level.NOTICE, [bounce(notes, rng) for notes in springs])
    write_effects(assets, "plate", Level.NOTICE, [plate(note, rng) for note in ("F5", "C6")])
    write_effects(assets, "portcullis", Level.NOTICE, [portcullis(gap, rng) for gap in (0.06, 0.07)])
    write_effects(assets, "snap", Level.NOTICE, [snap(note, rng) for note in ("C5", "D5", "A4")])
    write_effects(assets, "thaw", Level.NOTICE, [thaw(notes, rng) for notes in melts])
    write_effects(assets, "thud", Level.NOTICE, [thud(note, rng) for note in ("D3", "F3", "G3")])
    write_effects(assets, "plug", Level.EVENT, [plug(note, rng) for note in ("F5", "G5")])

"""Layers with more grain than those of `synth`: moving air, metal, strings, sparks and rubble."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator
from scipy import signal

from sound.synth import (
    CHIME, HIGHEST_PARTIAL, Material, bloop, contour, crackle, dying, glide, mix, normalised, puff, run, sine,
    strike, wobble,
)
from sound.wave import RATE, Wave, band_pass, fade, samples

IRON: Material = (
    (1, 1, 1), (1.013, 0.5, 0.9), (1.59, 0.6, 0.6), (2.31, 0.7, 0.7), (2.93, 0.5, 0.45), (4.17, 0.4, 0.35),
    (5.43, 0.25, 0.25),
)

FRAME = 256  # samples: short enough to follow a quick sweep
BAND_OCTAVES = 0.45


def swept_noise(centres: Sequence[float], seconds: float, rng: Generator) -> Wave:
    """Steady noise in a band whose centre moves through these frequencies."""
    centre = contour(centres, seconds)
    bins, times, spectrum = signal.stft(rng.standard_normal(len(centre)), RATE, nperseg=FRAME)
    frame_centres = centre.take((times * RATE).astype(int), mode="clip")
    octaves_away = np.log2(np.maximum(bins, 1)[:, None] / frame_centres)
    # Higher bands are wider, and would be louder if they were not tilted down.
    weights = np.exp(-0.5 * (octaves_away / BAND_OCTAVES) ** 2) / np.sqrt(1 + bins[:, None])
    return normalised(signal.istft(spectrum * weights, RATE, nperseg=FRAME)[1][:len(centre)])


def whoosh(centres: Sequence[float], seconds: float, rng: Generator) -> Wave:
    """Something that passes through the air."""
    return normalised(fade(swept_noise(centres, seconds, rng), 0.3 * seconds, 0.7 * seconds))


def reed(frequency: Wave, brightness: float) -> Wave:
    """A steady, buzzing tone whose harmonics fall away above `brightness` hertz."""
    tone = np.zeros_like(frequency)
    for harmonic in range(1, int(min(4 * brightness, HIGHEST_PARTIAL) / frequency.max()) + 1):
        partial = harmonic * frequency
        tone += sine(partial) / harmonic / (1 + (partial / brightness) ** 2)
    return normalised(tone)


def pluck(frequency: Wave) -> Wave:
    """A string, whose brightness dies sooner than its note."""
    return mix((0, 0, dying(reed(frequency[:len(frequency) // 2], 4500))), (0, -4, bloop(frequency)))


def boing(notes: str, seconds: float) -> Wave:
    """A spring that quivers as its pitch slides."""
    quiver = wobble(glide(notes, seconds), 19, 0.07)
    return mix((0, 0, bloop(quiver, attack=0.04)), (0, -5, dying(reed(quiver, 1800), attack=0.04)))


def spark(notes: str, seconds: float, rng: Generator) -> Wave:
    """An electric arc: a buzz whose pitch will not hold still, and its spitting."""
    jitter = contour(list(rng.uniform(0.93, 1.07, round(300 * seconds))), seconds)
    arc = dying(reed(glide(notes, seconds) * jitter, 2500))
    return mix((0, 0, arc), (0, -9, crackle(2500, 7500, 0.6 * seconds, round(50 * seconds), rng)))


def rumble(seconds: float, rng: Generator) -> Wave:
    """Low, rolling noise. It is overdriven, so that small speakers have harmonics to play."""
    noise = normalised(band_pass(rng.standard_normal(samples(seconds)), 45, 240))
    return dying(np.tanh(5 * noise), attack=0.01)


def debris(material: Material, notes: str, seconds: float, pieces: int, rng: Generator) -> Wave:
    """Loose pieces that land one after another, ever more faintly."""
    return mix(*(
        (start, -16 * start / seconds - rng.uniform(0, 5), strike(material, note, rng.uniform(0.05, 0.16)))
        for start, note in zip(rng.uniform(0, seconds, pieces), rng.choice(notes.split(), pieces))
    ))


def rap(material: Material, note: str, seconds: float, rng: Generator) -> Wave:
    """A hard blow: the click of contact, then the material's ring."""
    return mix((0, -5, puff(1200, 6500, 0.015, rng)), (0, 0, strike(material, note, seconds)))


def sparkle(notes: str, gap: float, rng: Generator) -> Wave:
    """A run of chimes in a cloud of glitter."""
    glitter = crackle(5000, 11000, gap * len(notes.split()) + 0.4, 22, rng)
    return mix((0, 0, run(CHIME, notes, gap, 0.9)), (0.04, -19, glitter))

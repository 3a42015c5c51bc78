"""The layers that effects are built from. Each is mono, and peaks at 1."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from sound.pitch import hertz
from sound.wave import RATE, Wave, band_pass, clock, fade, gain, reverberation, samples

# A material's modes: frequency as a multiple of the note's, strength, and share of the ringing time.
Material = Sequence[tuple[float, float, float]]
WOOD: Material = ((1, 1, 1), (2.57, 0.45, 0.5), (4.2, 0.25, 0.3), (6.1, 0.1, 0.2))
GOURD: Material = ((1, 1, 1), (1.5, 0.3, 0.55), (3.02, 0.3, 0.4), (4.9, 0.1, 0.25))
LOG: Material = ((1, 1, 1), (2, 0.25, 0.6), (3.98, 0.35, 0.35), (9.2, 0.06, 0.12))
CHIME: Material = ((1, 1, 1), (1.004, 0.3, 0.9), (2, 0.35, 0.6), (3, 0.14, 0.35), (5.4, 0.08, 0.15))

# A vowel's formants, in hertz.
Vowel = tuple[float, float]
OO: Vowel = (330, 800)
OH: Vowel = (520, 950)
AH: Vowel = (780, 1300)
EE: Vowel = (1100, 2900)  # from a very small throat

HIGHEST_PARTIAL = 14000


def normalised(wave: Wave) -> Wave:
    return wave / float(np.abs(wave).max())


def mix(*layers: tuple[float, float, Wave]) -> Wave:
    """Adds up layers, each given as its start in seconds, its level in decibels, and its wave."""
    total = np.zeros(max(samples(start) + len(wave) for start, _, wave in layers))
    for start, level, wave in layers:
        total[samples(start):][:len(wave)] += wave * gain(level)
    return normalised(total)


def in_glade(wave: Wave, rng: Generator, level: float = -16, seconds: float = 0.5) -> Wave:
    """Adds a tail of echoes."""
    return mix((0, 0, wave), (0, level, reverberation(wave, seconds, rng)))


def dying(wave: Wave, attack: float = 0.001) -> Wave:
    """Makes a steady wave die away over its length."""
    return normalised(fade(wave * np.geomspace(1, gain(-45), len(wave)), attack, 0.003))


def contour(values: Sequence[float], seconds: float) -> Wave:
    """A curve through evenly spaced values, straight in pitch rather than in hertz."""
    knots = np.linspace(0, seconds, len(values))
    return np.asarray(np.exp(np.interp(clock(seconds), knots, np.log(values))))


def glide(notes: str, seconds: float) -> Wave:
    """A frequency that slides through the notes, as in "C5 F5 F5"."""
    return contour([hertz(note) for note in notes.split()], seconds)


def wobble(wave: Wave, rate: float, depth: float) -> Wave:
    """Vibrato on a frequency, or tremolo on a sound."""
    return np.asarray(wave * (1 + depth * np.sin(2 * np.pi * rate * np.arange(len(wave)) / RATE)))


def sine(frequency: Wave) -> Wave:
    return np.asarray(np.sin(2 * np.pi * np.cumsum(frequency) / RATE))


def bloop(frequency: Wave, attack: float = 0.002) -> Wave:
    """A round, dying tone: a bubble if it rises, and a thud if it falls."""
    return dying(sine(frequency) + 0.35 * sine(2 * frequency) + 0.12 * sine(3 * frequency), attack)


def strike(material: Material, note: str, seconds: float, attack: float = 0.001) -> Wave:
    return mix(*(
        (0, 0, strength * dying(np.sin(2 * np.pi * hertz(note) * ratio * clock(seconds * life)), attack))
        for ratio, strength, life in material
        if hertz(note) * ratio < HIGHEST_PARTIAL
    ))


def run(material: Material, notes: str, gap: float, seconds: float, swell: float = 0) -> Wave:
    """Notes struck in turn, each `swell` decibels louder than the last."""
    return mix(*(
        (index * gap, index * swell, strike(material, note, seconds))
        for index, note in enumerate(notes.split())
    ))


def puff(low: float, high: float, seconds: float, rng: Generator, attack: float = 0.001) -> Wave:
    """A dying burst of noise between two frequencies."""
    return dying(band_pass(rng.standard_normal(samples(seconds)), low, high), attack)


def crackle(low: float, high: float, seconds: float, grains: int, rng: Generator) -> Wave:
    """An uneven scatter of ticks that grow fainter."""
    starts = (np.arange(grains) + rng.uniform(0, 0.7, grains)) * seconds / grains
    return mix(*(
        (start - starts[0], -10 * start / seconds - rng.uniform(0, 3), puff(low, high, 0.018, rng))
        for start in starts
    ))


def voice(frequency: Wave, *vowels: Vowel) -> Wave:
    """A call at this pitch, whose mouth moves through the vowels."""
    seconds = len(frequency) / RATE
    formants = [contour(path, seconds) for path in zip(*vowels)]
    call = np.zeros_like(frequency)
    for harmonic in range(1, int(HIGHEST_PARTIAL / 2 / frequency.max()) + 1):
        partial = harmonic * frequency
        resonance = sum(1 / (1 + (6 * (partial / formant - 1)) ** 2) for formant in formants)
        chest = 0.25 / harmonic
        call += sine(partial) * (resonance + chest) / np.sqrt(harmonic)
    return normalised(fade(call, 0.12 * seconds, 0.5 * seconds))

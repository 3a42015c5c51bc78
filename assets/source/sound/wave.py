"""Sampled sound, and the filters that music and effects share."""

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from scipy import signal

RATE = 44100

Wave = NDArray[np.float64]  # shaped (samples,) in mono and (samples, 2) in stereo


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    """The time of each sample."""
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return 10 ** (decibels / 20)


def band_pass(wave: Wave, low: float, high: float) -> Wave:
    sections = signal.butter(2, (low, high), "bandpass", fs=RATE, output="sos")
    return np.asarray(signal.sosfilt(sections, wave, axis=0))


def fade(wave: Wave, rise: float, fall: float) -> Wave:
    """Takes both ends to zero, over these many seconds."""
    time = np.arange(len(wave)) / RATE
    ramp = np.minimum(1, np.minimum(time / rise, time[::-1] / fall))
    return np.asarray((wave.T * np.sin(ramp * np.pi / 2) ** 2).T)


def reverberation(mono: Wave, seconds: float, rng: Generator) -> Wave:
    """The echoes alone, about as loud as their source. Treble dies first, as it does among leaves."""
    time = clock(seconds)
    response = np.zeros_like(time)
    for low, high, life in ((180, 1500, 1.0), (1500, 4000, 0.7), (4000, 9000, 0.4)):
        decay = gain(-60) ** (time / (seconds * life))
        response += band_pass(rng.standard_normal(len(time)), low, high) * decay
    response = fade(response, 0.03, 0.05)
    midrange = np.abs(np.fft.rfft(response))[np.fft.rfftfreq(len(time), 1 / RATE) < 2000]
    return np.asarray(signal.oaconvolve(mono, response / np.sqrt(np.mean(midrange**2))))

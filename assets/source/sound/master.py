"""Measures and sets loudness, and writes the files that the game loads."""

import subprocess
from collections.abc import Sequence
from enum import IntEnum
from pathlib import Path

import numpy as np
from scipy import ndimage, signal

from sound.wave import RATE, Wave, band_pass, fade, gain, samples

MUSIC_LUFS = -20
PEAK_DB = -3  # the game's mixer relies on this headroom
LIMITER_DB = PEAK_DB - 1  # Vorbis overshoots a little
TAIL_DB = -54  # how far below its peak an effect is cut off
CREST_DB = 16  # how far an effect may peak above its level: a tick is sharper than its loudness says
LEAD_IN = 128  # samples, in which the pre-echo of Vorbis can rise from nothing
QUALITY = 4
COMPACT_QUALITY = 3  # for the side games' music, which is most of the sound by size

# ITU-R BS.1770's model of the ear at 44.1 kHz: a treble shelf, then a high-pass.
K_WEIGHTING = (
    (1.53084123, -2.65098000, 1.16907908, 1.0, -1.66365511, 0.71259543),
    (1.0, -2.0, 1.0, 1.0, -1.98916967, 0.98919904),
)


class Level(IntEnum):
    """An effect's loudest 400 ms in LUFS, heard from both speakers. The game plays all at one gain."""

    FANFARE = -13
    EVENT = -15
    NOTICE = -20
    CONTACT = -23
    FREQUENT = -26
    VOLLEY = -29
    FAINT = -32


def block_powers(stereo: Wave) -> Wave:
    """The weighted power of each 400 ms, at steps of 100 ms."""
    hop = samples(0.1)
    weighted = signal.sosfilt(K_WEIGHTING, np.pad(stereo, ((0, 4 * hop), (0, 0))), axis=0)
    hops = (weighted[:len(weighted) // hop * hop] ** 2).reshape(-1, 2 * hop).sum(axis=1)
    return np.asarray(np.convolve(hops, np.ones(4)) / (4 * hop))


def lufs(power: float) -> float:
    return float(10 * np.log10(power) - 0.691)


def with_loudness(stereo: Wave, target: float) -> Wave:
    """Sets the integrated loudness, which passages of silence do not count toward."""
    powers = block_powers(stereo)
    return stereo * gain(target - lufs(powers[powers > powers.mean() / 10].mean()))


def limit(wave: Wave) -> Wave:
    """Ducks smoothly round each peak. It looks across the ends, so that a loop keeps its seam."""
    window = samples(0.005) | 1
    peaks = np.abs(wave).reshape(len(wave), -1).max(axis=1)
    allowed = gain(LIMITER_DB) / np.maximum(peaks, gain(LIMITER_DB))
    held = ndimage.minimum_filter1d(allowed, window, mode="wrap")
    return np.asarray((wave.T * ndimage.uniform_filter1d(held, window, mode="wrap")).T)


def trim(wave: Wave) -> Wave:
    """Drops the silence at both ends, and fades them so that neither clicks."""
    peaks = np.abs(wave).reshape(len(wave), -1).max(axis=1)
    audible = np.flatnonzero(peaks > peaks.max() * gain(TAIL_DB))
    body = fade(wave[audible[0]:audible[-1]], 0.001, 0.02)
    return np.concatenate((np.zeros_like(body[:LEAD_IN]), body))


def write_ogg(path: Path, wave: Wave, quality: int = QUALITY) -> None:
    """Limits and encodes the wave, then checks the peak of what a decoder makes of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    pcm = np.round(limit(wave) * np.iinfo(np.int16).max).astype("<i2")
    options = f"--quiet --raw --raw-chan={wave.ndim} --raw-rate={RATE} --quality={quality} --serial=1"
    subprocess.run(["oggenc", *options.split(), "-o", path, "-"], input=pcm.tobytes(), check=True)
    decoded = np.frombuffer(subprocess.check_output(["oggdec", "--quiet", "--raw", "-o", "-", path]), "<i2")
    if np.abs(decoded / np.iinfo(np.int16).max).max() > gain(PEAK_DB):
        raise ValueError(f"{path} peaks above {PEAK_DB} dB")


def write_effects(assets: Path, name: str, level: Level, takes: Sequence[Wave]) -> None:
    """Writes sounds/NAME_0.ogg and onward, each as near the level as its peak allows."""
    for index, take in enumerate(takes):
        wave = trim(band_pass(take, 45, 13000))
        stereo = wave if wave.ndim == 2 else np.column_stack((wave, wave))
        wave *= min(gain(level - lufs(block_powers(stereo).max())), gain(level + CREST_DB) / abs(wave).max())
        write_ogg(assets / "sounds" / f"{name}_{index}.ogg", wave)

"""Mixes a score's parts into a piece of music."""

from pathlib import Path

import numpy as np

from sound.master import MUSIC_LUFS, QUALITY, with_loudness, write_ogg
from sound.perform import perform
from sound.score import Score, parts
from sound.wave import Wave, band_pass, reverberation, samples


def render(score: Score) -> Wave:
    """The piece in stereo, with its reverb ringing on past the last bar."""
    rng = np.random.default_rng(0)
    dry: Wave = np.zeros((1, 2))
    send: Wave = np.zeros((1, 2))
    for instrument, notes in parts(score).items():
        angle = (instrument.pan + 1) * np.pi / 4
        panned = perform(score, instrument, notes, rng) * (np.cos(angle), np.sin(angle))
        # The font's instruments differ widely in loudness, so each part is measured and then set.
        part = with_loudness(panned, MUSIC_LUFS + instrument.level)
        dry = dry + part
        send = send + part * instrument.reverb
    mix = np.column_stack([reverberation(channel, score.reverb_seconds, rng) for channel in send.T])
    mix[:len(dry)] += dry
    return band_pass(mix, 35, 15000)


def write_music(assets: Path, name: str, score: Score, quality: int = QUALITY) -> None:
    """Writes music/NAME.ogg as a loop: what rings on past its end is heard over its start."""
    loop, tail = np.split(render(score), [samples(score.seconds)])
    loop[:len(tail)] += tail
    write_ogg(assets / "music" / f"{name}.ogg", with_loudness(loop, MUSIC_LUFS), quality)

"""Plays one instrument's notes, through FluidSynth or a synthesiser, with a player's unevenness."""

import subprocess
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

import mido
import numpy as np
from numpy.random import Generator

from sound.band import Instrument
from sound.pitch import note_name
from sound.score import Note, Score
from sound.synth import mix
from sound.wave import RATE, Wave, samples

# Named explicitly, because Debian's default sound font is under the GPL. This one is MIT.
SOUND_FONT = Path("/usr/share/sounds/sf3/MuseScore_General_Lite.sf3")
DRUM_CHANNEL = 9
TICKS_PER_SECOND = 960  # what a MIDI file has when it sets neither tempo nor division
RELEASE_SECONDS = 2.5
VELOCITY = 80
VELOCITY_SPREAD = 4
TIMING_SPREAD_SECONDS = 0.004

Press = tuple[float, int, int]  # seconds, key and velocity. A velocity of 0 lifts the key


def swung_seconds(score: Score, beat: float) -> float:
    whole, part = divmod(beat, 1)
    return (whole + float(np.interp(part, (0, 0.5, 1), (0, score.swing, 1)))) * 60 / score.tempo


def velocity(score: Score, note: Note, rng: Generator) -> int:
    """Leans on the beat, and swells toward the middle of each four bars."""
    bar = note.start / score.beats_per_bar
    pulse = 1.07 if bar.is_integer() else 1.0 if note.start.is_integer() else 0.92
    swell = 0.95 + 0.1 * np.sin(np.pi * (bar % 4) / 4)
    return int(np.clip(rng.normal(VELOCITY * note.stress * pulse * swell, VELOCITY_SPREAD), 1, 127))


def key_presses(score: Score, instrument: Instrument, notes: Sequence[Note], rng: Generator) -> list[Press]:
    """Every press and lift, in order of time."""
    presses = []
    next_strike: dict[int, float] = {}
    for note in reversed(notes):
        start = max(0.0, rng.normal(swung_seconds(score, note.start), TIMING_SPREAD_SECONDS))
        end = start + (swung_seconds(score, note.end) - start) * instrument.legato
        # A key that was lifted after its next strike would silence that note too.
        end = min(end, next_strike.get(note.key, end))
        next_strike[note.key] = start
        presses += [(start, note.key, velocity(score, note, rng)), (end, note.key, 0)]
    return sorted(presses)


def start_offset(channel: int, skipped: int) -> list[mido.Message]:
    """Sets generator 0, the start of each recording, through SoundFont's non-registered parameters."""
    coarse, fine = divmod(8192 + skipped, 128)
    controls = ((99, 120), (98, 0), (38, fine), (6, coarse))
    return [
        mido.Message("control_change", channel=channel, control=control, value=value)
        for control, value in controls
    ]


def write_midi(path: Path, instrument: Instrument, presses: Sequence[Press]) -> None:
    channel = DRUM_CHANNEL if instrument.drum else 0
    track = mido.MidiTrack([mido.Message("program_change", channel=channel, program=instrument.program)])
    if instrument.bite:
        track.extend(start_offset(channel, instrument.bite))
    now = 0
    for seconds, key, force in presses:
        tick = round(seconds * TICKS_PER_SECOND)
        track.append(mido.Message("note_on", channel=channel, note=key, velocity=force, time=tick - now))
        now = tick
    track.append(mido.MetaMessage("end_of_track", time=round(RELEASE_SECONDS * TICKS_PER_SECOND)))
    mido.MidiFile(tracks=[track]).save(path)


def sampled(instrument: Instrument, presses: Sequence[Press]) -> Wave:
    # FluidSynth would fall back on its default font without failing.
    if not SOUND_FONT.exists():
        raise FileNotFoundError(f"{SOUND_FONT}: install musescore-general-soundfont-small")
    with tempfile.TemporaryDirectory() as folder:
        midi, raw = Path(folder, "part.mid"), Path(folder, "part.raw")
        write_midi(midi, instrument, presses)
        options = f"-niq -R 0 -C 0 -r {RATE} -g 1 -T raw -O float -o synth.dynamic-sample-loading=1"
        subprocess.run(["fluidsynth", *options.split(), "-F", raw, SOUND_FONT, midi], check=True)
        return np.fromfile(raw, np.float32).reshape(-1, 2).astype(np.float64)


def synthesised(sound_of: Callable[[str], Wave], presses: Sequence[Press]) -> Wave:
    """Each note rings for as long as it will, and answers to velocity as the font's notes do."""
    mono = mix(*(
        (seconds, 40 * np.log10(force / VELOCITY), sound_of(note_name(key)))
        for seconds, key, force in presses
        if force
    ))
    return np.column_stack((mono, mono))


def perform(score: Score, instrument: Instrument, notes: Sequence[Note], rng: Generator) -> Wave:
    """The part alone, dry and in stereo, for the length of the score and its last release."""
    presses = key_presses(score, instrument, notes, rng)
    if instrument.synthesise:
        played = synthesised(instrument.synthesise, presses)
    else:
        played = sampled(instrument, presses)
    part = np.zeros((samples(score.seconds + RELEASE_SECONDS), 2))
    part[:len(played)] = played[:len(part)]
    return part

"""Effects for the Great Hatch's crowd, and the flourishes for a wave, an upgrade and a new player."""

from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.random import Generator

from sound.band import BASS, GLOCKENSPIEL, HORN, SNARE, TRIANGLE, TRUMPET
from sound.eggs import PENTATONIC
from sound.jingles import jingle
from sound.master import Level, write_effects
from sound.move_effects import throat
from sound.pitch import hertz
from sound.score import Score, Section
from sound.synth import CHIME, EE, LOG, OH, OO, bloop, contour, glide, in_glade, mix, run, strike, voice
from sound.textures import pluck, sparkle, whoosh
from sound.wave import Wave


def crowd(bend: tuple[float, ...], length: float, count: int, rng: Generator) -> Wave:
    """Tiny voices within half a second, each bending its own note of the scale in the same way."""
    starts = np.linspace(0, 0.48 - length, count) + rng.uniform(0, 0.02, count)
    return mix(*(
        (start, rng.uniform(-9, 0), voice(contour([hertz(note) * ratio for ratio in bend], length), EE))
        for start, note in zip(starts, rng.choice(PENTATONIC[4:10], count))
    ))


def chirps(rng: Generator) -> Wave:
    return in_glade(mix((0, 0, crowd((0.75, 1, 1.05), 0.06, 15, rng)),
                        (0.02, -6, crowd((1, 1.2, 1), 0.045, 10, rng))), rng, level=-18, seconds=0.25)


def tumble(rng: Generator) -> Wave:
    return in_glade(mix((0, 0, crowd((1, 0.85, 0.45), 0.24, 5, rng)),
                        (0, -11, whoosh((4000, 1200), 0.5, rng)),
                        (0.4, -8, bloop(glide("A4 D4", 0.1)))), rng, seconds=0.3)


def fanfare(call: str) -> Wave:
    return jingle(Score(tempo=190, beats_per_bar=3, reverb_seconds=1.3, sections=[
        Section("F - C | F", {
            TRUMPET: call, GLOCKENSPIEL: call, replace(HORN, level=-3): "* . * | *! - .",
            BASS: "b . b | b! - .", SNARE: "x,x?,x? x x,x? | x! . .", TRIANGLE: ". | x",
        }),
    ]))


def upgrade(notes: str, rng: Generator) -> Wave:
    strum = mix(*((0.045 * index, 0, pluck(glide(f"{note} {note}", 0.7)))
                  for index, note in enumerate("F3 C4 F4 A4 C5".split())))
    return in_glade(mix((0, -2, strum), (0, -12, whoosh((600, 2000, 7000), 0.45, rng)),
                        (0.22, 0, sparkle(notes, 0.06, rng))), rng, level=-11, seconds=1.1)


def join(note: str, rng: Generator) -> Wave:
    hello = throat("C3 F3 A3", 0.32, 0.15, rng, OO, OH, OH)
    return in_glade(mix((0, 0, run(LOG, f"F4 C5 {note}", 0.075, 0.3)), (0.15, -6, strike(CHIME, note, 0.7)),
                        (0.18, -7, hello)), rng)


def bake(assets: Path) -> None:
    rng = np.random.default_rng(14)
    calls = ("C5,C5,C5 F5 G5 | A5! - .", "F4,A4,C5 F5 E5,G5 | F5! - .")
    glitters = ("F5 A5 C6 F6 A6", "A5 C6 D6 F6 C7")
    write_effects(assets, "chirps", Level.FREQUENT, [chirps(rng) for _ in range(3)])
    write_effects(assets, "tumble", Level.FREQUENT, [tumble(rng) for _ in range(3)])
    write_effects(assets, "fanfare", Level.FANFARE, [fanfare(call) for call in calls])
    write_effects(assets, "upgrade", Level.EVENT, [upgrade(notes, rng) for notes in glitters])
    write_effects(assets, "join", Level.EVENT, [join(note, rng) for note in ("F5", "A5")])

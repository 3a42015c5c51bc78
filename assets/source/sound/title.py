"""The title's music: a dusk waltz in F, whose tune lifts to a B natural for a touch of magic."""

from pathlib import Path

from sound.band import (
    BASS, CELESTA, CELLO, CLARINET, FLUTE, GLOCKENSPIEL, HARP, HORN, PIZZICATO, STRINGS, TRIANGLE,
)
from sound.render import write_music
from sound.score import Score, Section, join

# The theme opens alike each time, then either asks or answers.
OPENING_CHORDS = "F | G/F | Bb | F/A"
OPENING = "C5 - F5 G5 A5 - | B5 - - A5 G5 - | D5 - F5 G5 Bb5 - | A5 - - G5 F5 -"

QUESTION_CHORDS = join(OPENING_CHORDS, "Gm7 | Dm | G7 | C")
QUESTION = join(OPENING, "D5 - G5 - F5 D5 | F5 - A5 - - F5 | G5 - - F5 D5 - | E5 - .")

ANSWER_CHORDS = join(OPENING_CHORDS, "Gm7 | F/C | C7 | F")
ANSWER = join(OPENING, "D5 G5 Bb5 | A5 - C6 - - A5 | G5 - - F5 E5 - | F5 - - - - .")
COUNTER_MELODY = join(
    "A3 - C4 | D4 B3 D4 | F4 - D4 | C4 F4 C4",
    "Bb3 - D4 | F4 - C4 | Bb3 - G3 | A3 - C4 A3 F3 -",
)

BRIDGE_CHORDS = "Dm | Am | Bb | F | Db | Eb | Csus4 | C7"
BRIDGE = join(
    "A5 - - - F5 D5 | E5 - - - C5 A4 | D5 F5 Bb5 | A5 - - - - .",
    "Ab5 - - - F5 Db5 | G5 - - - Eb5 Bb4 | C5 F5 G5 | E5 - .",
)
BRIDGE_ECHOES = ". . 3 2 . . | . . 3 2 . . | . | . 1 2 3 4 5"

RIPPLE = "1 2 3 4 3 2"
WALTZ = ". * *?"
LONG_BASS = "b - ."

SCORE = Score(
    tempo=100,
    beats_per_bar=3,
    reverb_seconds=2.4,
    sections=[
        Section("F | G/F", {HARP: RIPPLE, BASS: LONG_BASS, GLOCKENSPIEL: ". 3 2"}, intensity=0.9),
        Section(QUESTION_CHORDS, {CELESTA: QUESTION, HARP: RIPPLE, BASS: LONG_BASS}, intensity=0.95),
        Section(ANSWER_CHORDS, {
            FLUTE: ANSWER, CELLO: COUNTER_MELODY, HARP: "1 . 3 . 4 .", PIZZICATO: WALTZ, BASS: LONG_BASS,
        }, intensity=0.95),
        Section(BRIDGE_CHORDS, {
            CLARINET: BRIDGE, GLOCKENSPIEL: BRIDGE_ECHOES, HARP: "1 2 3 4 5 .", STRINGS: "*", BASS: "b",
        }),
        Section(ANSWER_CHORDS, {
            FLUTE: ANSWER, GLOCKENSPIEL: ANSWER, HORN: COUNTER_MELODY, HARP: RIPPLE, PIZZICATO: WALTZ,
            STRINGS: "*", BASS: "b - f?", TRIANGLE: "x | . | x? | .",
        }),
        Section("Bbmaj7 | Bbm6 | F/C | Csus4 - C", {
            CELESTA: "D5 - F5 G5 A5 - | G5 - - F5 Db5 - | C5 | .", HARP: RIPPLE, STRINGS: "* | * | * | .",
            BASS: LONG_BASS,
        }, intensity=0.88),
    ],
)


def bake(assets: Path) -> None:
    write_music(assets, "title", SCORE)

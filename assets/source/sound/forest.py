"""The forest's music: a swung trot in F. It keeps to the scale, so that tuned effects suit any bar."""

from dataclasses import replace
from pathlib import Path

from sound.band import (
    BASS, BASSOON, BONGO, CELESTA, CLARINET, FLUTE, GUITAR, HARP, HORN, KICK, MARIMBA, PIZZICATO, RIM,
    SHAKER, STRINGS, TRIANGLE,
)
from sound.render import write_music
from sound.score import Score, Section, join

SOLO_BASSOON = replace(BASSOON, level=-1, pan=0.1)
LOW_CLARINET = replace(CLARINET, level=-3, octave=-1)

OPENING_CHORDS = "F | Bb F | Dm | Gm7 C | F | Bb"
OPENING = join(
    "F5 . C5 F5 A5 . F5 . | G5 F5 D5 F5 C5 - . . | D5 . A4 D5 F5 . A5 . | G5 F5 D5 F5 G5 - . .",
    "F5 . C5 F5 A5 . C6 . | D6 - Bb5 . F5 - . F5",
)

QUESTION_CHORDS = join(OPENING_CHORDS, "Gm7 | C")
QUESTION = join(OPENING, "G5 . D5 . F5 - D5 F5 | E5 - C5 - . . D5 E5")

ANSWER_CHORDS = join(OPENING_CHORDS, "F/C C7 | F")
ANSWER = join(OPENING, "A5 . F5 . G5 . E5 G5 | F5 - . C5 F5 . . .")
COUNTER_MELODY = join(
    "A3 - C4 A3 | Bb3 - - . A3 C4 A3 G3 | F3 - A3 F3 | Bb3 - - . E3 G3 C4 Bb3",
    "A3 - F3 A3 | Bb3 D4 - Bb3 | C4 - Bb3 - | A3 - . . . C3 D3 E3",
)

MEADOW_CHORDS = "Bb | C | Am | Dm | Gm7 | Am7 | Bb | Csus4 C"
MEADOW = join(
    "D5 - - F5 Bb5 - - A5 | G5 - E5 C5 | C5 - - E5 A5 - - G5 | F5 - D5 .",
    "Bb4 - D5 - G5 - - F5 | E5 - C5 - A5 - - G5 | F5 D5 F5 Bb5 | G5 - - .",
)

# The bassoon tiptoes, and the celesta answers with the start of the title's tune.
TIPTOE_CHORDS = "Dm | Dm | Bb | F | Gm | Dm | Bb | C7"
TIPTOE = join(
    "D3 . F3 . A3 G3 F3 E3 | D3 . A2 . D3 . . . | . | .",
    "G3 . Bb3 . D4 C4 Bb3 A3 | F3 . D3 . A3 . . . | . | . . . . C3 E3 G3 Bb3",
)
TITLE_QUOTE = join(
    ". | . | D5 - F5 G5 Bb5 - - - | A5 - - G5 F5 - - -",
    ". | . | D5 - F5 G5 Bb5 - D6 - | C6 - - Bb5 G5 - - -",
)

STROLL = {BASS: "b . f . | b . b f?", GUITAR: ". . * . . . * *?", SHAKER: "x x? x! x? x x? x! x?"}
TROT = {**STROLL, KICK: "x . x? .", RIM: ". x . x | . x . x | . x . x | . x .,x? x,x?"}
HOOVES = ". . . x? . x x? . | . . . x? . x . x"

SCORE = Score(
    tempo=116,
    beats_per_bar=4,
    swing=0.6,
    reverb_seconds=1.5,
    sections=[
        Section("F | Bb C", {**STROLL, BONGO: HOOVES, PIZZICATO: "1 . 2 3 . 2 3 ."}),
        Section(QUESTION_CHORDS, {**TROT, MARIMBA: QUESTION}),
        Section(ANSWER_CHORDS, {**TROT, FLUTE: ANSWER, BASSOON: COUNTER_MELODY}, intensity=0.95),
        Section(MEADOW_CHORDS, {
            CLARINET: MEADOW, HARP: "1 2 3 4 5 4 3 2", BASS: "b - - f? b - . .",
            STRINGS: "* | * | * | * | * | * | * | * *", SHAKER: "x? x x? x", KICK: "x? .", TRIANGLE: "x | .",
        }, intensity=0.95),
        Section(TIPTOE_CHORDS, {
            SOLO_BASSOON: TIPTOE, CELESTA: TITLE_QUOTE, PIZZICATO: ". * . *", BASS: "b . f .", BONGO: HOOVES,
        }),
        Section(ANSWER_CHORDS, {
            **TROT, MARIMBA: ANSWER, LOW_CLARINET: ANSWER, HORN: COUNTER_MELODY, BONGO: HOOVES,
            TRIANGLE: "x | . | . | .",
        }, intensity=0.95),
        Section("Gm7 | C7", {**STROLL, MARIMBA: "G5 F5 D5 F5 G5 - . . | . . G5? E5? C5? . . ."}),
    ],
)


def bake(assets: Path) -> None:
    write_music(assets, "forest", SCORE)

"""The Great Hatch's music: a scurrying calypso in F, which gathers players as the crowd gathers."""

from dataclasses import replace
from pathlib import Path

from sound.band import (
    BASS, BASSOON, BONGO, CLARINET, CONGA, CYMBALS, FLUTE, GLOCKENSPIEL, GUITAR, HORN, KICK, MARIMBA,
    PIZZICATO, RIM, SHAKER, STRINGS, TRUMPET, XYLOPHONE, Instrument,
)
from sound.master import COMPACT_QUALITY
from sound.render import write_music
from sound.score import Score, Section, join

STEEL_DRUM = Instrument(114, pan=0.1, legato=1.2)
SCURRYING_MARIMBA = replace(MARIMBA, level=-8, pan=-0.35, floor="C4")

OPENING_CHORDS = "F | Bb | C7 | F | Dm | Gm7"
OPENING = join(
    "C5 F5 . A5 . F5 A5 C6 | D6 - . Bb5 . F5 D5 . | C5 E5 . G5 . E5 G5 Bb5 | A5 - . F5 . C5 . .",
    "D5 F5 . A5 . F5 A5 D6 | D6 C6 . Bb5 . G5 A5 Bb5",
)
QUESTION_CHORDS = join(OPENING_CHORDS, "F/C | C")
QUESTION = join(OPENING, "C6 . A5 F5 . A5 G5 F5 | G5 - . . G5,A5 G5,F5 E5 D5")
ANSWER_CHORDS = join(OPENING_CHORDS, "F/C C7 | F")
ANSWER = join(OPENING, "C6 . A5 F5 G5 . E5 G5 | F5 . F5 F5! . . . .")
COUNTER_MELODY = "A3 C4 | D4 - F4 D4 | E4 - C4 E4 | F4 C4 | D4 F4 | G4 D4 | C4 Bb3 | A3 ."

# The whole crowd in one long line, like a swell coming in.
SWELL_CHORDS = "Bb | C | Am7 | Dm | Bb | C | Gm7 | C7"
SWELL = join(
    "F4 - - Bb4 - - D5 - | E5 - - D5 - - C5 - | C5 - - E5 - - G5 - | F5 - - - D5 - . .",
    "D5 - - F5 - - Bb5 - | G5 - - E5 - - C5 - | D5 - - F5 - - A5 - | G5 - - - - - . .",
)

# Small feet, and something large trying not to tread on them.
CHASE_CHORDS = "Dm | Dm | Gm | Dm | Bb | F | Gm7 | C7"
SMALL_FEET = join(
    "D6,E6 F6,E6 D6 A5 D6 . A5 . | . | G5,A5 Bb5,A5 G5 D5 G5 . Bb5 . | .",
    "Bb5,C6 D6,C6 Bb5 F5 D6 . Bb5 . | A5,Bb5 C6,Bb5 A5 F5 C6 . A5 . | G5 Bb5 D6 F6 | E6 C6 G5 E5 C5 . . .",
)
LARGE_FEET = join(
    ". | D3 . F3 A3 . F3 D3 . | . | A3 . F3 D3 . A2 D3 .",
    "Bb2 D3 | F3 A3 | G3 Bb3 | C4 . . . C3 D3 E3 .",
)

PATTER = {BASS: "b . . f . . b .", SHAKER: "x x? x! x? x x? x! x?", BONGO: ". x? x . . x? x x?"}
CARNIVAL = {
    **PATTER, GUITAR: ". * . * . * *? *", KICK: "x . x .", RIM: "x . . x . . x . | . . x . x . . .",
    CONGA: ". . . x . . x x?",
}
SCURRY = {SCURRYING_MARIMBA: "1,2? 3,2? 4,3? 2,3? 1,2? 3,4? 5,4? 3,2?"}

SCORE = Score(
    tempo=148,
    beats_per_bar=4,
    reverb_seconds=1.3,
    sections=[
        Section("F | Bb C", {**PATTER, **SCURRY, PIZZICATO: "* . . * . . * ."}),
        Section(QUESTION_CHORDS, {**CARNIVAL, STEEL_DRUM: QUESTION}),
        Section(ANSWER_CHORDS, {
            **CARNIVAL, **SCURRY, FLUTE: ANSWER, BASSOON: COUNTER_MELODY,
        }, intensity=0.95),
        Section(SWELL_CHORDS, {
            **CARNIVAL, **SCURRY, replace(TRUMPET, level=-1, legato=0.97): SWELL, STRINGS: "*",
            CYMBALS: "x? | . | . | .",
        }, intensity=0.95),
        Section(CHASE_CHORDS, {
            **PATTER, XYLOPHONE: SMALL_FEET, replace(BASSOON, level=-1): LARGE_FEET, PIZZICATO: ". * . *",
        }),
        Section(ANSWER_CHORDS, {
            **CARNIVAL, STEEL_DRUM: ANSWER, replace(CLARINET, level=-4, octave=-1): ANSWER,
            GLOCKENSPIEL: ANSWER, HORN: COUNTER_MELODY, CYMBALS: "x | . | . | .",
        }, intensity=0.95),
    ],
)


def bake(assets: Path) -> None:
    write_music(assets, "swarm", SCORE, COMPACT_QUALITY)

"""The marsh's music: a slow, rocking six-eight in D minor, whose G major chord is a light in the mist."""

from dataclasses import replace
from pathlib import Path

from sound.band import (
    BASS, BASSOON, CLARINET, CONGA, FLUTE, HARP, LOW_WOOD_BLOCK, MARIMBA, PIZZICATO, SHAKER, STRINGS,
    WOOD_BLOCK,
)
from sound.master import COMPACT_QUALITY
from sound.render import write_music
from sound.score import Score, Section, join

SOLO_BASSOON = replace(BASSOON, level=0, pan=0.1, reverb=0.4, legato=0.95)
RIPPLING_MARIMBA = replace(MARIMBA, level=-5, pan=-0.3, reverb=0.45, floor="A3")
FAR_FLUTE = replace(FLUTE, level=-3, reverb=0.8)
LOW_CLARINET = replace(CLARINET, level=-6, pan=-0.25, reverb=0.5, legato=1.0)
MIST = replace(STRINGS, level=-11, reverb=0.9, floor="D4")
SOFT_BASS = replace(BASS, level=-6, legato=1.0)

OPENING_CHORDS = "Dm | G/D | Dm | Am7 | Bbmaj7 | F"
OPENING = join(
    "D3 - F3 A3 - D4 | B3 - - - A3 G3 | A3 - F3 D3 - F3 | E3 - - - . A2",
    "D3 - F3 A3 - D4 | F4 - E4 C4 - A3",
)
QUESTION_CHORDS = join(OPENING_CHORDS, "Gm7 | Am")
QUESTION = join(OPENING, "Bb3 - D4 G3 - F3 | E3 - - - . .")
ANSWER_CHORDS = join(OPENING_CHORDS, "Gm7 Am7 | Dm")
ANSWER = join(OPENING, "Bb3 A3 G3 A3 - E3 | D3 - - - . .")
COUNTER_MELODY = "F4 - | G4 D4 | F4 A4 | G4 E4 | F4 - | A4 C5 | D5 C5 | A4 -"

# A will-o'-the-wisp leads off into F major, and the bassoon plods after it.
WISP_CHORDS = "Bb | C | Am7 | Dm | Gm7 | C | Bbmaj7 | Asus4 Am"
WISP = join(
    "F5 - - D5 F5 Bb5 | G5 - - - E5 C5 | E5 - - C5 E5 A5 | F5 - - D5 - .",
    "D5 - F5 Bb5 - A5 | G5 - E5 C6 - - | A5 - F5 D5 - F5 | E5 - - - - .",
)
PLOD = join(
    "Bb2 . F3 D3 . . | C3 . G3 E3 . . | A2 . E3 C3 . . | D3 . A3 F3 E3 D3",
    "G2 . D3 Bb2 . . | C3 . G3 E3 . . | . | .",
)

WADING = {RIPPLING_MARIMBA: "1 3? 2 4 3? 2? | 1 3? 2 5 4? .", SOFT_BASS: "b - - f? - ."}
FROGS = {WOOD_BLOCK: ". | . . . . x?,x? x", LOW_WOOD_BLOCK: ". . x? x . . | .", CONGA: "x . . . . x?"}

SCORE = Score(
    tempo=150,
    beats_per_bar=6,
    reverb_seconds=2.8,
    sections=[
        Section("Dm | G/D", {**WADING, **FROGS, MIST: "*?"}, intensity=0.92),
        Section(QUESTION_CHORDS, {**WADING, SOLO_BASSOON: QUESTION, MIST: "*?", CONGA: "x? ."}),
        Section(WISP_CHORDS, {
            FAR_FLUTE: WISP, BASSOON: PLOD, HARP: "1 2 3 4 5 .", MIST: "*", SOFT_BASS: "b",
        }),
        Section(ANSWER_CHORDS, {
            **FROGS, SOLO_BASSOON: ANSWER, replace(MARIMBA, level=-3, octave=1): ANSWER,
            LOW_CLARINET: COUNTER_MELODY, PIZZICATO: ". . *? . . *?", SOFT_BASS: "b - - f? - .",
            replace(SHAKER, level=-22): "x . x? x . x?",
        }),
        Section("Bbmaj7 | Am7", {**WADING, FAR_FLUTE: "D5 - F5 A5 - D6 | C6 - - - - .", MIST: "*"}, 0.9),
    ],
)


def bake(assets: Path) -> None:
    write_music(assets, "marsh", SCORE, COMPACT_QUALITY)

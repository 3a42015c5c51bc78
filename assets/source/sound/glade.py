"""The Glade's music: a slow noonday song in B flat, over a finger-picked guitar."""

from dataclasses import replace
from pathlib import Path

from sound.band import BASS, CELLO, GUITAR, HARP, OBOE, SHAKER, STRINGS, TRIANGLE, Instrument
from sound.master import COMPACT_QUALITY
from sound.render import write_music
from sound.score import Score, Section, join

PICKED_GUITAR = replace(GUITAR, level=-4, reverb=0.35, legato=2.6, floor="F3")
VIOLINS = Instrument(48, level=-1, pan=-0.15, reverb=0.55, legato=1.03)
SOFT_OBOE = replace(OBOE, level=-1.5)
HIGH_HARP = replace(HARP, level=-5, pan=0.4, floor="F4")
SOFT_BASS = replace(BASS, level=-7, legato=1.0)
BREEZE = replace(SHAKER, level=-23)

VERSE_CHORDS = "Bb | Dm7 | Eb | Bb/D F | Gm7 | Dm7"
VERSE = join(
    "D5 - - F5 C5 D5 Bb4 - | A4 - C5 D5 F5 - - . | G5 - - Bb5 F5 G5 D5 - | F5 - D5 Bb4 C5 - - .",
    "D5 - - F5 G5 A5 Bb5 - | A5 - F5 D5 C5 - - D5",
)
QUESTION_CHORDS = join(VERSE_CHORDS, "Ebmaj7 Cm7 | Fsus4 F")
QUESTION = join(VERSE, "G4 - Bb4 D5 G5 - F5 D5 | C5 - - .")
ANSWER_CHORDS = join(VERSE_CHORDS, "Cm7 F | Bb")
ANSWER = join(VERSE, "G5 - Eb5 C5 F5 - C5 D5,C5 | Bb4 - - .")
COUNTER_MELODY = join(
    "F3 - Bb3 D4 | C4 - - - A3 G3 F3 A3 | Bb3 - G3 Bb3 | D4 - - - A3 G3 F3 A3",
    "Bb3 - D4 - | F4 - - D4 A3 - - - | Bb3 G3 A3 - | Bb3 F3 D3 .",
)

# A cloud drifts over, and the sun comes out on a C major chord.
CLOUD_CHORDS = "Gm7 | Eb | Bb/D C | Fsus4 F"
CLOUD = "Bb4 D5 G5 -,F5 | G5 - Bb5 -,G5 | F5 D5 E5 G5 | F5 - - ."

PICKING = {PICKED_GUITAR: "1 3 2 4 3? 5 4 3?", SOFT_BASS: "b b?"}

SCORE = Score(
    tempo=72,
    beats_per_bar=4,
    reverb_seconds=2.4,
    sections=[
        Section("Bb | Eb Fsus4", {
            **PICKING, HIGH_HARP: "D5 - - F5 C5 D5 Bb4 - | G5 - - Bb5 F5 - - -", STRINGS: "*? | *? *?",
        }),
        Section(QUESTION_CHORDS, {**PICKING, SOFT_OBOE: QUESTION, HIGH_HARP: ". | . . . . . 2? 3? 4?"}),
        Section(CLOUD_CHORDS, {
            VIOLINS: CLOUD, HARP: "1,2,3 4,5,6 5,4,3 4,3,2", STRINGS: "* | * | * * | * *", SOFT_BASS: "b b?",
            TRIANGLE: "x? | . | . x? | .",
        }, intensity=0.95),
        Section(ANSWER_CHORDS, {
            **PICKING, SOFT_OBOE: ANSWER, CELLO: COUNTER_MELODY, BREEZE: ". x? x x? . x? x .",
            STRINGS: "*? | *? | *? | *? *? | *? | *? | *? *? | *?",
        }, intensity=0.95),
    ],
)


def bake(assets: Path) -> None:
    write_music(assets, "glade", SCORE, COMPACT_QUALITY)

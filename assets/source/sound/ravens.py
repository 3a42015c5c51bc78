"""Raven Watch's music: a sunrise jig in C, with a fiddler's flattened seventh."""

from dataclasses import replace
from pathlib import Path

from sound.band import BASS, BONGO, CONGA, HORN, STRINGS, Instrument
from sound.master import COMPACT_QUALITY
from sound.render import write_music
from sound.score import Score, Section, join

FIDDLE = Instrument(110, pan=-0.2, reverb=0.3, legato=0.88, bite=7500)
BACKING_FIDDLE = replace(FIDDLE, level=-6, pan=-0.35, floor="C4")
WHISTLE = Instrument(74, level=-1, pan=0.2, reverb=0.4, legato=0.88)
STEEL_GUITAR = Instrument(25, level=-7, pan=0.4, reverb=0.2, legato=0.85, floor="E3")
BODHRAN = Instrument(drum=64, level=-8, pan=-0.1, reverb=0.15)
TAMBOURINE = Instrument(drum=54, level=-17, pan=-0.45, reverb=0.2)

CALL_CHORDS = "C | C | Bb | F | C | C"
CALL = join(
    "C5 - G4 C5 D5 E5 | G5 - E5 G5 A5 G5 | F5 - D5 Bb4 D5 F5 | A5 G5 F5 C5 - A4",
    "C5 - G4 C5 D5 E5 | G5 - E5 G5 A5 C6",
)
QUESTION_CHORDS = join(CALL_CHORDS, "Bb F | G")
QUESTION = join(CALL, "Bb5 - F5 A5 G5 F5 | G5 - - D5 - B4")
ANSWER_CHORDS = join(CALL_CHORDS, "Gm Bb | C")
ANSWER = join(CALL, "Bb5 A5 G5 F5 E5 D5 | C5 - - C5 . G5")

# A jig's second strain, its "turn", climbs higher.
TURN_CHORDS = "F | C | Dm | Am | F | C"
TURN = join(
    "A5 C6 A5 F5 - A5 | G5 C6 G5 E5 - G5 | F5 A5 F5 D5 E5 F5 | E5 - C5 A4 - G5",
    "A5 C6 A5 F5 G5 A5 | G5 C6 D6 E6 - C6",
)
OPEN_TURN_CHORDS = join(TURN_CHORDS, "Dm | G")
OPEN_TURN = join(TURN, "D6 C6 A5 F5 G5 A5 | G5 - A5,G5 D5 - G5")
CLOSED_TURN_CHORDS = join(TURN_CHORDS, "Bb | C")
CLOSED_TURN = join(TURN, "D6 - Bb5 F5 G5 Bb5 | C6 - G5 C6 . .")
UNDER_TURN = join(
    "F5 - C5 A4 - C5 | E5 - C5 G4 - C5 | D5 - A4 F4 G4 A4 | C5 - A4 E4 - C5",
    "F5 - C5 A4 - C5 | E5 - F5 G5 - E5 | F5 - D5 Bb4 - D5 | E5 - D5 C5 . .",
)

# The sun comes up: a slow air, with birds in its gaps.
AIR_CHORDS = "Am | Am | F | F | C | C | G | G | Am | Am | F | F | Bb | Bb | Gsus4 | G"
AIR = join(
    "A3 | E4 - - - - D4 | C4 A3 | - - - - . F3 | G3 C4 | E4 - - - D4 C4 | D4 | - .",
    "A3 C4 | E4 - - - - G4 | A4 | - - - G4 - F4 | F4 D4 | F4 - - - G4 A4 | G4 | - .",
)
BIRDS = join(
    ". | . | . | A5 C6 A5 F5 . . | . | . | . . . G5 A5 B5 | D6 B5 G5 D6 . .",
    ". | . | . . . C6 D6 C6 | A5 . | . | . | . . . D6 C6 A5 | G5 F5 E5 D5 - B4",
)

DRUMS = {BODHRAN: "x! . x? x . x? | x! x? x? x . x?", CONGA: ". . . . x? . | . | . . . . x? . | . . . x x x"}
CANTER = {**DRUMS, BASS: "b - . f - .", STEEL_GUITAR: "* . *? * . *?"}
GALLOP = {**CANTER, BASS: "b - . f - b?", TAMBOURINE: "x? . x? x! . x?", BONGO: ". x? . . . x"}

SCORE = Score(
    tempo=126,
    beats_per_bar=2,
    reverb_seconds=1.3,
    sections=[
        Section("C | C | Bb | Bb G", {**CANTER, BACKING_FIDDLE: "1 - 3 1 - 3"}),
        Section(QUESTION_CHORDS, {**CANTER, FIDDLE: QUESTION}),
        Section(ANSWER_CHORDS, {**GALLOP, FIDDLE: ANSWER, HORN: "2 | 3 2"}),
        Section(OPEN_TURN_CHORDS, {**CANTER, WHISTLE: OPEN_TURN}),
        Section(CLOSED_TURN_CHORDS, {**GALLOP, WHISTLE: CLOSED_TURN, BACKING_FIDDLE: UNDER_TURN}),
        Section(AIR_CHORDS, {
            replace(HORN, level=-1): AIR, replace(WHISTLE, level=-4): BIRDS, STRINGS: "*",
            BASS: "b - - - . f?", STEEL_GUITAR: "1 2 3 4 3 2", BODHRAN: "x . . x? . x?",
        }, intensity=0.95),
        Section(QUESTION_CHORDS, {**DRUMS, WHISTLE: QUESTION, BASS: "b .", BACKING_FIDDLE: "* . . . . *?"}),
        Section(CLOSED_TURN_CHORDS, {
            **GALLOP, FIDDLE: CLOSED_TURN, replace(WHISTLE, level=-4): CLOSED_TURN, HORN: "2 3",
        }),
        Section("Gm Bb | C | Gm Bb | C", {
            **GALLOP, FIDDLE: "Bb5 A5 G5 F5 E5 D5 | C5 - E5 G5 - A5 | Bb5 A5 G5 F5 E5 D5 | C5 - - C5 . .",
        }),
    ],
)


def bake(assets: Path) -> None:
    write_music(assets, "ravens", SCORE, COMPACT_QUALITY)

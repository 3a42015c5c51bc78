"""The crystal hollow's music: a glassy waltz in A minor, which thaws for a while into F major."""

from dataclasses import replace
from pathlib import Path

from sound.band import BASS, CELESTA, CELLO, GLOCKENSPIEL, HARP, PIZZICATO, STRINGS, TRIANGLE, Instrument
from sound.master import COMPACT_QUALITY
from sound.render import write_music
from sound.score import Score, Section, join
from sound.synth import Material, strike
from sound.wave import Wave

GLASS: Material = ((1, 1, 1), (1.003, 0.7, 1), (2.32, 0.18, 0.5), (4.25, 0.06, 0.25))


def rubbed_glass(note: str) -> Wave:
    return strike(GLASS, note, 3.2, attack=0.25)


GLASSES = Instrument(synthesise=rubbed_glass, level=-11, pan=-0.3, reverb=0.9, floor="A5")
SOLO_CELESTA = replace(CELESTA, level=0, reverb=0.7)
VIOLINS = Instrument(48, level=-1, pan=-0.15, reverb=0.6, legato=1.03)
SOFT_BASS = replace(BASS, level=-8, legato=1.0)

OPENING_CHORDS = "Am | Fmaj7 | Dm7 | Em7 | Am | Fmaj7"
OPENING = join(
    "E5 - A5 C6 E6 - | E6 - - C6 A5 - | D6 - C6 A5 F5 A5 | G5 - - - E5 -",
    "E5 - A5 C6 E6 - | G6 - - F6 E6 C6",
)
QUESTION_CHORDS = join(OPENING_CHORDS, "Dm7 | Esus4 - Em")
QUESTION = join(OPENING, "D6 - F6 - A5 C6 | B5 - - - - .")
ANSWER_CHORDS = join(OPENING_CHORDS, "Dm7 - Em7 | Am")
ANSWER = join(OPENING, "D6 - A5 C6 B5 G5 | A5 - - - - .")
COUNTER_MELODY = "A3 - C4 | A3 - F3 | F3 A3 D4 | B3 - G3 | C4 - E4 | C4 - A3 | F3 - G3 | E3 - ."

THAW_CHORDS = "F | C/E | Dm7 | Am | Bbmaj7 | F/A | Dm7 | Esus4 - E"
THAW = join(
    "A4 C5 F5 | G5 - - E5 C5 - | F5 - E5 D5 A5 - | E5 - .",
    "D5 F5 A5 | C6 - - A5 F5 - | A5 - G5 F5 D5 - | E5 - -",
)

DRIPS = {HARP: "1 3 4 5 4 3", SOFT_BASS: "b"}

SCORE = Score(
    tempo=84,
    beats_per_bar=3,
    reverb_seconds=3.4,
    sections=[
        Section("Am | Fmaj7", {**DRIPS, GLASSES: "2 . 3", GLOCKENSPIEL: ". | . . . 3? 2? 1?"}, intensity=0.9),
        Section(QUESTION_CHORDS, {
            **DRIPS, SOLO_CELESTA: QUESTION, GLASSES: ". 2? . | . 1? .", STRINGS: "*?",
        }),
        Section(THAW_CHORDS, {
            VIOLINS: THAW, replace(CELESTA, level=-8): ". | . . 4 3 2 1", HARP: "1,2 3,4 5,6", STRINGS: "*",
            SOFT_BASS: "b - f?", TRIANGLE: "x? | . | . | .",
        }, intensity=0.95),
        Section(ANSWER_CHORDS, {
            **DRIPS, SOLO_CELESTA: ANSWER, replace(VIOLINS, level=-6, octave=-1): ANSWER,
            CELLO: COUNTER_MELODY, replace(PIZZICATO, level=-11): ". *? *?", GLASSES: "3",
        }, intensity=0.95),
        Section("Fmaj7 | Dm7 | Bbmaj7 | Em7", {
            **DRIPS, GLASSES: "1 2 3", STRINGS: "*?",
            replace(CELESTA, level=-3): "E6 - - C6 A5 - | F6 - - D6 A5 - | D6 - - A5 F5 - | G5 - .",
        }, intensity=0.9),
    ],
)


def bake(assets: Path) -> None:
    write_music(assets, "hollow", SCORE, COMPACT_QUALITY)

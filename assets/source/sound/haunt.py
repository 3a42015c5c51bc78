"""Haunt's music: a tiptoe in D minor. In five-time, it takes three steps and then looks behind it."""

from dataclasses import replace
from pathlib import Path

from sound.band import BASSOON, CELESTA, LOW_WOOD_BLOCK, PIZZICATO, WOOD_BLOCK, XYLOPHONE, Instrument
from sound.master import COMPACT_QUALITY
from sound.render import write_music
from sound.score import Score, Section, join

SOLO_BASSOON = replace(BASSOON, level=0, pan=0.1, legato=0.9)
BONES = replace(XYLOPHONE, octave=2)
GHOST = replace(CELESTA, level=-4, pan=0.35, floor="D5")
ORGAN = Instrument(19, level=-2, pan=-0.1, reverb=0.6, legato=1.0)
ORGAN_CHORDS = replace(ORGAN, level=-8, pan=0.2)
PLUCKED_BASS = replace(PIZZICATO, level=-4, pan=-0.1, reverb=0.2, floor="C2")
BELL = Instrument(14, level=-9, pan=-0.4, reverb=0.7, legato=2.0)
CASTANETS = Instrument(drum=85, level=-19, pan=0.3)

CREEP_CHORDS = "Dm | Dm | Gm | A7 | Dm | Bb"
CREEP = join(
    "D3 . F3 . A3 . G#3 - A3 . | F3 . D3 . A2 . . . . . | G3 . Bb3 . D4 . C#4 - D4 .",
    "C#4 . A3 . E3 . . . . . | D3 . F3 . A3 . G#3 A3 D4 . | F4 . D4 . Bb3 . A3 Bb3 D4 .",
)
QUESTION_CHORDS = join(CREEP_CHORDS, "Gm6 | A7")
QUESTION = join(CREEP, "E4 D4 Bb3 . G3 . F3 E3 D3 . | C#3 . E3 . A3 . . . A2 .")
ANSWER_CHORDS = join(CREEP_CHORDS, "Gm6 - - A7 - | Dm")
ANSWER = join(CREEP, "E4 D4 Bb3 . G3 . A3 . C#4 . | D4 . A3 . D3 . . . . .")
PEEKS = ". | . . . G#5,A5 D6 | . | . . . D#6,E6 A6 | . | . | . | . . . G#5,A5 ."
FOLLOWER = join(
    "D3 - . F3 . | A3 - . G#3,A3 F3 | Bb2 - . G2 . | A2 - . Bb3,A3 G3",
    "F3 - . D3 . | D3 - . F3 . | G3 - . E3 A2 | D3 . . C#3,D3 A2",
)

# The ghosts come out and dance.
DANCE_CHORDS = "Gm | Dm | Bb | F | Gm | Dm | E7 | A7"
DANCE = join(
    "D5 - - Bb4 G4 | A4 - - D5 E5 | F5 - - D5 Bb4 | C5 - - A4 F5",
    "G5 - - F5,E5 D5 | F5 - - E5,D5 A4 | G#4 B4 D5 F5 E5 | C#5 - - - .",
)
RATTLE = join(
    "D3,D3 A3,A3 G#3,A3 . . | F3,F3 D4,D4 C#4,D4 . .",
    "G3,G3 E4,E4 D#4,E4 . . | A4,G4 F4,E4 D4,C#4 Bb3,A3 .",
)

TIPTOE = {PLUCKED_BASS: "b . f? b .", PIZZICATO: ". *? *? . *"}
KNOCKS = {WOOD_BLOCK: ". . . x . | . . . x,x? .", LOW_WOOD_BLOCK: ". . . . x"}

SCORE = Score(
    tempo=156,
    beats_per_bar=5,
    reverb_seconds=2.2,
    sections=[
        Section("Dm | Dm - - A7 -", {**TIPTOE, **KNOCKS, BELL: "D4 | A4? - - - ."}),
        Section(QUESTION_CHORDS, {**TIPTOE, SOLO_BASSOON: QUESTION, GHOST: PEEKS}),
        Section(ANSWER_CHORDS, {**TIPTOE, **KNOCKS, BONES: ANSWER, BASSOON: FOLLOWER}),
        Section(DANCE_CHORDS, {
            ORGAN: DANCE, ORGAN_CHORDS: "*", PLUCKED_BASS: "b . . f b?", BELL: "D4 | . | . | .",
            GHOST: ". 1?,2? 3?,4? 5?,4? 3?,2?",
        }),
        Section("Dm | Bb | Gm6 | A7", {
            **KNOCKS, BONES: RATTLE, PLUCKED_BASS: "b . b f b", CASTANETS: "x,x? x? x . .",
            SOLO_BASSOON: ". . . F3,. D3,. | . . . D3,. Bb2,. | . . . Bb2,. G2,. | . . . . A2",
        }),
        Section(ANSWER_CHORDS, {
            **TIPTOE, **KNOCKS, SOLO_BASSOON: ANSWER, replace(GHOST, octave=2): ANSWER,
            ORGAN_CHORDS: "*? - - . .", CASTANETS: ". .,x? x . .",
        }),
    ],
)


def bake(assets: Path) -> None:
    write_music(assets, "haunt", SCORE, COMPACT_QUALITY)

"""Smoke Sea's music: a march for brass band and engine room, in G minor with a trio in B flat."""

from dataclasses import replace
from pathlib import Path

from sound.band import (
    BASS_DRUM, CYMBALS, GLOCKENSPIEL, HORN, LOW_WOOD_BLOCK, SNARE, TROMBONE, TRUMPET, TUBA, WOOD_BLOCK,
    Instrument,
)
from sound.foundry import ANVIL, STEAM
from sound.master import COMPACT_QUALITY
from sound.render import write_music
from sound.score import Score, Section, join

ACCORDION = Instrument(21, level=-1, pan=-0.2, reverb=0.3, legato=0.9)
BELLOWS = replace(ACCORDION, level=-7, pan=-0.4, legato=0.55, floor="G3")
OFFBEAT_HORNS = replace(HORN, level=-7, legato=0.6)
SECOND_TROMBONE = replace(TROMBONE, level=-5, pan=0.35)

# Each leap is wider than the last, like a boiler that builds up pressure.
CLIMB_CHORDS = "Gm | Gm | F | F | Eb"
CLIMB = "G4 -,G4 D5 - | Bb4,A4 G4,A4 Bb4 G4 | A4 -,A4 F5 - | C5,Bb4 A4,Bb4 C5 A4 | G4 -,G4 G5 -"
MARCH_CHORDS = join(CLIMB_CHORDS, "Cm | D | D7", CLIMB_CHORDS, "Bb | Cm D7 | Gm")
MARCH = join(
    CLIMB, "G5,F5 Eb5,D5 Eb5 C5 | D5 -,C#5 D5 F#4 | A4 - . D4",
    CLIMB, "F5 -,D5 Bb4 D5 | C5,D5 Eb5,C5 A4 F#4 | G4 . G4! .",
)
COUNTER_MELODY = join(
    "Bb3 - - A3 | G3 D4 | C4 - - Bb3 | A3 F3 | Eb3 G3 Bb3 Eb4 | C4 G3 | F#3 A3 | D4 C4 Bb3 A3",
    "Bb3 - - A3 | G3 D4 | C4 - - Bb3 | A3 F3 | Eb3 G3 Bb3 Eb4 | D4 Bb3 | G3 C4 | Bb3 D3 G3 .",
)

TRIO_CHORDS = "Bb | Bb | Eb | Bb | F | F7 | Bb | F7 | Bb | Bb7 | Eb | Cm | Bb/F | F7 | Bb | D7"
TRIO = join(
    "F5 - - D5 | Bb4 C5 D5 F5 | G5 - - Bb5 | F5 - . D5",
    "C5 - - D5,C5 | A4 C5 F5 Eb5 | D5 - Bb4 D5 | C5 - - .",
    "F5 - - D5 | Bb4 D5 F5 Ab5 | G5 - - Bb5 | C6 - Bb5 G5",
    "F5 - Bb5 D5 | C5 - F5 A4 | Bb4 - - . | .",
)

# The low brass and the anvil shout at each other.
QUARREL_CHORDS = "Gm | Gm | F | F | Eb | Eb | D | D7"
QUARREL = join(
    "G3 -,G3 D4 . | . | F3 -,F3 C4 . | .",
    "Eb3 -,Eb3 Bb3 . | . | D3 F#3 A3 C4 | D4! . . D3",
)
HAMMERING = ". . . D6 | G5,G5? D6 G5 D6! | . . . C6 | F5,F5? C6 F5 C6! | . . . G5 | G5,G5? G5 G5 G5! | D6 | ."

ENGINE = {TUBA: "b . f . | b . f f?", STEAM: "D6! A6? G6 A6?", BASS_DRUM: "x x?"}
CLOCKWORK = {WOOD_BLOCK: "x,x? . x,x? .", LOW_WOOD_BLOCK: ". x . x,x?"}
PARADE = {
    **ENGINE, BELLOWS: ". * . *", ANVIL: ". | . D6",
    SNARE: "x? x,x? x? x | x? x,x? x? x | x? x,x? x? x | x,x? x?,x?,x? x! x",
}

SCORE = Score(
    tempo=112,
    beats_per_bar=2,
    reverb_seconds=1.4,
    sections=[
        Section("Gm | Gm | Gm | D7", {**ENGINE, **CLOCKWORK, BELLOWS: ". * . *", ANVIL: "G5 D6"}),
        Section(MARCH_CHORDS, {**PARADE, TRUMPET: MARCH}),
        Section(TRIO_CHORDS, {
            **ENGINE, **CLOCKWORK, ACCORDION: TRIO, OFFBEAT_HORNS: ". * . * | . *,*? . *",
            GLOCKENSPIEL: ". | . | . | . 1 2 3",
        }),
        Section(QUARREL_CHORDS, {
            **ENGINE, TROMBONE: QUARREL, ANVIL: HAMMERING, BELLOWS: ". *,* . *,*",
            SNARE: "x! . . . | x? x? x x,x",
        }),
        Section(MARCH_CHORDS, {
            **PARADE, TRUMPET: MARCH, replace(ACCORDION, level=-6, octave=1): MARCH,
            SECOND_TROMBONE: COUNTER_MELODY, CYMBALS: "x | . | . | .",
        }),
        Section("Eb | Bb | Cm D7 | Gm", {
            **ENGINE, **CLOCKWORK, OFFBEAT_HORNS: ". * . *",
            ACCORDION: "G4 -,G4 G5 - | F5 -,D5 Bb4 D5 | C5,D5 Eb5,C5 A4 F#4 | G4 - - .",
        }),
    ],
)


def bake(assets: Path) -> None:
    write_music(assets, "smoke", SCORE, COMPACT_QUALITY)

"""The iron kraken's music: Smoke Sea's march in D minor, a quaver short and with its fifth bent flat."""

from dataclasses import replace
from pathlib import Path

from sound.band import BASS_DRUM, CYMBALS, HORN, SNARE, TROMBONE, TRUMPET, TUBA, XYLOPHONE, Instrument
from sound.foundry import ANVIL, STEAM
from sound.master import COMPACT_QUALITY
from sound.render import write_music
from sound.score import Score, Section, join

TIMPANI = Instrument(47, level=-5, pan=-0.15, reverb=0.3, legato=1.5, floor="D2")
SAWING_STRINGS = Instrument(48, level=-6, pan=-0.35, reverb=0.25, legato=0.65, floor="D3", bite=8000)
TREMOLO_STRINGS = Instrument(44, level=-8, pan=0.3, reverb=0.5, legato=1.0, floor="A4")
BRASS_STABS = Instrument(61, level=-6, pan=0.35, legato=0.7, floor="A3")
SOLO_HORNS = replace(HORN, level=0, pan=-0.15)

KRAKEN_CHORDS = "Dm | Dm | Eb | Eb | Bb | Gm | A | A7"
KRAKEN = join(
    "D3 - - D3 Ab3! - - | F3 E3 D3 E3 F3 - D3 | Eb3 - - Eb3 Bb3! - - | G3 F3 Eb3 F3 G3 - Eb3",
    "D3 - - D3 D4! - - | D4 C4 Bb3 A3 Bb3 - G3 | A3 - - G#3 A3 - C#3 | E3 - - - A2 Bb2 C#3",
)
STABS = ". | . . . . *! . * | . | . . . . *! . * | . | . . . . *! . * | . | *! . *! . *! . ."

# The hero answers, with the fifth set straight.
DEFIANCE_CHORDS = "Bb | C | Dm | Dm | Bb | C | Asus4 | A"
DEFIANCE = join(
    "Bb3 - - Bb3 F4 - - | E4 - - - C4 - G4 | A4 | - - - - G4 F4 E4",
    "D4 - - D4 Bb4 - - | G4 - - - E4 - G4 | A4 - - - D4 - E4 | C#4 - - - - - .",
)
TENTACLES = "D3 Eb3 D3 . Ab2! - - | . | F3 Gb3 F3 . Bb2! - - | ."

DRIVE = {
    TUBA: "b! . b . b . b?", SAWING_STRINGS: "1! 1 3 1 4! 3 1", TIMPANI: "b! . . . b . . | b! . b? . f f? f",
    BASS_DRUM: "x! . x . x . .", STEAM: ". A6 . A6 . G6 A6",
}
ONSLAUGHT = {
    **DRIVE, SNARE: "x? x? x! x? x? x! x? | x? x? x! x? x,x? x,x? x!", CYMBALS: "x | . | . | .",
    ANVIL: ". . D6 . . A5 .",
}

SCORE = Score(
    tempo=324,
    beats_per_bar=7,
    reverb_seconds=1.6,
    sections=[
        Section("Dm | Dm | Dm | Eb", {**DRIVE, ANVIL: ". . . . D5! . .", BRASS_STABS: "*! - . . . . . | ."}),
        Section(KRAKEN_CHORDS, {**DRIVE, TROMBONE: KRAKEN, BRASS_STABS: STABS, SNARE: ". . x . . x x?"}),
        Section(DEFIANCE_CHORDS, {**ONSLAUGHT, SOLO_HORNS: DEFIANCE, TREMOLO_STRINGS: "*"}),
        Section("Dm | Dm | Bb | A7", {
            TROMBONE: TENTACLES, TUBA: "b! - . . . . .", TREMOLO_STRINGS: "*", BASS_DRUM: "x! . . . x . .",
            TIMPANI: "b! . . . . . . | b b? f f? b,b? b,b? f!", ANVIL: ". | D5 . D5 . A5 A5? D6",
        }),
        Section(KRAKEN_CHORDS, {
            **ONSLAUGHT, TROMBONE: KRAKEN, replace(TRUMPET, level=-3, pan=-0.2, octave=1): KRAKEN,
            replace(XYLOPHONE, level=-9, octave=2): KRAKEN, BRASS_STABS: STABS,
        }),
        Section("Bb | Gm | Eb | A7", {
            **ONSLAUGHT, TREMOLO_STRINGS: "*", BRASS_STABS: "*! . * . *! - .",
            TRUMPET: "Bb4 - - Bb4 F5 - - | G4 - - G4 D5 - - | G4 - - Bb4 Eb5 - - | E5 - C#5 - A4! - .",
        }),
    ],
)


def bake(assets: Path) -> None:
    write_music(assets, "boss", SCORE, COMPACT_QUALITY)

"""The short scored pieces that end a round."""

from dataclasses import replace
from pathlib import Path

from sound.band import BASS, BASSOON, CLARINET, FLUTE, GLOCKENSPIEL, HARP, HORN, PIZZICATO, TRIANGLE
from sound.master import Level, write_effects
from sound.render import render
from sound.score import Score, Section
from sound.wave import Wave, fade, samples

RING_SECONDS = 1.0

# The title's opening, hurried into a fanfare.
FANFARE = "C5 F5,G5 A5 .,F5 | Bb5,A5 Bb5,D6 C6 G5,E6 | F6! - - ."
WIN = Score(tempo=200, beats_per_bar=4, sections=[
    Section("F | Bb C | F", {
        FLUTE: FANFARE,
        GLOCKENSPIEL: FANFARE,
        replace(HORN, level=-1): "* . * . | * *? * *? | *! - - .",
        HARP: "1 2 3 4 | 1 2 3 4 2 3 4 5 | 1 2 3 4 5 6 7 8 9 10 . .",
        BASS: "b . f . | b . b . | b! - - .",
        TRIANGLE: ". | . | x",
    }),
])

# A slide down by semitones that shrugs and lands on the major chord after all.
DEFEAT = Score(tempo=190, beats_per_bar=4, reverb_seconds=1.2, sections=[
    Section("F G7 | Bbm6 | C7 F", {
        CLARINET: "C5 A4 B4 G4 | Bb4 F4 Db4 - | .",
        replace(BASSOON, level=-1, legato=0.85): "A3 - G3 - | F3 - - - | . C3 F2! .",
        PIZZICATO: "* . * . | * . . . | . *? *! .",
        BASS: "b . b . | b - - . | . b b! .",
        GLOCKENSPIEL: ". | . | . . . F6?",
    }),
])


def jingle(score: Score) -> Wave:
    return fade(render(score)[:samples(score.seconds + RING_SECONDS)], 0.001, RING_SECONDS)


def bake(assets: Path) -> None:
    write_effects(assets, "win", Level.FANFARE, [jingle(WIN)])
    write_effects(assets, "defeat", Level.EVENT, [jingle(DEFEAT)])

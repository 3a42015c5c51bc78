"""Burrow's music: a bouncing groove in G dorian. Its beats are quavers, so that the semiquavers swing."""

from dataclasses import replace
from pathlib import Path

from sound.band import BASS, CLARINET, CONGA, KICK, MARIMBA, RIM, Instrument
from sound.master import COMPACT_QUALITY
from sound.pitch import hertz
from sound.render import write_music
from sound.score import Score, Section, join
from sound.synth import bloop, contour, mix
from sound.wave import Wave

ECHO_SECONDS = 0.29


def drip(note: str) -> Wave:
    """A drop's bubble rises to its note, and the cave repeats it."""
    drop = bloop(hertz(note) * contour((0.55, 0.95, 1, 1.02), 0.11))
    return mix((0, 0, drop), (ECHO_SECONDS, -11, drop), (2 * ECHO_SECONDS, -20, drop))


DRIPS = Instrument(synthesise=drip, level=-10, pan=0.5, reverb=0.8)
BASS_CLARINET = replace(CLARINET, level=-1, pan=0.2, reverb=0.25, legato=0.8)
LOW_ECHO = replace(BASS_CLARINET, level=-4, octave=-2)
MARIMBA_CHORDS = replace(MARIMBA, level=-7, pan=-0.4, floor="Bb3")
VIBRAPHONE = Instrument(11, level=-8, pan=0.35, reverb=0.6, legato=1.0, floor="A3")
KALIMBA = Instrument(108, level=-1, pan=0.15, reverb=0.55, legato=1.5)
UPRIGHT = replace(BASS, level=-4, legato=0.85, floor="G1")
HI_HAT = Instrument(drum=42, level=-17, pan=0.3, reverb=0.1)

HOOK = "G4 . . Bb4 . . D5 . F5 E5 . D5 . . Bb4 C5"
HOPPING_CHORDS = "Gm7 | C7 | Gm7 | C7 | Bb | Am7"
HOPPING = join(
    HOOK, ". . G4 . E4 . G4 . . . . . . . D4 F4", HOOK, ". . E5 . G5 . A5 G5 . . . . . . . .",
    "F5 . . D5 . . Bb4 . A5 G5 . F5 . . D5 . | E5 . . C5 . . A4 . G5 F5 . E5 . . C5 .",
)
QUESTION_CHORDS = join(HOPPING_CHORDS, "Gm7 C7 | D7")
QUESTION = join(HOPPING, "D5 . Bb4 G4 . Bb4 D5 . E5 . C5 G4 . C5 E5 . | D5 . . D5 . . A4 . D4 . . . . . . .")
ANSWER_CHORDS = join(HOPPING_CHORDS, "C7 Dm7 | Gm7")
ANSWER = join(HOPPING, "G5 . E5 C5 . E5 G5 . A5 . F5 D5 . C5 F5 . | G5 . . D5 . . Bb4 . G4 . . . . . . .")
GRUMBLES = join(
    ". | . . . . . Bb2,C3 E3,C3 . | . | . . . . .,G3 E3,C3 Bb2,A2 G2",
    "Bb2 D3 | C3 E3 | G3 F3 | . . . . . F2,G2 Bb2,G2 .",
)

# A wide cavern, where the notes have room to ring.
CAVERN_CHORDS = "Bbmaj7 | Am7 | Gm7 | Dm7 | Bbmaj7 | C | Dsus4 | D7"
CAVERN = join(
    "D3 - -,F3 - A3 - G3,F3 .,D3 | E3 - -,C3 - A2 - . .",
    "Bb2 - -,D3 - F3 - E3,D3 .,Bb2 | A2 - - - . . F2,A2 C3",
    "D3 - -,F3 - A3 - Bb3,A3 .,F3 | G3 - -,E3 - C3 - E3,G3 .",
    "A3 - -,G3 - D3 - . . | F#3 .,D3 . C3 A2 . F#2 .",
)
GLINTS = ". | . . . . . E5,G5 A5,G5 E5 | . | . . D5,F5 A5,C6 A5 . . . | . | . | . . . . . D5,G5 A5,D6 . | ."

BOUNCE = "b - . b? . . f . . b . f? 4 . f . | b - . b? . . f . b . . . f . b ."
SPARSE_DRIPS = ". . . D6 . . . G6? | . . . . . A6 . .,F6?"
POCKET = {UPRIGHT: BOUNCE, KICK: "x .,x? . . x .,x? . .", RIM: ". . x . . . x .,x?", DRIPS: SPARSE_DRIPS}
GROOVE = {**POCKET, HI_HAT: "x x,x? x x,x? x x,x? x,x? x!"}
CONGAS = ". x? .,x . . x,x? . x"

SCORE = Score(
    tempo=208,
    beats_per_bar=8,
    swing=0.6,
    reverb_seconds=1.9,
    sections=[
        Section("Gm7 | C7", {**GROOVE, MARIMBA_CHORDS: ". * .,* . . * .,*? ."}),
        Section(QUESTION_CHORDS, {**GROOVE, MARIMBA: QUESTION, VIBRAPHONE: ". . . * - - . ."}),
        Section(CAVERN_CHORDS, {
            **POCKET, BASS_CLARINET: CAVERN, KALIMBA: GLINTS, MARIMBA_CHORDS: "1,3 2,4 .,3 2 1,3 2,4 .,5 4",
            UPRIGHT: "b - .,b? f b - . f?",
        }),
        Section("Gm7 | C7 | Gm7 | D7", {
            **POCKET, CONGA: CONGAS, LOW_ECHO: join(HOOK, ".", HOOK, "."),
            DRIPS: ". | G6! .,D6! . F6! G6!,A6! .,G6! . D6! | . | A6! .,D6! . A6! D7!,A6! .,D6! . A5!",
        }),
        Section(ANSWER_CHORDS, {
            **GROOVE, MARIMBA: ANSWER, BASS_CLARINET: GRUMBLES, CONGA: CONGAS,
            VIBRAPHONE: ". * .,* - . * - .",
        }),
    ],
)


def bake(assets: Path) -> None:
    write_music(assets, "burrow", SCORE, COMPACT_QUALITY)

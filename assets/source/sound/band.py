"""The instruments, and their places in the mix. A piece adjusts one with `dataclasses.replace`."""

from collections.abc import Callable
from dataclasses import dataclass

from sound.wave import Wave

ORCHESTRA_KIT = 48


@dataclass(frozen=True)
class Instrument:
    program: int = 0  # General MIDI, counted from 0. For a drum, its kit
    level: float = 0.0  # loudness while it plays, in LU relative to a lead
    pan: float = 0.0  # -1 is left, 1 is right
    reverb: float = 0.35
    legato: float = 0.95  # the share of its written length that a note is held for
    floor: str = "F3"  # the lowest note that it may take from a chord
    octave: int = 0  # shifts written notes
    bite: int = 0  # samples, up to 8191, to skip from each recording, whose swell would blur quick notes
    drum: int = 0  # its General MIDI percussion key, if it is a drum
    synthesise: Callable[[str], Wave] | None = None  # makes each named note, where the font has no such sound


# Tunes
FLUTE = Instrument(73, pan=-0.1, reverb=0.45)
CLARINET = Instrument(71, pan=0.1)
CELESTA = Instrument(8, level=-1, pan=0.15, reverb=0.55, legato=1.5, floor="F5")
MARIMBA = Instrument(12, level=-1, pan=-0.1, legato=1.5)
OBOE = Instrument(68, pan=0.1, reverb=0.5, legato=1.0)
TRUMPET = Instrument(56, pan=0.15, legato=0.85)
TROMBONE = Instrument(57, pan=0.2, legato=0.85)
XYLOPHONE = Instrument(13, level=-2, pan=-0.2, legato=1.5, floor="D5")

# Counter-melodies and colour
BASSOON = Instrument(70, level=-4, pan=0.25, reverb=0.25, legato=0.7)
HORN = Instrument(60, level=-5, pan=-0.3, reverb=0.5, legato=1.0)
CELLO = Instrument(42, level=-5, pan=0.3, legato=1.0)
GLOCKENSPIEL = Instrument(9, level=-11, pan=0.4, reverb=0.6, legato=2.0, floor="F5")

# Harmony and bass
HARP = Instrument(46, level=-4, pan=-0.35, reverb=0.45, legato=2.0)
GUITAR = Instrument(24, level=-6, pan=-0.4, reverb=0.25, legato=0.7, floor="G3")
PIZZICATO = Instrument(45, level=-7, pan=0.35, floor="A3")
STRINGS = Instrument(49, level=-9, pan=0.1, reverb=0.6, legato=1.0, floor="A3")
BASS = Instrument(32, level=-4, reverb=0.08, legato=0.9, floor="A1")
TUBA = Instrument(58, level=-4, reverb=0.12, legato=0.7, floor="A1")

# Percussion
KICK = Instrument(drum=36, level=-11, reverb=0.05)
RIM = Instrument(drum=37, level=-14, pan=0.1, reverb=0.25)
SHAKER = Instrument(drum=82, level=-17, pan=0.35, reverb=0.15)
BONGO = Instrument(drum=61, level=-14, pan=-0.3, reverb=0.2)
CONGA = Instrument(drum=63, level=-12, pan=0.3, reverb=0.2)
WOOD_BLOCK = Instrument(drum=76, level=-17, pan=0.5, reverb=0.25)
LOW_WOOD_BLOCK = Instrument(drum=77, level=-17, pan=-0.5, reverb=0.25)
BASS_DRUM = Instrument(ORCHESTRA_KIT, drum=36, level=-10, reverb=0.15)
SNARE = Instrument(ORCHESTRA_KIT, drum=38, level=-11, pan=-0.15, reverb=0.25)
CYMBALS = Instrument(ORCHESTRA_KIT, drum=57, level=-14, pan=0.3, legato=2.0)
TRIANGLE = Instrument(drum=81, level=-20, pan=-0.4, reverb=0.5)

"""Note names and chord symbols."""

import re
from dataclasses import dataclass

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "m6": (0, 3, 7, 9),
    "sus4": (0, 5, 7),
}


def pitch_class(name: str) -> int:
    return SEMITONES[name[0]] + ACCIDENTALS[name[1:]]


def midi_key(note: str) -> int:
    """The key of a note such as "Bb3". Middle C is "C4"."""
    return pitch_class(note[:-1]) + 12 * (int(note[-1]) + 1)


def note_name(key: int) -> str:
    octave, tone = divmod(key, 12)
    return "C Db D Eb E F Gb G Ab A Bb B".split()[tone] + str(octave - 1)


def hertz(note: str) -> float:
    return 440 * 2 ** ((midi_key(note) - midi_key("A4")) / 12)


def key_from(floor: int, tone: int) -> int:
    """The lowest key of this pitch class that is not below the floor."""
    return floor + (tone - floor) % 12


@dataclass(frozen=True)
class Chord:
    tones: tuple[int, ...]  # pitch classes: root, third, fifth and any other
    bass: int

    @staticmethod
    def parse(symbol: str) -> "Chord":
        """Reads a symbol such as "Bb", "Gm7" or "F/A"."""
        match = re.fullmatch(r"([A-G][#b]?)(\w*)(?:/([A-G][#b]?))?", symbol)
        if not match or match[2] not in QUALITIES:
            raise ValueError(f"unknown chord '{symbol}'")
        root = pitch_class(match[1])
        tones = tuple(root + interval for interval in QUALITIES[match[2]])
        return Chord(tones, pitch_class(match[3] or match[1]))

    def voicing(self, floor: int) -> list[int]:
        """The chord within the octave above the floor, so that voices move little between chords."""
        return sorted(key_from(floor, tone) for tone in self.tones)

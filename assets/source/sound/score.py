"""The notation that the music is written in.

A line is bars parted by `|`. The steps of a bar share its time equally, and so do the parts of a
step that are joined by commas. A line that is shorter than its section repeats.

    F5 Bb4   a note                    1 2 3 ...   the chord's tones, upward from the instrument's floor
    -        hold the last step        *           the whole chord
    .        rest                      b  f        the chord's bass note, and its fifth
    x        strike a drum             !  ?        after a step: accented, or soft

So "C5 - F5 G5 A5 - | B5" is two bars of a waltz, and "b . f ." is a bass line for any chords.
Chords are a line of symbols on the same grid: "F | Gm7 C7".
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from sound.band import Instrument
from sound.pitch import Chord, key_from, midi_key

STRESSES = {"!": 1.15, "?": 0.75}


@dataclass(frozen=True)
class Section:
    chords: str
    lines: Mapping[Instrument, str]
    intensity: float = 1.0  # scales every velocity

    @property
    def bars(self) -> int:
        return count_bars(self.chords)


@dataclass(frozen=True)
class Score:
    tempo: float  # beats a minute
    beats_per_bar: int
    sections: Sequence[Section]
    swing: float = 0.5  # where in its beat the second quaver falls
    reverb_seconds: float = 1.8

    @property
    def seconds(self) -> float:
        return sum(section.bars for section in self.sections) * self.beats_per_bar * 60 / self.tempo


@dataclass
class Step:
    """A symbol and its span, in bars."""

    symbol: str
    start: Fraction
    end: Fraction


@dataclass(frozen=True)
class Note:
    """A key and its span, in beats."""

    key: int
    start: float
    end: float
    stress: float


def count_bars(line: str) -> int:
    return line.count("|") + 1


def join(*phrases: str) -> str:
    return " | ".join(phrases)


def cells(line: str, bars: int) -> Iterator[Step]:
    """Every symbol of the line, holds and rests included, repeated to fill the bars."""
    if bars % count_bars(line):
        raise ValueError(f"'{line}' does not fit {bars} bars")
    for index, bar in enumerate(line.split("|") * (bars // count_bars(line))):
        groups = [group.split(",") for group in bar.split()]
        if not groups:
            raise ValueError(f"'{line}' has an empty bar")
        time = Fraction(index)
        for group in groups:
            length = Fraction(1, len(groups) * len(group))
            for symbol in group:
                yield Step(symbol, time, time + length)
                time += length


def read_line(line: str, bars: int) -> list[Step]:
    """The steps that sound, each lengthened by its holds."""
    steps: list[Step] = []
    for cell in cells(line, bars):
        if cell.symbol != "-":
            steps.append(cell)
        elif steps:
            steps[-1].end = cell.end
        else:
            raise ValueError(f"'{line}' starts with a hold")
    return [step for step in steps if step.symbol != "."]


def keys_for(symbol: str, chord: Chord, instrument: Instrument) -> list[int]:
    floor = midi_key(instrument.floor)
    voicing = chord.voicing(floor)
    if symbol.isdigit():
        octave, index = divmod(int(symbol) - 1, len(voicing))
        return [voicing[index] + 12 * octave]
    shorthand = {
        "*": voicing,
        "b": [key_from(floor, chord.bass)],
        "f": [key_from(floor, chord.tones[2])],
        "x": [instrument.drum],
    }
    return shorthand.get(symbol) or [midi_key(symbol) + 12 * instrument.octave]


def section_notes(section: Section, instrument: Instrument, first_bar: int, metre: int) -> Iterator[Note]:
    chords = read_line(section.chords, section.bars)
    for step in read_line(section.lines.get(instrument, "."), section.bars):
        chord = Chord.parse(next(chord.symbol for chord in chords if step.start < chord.end))
        start, end = (float((first_bar + time) * metre) for time in (step.start, step.end))
        stress = section.intensity * STRESSES.get(step.symbol[-1], 1.0)
        for key in keys_for(step.symbol.rstrip("".join(STRESSES)), chord, instrument):
            yield Note(key, start, end, stress)


def parts(score: Score) -> dict[Instrument, list[Note]]:
    """What each instrument plays, from the first bar to the last."""
    notes: dict[Instrument, list[Note]] = {}
    first_bar = 0
    for section in score.sections:
        for instrument in section.lines:
            played = section_notes(section, instrument, first_bar, score.beats_per_bar)
            notes.setdefault(instrument, []).extend(played)
        first_bar += section.bars
    return notes

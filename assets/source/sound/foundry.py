"""Synthesised percussion for Smoke Sea's music."""

import numpy as np

from sound.band import Instrument
from sound.pitch import hertz, midi_key
from sound.synth import dying
from sound.textures import IRON, rap, swept_noise
from sound.wave import Wave


def anvil(note: str) -> Wave:
    return rap(IRON, note, 0.55, np.random.default_rng(midi_key(note)))


def chuff(note: str) -> Wave:
    """A piston's breath, which falls in pitch to the note."""
    steam = swept_noise((2 * hertz(note), hertz(note)), 0.24, np.random.default_rng(midi_key(note)))
    return dying(steam, attack=0.012)


ANVIL = Instrument(synthesise=anvil, level=-10, pan=0.4, reverb=0.4)
STEAM = Instrument(synthesise=chuff, level=-15, pan=-0.35, reverb=0.2)

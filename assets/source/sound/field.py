"""Effects for the field: the bull, what it runs into, and the warning of an enemy."""

from pathlib import Path

import numpy as np
from numpy.random import Generator

from sound.master import Level, write_effects
from sound.synth import (
    AH, GOURD, LOG, OH, OO, WOOD, bloop, crackle, glide, in_glade, mix, puff, strike, voice, wobble,
)
from sound.wave import Wave


def thud(rng: Generator) -> Wave:
    """A blow to a body. The slap carries it on small speakers, which lose the boom."""
    return mix((0, 0, bloop(glide("F3 F2 C2", 0.18))), (0, -3, puff(250, 1600, 0.07, rng)))


def step(note: str, rng: Generator) -> Wave:
    earth = puff(90, 600, 0.09, rng, attack=0.003)
    grit = crackle(1200, 4000, 0.06, 4, rng)
    hoof = strike(GOURD, note, 0.12, attack=0.003)
    return mix((0, -6, earth), (0, 0, hoof), (0.015, -12, grit))


def nudge(note: str, rng: Generator) -> Wave:
    hollow = strike(GOURD, note, 0.15, attack=0.002)
    return in_glade(mix((0, -12, puff(800, 2800, 0.02, rng)), (0, 0, hollow)), rng, seconds=0.3)


def bump(note: str, rng: Generator) -> Wave:
    quiver = wobble(glide(f"A2 {note} {note} {note} {note}", 0.5), 17, 0.12)
    rubber = bloop(quiver, attack=0.03)
    twang = bloop(3 * quiver, attack=0.03)
    spores = puff(1500, 5000, 0.25, rng, attack=0.04)
    return in_glade(mix((0, -4, thud(rng)), (0.01, 0, rubber), (0.01, -4, twang), (0.03, -22, spores)), rng)


def shove(notes: str, rng: Generator) -> Wave:
    croak = wobble(voice(glide(notes, 0.24), OH, AH, OO), 34, 0.95)
    return in_glade(mix((0, -2, thud(rng)), (0.06, 0, croak)), rng)


def creak(note: str, rng: Generator) -> Wave:
    """Wood that sticks and slips: a train of tiny knocks that quickens and then slows."""
    gaps = np.concatenate((np.geomspace(0.022, 0.008, 12), np.geomspace(0.008, 0.015, 12)))
    starts = np.cumsum(gaps * rng.uniform(0.9, 1.1, len(gaps)))
    levels = np.interp(starts, (0, 0.1, starts[-1]), (-6, 0, -10))
    slip = strike(WOOD, note, 0.025)
    return mix(*((start, level, slip) for start, level in zip(starts, levels)))


def knock(trunk: str, branch: str, rng: Generator) -> Wave:
    blow = mix((0, -2, thud(rng)), (0, 0, strike(WOOD, trunk, 0.16)))
    return in_glade(mix((0, 0, blow), (0.05, -2, creak(branch, rng))), rng)


def warn(first: str, second: str, rng: Generator) -> Wave:
    """Two soft beats on a far-off log drum."""
    beats = mix((0, 0, strike(LOG, first, 0.3, 0.005)), (0.15, -2, strike(LOG, second, 0.4, 0.005)))
    return in_glade(mix((0, -20, puff(200, 900, 0.04, rng)), (0, 0, beats)), rng, level=-11, seconds=0.8)


def snort(notes: str, rng: Generator) -> Wave:
    """Two huffs through the nose, and a short moo."""
    huffs = [wobble(puff(450, 2800, seconds, rng, attack=0.015), 48, 0.7) for seconds in (0.16, 0.28)]
    moo = voice(wobble(glide(notes, 0.55), 6.5, 0.014), OO, OO, OH, OH, OO)
    breath = puff(400, 1600, 0.6, rng, attack=0.2)
    return in_glade(mix((0, -2, huffs[0]), (0.13, 0, huffs[1]), (0.28, -2, moo), (0.3, -22, breath)), rng)


def point(note: str, rng: Generator) -> Wave:
    tick = mix((0, -10, puff(3000, 8000, 0.012, rng)), (0, 0, strike(GOURD, note, 0.06)))
    return in_glade(tick, rng, seconds=0.2)


def bake(assets: Path) -> None:
    rng = np.random.default_rng(2)
    croaks = ("F2 C3 A2", "G2 D3 C3", "C3 A2 F2")
    stumps = (("F3", "C5"), ("G3", "D5"), ("A3", "F5"))
    signals = (("D4", "A3"), ("C4", "G3"))
    moos = ("A2 C3 F3 F3 F3", "C3 F3 F3 A3 F3")
    write_effects(assets, "step", Level.FAINT, [step(note, rng) for note in ("A3", "C4", "G3", "D4")])
    write_effects(assets, "nudge", Level.FREQUENT, [nudge(note, rng) for note in ("A4", "C5", "D5")])
    write_effects(assets, "bump", Level.CONTACT, [bump(note, rng) for note in ("F3", "G3", "A3")])
    write_effects(assets, "shove", Level.NOTICE, [shove(notes, rng) for notes in croaks])
    write_effects(assets, "knock", Level.NOTICE, [knock(trunk, branch, rng) for trunk, branch in stumps])
    write_effects(assets, "warn", Level.FREQUENT, [warn(first, second, rng) for first, second in signals])
    write_effects(assets, "snort", Level.EVENT, [snort(notes, rng) for notes in moos])
    write_effects(assets, "point", Level.FAINT, [point(note, rng) for note in ("F6", "G6")])

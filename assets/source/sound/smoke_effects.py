"""Effects for Smoke Sea, where everything is made of iron and runs on steam and sparks."""

from pathlib import Path

import numpy as np
from numpy.random import Generator

from sound.master import Level, write_effects
from sound.synth import GOURD, WOOD, bloop, dying, glide, in_glade, mix, puff, run, strike, wobble
from sound.textures import IRON, debris, rap, reed, rumble, spark, sparkle, swept_noise, whoosh
from sound.wave import Wave, clock, fade

SCRAP = "A4 C5 D5 F5 G5 A5 C6 D6 F6"


def zap(notes: str, rng: Generator) -> Wave:
    """Dry, and over before the next shot of a volley."""
    steam = dying(swept_noise((4200, 1500), 0.12, rng), attack=0.004)
    return mix((0, 0, spark(notes, 0.11, rng)), (0, -4, steam), (0, -7, bloop(glide("F4 F3", 0.06))))


def empty(note: str, rng: Generator) -> Wave:
    trigger = rap(WOOD, note, 0.05, rng)
    return mix((0, 0, trigger), (0.04, -1, rap(IRON, note, 0.04, rng)), (0, -6, strike(GOURD, "G4", 0.05)))


def clink(note: str, rng: Generator) -> Wave:
    return mix((0, 0, rap(IRON, note, 0.22, rng)), (0, -8, strike(GOURD, "C5", 0.05)))


def explosion(notes: str, seconds: float, rng: Generator) -> Wave:
    """A crack, a punch, a fireball that darkens as it spreads, and thunder."""
    fireball = dying(swept_noise((2200, 600, 350, 220), seconds, rng), attack=0.004)
    layers = mix(
        (0, -4, puff(700, 7000, 0.09, rng)),
        (0, -2, bloop(glide(notes, 0.45 * seconds))),
        (0, 0, fireball),
        (0.02, -6, rumble(1.3 * seconds, rng)),
    )
    return np.asarray(np.tanh(2 * layers))


def blast(notes: str, rng: Generator) -> Wave:
    scrap = debris(IRON, SCRAP, 0.55, 18, rng)
    return in_glade(mix((0, 0, explosion(notes, 0.7, rng)), (0.1, -3, scrap)), rng, seconds=0.7)


def boom(rng: Generator) -> Wave:
    wreck = mix(
        (0, -4, explosion("D3 D2 A1", 0.8, rng)),
        (0.2, 0, explosion("A2 D2 A1 D1", 2.8, rng)),
        (0.2, -11, strike(IRON, "D3", 2.2)),
        (0.65, -8, explosion("F3 F2 C2", 1.2, rng)),
        (0.45, -6, debris(IRON, SCRAP, 1.8, 34, rng)),
        (0.8, -25, whoosh((5000, 3500, 2000), 2.0, rng)),
    )
    return in_glade(wreck, rng, level=-10, seconds=1.8)


def shield(note: str, rng: Generator) -> Wave:
    hum = wobble(dying(reed(glide(f"{note} {note}", 0.55), 1600), attack=0.01), 31, 0.8)
    thump = bloop(glide("D4 D3 D2 D2", 0.24))
    return in_glade(mix((0, 0, thump), (0, -4, spark(f"D6 A4 {note}", 0.25, rng)), (0.01, -3, hum)), rng)


def dynamo(notes: str, seconds: float) -> Wave:
    return fade(wobble(reed(glide(notes, seconds), 1500), 27, 0.5), 0.05, 0.5 * seconds)


def power_up(rng: Generator) -> Wave:
    charge = mix(
        (0, -7, run(IRON, "F5 G5 A5 C6 D6", 0.045, 0.06)),
        (0, -6, dynamo("F3 C4 F4 F5 F5", 0.5)),
        (0, -14, whoosh((900, 5000), 0.45, rng)),
        (0.24, 0, sparkle("F5 A5 C6 F6", 0.055, rng)),
    )
    return in_glade(charge, rng, level=-13, seconds=0.9)


def power_down(rng: Generator) -> Wave:
    stall = mix(
        (0, -3, spark("A5 D4", 0.16, rng)),
        (0, 0, dynamo("D5 F4 A3 D3 D2", 0.75)),
        (0.05, -6, run(IRON, "D5 A4 F4 D4", 0.14, 0.2, swell=-1)),
        (0.3, -13, whoosh((4000, 1000), 0.6, rng)),
    )
    return in_glade(stall, rng)


def torpedo(note: str, rng: Generator) -> Wave:
    tube = mix((0, 0, bloop(glide(f"{note} F2 F2", 0.22))), (0, -4, rap(IRON, note, 0.18, rng)))
    steam = whoosh((600, 2400, 3000, 1700), 0.6, rng)
    screw = dynamo(f"F2 {note} {note}", 0.55)
    return in_glade(mix((0, 0, tube), (0.01, -4, steam), (0.08, -14, screw)), rng)


def hoot(seconds: float, rng: Generator) -> Wave:
    """An open fifth of pipes, each of which comes up to pitch as the pressure builds."""
    pressure = 1 - 0.06 * np.exp(-clock(seconds) / 0.06)
    pipes = mix(*((0, 0, reed(glide(note, seconds) * pressure, 1400)) for note in ("D2", "D3", "A3")))
    steam = swept_noise((1500, 2200), seconds, rng)
    return fade(mix((0, 0, wobble(pipes, 5, 0.08)), (0, -21, steam)), 0.06, 0.15)


def horn(rng: Generator) -> Wave:
    return in_glade(mix((0, -1, hoot(0.42, rng)), (0.5, 0, hoot(1.25, rng))), rng, level=-8, seconds=2)


def bake(assets: Path) -> None:
    rng = np.random.default_rng(5)
    arcs = ("D6 D5 A4", "C6 C5 G4", "F6 F5 C5")
    charges = ("D3 D2 A1", "F3 F2 C2", "G3 G2 D2")
    write_effects(assets, "zap", Level.VOLLEY, [zap(notes, rng) for notes in arcs])
    write_effects(assets, "empty", Level.FREQUENT, [empty(note, rng) for note in ("A5", "C6")])
    write_effects(assets, "clink", Level.FREQUENT, [clink(note, rng) for note in ("A5", "C6", "D6")])
    write_effects(assets, "blast", Level.NOTICE, [blast(notes, rng) for notes in charges])
    write_effects(assets, "boom", Level.FANFARE, [boom(rng)])
    write_effects(assets, "shield", Level.NOTICE, [shield(note, rng) for note in ("D3", "F3")])
    write_effects(assets, "power_up", Level.EVENT, [power_up(rng)])
    write_effects(assets, "power_down", Level.NOTICE, [power_down(rng)])
    write_effects(assets, "torpedo", Level.CONTACT, [torpedo(note, rng) for note in ("G3", "A3")])
    write_effects(assets, "horn", Level.EVENT, [horn(rng)])

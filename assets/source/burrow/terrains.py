"""The colours and habits of the three kinds of cave."""

from dataclasses import dataclass
from typing import Literal

from burrow.materials import AMETHYST, SLATE, WOOD
from kit.colour import Ramp


@dataclass(frozen=True)
class Terrain:
    name: Literal["earth", "bog", "crystal"]
    rock: Ramp
    odd_rock: Ramp  # For the stray stone of another kind.
    rounding: float  # Of the stones' corners, up to 0.25.
    turf: Ramp  # What covers the ground.
    log: Ramp
    depths: Ramp  # The backdrop.
    glows: tuple[str, str]  # The backdrop's main light, and its second.


EARTH = Terrain(
    "earth", rock=("#24101e", "#4c282e", "#8c4c36", "#c87e44", "#f4c078"), odd_rock=SLATE, rounding=0.24,
    turf=("#102c2c", "#22603e", "#489044", "#88c04c", "#dcec7c"), log=WOOD,
    depths=("#0e0a20", "#1a1434", "#2c2044", "#443054", "#684860"), glows=("#8870c8", "#d88048"),
)
BOG = Terrain(
    "bog", rock=("#08141e", "#1a3a44", "#326260", "#5c9484", "#b0d8b0"),
    odd_rock=("#14201c", "#34442c", "#607038", "#909c50", "#ccd080"), rounding=0.25,
    turf=("#102820", "#386028", "#70982c", "#b0cc40", "#f0f890"), log=("#d8c890", "#9c8858", "#5c5040"),
    depths=("#040c18", "#081a28", "#102c38", "#1c4448", "#386458"), glows=("#58b878", "#3878c0"),
)
CRYSTAL = Terrain(
    "crystal", rock=("#140c2c", "#382460", "#644898", "#9874c8", "#dcbcf4"), odd_rock=AMETHYST, rounding=0.12,
    turf=("#242c6c", "#5878c8", "#94c0f0", "#d4f0ff", "#ffffff"), log=("#e8dcf0", "#a898c0", "#685888"),
    depths=("#08081e", "#101238", "#1c1e50", "#302c6c", "#504890"), glows=("#4890e0", "#c050c8"),
)
TERRAINS = (EARTH, BOG, CRYSTAL)

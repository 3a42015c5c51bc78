"""The colours of each region."""

from dataclasses import dataclass

from kit.colour import EARTH, LEAF, PLUM, TEAL, Ramp

MOSS = ("#14303c", "#24584c", "#3f8450", "#74ac54", "#c0d878")
SEDGE = ("#0c1a24", "#16303a", "#264446", "#4f6a40", "#8c9c4c", "#dcdc88")
LAGOON = ("#081824", "#0e3040", "#175058", "#267874", "#54ac98", "#b0ecd0")
RUST = ("#1c1428", "#42283c", "#784038", "#b0683c", "#e0a050", "#f8dc90")
FROST = ("#120e30", "#211b4e", "#343070", "#4e5094", "#8490c8", "#d0e0f8")
SNOW = ("#3c3c88", "#6468b4", "#94a4e0", "#c4d8f8", "#f4fcff")
ICE = ("#142460", "#2050a0", "#3890d0", "#80d8f0", "#e8ffff")
VIOLET = ("#241458", "#502ca0", "#8c54e0", "#c89cff", "#f8e8ff")
ROSE = ("#3c1450", "#88287c", "#d850a0", "#ff9cc8", "#fff0f0")
AMBER = ("#581c38", "#b84830", "#f89030", "#ffd060", "#fffbe0")
GRANITE = ("#201838", "#443a64", "#6e648c", "#a098b0", "#dcd0cc")

OAK = ("#b07c54", "#82543f", "#4c3044")
DRIFTWOOD = ("#9c8c6c", "#6c5c50", "#3c3444")
SAPWOOD = ("#f4d498", "#d8a468")


@dataclass(frozen=True)
class Palette:
    name: str
    turf: Ramp  # The open ground, and what grows on it.
    soil: Ramp  # Where it is worn bare.
    rock: Ramp
    strays: Ramp  # Hues that drift through the ground, so that it is not all one colour.
    lights: tuple[str, str]  # A warm one and a cold one.
    water: str


FOREST = Palette("forest", LEAF, EARTH, GRANITE, (TEAL[2], "#3c6c40", PLUM[2]), ("#ffc860", "#40e0d0"),
                 "#1c5c80")
MARSH = Palette("marsh", SEDGE, ("#181c28", "#34343a", "#54503f", "#7c7050", "#b0a070"),
                ("#14202c", "#304450", "#567070", "#88a090", "#ccd8b4"), ("#144858", "#4c4c2c", "#30344c"),
                ("#ffc050", "#80f0b8"), "#1c6068")
HOLLOW = Palette("hollow", FROST, ("#1e1840", "#3c3260", "#5e5080", "#8474a0", "#b8a8c8"),
                 ("#161238", "#302a64", "#504c8c", "#7c7cb4", "#b8c0e4"), ("#20407c", "#4c3080", "#242058"),
                 ("#ff88d0", "#58d8ff"), "#205898")

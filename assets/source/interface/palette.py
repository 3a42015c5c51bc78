"""The interface's materials. Each runs from its lit top to its shaded bottom, as a gradient does."""

OAK = ("#b0703e", "#8e5234", "#6c3a34")
HONEY = ("#ffd25a", "#f8a030", "#e0702a")
BARK = ("#4e2e40", "#3c2440", "#2e1c38")
BRASS = ("#fff0a0", "#ffc53a", "#e8822a")
SCARLET = ("#ff6a58", "#e8344a", "#b01c50")
DUSK = ("#7a78cc", "#54509f", "#38306f")
SLATE = ("#8a86b8", "#5a548c")
SAP = ("#e4fa78", "#8cd040", "#3c9848")
LAGOON = ("#1a4a78", "#3fc0b0")
HOLLOW = ("#1c1030", "#2a1a42")

FOCUS_GLOW = "#ffb840"
BRASS_EDGE = "#8a3a2a"
OAK_EDGE = "#42202e"
BLUE_EDGE = "#27357f"

FRESH_LEAF = ("#10303e", "#1a5a4c", "#3a8c4c", "#7cc048", "#d8f070")
"""For plants, whose ramps run the other way: from shadow to light."""

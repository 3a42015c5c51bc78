"""Where things stand in the Glade, and the colours of its afternoon."""

from kit.svg import Canvas

WIDTH = 1280
HEIGHT = 720
SCREEN = Canvas(0, 0, WIDTH, HEIGHT, density=2)

MEADOW_TOP = 192
GATE_XS = (240, 440, 640, 840, 1040)
GATE_Y = 215
GREAT_TREES: tuple[tuple[float, float], ...] = (
    (58, 1.3), (340, 0.56), (540, 0.42), (742, 0.46), (940, 0.58), (1222, 1.36),
)
"""Each one's x and girth. They stand between the gates."""

GRASS = ("#173c4c", "#25624f", "#468c4e", "#7cb450", "#bcd468", "#f4f0a0")
FOLIAGE = ("#10283c", "#174a4c", "#2a7850", "#5aa848", "#a4d050", "#ecf490")
BLUE_FOLIAGE = ("#14224c", "#184468", "#1f7480", "#38a898", "#84dcb0", "#e0fad0")
SAND = ("#6c5060", "#a07c64", "#d0a874", "#ecd094", "#fff0c0")
SUNLIGHT = "#fff0a8"
PETALS = ("#fffaf0", "#ffd84e", "#ffa8c8", "#b8b0ff")

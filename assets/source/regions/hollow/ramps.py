"""The materials of the hollow's dressing. A map's layer tints the pale ones, so each serves many levels."""

PALE = ("#282440", "#5c5874", "#9692a6", "#cecbd6", "#ffffff")
EMERALD = ("#062838", "#0c5c50", "#18a868", "#78f0a0", "#f0ffe0")
EMBER = ("#501028", "#b02820", "#f86818", "#ffc040", "#fff8c8")
BASALT = ("#140c24", "#2c203c", "#4c3c54", "#786070", "#b89c98")
MARBLE = ("#182040", "#385070", "#688c9c", "#a8c4c0", "#f0f4dc")
BRASS = ("#50342c", "#a07838", "#e8c060", "#fff0b0")
NEEDLES = ("#0c1c38", "#143c54", "#206468", "#48988c")

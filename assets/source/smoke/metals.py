"""Materials. Each is five tones from core shadow to glint: shadows lean violet, lights gold, none grey."""

from kit.colour import blend

Metal = tuple[str, ...]

BRASS = ("#4e2034", "#a4582a", "#e6a232", "#ffd866", "#fffbe0")
COPPER = ("#3c1038", "#8e2438", "#dc5030", "#ff9450", "#ffe8b8")
IRON = ("#16102c", "#2c2648", "#4c4870", "#8484a8", "#d8e0f0")
STEEL = ("#1c1c40", "#3c4870", "#7088ac", "#b0c8dc", "#f4fcff")
VERDIGRIS = ("#10203e", "#14606a", "#28a48c", "#7ce0a8", "#f0ffd8")
IVORY = ("#6a4878", "#c098a0", "#f8e4c4", "#fff8e4", "#ffffff")
PEARL = ("#7870c0", "#a8b0e8", "#e0ecff", "#f8fcff", "#ffffff")
ROYAL = ("#1a1858", "#2440a8", "#3488ec", "#7cd0ff", "#f0ffff")
RUBY = ("#48103c", "#981848", "#ec3858", "#ff8880", "#ffe8d8")
SLATE = ("#1c143e", "#383070", "#5c5ca8", "#949cd8", "#e4ecff")
AMETHYST = ("#28104c", "#58248c", "#9c48d0", "#d890f8", "#fff0ff")
OLIVE = ("#202830", "#486428", "#8cb030", "#d0e860", "#fcffd8")
GULLET = ("#16061a", "#2e0a20", "#48122a", "#602034", "#703040")

# These give their own light, so they have no dark tones.
SUN = ("#f0803c", "#ffb040", "#ffe060", "#fff8a8", "#ffffff")
HONEY = ("#d04018", "#f07820", "#ffb030", "#ffe070", "#fffbd8")
AQUA = ("#1878b8", "#28b8d8", "#68f0e8", "#c0fff4", "#ffffff")
PINK = ("#c04088", "#f068a0", "#ff9cb8", "#ffd4d8", "#ffffff")
LIME = ("#309848", "#68d048", "#b8f860", "#e8ffb0", "#ffffff")

# Scenery is duller than any creature.
OLD_BRASS = ("#1c142c", "#3e2a38", "#70503c", "#a47c48", "#d0ac6c")
MOSS = ("#0e162c", "#143444", "#1e5c5c", "#388874", "#78b890")


def alloy(first: Metal, second: Metal, share: float) -> Metal:
    return tuple(blend(a, b, share) for a, b in zip(first, second))


def dimmed(metal: Metal, amount: float) -> Metal:
    return tuple(blend(colour, "#120a24", amount) for colour in metal)

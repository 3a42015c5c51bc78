"""The mushroom forest at dusk."""

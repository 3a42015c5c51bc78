"""Burrow: the tilesets that its rooms are built from, and the things that stand in them."""

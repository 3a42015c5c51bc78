"""The Glade: a sunny clearing to walk about in, with a gate to each of the other games."""

"""Painted backdrops, foliage and obstacles."""

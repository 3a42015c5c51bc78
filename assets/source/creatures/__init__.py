"""Sculpted creatures, one file each."""

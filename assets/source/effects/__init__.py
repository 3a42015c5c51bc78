"""Particles, shadows and glows."""

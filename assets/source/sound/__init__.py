"""Scores and synthesised effects."""

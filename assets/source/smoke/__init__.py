"""Smoke Sea: clockwork creatures of inflated metal plates, and the foundry that they swim through."""

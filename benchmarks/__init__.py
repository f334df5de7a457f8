"""Measurements, each a ratio within one run. docs/figures.md has the method and the results."""

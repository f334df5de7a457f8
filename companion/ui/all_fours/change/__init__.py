"""Changing a deal where its count is seen."""

"""Payments and the running tab."""

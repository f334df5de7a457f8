"""Newmarket as text."""

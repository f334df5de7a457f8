"""Newmarket in words."""

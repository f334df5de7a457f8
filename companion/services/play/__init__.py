"""Sitting down, house rules and corrections."""

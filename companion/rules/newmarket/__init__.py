"""Newmarket. Start at `table`."""

"""All Fours. Start at `table`."""

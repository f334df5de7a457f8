"""All Fours as pieces on the screen. Start at `picture`."""

"""All Fours in words."""

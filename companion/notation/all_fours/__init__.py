"""All Fours as text."""

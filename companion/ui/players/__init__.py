"""The leaderboard, its seasons, and each player."""

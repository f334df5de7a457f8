"""The screen on which a game is scored. Its panels are plain functions from a table to keys."""

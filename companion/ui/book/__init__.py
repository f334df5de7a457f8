"""Home, history, players and the tab."""

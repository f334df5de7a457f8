"""Past sessions: the list, a review, and what can be changed afterwards."""

"""Add a result: a game that nobody scored in Chalk still goes in the book."""

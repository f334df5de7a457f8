"""Competitions: who meets whom, who won a match, and who stands where."""

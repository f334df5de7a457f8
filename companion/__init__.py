"""Chalk: the scorekeeper and referee for All Fours and Newmarket."""

"""Codes and facts from the rules, put into the players' words."""

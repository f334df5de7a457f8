"""The screens of a session of either game, from set-up to its end."""

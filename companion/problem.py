"""The one error that users are meant to see."""


class Problem(Exception):
    """Something could not be done. The message names the cause in the user's words."""

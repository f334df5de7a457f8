"""Lets any floor hold a text that is translated where it is shown."""


def N_(text: str) -> str:
    """Marks a text for the catalogue, and leaves it as it is."""
    return text

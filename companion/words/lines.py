"""What the words of both games are made of."""

from typing import NamedTuple


class Line(NamedTuple):
    """A line of a deal on the sheet."""

    text: str
    side: int | None = None  # who scored
    points: str = ""


Section = tuple[str, list[str]]  # of the rules: a title and its sentences


def when(condition: object, words: str, otherwise: str = "") -> str:
    """For a sentence that only some rules have."""
    return words if condition else otherwise

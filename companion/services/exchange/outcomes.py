"""What an import can be told to do, and what it says that it did."""

from enum import Enum, auto
from typing import NamedTuple

from companion.marking import N_
from companion.problem import Problem
from companion.words.language import _


class IfChanged(Enum):
    """What to do with a file whose session is here already but really differs."""

    REFUSE = auto()
    REPLACE = auto()
    KEEP_BOTH = auto()
    KEEP_MINE = auto()


class Outcome(Enum):
    """What an import did, in words."""

    ADDED = N_("added")
    KNOWN = N_("already here")
    OLDER = N_("already here, and further on")
    DELETED = N_("already here, among the deleted sessions")
    CARRIED_ON = N_("carried on")
    UPDATED = N_("names or details brought up to date")
    PAYMENTS = N_("payments brought up to date")
    NOW_DELETED = N_("deleted, as on the other device")
    REPLACED = N_("replaced; the earlier copy is among the deleted sessions")
    KEPT_BOTH = N_("added as a second copy, which does not count")
    KEPT_MINE = N_("kept as it is here")


class Side(NamedTuple):
    """One of two copies that differ, in words."""

    facts: list[str]
    entries: list[str]  # from where the two part


class Changed(Problem):
    """The file's session differs from the one here, and nobody has said which to keep."""

    def __init__(self, source: str, title: str, here: Side, there: Side) -> None:
        words = _("{file}: this session is here already but differs. Nothing was changed.")
        super().__init__(words.format(file=source))
        self.title, self.here, self.there = title, here, there

"""A value that several devices may change, such as a place, a name or a season.

A change overrules only what it had seen. Where neither had seen the other, somebody chooses.
"""

from enum import Enum, auto
from typing import Generic, NamedTuple, TypeVar

from companion.notation.versions import Versions

T = TypeVar("T")


class Side(Enum):
    """One of two copies."""

    OURS = auto()
    THEIRS = auto()

    @property
    def other(self) -> "Side":
        return Side.THEIRS if self is Side.OURS else Side.OURS


class Versioned(NamedTuple, Generic[T]):
    """A value, with the changes that led to it."""

    value: T
    versions: Versions

    def combined(self, theirs: "Versioned[T]") -> "Versioned[T] | None":
        """Returns what both devices come to, or None where somebody must choose."""
        if self.value == theirs.value:
            return Versioned(self.value, self.versions | theirs.versions)
        side = later(self.versions, theirs.versions)
        return side and (self if side is Side.OURS else theirs)

    def over(self, other: "Versioned[T]") -> "Versioned[T]":
        """Returns this value as chosen. Unless it stood anyway, that is a change of its own."""
        combined = self.combined(other)
        if combined and combined.value == self.value:
            return combined
        return Versioned(self.value, (self.versions | other.versions).changed())


def later(ours: Versions, theirs: Versions) -> Side | None:
    """Returns the one that has seen the other and more."""
    if ours.supersedes(theirs):
        return Side.OURS
    return Side.THEIRS if theirs.supersedes(ours) else None

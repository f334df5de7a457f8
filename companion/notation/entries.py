"""An entry is an event with an identity and a time of its own."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from companion.rules.events import Event, Events


class Entry(NamedTuple):
    """One that was typed in a file has no time. A line of several cards is an entry for each."""

    event: Event
    id: str = ""  # none until it is stored
    at: int | None = None  # milliseconds since 1970


Entries = tuple[Entry, ...]


class Copy(NamedTuple):
    """One device's entries for a session, and how often it has seen each one taken back."""

    entries: Entries
    aside: Entries
    removals: Counter[str]

    def reseated(self, seats: Mapping[int, int] | Sequence[int]) -> "Copy":
        """The same, where the players have other seat numbers."""

        def moved(entries: Entries) -> Entries:
            return tuple(Entry(one.event.reseated(seats), one.id, one.at) for one in entries)

        return Copy(moved(self.entries), moved(self.aside), self.removals)


def events_of(entries: Iterable[Entry]) -> Events:
    return tuple(entry.event for entry in entries)


def implied_id(before: str, stored_line: str) -> str:
    """For a typed entry. It follows from all above it, so every device gives it the same."""
    return hashlib.sha256(f"{before} {stored_line}".encode()).hexdigest()[:10]


def alike_at_start(one: Sequence[object], other: Sequence[object]) -> int:
    """How many are equal before the first that differs."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((place for place, (a, b) in pairs if a != b), min(len(one), len(other)))

"""An entry is an event with an identity and a time of its own."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from companion.notation.lines import write_stored
from companion.notation.versions import Versions
from companion.rules.events import End, Event, Events, Join, Leave, NewDeal
from companion.rules.table import Game

ASIDE = 0  # the place of what is set aside. Deals count from 1


class Rewrite(NamedTuple):
    """A change that did more than add entries at the end."""

    places: frozenset[int]  # that it touched
    cut: frozenset[str] = frozenset()  # where it only shortened one, the `mark` of what went first


ANYWHERE = Rewrite(frozenset())  # formats 1 and 2 did not note where
Rewrites = Mapping[str, Rewrite]  # by version


class Entry(NamedTuple):
    """One that was typed in a file has no time. A line of several cards is an entry for each."""

    event: Event
    id: str = ""  # the version of the change that made it. None until it is stored
    at: int | None = None  # milliseconds since 1970

    @property
    def has_no_writer(self) -> bool:
        """It was typed, or stored by format 1, so its identity is implied by what is above it."""
        return "-" not in self.id


Entries = tuple[Entry, ...]


class Copy(NamedTuple):
    """One device's entries for a session, and what it has seen happen to them."""

    entries: Entries = ()
    aside: Entries = ()
    seen: Versions = Versions()
    rewrites: Rewrites = MappingProxyType({})

    @property
    def events(self) -> tuple[Events, Events]:
        return events_of(self.entries), events_of(self.aside)

    @property
    def seen_besides(self) -> Versions:
        """What its entries and rewrites do not tell by themselves."""
        return self.seen.beyond(versions_in(self.entries + self.aside, self.rewrites))

    def reseated(self, seats: Mapping[int, int] | Sequence[int]) -> "Copy":
        """The same, where the players have other seat numbers."""

        def moved(entries: Entries) -> Entries:
            return tuple(entry._replace(event=entry.event.reseated(seats)) for entry in entries)

        return self._replace(entries=moved(self.entries), aside=moved(self.aside))


def events_of(entries: Iterable[Entry]) -> Events:
    return tuple(entry.event for entry in entries)


def versions_in(entries: Iterable[Entry], rewrites: Rewrites) -> Versions:
    return Versions.of([*(entry.id for entry in entries), *rewrites])


def takes_a_place(event: Event) -> bool:
    """Copies are compared place by place. A deal has one, and so has what comes between two."""
    return event.starts_page or isinstance(event, Join | Leave | End)


def by_place(entries: Iterable[Entry], first: int = 1) -> dict[int, Entries]:
    deals: list[list[Entry]] = []
    for entry in entries:
        if takes_a_place(entry.event) or not deals:
            deals.append([])
        deals[-1].append(entry)
    return dict(enumerate(map(tuple, deals), first))


def rewrite_of(game: Game, before: Mapping[int, Entries], after: Mapping[int, Entries]) -> Rewrite:
    """Returns what was done to these places, to make them so."""
    places = {place for place in {*before, *after} if before.get(place) != after.get(place)}
    cut = set[str]()
    for place in places:
        was, stays = events_of(before.get(place, ())), events_of(after.get(place, ()))
        went = [event for event in was[len(stays) :] if not isinstance(event, NewDeal)]
        if went and was[: len(stays)] == stays:
            cut.add(mark(game, went[0]))
    return Rewrite(frozenset(places), frozenset(cut))


def mark(game: Game, event: Event) -> str:
    """Returns a few letters by which the same event is known, whoever entered it."""
    return _hashed(write_stored(game, event))[:3]


def with_removals(copy: Copy, removals: Counter[str]) -> Copy:
    """Formats 1 and 2 counted how often each entry was taken back. Every device reads it alike."""
    if not removals:
        return copy
    standing = {entry.id for entry in copy.entries}
    versions = {entry: f"{_hashed(entry)[:8]}-{times}" for entry, times in removals.items()}
    rewrites = {version: ANYWHERE for entry, version in versions.items() if entry not in standing}
    seen = copy.seen | Versions.of([*versions, *versions.values()])
    return copy._replace(seen=seen, rewrites={**copy.rewrites, **rewrites})


def implied_id(before: str, stored_line: str) -> str:
    """For a typed entry. It follows from all above it, so every device gives it the same."""
    return _hashed(f"{before} {stored_line}")[:10]


def alike_at_start(first: Sequence[object], second: Sequence[object]) -> int:
    """How many are equal before the first that differs."""
    pairs = enumerate(zip(first, second, strict=False))
    return next((place for place, (a, b) in pairs if a != b), min(len(first), len(second)))


def _hashed(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()

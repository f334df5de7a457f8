"""A session's log of taps, undos, redos and corrections, folded into its entries."""

from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import datetime
from enum import StrEnum
from itertools import chain, repeat
from typing import NamedTuple

from companion.notation.dates import in_milliseconds
from companion.notation.entries import Copy, Entries, Entry, events_of, implied_id
from companion.notation.games import notation_for
from companion.notation.lines import read_stored, write_stored
from companion.rules.events import Event, Events, NewDeal
from companion.rules.table import Game
from companion.services.store.clock import instant


class Kind(StrEnum):
    """What a row of the log does. The values are stored."""

    TAP = "tap"
    UNDO = "undo"
    REDO = "redo"
    CORRECTION = "correction"
    IMPORT = "import"
    NOTE = "note"  # what another copy knows of identities. It changes no event, and is not undone


class Row(NamedTuple):
    """A step of the log as it is stored. `models.sessions.LogRow` explains the fields."""

    kind: str
    made: str
    lines: str = ""
    first: int | None = None
    aside: str | None = None
    stamps: str | None = None
    removals: str | None = None


class Change(NamedTuple):
    """Everything from `first` on was `removed` and is now `added`."""

    kind: Kind
    first: int
    removed: Entries
    added: Entries
    aside_before: Entries
    aside: Entries
    made: str = ""

    def difference(self) -> tuple[Events, Events]:
        """What went and what came, without the entries that are in both."""
        removed, added = Counter(events_of(self.removed)), Counter(events_of(self.added))
        went = removed + Counter(events_of(self.aside_before)) - added
        went -= Counter(events_of(self.aside))
        return _told(went), _told(added - removed)

    def reversed(self) -> "Change":
        return self._replace(
            removed=self.added, added=self.removed, aside_before=self.aside, aside=self.aside_before
        )


class Log:
    """A session's entries as they stand, and the changes that undo and redo move through."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.last_number = 0  # of its rows. Format 2 could leave gaps among them
        self.last: Kind | None = None
        self.entries: list[Entry] = []
        self.aside: Entries = ()
        self.removals = Counter[str]()
        self.done: list[Change] = []
        self.undone: list[Change] = []

    @property
    def events(self) -> Events:
        return events_of(self.entries)

    def copy(self) -> Copy:
        return Copy(tuple(self.entries), self.aside, self.removals.copy())

    def change(
        self, kind: Kind, first: int, added: Entries, aside: Entries | None = None
    ) -> Change:
        """One that puts `added` in place of everything from `first` on. Nothing is done yet."""
        removed = tuple(self.entries[first:])
        return Change(
            kind, first, removed, added, self.aside, self.aside if aside is None else aside
        )

    def row_for(self, change: Change, removals: Counter[str] | None = None) -> Row:
        """What to store, and then to `add`."""
        made = instant().isoformat()
        if change.kind in (Kind.UNDO, Kind.REDO):
            return Row(change.kind, made)
        aside = None if change.aside == self.aside else change.aside
        return Row(
            change.kind,
            made,
            self._lines(change.added),
            change.first if change.removed else None,
            None if aside is None else self._lines(aside),
            " ".join(map(_write_stamp, change.added + (aside or ()))),
            " ".join(removals.elements()) if removals else None,
        )

    def add(self, row: Row, number: int) -> None:
        """An undo with nothing to undo, as format 2 could store after a gap, does nothing."""
        self.last_number = number
        kind = Kind(row.kind)
        if row.lines and kind in (Kind.UNDO, Kind.REDO):
            raise ValueError("an undo or a redo with entries of its own")
        if kind is Kind.NOTE:
            self._apply(self._changes(row)[0])
        elif kind is Kind.UNDO:
            self._undo()
        elif kind is Kind.REDO:
            self._redo()
        else:
            self.undone.clear()
            for change in self._changes(row):
                self.done.append(change)
                self._apply(change)
            self.last = kind
        if row.removals:
            self.removals |= Counter(row.removals.split())

    def _undo(self) -> None:
        if self.done:
            self.undone.append(self.done.pop())
            self._apply(self.undone[-1].reversed())
            self.last = Kind.UNDO

    def _redo(self) -> None:
        if self.undone:
            self.done.append(self.undone.pop())
            self._apply(self.done[-1])
            self.last = Kind.REDO

    def _changes(self, row: Row) -> list[Change]:
        kind = Kind(row.kind)
        end = len(self.entries)
        first = end if row.first is None else min(row.first, end)
        before = self.entries[first - 1].id if first else ""
        lines, aside_lines = (text.split("\n") if text else [] for text in (row.lines, row.aside))
        read = list(self._read(lines + aside_lines, _stamps_of(row), before))
        aside = None if row.aside is None else tuple(chain(*read[len(lines) :]))
        if kind is not Kind.IMPORT:
            added = tuple(chain(*read[: len(lines)]))
            return [self.change(kind, first, added, aside)._replace(made=row.made)]
        self.aside, changes = self.aside if aside is None else aside, []
        for added in _as_taps(read[: len(lines)]):
            changes.append(Change(kind, first, (), added, self.aside, self.aside, row.made))
            first += len(added)
        return changes

    def _read(self, lines: list[str], stamps: Iterator[str], before: str) -> Iterator[Entries]:
        """The entries of each line. Those of format 1 have no identity stored."""
        card_by_card = notation_for(self.game).card_by_card
        for line in lines:
            entries = []
            for event in card_by_card(read_stored(self.game, line)):
                identity, _at, at = next(stamps).partition("@")
                before = identity or implied_id(before, write_stored(self.game, event))
                entries.append(Entry(event, before, int(at) if at else None))
            yield tuple(entries)

    def _apply(self, change: Change) -> None:
        """An entry that is moved to or from those set aside counts as taken back, too."""
        if went := self.entries[change.first :]:
            self.removals.update(_ids(went) - _ids(change.added))
        if change.aside is not self.aside:
            self.removals.update(_ids(self.aside) - _ids(change.aside))
        self.entries[change.first :] = change.added
        self.aside = change.aside

    def _lines(self, entries: Entries) -> str:
        return "\n".join(write_stored(self.game, entry.event) for entry in entries)


def _write_stamp(entry: Entry) -> str:
    return entry.id if entry.at is None else f"{entry.id}@{entry.at}"


def _stamps_of(row: Row) -> Iterator[str]:
    """A tap of format 1 is timed by its row."""
    if row.stamps is None:
        return repeat(f"@{in_milliseconds(datetime.fromisoformat(row.made))}")
    return chain(row.stamps.split(), repeat(""))


def _ids(entries: Iterable[Entry]) -> set[str]:
    return {entry.id for entry in entries}


def _told(events: Counter[Event]) -> Events:
    return tuple(event for event in events.elements() if not event.comes_along)


def _as_taps(lines: list[Entries]) -> list[Entries]:
    """A file's lines, grouped as if they had been tapped, so that undo takes one at a time."""
    taps: list[Entries] = []
    for line in lines:
        if taps and taps[-1] and isinstance(taps[-1][-1].event, NewDeal):
            taps[-1] += line
        else:
            taps.append(line)
    return taps

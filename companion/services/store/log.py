"""A session's log of taps, undos, redos and corrections, folded into its entries."""

from collections import Counter
from collections.abc import Callable, Iterator
from datetime import datetime
from enum import StrEnum
from itertools import chain, repeat
from typing import NamedTuple

from companion.notation.dates import in_milliseconds
from companion.notation.entries import Copy, Entries, Entry, alike_at_start, events_of, implied_id
from companion.notation.games import notation_for
from companion.notation.lines import read_stored, write_stored
from companion.rules.events import Event, Events, NewDeal
from companion.rules.table import Game
from companion.services.store.clock import instant
from companion.services.store.log_versions import LogVersions, Splice, write_known


class Kind(StrEnum):
    """What a row of the log does. The values are stored."""

    TAP = "tap"
    UNDO = "undo"
    REDO = "redo"
    CORRECTION = "correction"
    IMPORT = "import"  # entries that were added from a file
    RECEIVED = "received"  # the same, where they take the place of others
    NOTE = "note"  # what another copy knows. It changes no event, and is not undone


class StoredStep(NamedTuple):
    """A step of the log as it is stored. `models.sessions.LogRow` explains the fields."""

    kind: str
    made: str
    lines: str = ""
    first: int | None = None
    aside: str | None = None
    stamps: str | None = None
    removals: str | None = None
    version: str | None = None
    known: str | None = None


class Change(NamedTuple):
    """Everything from `first` on was `removed` and is now `added`."""

    kind: Kind
    first: int
    removed: Entries
    added: Entries
    aside_before: Entries
    aside: Entries
    made: str = ""
    undone_by: str | None = None  # the version of the undo, while it can be redone

    @property
    def only_adds(self) -> bool:
        return self.aside == self.aside_before and self.added[: len(self.removed)] == self.removed

    def difference(self) -> tuple[Events, Events]:
        """What went and what came, without the entries that are in both."""
        removed = Counter(events_of(self.removed))
        added = Counter(events_of(self.added))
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
        self.done: list[Change] = []
        self.undone: list[Change] = []
        self._past_undoing: list[Change] = []  # corrections that a received copy has built on
        self._versions = LogVersions(game)
        self.rewritten = 0  # times that a received copy has taken the place of entries

    @property
    def events(self) -> Events:
        return events_of(self.entries)

    @property
    def corrections(self) -> list[Change]:
        changes = [*self._past_undoing, *self.done]
        return [change for change in changes if change.kind is Kind.CORRECTION]

    def copy(self) -> Copy:
        return self._versions.copy(self.entries, self.aside)

    def change(
        self, kind: Kind, first: int, added: Entries, aside: Entries | None = None
    ) -> Change:
        """One that puts `added` in place of everything from `first` on. Nothing is done yet."""
        removed = tuple(self.entries[first:])
        return Change(
            kind, first, removed, added, self.aside, self.aside if aside is None else aside
        )

    def row_for(self, change: Change, next_version: Callable[[], str]) -> StoredStep:
        """What to store, and then to `add`. A new entry is its change's version."""
        if change.kind in (Kind.UNDO, Kind.REDO):
            return StoredStep(change.kind, instant().isoformat(), version=next_version())
        if change.only_adds:
            return self._row(change)
        were_here = {entry.id for entry in change.removed + change.aside_before}
        new = (entry.id for entry in change.added if entry.id not in were_here)
        return self._row(change)._replace(version=next(new, None) or next_version())

    def row_to_become(self, copy: Copy) -> StoredStep:
        """For a copy that has been combined with this one, or that is the session's first."""
        first = alike_at_start(self.entries, copy.entries)
        if copy.events == self.copy().events:
            kind = Kind.NOTE
        elif first == len(self.entries) and copy.aside[: len(self.aside)] == self.aside:
            kind = Kind.IMPORT
        else:
            kind = Kind.RECEIVED
        change = self.change(kind, first, copy.entries[first:], copy.aside)
        return self._row(change)._replace(known=write_known(copy))

    def add(self, row: StoredStep, number: int) -> None:
        """An undo with nothing to undo, as format 2 could store after a gap, does nothing."""
        self.last_number = number
        kind = Kind(row.kind)
        if row.lines and kind in (Kind.UNDO, Kind.REDO):
            raise ValueError("an undo or a redo with entries of its own")
        if kind is Kind.NOTE:
            self._apply(self._changes(row)[0], row)
        elif kind is Kind.UNDO:
            self._undo(row)
        elif kind is Kind.REDO:
            self._redo(row)
        elif kind is Kind.RECEIVED:
            self._receive(row)
        else:
            self.undone.clear()
            for change in self._changes(row):
                self.done.append(change)
                self._apply(change, row)
            self.last = kind
        self._versions.learn(row.known, row.removals, self.entries, self.aside)

    def _undo(self, row: StoredStep) -> None:
        if self.done:
            change = self.done.pop()
            self.undone.append(change._replace(undone_by=row.version))
            self._apply(change.reversed(), row)
            self.last = Kind.UNDO

    def _redo(self, row: StoredStep) -> None:
        if self.undone:
            change = self.undone.pop()
            self.done.append(change._replace(undone_by=None))
            self._apply(change, row)
            self.last = Kind.REDO

    def _receive(self, row: StoredStep) -> None:
        """Undo then goes back a tap at a time, as if all had been entered here."""
        [change] = self._changes(row)
        self._apply(change, row)
        self._past_undoing = self.corrections
        if change.difference()[0]:
            self.rewritten += 1
            self._past_undoing.append(change._replace(kind=Kind.CORRECTION))
        self.done = self._as_taps([(entry,) for entry in self.entries], 0, row)
        self.undone.clear()
        self.last = Kind.IMPORT

    def _row(self, change: Change) -> StoredStep:
        aside = None if change.aside == self.aside else change.aside
        return StoredStep(
            change.kind,
            instant().isoformat(),
            self._lines(change.added),
            change.first if change.removed else None,
            None if aside is None else self._lines(aside),
            " ".join(map(_write_stamp, change.added + (aside or ()))),
        )

    def _changes(self, row: StoredStep) -> list[Change]:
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
        self.aside = self.aside if aside is None else aside
        return self._as_taps(read[: len(lines)], first, row)

    def _as_taps(self, lines: list[Entries], first: int, row: StoredStep) -> list[Change]:
        """A file's lines, grouped as if they had been tapped, so that undo takes one at a time."""
        taps: list[Entries] = []
        for line in lines:
            if taps and taps[-1] and isinstance(taps[-1][-1].event, NewDeal):
                taps[-1] += line
            else:
                taps.append(line)
        changes = []
        for added in taps:
            changes.append(Change(Kind.IMPORT, first, (), added, self.aside, self.aside, row.made))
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

    def _apply(self, change: Change, row: StoredStep) -> None:
        step = Splice(change.first, change.added, change.aside, row.version, change.undone_by)
        self._versions.follow(step, self.entries, self.aside)
        self.entries[change.first :] = change.added
        self.aside = change.aside

    def _lines(self, entries: Entries) -> str:
        return "\n".join(write_stored(self.game, entry.event) for entry in entries)


def _write_stamp(entry: Entry) -> str:
    return entry.id if entry.at is None else f"{entry.id}@{entry.at}"


def _stamps_of(row: StoredStep) -> Iterator[str]:
    """A tap of format 1 is timed by its row."""
    if row.stamps is None:
        return repeat(f"@{in_milliseconds(datetime.fromisoformat(row.made))}")
    return chain(row.stamps.split(), repeat(""))


def _told(events: Counter[Event]) -> Events:
    return tuple(event for event in events.elements() if not event.comes_along)

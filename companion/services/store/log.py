"""A session's log of taps, undos, redos and corrections, folded into its events."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from companion.notation.lines import read_stored, write_stored
from companion.rules.events import Event, Events, NewDeal
from companion.rules.table import Game


class Kind(StrEnum):
    """What an entry of the log does. The values are stored."""

    TAP = "tap"
    UNDO = "undo"
    REDO = "redo"
    CORRECTION = "correction"
    IMPORT = "import"


class Change(NamedTuple):
    """Everything from `first` on was `removed` and is now `added`."""

    kind: Kind
    first: int
    removed: Events
    added: Events
    aside_before: Events
    aside: Events
    made: str = ""

    def difference(self) -> tuple[Events, Events]:
        """What went and what came, without the entries that are in both."""
        went = Counter(self.removed + self.aside_before) - Counter(self.added + self.aside)
        came = Counter(self.added) - Counter(self.removed)
        return _entries(went.elements()), _entries(came.elements())

    def reversed(self) -> "Change":
        return self._replace(
            removed=self.added, added=self.removed, aside_before=self.aside, aside=self.aside_before
        )


class Log:
    """A session's events as they stand, and the changes that undo and redo move through."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.version = 0  # of the last entry
        self.last: Kind | None = None
        self.events: list[Event] = []
        self.aside: Events = ()
        self.done: list[Change] = []
        self.undone: list[Change] = []

    def add(self, kind: str, made: str, lines: str, first: int | None, aside: str | None) -> int:
        """Fold one entry in. Returns the place of the first event that changed."""
        self.version += 1
        self.last = Kind(kind)
        if self.last is Kind.UNDO:
            self.undone.append(self.done.pop())
            return self._apply(self.undone[-1].reversed())
        if self.last is Kind.REDO:
            self.done.append(self.undone.pop())
            return self._apply(self.done[-1])
        self.undone.clear()
        first = len(self.events) if first is None else first
        events = self._read(lines)
        if aside is not None and self.last is Kind.IMPORT:
            self.aside = self._read(aside)
        set_aside = self.aside if aside is None else self._read(aside)
        start = first
        for added in _as_taps(events) if self.last is Kind.IMPORT else [events]:
            removed = tuple(self.events[start:])
            self.done.append(Change(self.last, start, removed, added, self.aside, set_aside, made))
            self._apply(self.done[-1])
            start += len(added)
        return first

    def times(self) -> list[str]:
        """When each event was entered. A correction keeps the times of what it replaced."""
        times: list[str] = []
        for change in self.done:
            end = change.first + len(change.added)
            if change.kind is Kind.TAP:  # which may have taken the place of earlier ones
                del times[change.first :]
            times += [change.made] * (end - len(times))
            del times[end:]
        return times

    def _apply(self, change: Change) -> int:
        self.events[change.first :] = change.added
        self.aside = change.aside
        return change.first

    def _read(self, lines: str) -> Events:
        return tuple(read_stored(self.game, line) for line in lines.split("\n") if line)


def stored(game: Game, events: Iterable[Event]) -> str:
    """As the database holds them."""
    return "\n".join(write_stored(game, event) for event in events)


def _entries(events: Iterable[Event]) -> Events:
    return tuple(event for event in events if not isinstance(event, NewDeal))


def _as_taps(events: Events) -> list[Events]:
    """A file's lines, grouped as if they had been tapped, so that undo takes one at a time."""
    taps: list[Events] = []
    for event in events:
        if taps and isinstance(taps[-1][-1], NewDeal):
            taps[-1] += (event,)
        else:
            taps.append((event,))
    return taps

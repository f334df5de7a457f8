"""Which entries keep their identity and time through a change, and what new ones get."""

from collections.abc import Iterable
from itertools import count

from companion.notation.entries import Entries, Entry, events_of
from companion.notation.versions import new_writer
from companion.rules.events import Events


class Writer:
    """Gives versions. They are numbered under one random tag, so they pack well."""

    def __init__(self) -> None:
        self._tag = new_writer()
        self._counts = count(1)

    def next_version(self) -> str:
        return f"{self._tag}-{next(self._counts)}"

    def identified(self, entries: Iterable[Entry]) -> Entries:
        return tuple(
            entry if entry.id else entry._replace(id=self.next_version()) for entry in entries
        )


def restamped(old: Entries, events: Events, now: int | None) -> Entries:
    """One tap's `events`, in place of the entries that it takes back.

    A new entry has no identity yet. It takes the time of one of its kind that went. Failing that
    it is timed as the entry before it, unless it comes last and there is a `now`.
    """
    kept = _kept(events_of(old), events)
    staying = set(kept.values())
    went = [entry for place, entry in enumerate(old) if place not in staying]
    entries: list[Entry] = []
    for place, event in enumerate(events):
        if place in kept:
            entries.append(old[kept[place]])
        elif like := next((entry for entry in went if type(entry.event) is type(event)), None):
            went.remove(like)
            entries.append(Entry(event, at=like.at))
        elif now and place > max(kept, default=-1):
            entries.append(Entry(event, at=now))
        else:
            entries.append(Entry(event, at=next((e.at for e in entries[-1:] or old[:1]), None)))
    return tuple(entries)


def _kept(old: Events, new: Events) -> dict[int, int]:
    """For each event that the tap enters again, in the same order, its old place by its new."""
    kept = {}
    start = 0
    for place, event in enumerate(new):
        if event in old[start:]:
            kept[place] = old.index(event, start)
            start = kept[place] + 1
    return kept

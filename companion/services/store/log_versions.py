"""What a session's log has seen, and which of its steps rewrote which deals."""

import json
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from companion.notation.entries import (
    ASIDE,
    Copy,
    Entries,
    Entry,
    Rewrite,
    by_place,
    rewrite_of,
    takes_a_place,
    versions_in,
    with_removals,
)
from companion.notation.versions import Versions
from companion.rules.table import Game


class Splice(NamedTuple):
    """From `first` on the entries become `added`."""

    first: int
    added: Entries
    aside: Entries
    version: str | None  # none if it only adds, or is from format 1 or 2
    redoes: str | None  # the version of the undo that it takes back


class LogVersions:
    """Follows a log step by step, at a cost that does not grow with its length."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._seen: list[str] = []  # besides the entries that the log holds
        self._rewrites: dict[str, Rewrite] = {}
        self._removals = Counter[str]()  # by the steps of formats 1 and 2, which come first
        self._starts: list[int] = []  # where each place begins, but for the first
        self._own_steps: set[str] = set()  # made since another copy was last taken in

    def copy(self, entries: Sequence[Entry], aside: Entries) -> Copy:
        seen = Versions.of(self._seen) | versions_in([*entries, *aside], self._rewrites)
        copy = Copy(tuple(entries), aside, seen, dict(self._rewrites))
        return with_removals(copy, self._removals)

    def follow(self, step: Splice, entries: Sequence[Entry], aside: Entries) -> None:
        """Before the step is applied to these entries."""
        went = _ids(entries[step.first :]) - _ids(step.added)
        went_from_aside = set() if step.aside is aside else _ids(aside) - _ids(step.aside)
        if step.version is None:
            self._removals.update([*went, *went_from_aside])
        else:
            if self._removals:
                self._adopt(self.copy(entries, aside))
            self._seen += [step.version, *went, *went_from_aside]
            self._note_rewrite(step, step.version, entries, aside)
        del self._starts[bisect_left(self._starts, step.first) :]
        for index, entry in enumerate(step.added, step.first):
            if index and takes_a_place(entry.event):
                self._starts.append(index)

    def learn(
        self, known: str | None, removals: str | None, entries: Sequence[Entry], aside: Entries
    ) -> None:
        """What a row says that another copy knew."""
        if removals:
            self._removals |= Counter(removals.split())
        if known:
            seen, places, *cuts = json.loads(known)  # most rows have no cuts
            cut = dict(*cuts)
            rewrites = {v: Rewrite(frozenset(places[v]), frozenset(cut.get(v, ()))) for v in places}
            self._adopt(Copy(tuple(entries), aside, Versions.read(seen), rewrites))

    def _adopt(self, copy: Copy) -> None:
        self._seen = list(copy.seen)
        self._rewrites = dict(copy.rewrites)
        self._removals.clear()
        self._own_steps.clear()

    def _note_rewrite(
        self, step: Splice, version: str, entries: Sequence[Entry], aside: Entries
    ) -> None:
        """A redo cancels its undo, so the two together overrule nothing on another device."""
        if step.redoes in self._own_steps:
            self._rewrites.pop(step.redoes, None)
            return
        earlier = bisect_left(self._starts, step.first)
        start = self._starts[earlier - 1] if earlier else 0
        before = by_place(entries[start:], earlier + 1)
        after = by_place([*entries[start : step.first], *step.added], earlier + 1)
        before[ASIDE] = aside
        after[ASIDE] = step.aside
        if (rewrite := rewrite_of(self._game, before, after)).places:
            self._rewrites[version] = rewrite
        self._own_steps.add(version)


def write_known(copy: Copy) -> str:
    places = {version: sorted(rewrite.places) for version, rewrite in copy.rewrites.items()}
    cut = {version: sorted(one.cut) for version, one in copy.rewrites.items() if one.cut}
    return json.dumps([str(copy.seen_besides), places, *filter(None, [cut])])


def _ids(entries: Iterable[Entry]) -> set[str]:
    return {entry.id for entry in entries}

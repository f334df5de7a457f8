"""What really happened on each device, kept apart from Chalk's own versions to judge them by."""

from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from companion.notation.entries import by_place


class Act(NamedTuple):
    """Something that a person did to a session, with what they saw go by it."""

    number: int
    removed: frozenset = frozenset()
    cancels: int | None = None  # a redo, of its undo
    hearsay: bool = False  # only a deletion has told of it, which carries no play, place or note


def things_in(record):
    """All that somebody entered and that shows. A test never gives a detail one value twice."""
    if record is None or record.deleted:
        return set()
    copy = record.copy()
    details = {("place", record.place), ("chip", record.chip), ("note", record.note)}
    entries = {("entry", entry.id) for entry in copy.entries + copy.aside}
    return entries | {(kind, value) for kind, value in details if value}


@dataclass
class Witness:
    numbers: count = field(default_factory=count)
    twins: dict = field(default_factory=dict)  # entries that two people made of the same event

    def act(self, *before, after, cancels=None):
        seen = set().union(*map(things_in, before))
        return Act(next(self.numbers), frozenset(seen - things_in(after)), cancels)

    def note_twins(self, first, second):
        theirs = by_place(second.copy().entries)
        for place, deal in by_place(first.copy().entries).items():
            for entry, other in zip(deal, theirs.get(place, ()), strict=False):
                if entry.event != other.event:
                    break
                both = self.alike(("entry", entry.id)) | self.alike(("entry", other.id))
                self.twins.update(dict.fromkeys(both, both))

    def alike(self, thing):
        return self.twins.get(thing, {thing})

    def lost(self, record, after, acts):
        """What was in `record` and is not in `after`, though nobody who saw it took it out."""
        cancelled = {act.cancels for act in acts}
        accounted = things_in(after).union(*(a.removed for a in acts if a.number not in cancelled))
        missing = {thing for thing in things_in(record) if not self.alike(thing) & accounted}
        return {thing for thing in missing if thing[0] == "entry" or not after.deleted}

"""How two copies of a session's entries stand to each other, like two branches in git.

Each copy has a word on every entry that it knows: that it stands, or that it was taken back.
Of two words on an entry, the one with more removals and returns behind it is the later.
"""

from collections import Counter
from enum import Enum, auto

from companion.notation.entries import Copy, Entries, alike_at_start, events_of
from companion.rules.events import Event


class Relation(Enum):
    """What their copy is to ours."""

    SAME = auto()
    OLDER = auto()
    FURTHER = auto()
    DIFFERENT = auto()


class _Words:
    def __init__(self, copy: Copy) -> None:
        self.removals = copy.removals
        self.held: dict[str, tuple[Event, bool]] = {
            **{entry.id: (entry.event, True) for entry in copy.entries},
            **{entry.id: (entry.event, False) for entry in copy.aside},
        }

    def age(self, identity: str) -> int:
        return 2 * self.removals[identity] + (identity in self.held)

    def disputed_by(self, other: "_Words") -> list[str]:
        return [one for one in self.held | other.held if self.held.get(one) != other.held.get(one)]

    def are_later(self, other: "_Words", about: list[str]) -> bool:
        return bool(about) and all(self.age(one) > other.age(one) for one in about)


def relation(ours: Copy, theirs: Copy) -> Relation:
    same_aside = events_of(ours.aside) == events_of(theirs.aside)
    shared = alike_at_start(events_of(ours.entries), events_of(theirs.entries))
    if same_aside and shared == len(ours.entries) == len(theirs.entries):
        return Relation.SAME
    mine, yours = _Words(ours), _Words(theirs)
    if not _edited_by_hand(theirs, yours, mine):
        if mine.are_later(yours, disputed := mine.disputed_by(yours)):
            return Relation.OLDER
        if yours.are_later(mine, disputed):
            return Relation.FURTHER
    # The same play may have other identities, if it was typed or tapped on both devices.
    if same_aside and shared == len(theirs.entries):
        return (
            Relation.OLDER
            if mine.are_later(yours, _ids(ours.entries[shared:]))
            else Relation.DIFFERENT
        )
    if (
        same_aside
        and shared == len(ours.entries)
        and yours.are_later(mine, _ids(theirs.entries[shared:]))
    ):
        return Relation.FURTHER
    return Relation.DIFFERENT


def merged(ours: Copy, theirs: Copy, found: Relation) -> Copy:
    """What we have after taking in a copy that does not really differ."""
    removals = ours.removals | theirs.removals
    if found is Relation.FURTHER or (found is Relation.SAME and _has_better_ids(theirs, ours)):
        return keeping_times(theirs, ours)._replace(removals=removals)
    return ours._replace(removals=removals)


def keeping_times(theirs: Copy, ours: Copy) -> Copy:
    """Where their copy begins as ours does but was typed, our entries stay."""
    shared = alike_at_start(events_of(ours.entries), events_of(theirs.entries))
    pairs = zip(ours.entries[:shared], theirs.entries, strict=False)
    known = {entry.id for entry in theirs.entries + theirs.aside} | theirs.removals.keys()
    start = tuple(
        mine
        if yours.at is None and mine.at and (mine.id == yours.id or mine.id not in known)
        else yours
        for mine, yours in pairs
    )
    return theirs._replace(entries=start + theirs.entries[shared:])


def preferred(chosen: Copy, other: Copy) -> Copy:
    """The chosen copy with the later word on every dispute, so that nobody is asked again."""
    mine, yours = _Words(chosen), _Words(other)
    later = Counter(
        {
            one: other.removals[one] + (one in yours.held or one not in mine.held)
            for one in mine.disputed_by(yours)
        }
    )
    return chosen._replace(removals=chosen.removals | other.removals | later)


def overrules(theirs: Copy, ours: Copy) -> bool:
    """Their copy has taken back something that stands in ours."""
    mine, yours = _Words(ours), _Words(theirs)
    return any(yours.age(one) > mine.age(one) for one in mine.held if one not in yours.held)


def _has_better_ids(theirs: Copy, ours: Copy) -> bool:
    """For the same play under two sets of identities. Both devices must pick the same."""
    mine, yours = _Words(ours), _Words(theirs)
    disputed = mine.disputed_by(yours)
    if yours.are_later(mine, disputed) or mine.are_later(yours, disputed):
        return yours.are_later(mine, disputed)

    def order(copy: Copy) -> list[tuple[float, str]]:
        return [(entry.at or float("inf"), entry.id) for entry in copy.entries + copy.aside]

    return order(theirs) < order(ours)


def _edited_by_hand(theirs: Copy, yours: _Words, mine: _Words) -> bool:
    """A line was typed in between those of an export, or one was cut out from between them."""
    last_shared = max((p for p, e in enumerate(theirs.entries) if e.id in mine.held), default=0)
    typed = (one for one in _ids(theirs.entries[:last_shared]) if "-" not in one)
    if any(not mine.age(one) and not yours.removals[one] for one in typed):
        return True
    latest: dict[str, int] = {}
    for tag, _dash, number in (one.partition("-") for one in yours.held if "-" in one):
        latest[tag] = max(latest.get(tag, 0), int(number))
    unknown = (one.partition("-") for one in mine.held if "-" in one and not yours.age(one))
    return any(int(number) < latest.get(tag, 0) for tag, _dash, number in unknown)


def _ids(entries: Entries) -> list[str]:
    return [entry.id for entry in entries]

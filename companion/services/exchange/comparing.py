"""Two copies of a session: what can be combined, and what somebody must choose between.

Changes that had not seen each other both stand, unless they touch the same detail or deal.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from companion.notation.entries import Copy
from companion.notation.record import Detail
from companion.notation.versions import Versions
from companion.rules.table import Table
from companion.services.exchange.comparing_play import Fork, as_chosen, combine_play
from companion.services.exchange.versioned import Side, Versioned, later

Details = Mapping[Detail, Versioned[object]]
_UNSAID = Versioned("", Versions())


class Edition(NamedTuple):
    """A session as one device has it, or as it becomes."""

    play: Copy
    details: Details

    @property
    def deleted(self) -> bool:
        return bool(self.details[Detail.DELETED].value)

    @property
    def versions(self) -> dict[Detail, Versions]:
        return {detail: self.details[detail].versions for detail in Detail}

    def was_deleted_after(self, other: "Edition") -> bool:
        """Returns whether its deleter had seen all of the other's play and details."""
        saw = self.versions[Detail.DELETED]
        return self.deleted and all(map(saw.covers, [other.play.seen, *other.versions.values()]))

    def differing(self, other: "Edition") -> set[Detail]:
        """Returns the details that have other values there, besides the deletion."""
        values = ((d, self.details[d].value, other.details[d].value) for d in Detail)
        return {detail for detail, one, another in values if one != another} - {Detail.DELETED}


class Copies(NamedTuple):
    """Two editions, in the same seat numbers."""

    ours: Edition
    theirs: Edition
    start: Table
    play_alike: bool  # their set-ups differ in a wager at most
    ticks: Mapping[Side, Versions]  # the payments that each has seen
    pinned: frozenset[Side]  # taken in by a payment that the other had not seen

    def on(self, side: Side) -> Edition:
        return self.ours if side is Side.OURS else self.theirs

    def later(self, detail: Detail) -> Side | None:
        return later(self.ours.details[detail].versions, self.theirs.details[detail].versions)

    def chosen(self, detail: Detail, side: Side) -> Versioned[object]:
        value = self.on(side).details[detail].over(self.on(side.other).details[detail])
        if detail is Detail.PLAYERS and self.pinned:  # so those payments stand in its way no more
            return value._replace(versions=value.versions | self.ticks[side.other])
        return value


class Clash(NamedTuple):
    """Why somebody must choose."""

    details: Sequence[Detail]
    place: int | None  # in the play


def combine(copies: Copies, choice: Side | None = None) -> Edition | Clash:
    """`choice` decides what clashes, and nothing else."""
    if not copies.play_alike:
        return _under_other_rules(copies, choice)
    combined = {d: _combined(copies, d) for d in sorted(Detail) if d is not Detail.DELETED}
    clashing = [detail for detail, value in combined.items() if value is None]
    play = combine_play(copies.ours.play, copies.theirs.play, copies.start, choice)
    if isinstance(play, Fork):
        return Clash(clashing, play.place)
    if clashing and not choice:
        return Clash(clashing, None)
    details = {d: value or copies.chosen(d, choice or Side.OURS) for d, value in combined.items()}
    return Edition(play, details | {Detail.DELETED: _deletion(copies, play)})


def wholly(copies: Copies, side: Side) -> Edition:
    """Returns one copy as it is, whatever the other has."""
    play = as_chosen(copies.start.game, copies.on(side).play, copies.ours.play, copies.theirs.play)
    return Edition(play, {detail: copies.chosen(detail, side) for detail in Detail})


def in_its_group(ours: Versions, theirs: Versions, pinned: frozenset[Side]) -> Side | None:
    """Returns the later of two moves. But an evening that the tab has taken in cannot move."""
    side = later(ours, theirs)
    if side is None or side.other not in pinned:
        return side
    return None if side in pinned else side.other


def _under_other_rules(copies: Copies, choice: Side | None) -> Edition | Clash:
    """An export was edited, so the two have no deal in common."""
    side = copies.later(Detail.SETUP)
    if side and copies.on(side).play.seen.covers(copies.on(side.other).play.seen):
        return copies.on(side)
    return wholly(copies, choice) if choice else Clash([Detail.SETUP], None)


def _combined(copies: Copies, detail: Detail) -> Versioned[object] | None:
    ours, theirs = copies.ours.details[detail], copies.theirs.details[detail]
    if detail is Detail.PLAYERS:
        stays = in_its_group(ours.versions, theirs.versions, copies.pinned)
        if stays is not copies.later(detail):  # moving it back is a change that the mover follows
            seen = ours.versions | theirs.versions
            if stays is None and ours.value != theirs.value:
                return None
            return copies.on(stays or Side.OURS).details[detail]._replace(versions=seen.changed())
    for side in Side:  # a deletion travels without its place and its note
        if copies.on(side).deleted and copies.on(side).details[detail] == _UNSAID:
            return copies.on(side.other).details[detail]
    return ours.combined(theirs)


def _deletion(copies: Copies, play: Copy) -> Versioned[object]:
    """Where a deletion does not hold, bringing it back is a change that the deleter follows."""
    deleter = Side.OURS if copies.ours.deleted else Side.THEIRS
    if copies.on(deleter.other).deleted or _stays_deleted(copies, play, deleter):
        seen = copies.ours.versions[Detail.DELETED] | copies.theirs.versions[Detail.DELETED]
        return Versioned(value=True, versions=seen)
    return copies.chosen(Detail.DELETED, deleter.other)


def _stays_deleted(copies: Copies, play: Copy, deleter: Side) -> bool:
    """Play, details and payments outlive a deletion that had not seen them."""
    deleted, other = copies.on(deleter), copies.on(deleter.other)
    is_unchanged = deleted.versions[Detail.DELETED] == other.versions[Detail.DELETED]
    is_latest = (Side.OURS if is_unchanged else copies.later(Detail.DELETED)) is deleter
    return deleted.deleted and is_latest and _has_seen_all(copies, play, deleter)


def _has_seen_all(copies: Copies, play: Copy, deleter: Side) -> bool:
    deleted, other = copies.on(deleter), copies.on(deleter.other)
    own = [deleted.play.seen, copies.ticks[deleter], *deleted.versions.values()]
    saw = Versions.of(version for versions in own for version in versions)
    has_play = saw.covers(other.play.seen) or deleted.play.events == play.events
    return has_play and all(
        map(saw.covers, [copies.ticks[deleter.other], *other.versions.values()])
    )

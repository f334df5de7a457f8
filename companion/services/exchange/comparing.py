"""Two copies of a session: what can be combined, and what somebody must choose between.

A change overrules only what it had seen. Changes that had not seen each other both stand, if they
touch different things: a detail, or a deal.
"""

from collections.abc import Mapping
from typing import NamedTuple

from companion.notation.entries import Copy
from companion.notation.record import Detail
from companion.notation.versions import Versions
from companion.rules.table import Table
from companion.services.exchange.comparing_play import Fork, Side, as_chosen, combine_play


class Edition(NamedTuple):
    """A session as one device has it, but for the values of its details."""

    play: Copy
    versions: Mapping[Detail, Versions]
    deleted: bool


class Copies(NamedTuple):
    """Two editions, in the same seat numbers."""

    ours: Edition
    theirs: Edition
    differing: frozenset[Detail]  # besides the deletion
    start: Table
    play_alike: bool = True  # their set-ups differ in a wager at most
    ticks: tuple[Versions, Versions] = (Versions(), Versions())  # the payments that each has seen
    pinned: frozenset[Side] = frozenset()  # taken in by a payment that the other had not seen

    def on(self, side: Side) -> Edition:
        return self.ours if side is Side.OURS else self.theirs

    def later(self, detail: Detail) -> Side | None:
        versions = self.ours.versions[detail], self.theirs.versions[detail]
        return (
            in_its_group(*versions, self.pinned) if detail is Detail.PLAYERS else later(*versions)
        )

    def has_seen_all(self, side: Side) -> bool:
        """Returns whether this copy has seen all that the other says of details and payments."""
        other = Side.THEIRS if side is Side.OURS else Side.OURS
        ticks = dict(zip(Side, self.ticks, strict=True))
        return ticks[side].covers(ticks[other]) and all(
            self.on(side).versions[detail].covers(self.on(other).versions[detail])
            for detail in Detail
        )


class Combined(NamedTuple):
    """What the session becomes."""

    edition: Edition
    taken: frozenset[Detail]  # those that get their copy's value


class Clash(NamedTuple):
    """Why somebody must choose."""

    details: list[Detail]
    place: int | None  # in the play


def later(ours: Versions, theirs: Versions) -> Side | None:
    """The one that has seen the other and more."""
    if ours.supersedes(theirs):
        return Side.OURS
    return Side.THEIRS if theirs.supersedes(ours) else None


def in_its_group(ours: Versions, theirs: Versions, pinned: frozenset[Side]) -> Side | None:
    """Returns the later of two moves. But an evening that the tab has taken in cannot move."""
    side = later(ours, theirs)
    if side is None or not pinned - {side}:
        return side
    return None if side in pinned else next(iter(pinned))


def combine(copies: Copies, choice: Side | None = None) -> Combined | Clash:
    """`choice` decides what clashes, and nothing else."""
    if not copies.play_alike:
        return _under_other_rules(copies, choice)
    clashing = [detail for detail in sorted(copies.differing) if not copies.later(detail)]
    play = combine_play(copies.ours.play, copies.theirs.play, copies.start, choice)
    if isinstance(play, Fork):
        return Clash(clashing, play.place)
    if clashing and not choice:
        return Clash(clashing, None)
    deleted = _stays_deleted(copies, play)
    sides = {detail: copies.later(detail) or choice for detail in copies.differing}
    taken = (detail for detail, side in sides.items() if side is Side.THEIRS)
    overruled = *_overruled_deletion(copies, deleted=deleted), *_overruled_move(copies)
    versions = _versions(copies, [*clashing, *overruled])
    return Combined(Edition(play, versions, deleted), frozenset(taken))


def wholly(copies: Copies, side: Side) -> Combined:
    """One copy as it is, whatever the other has."""
    chosen = copies.on(side)
    play = as_chosen(chosen.play, copies.ours.play, copies.theirs.play)
    deletion = [Detail.DELETED] if copies.ours.deleted != copies.theirs.deleted else []
    edition = Edition(play, _versions(copies, [*copies.differing, *deletion]), chosen.deleted)
    return Combined(edition, copies.differing if side is Side.THEIRS else frozenset())


def _under_other_rules(copies: Copies, choice: Side | None) -> Combined | Clash:
    """An export was edited, so the two have no deal in common."""
    side = copies.later(Detail.SETUP)
    seen = copies.ours.play.seen | copies.theirs.play.seen
    if side and copies.on(side).play.seen == seen:
        return Combined(copies.on(side), copies.differing if side is Side.THEIRS else frozenset())
    return wholly(copies, choice) if choice else Clash([Detail.SETUP], None)


def _stays_deleted(copies: Copies, play: Copy) -> bool:
    """Play, details and payments outlive a deletion that had not seen them."""
    ours, theirs = copies.ours, copies.theirs
    if ours.deleted == theirs.deleted:
        return ours.deleted
    unchanged = ours.versions[Detail.DELETED] == theirs.versions[Detail.DELETED]
    side = Side.OURS if unchanged else copies.later(Detail.DELETED)
    if not (side and copies.on(side).deleted):
        return False
    return copies.on(side).play.events == play.events and copies.has_seen_all(side)


def _overruled_move(copies: Copies) -> list[Detail]:
    """Moving it back is then a change of its own, which the mover follows."""
    side = later(copies.ours.versions[Detail.PLAYERS], copies.theirs.versions[Detail.PLAYERS])
    return [] if copies.later(Detail.PLAYERS) is side else [Detail.PLAYERS]


def _overruled_deletion(copies: Copies, *, deleted: bool) -> list[Detail]:
    """Bringing it back is then a change of its own, which the deleter follows."""
    side = copies.later(Detail.DELETED)
    agreed = copies.ours.deleted == copies.theirs.deleted
    follows_the_later = side and copies.on(side).deleted == deleted
    return [] if agreed or deleted or follows_the_later else [Detail.DELETED]


def _versions(copies: Copies, decided: list[Detail]) -> dict[Detail, Versions]:
    ours, theirs = copies.ours.versions, copies.theirs.versions
    seen = {detail: ours[detail] | theirs[detail] for detail in Detail}
    return seen | {detail: seen[detail].changed() for detail in decided}

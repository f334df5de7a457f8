"""Two copies of a session's entries, compared deal by deal. Nothing here needs a database."""

from typing import NamedTuple

from companion.notation.entries import (
    ANYWHERE,
    ASIDE,
    Copy,
    Entries,
    Rewrite,
    Rewrites,
    alike_at_start,
    by_place,
    events_of,
    mark,
    rewrite_of,
)
from companion.notation.versions import Versions, new_writer
from companion.rules.table import Game, Table, refusal
from companion.services.exchange import older
from companion.services.exchange.versioned import Side


class Fork(NamedTuple):
    """The first place at which two copies cannot both be right."""

    place: int


class _Deals:
    """One copy place by place, and what it has done there that the other has not seen."""

    def __init__(self, game: Game, copy: Copy, other: Copy, *, as_one: bool) -> None:
        self.copy = copy
        self._game = game
        self.by_place = {1: copy.entries} if as_one else by_place(copy.entries)
        self.by_place[ASIDE] = copy.aside
        self.place_of = {entry.id: at for at, deal in self.by_place.items() for entry in deal}
        self._other = other
        unseen = [one for version, one in copy.rewrites.items() if version not in other.seen]
        redone = [other.rewrites[version] for version in _cancelled(other.rewrites, by=copy)]
        self._rewrote_anywhere = bool(unseen or redone) if as_one else ANYWHERE in unseen + redone
        self._rewritten = {place for one in unseen + redone for place in one.places}
        self._cut = {(place, went) for one in unseen for place in one.places for went in one.cut}

    def __getitem__(self, place: int) -> Entries:
        return self.by_place.get(place, ())

    def rewrote(self, place: int) -> bool:
        return self._rewrote_anywhere or place in self._rewritten

    def changed(self, place: int) -> bool:
        return self.rewrote(place) or any(entry.id not in self._other.seen for entry in self[place])

    def took_back(self, place: int, entries: Entries) -> bool:
        """Returns whether it took out one of these, or its own entry of the same thing."""
        return self.rewrote(place) and any(
            entry.id in self.copy.seen or (place, mark(self._game, entry.event)) in self._cut
            for entry in entries
        )

    def has_moved(self, place: int, other: "_Deals") -> bool:
        """The other has this deal elsewhere, since an earlier one was added or taken out."""
        return bool(self[place]) and other.place_of.get(self[place][0].id, place) != place


def combine_play(ours: Copy, theirs: Copy, start: Table, choice: Side | None) -> Copy | Fork:
    """What both have done. Where that cannot be, `choice` decides, and without one it is a fork."""
    if ours == theirs:
        return ours
    as_one = _has_typed_news(ours, theirs) or _has_typed_news(theirs, ours)
    mine = _Deals(start.game, ours, theirs, as_one=as_one)
    yours = _Deals(start.game, theirs, ours, as_one=as_one)
    winners = {place: _winner(mine, yours, place) for place in mine.by_place | yours.by_place}
    combined = _assembled(mine, yours, winners, start)
    if combined and not older.shortens_blindly(combined, ours, theirs):
        return combined
    clashes = sorted(place for place, winner in winners.items() if winner is None)
    if choice is None:
        return Fork(clashes[0] if clashes and not as_one else min(_differing(ours, theirs)))
    chosen = mine if choice is Side.OURS else yours
    # What follows two corrections of a deal stands. What follows two continuations belongs to one.
    corrections = all(mine.rewrote(place) and yours.rewrote(place) for place in clashes)
    for place in winners:
        if place not in clashes and events_of(mine[place]) == events_of(yours[place]):
            continue  # the same play needs no choice, and must keep the entries that it would get
        if place in clashes or not clashes or (place > clashes[0] and not corrections):
            winners[place] = chosen
    return as_chosen(
        start.game, _assembled(mine, yours, winners, start) or chosen.copy, ours, theirs
    )


def as_chosen(game: Game, play: Copy, ours: Copy, theirs: Copy) -> Copy:
    """A choice is a change too. It has seen both copies, so neither is asked about again."""
    chosen = _knowing_both(play.entries, play.aside, ours, theirs)
    if places := frozenset(_differing(play, ours) + _differing(play, theirs)):
        version = f"{new_writer()}-1"
        seen = chosen.seen | Versions.of([version])
        cuts = (rewrite_of(game, _places(copy), _places(play)).cut for copy in (ours, theirs))
        rewrite = Rewrite(places, frozenset[str]().union(*cuts))
        return chosen._replace(seen=seen, rewrites={**chosen.rewrites, version: rewrite})
    return chosen


def _winner(mine: _Deals, yours: _Deals, place: int) -> _Deals | None:
    """Whose deal stands at this place, if either's does without a loss to the other."""
    moved = mine.has_moved(place, yours) or yours.has_moved(place, mine)
    if moved and mine.changed(place) and yours.changed(place) and mine[place] != yours[place]:
        return None
    if events_of(mine[place]) == events_of(yours[place]):
        return min(mine, yours, key=lambda deals: _preference(deals, place))
    shared = alike_at_start(events_of(mine[place]), events_of(yours[place]))
    for first, second in ((mine, yours), (yours, mine)):
        carries_on = shared == len(second[place])
        if carries_on and not second.took_back(place, first[place][shared:]):
            return first
    for first, second in ((mine, yours), (yours, mine)):
        if first.rewrote(place) and not second.changed(place):
            return first
    return None


def _preference(deals: _Deals, place: int) -> tuple[bool, list[tuple[bool, str]]]:
    """The same play may have been entered on both devices. Each must keep the same entries."""
    return not deals.rewrote(place), [(entry.at is None, entry.id) for entry in deals[place]]


def _assembled(
    mine: _Deals, yours: _Deals, winners: dict[int, _Deals | None], start: Table
) -> Copy | None:
    """Nothing where a place has no winner, or where the deals do not fit together."""
    deals = {}
    for place, winner in sorted(winners.items()):
        if winner is None:
            return None
        deals[place] = _with_times(winner, yours if winner is mine else mine, place)
    aside = deals.pop(ASIDE)
    entries = tuple(entry for deal in deals.values() for entry in deal)
    has_gap = any(not deals[place] and deals.get(place + 1) for place in deals)
    has_double = len({entry.id for entry in entries + aside}) < len(entries + aside)
    is_new = events_of(entries) not in (mine.copy.events[0], yours.copy.events[0])
    if has_gap or has_double or (is_new and refusal(start, events_of(entries))):
        return None
    return _knowing_both(entries, aside, mine.copy, yours.copy)


def _with_times(winner: _Deals, other: _Deals, place: int) -> Entries:
    """A typed line gives way to the same entry as it was tapped."""
    entries = list(winner[place])
    shared = alike_at_start(events_of(entries), events_of(other[place]))
    for index, tapped in enumerate(other[place][:shared]):
        is_elsewhere = tapped.id in winner.place_of and tapped.id != entries[index].id
        if entries[index].at is None and tapped.at and not is_elsewhere:
            entries[index] = tapped
    return tuple(entries)


def _knowing_both(entries: Entries, aside: Entries, ours: Copy, theirs: Copy) -> Copy:
    rewrites = {**theirs.rewrites, **ours.rewrites}
    for version in _cancelled(ours.rewrites, by=theirs) + _cancelled(theirs.rewrites, by=ours):
        del rewrites[version]
    return Copy(entries, aside, ours.seen | theirs.seen, rewrites)


def _cancelled(rewrites: Rewrites, *, by: Copy) -> list[str]:
    """The undos among these that a copy has since redone."""
    return [version for version in rewrites if version in by.seen and version not in by.rewrites]


def _has_typed_news(copy: Copy, other: Copy) -> bool:
    """Nothing says who made such entries or what they had seen, so they can only carry on."""
    return any(entry.has_no_writer and entry.id not in other.seen for entry in copy.entries)


def _differing(first: Copy, second: Copy) -> list[int]:
    these, those = _places(first), _places(second)
    places = these | those
    return [at for at in places if events_of(these.get(at, ())) != events_of(those.get(at, ()))]


def _places(copy: Copy) -> dict[int, Entries]:
    return {**by_place(copy.entries), ASIDE: copy.aside}

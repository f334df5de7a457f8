"""A deal as the table now says that it went, and the entries that say so.

The entries are worked out from the whole account each time, so its parts can change in any order.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import permutations, takewhile

from companion.rules.all_fours import events as ev
from companion.rules.all_fours import flow, turn_up
from companion.rules.all_fours.deal import Deal, Void
from companion.rules.all_fours.events import THE_FOUR, Call, Point
from companion.rules.all_fours.table import Table
from companion.rules.cards import Card
from companion.rules.events import Abandon, End, Event, Events
from companion.rules.refusal import Refusal, refusal_by
from companion.rules.table import after

_TURN_UP = ev.Turn | ev.Stand | ev.Beg | ev.Give | ev.Run | ev.Redeal | ev.Trumps
_FROM_THE_CARDS = ev.Took | ev.Also | ev.Held | ev.Count
_UNNOTED = ev.Turn(None, None)


@dataclass(frozen=True)
class Account:
    """What decides a deal's points."""

    kicks: tuple[int, ...]  # ranks
    given: bool
    calls: Mapping[Point, Call]
    piles: tuple[ev.Took, ...]
    holders: Mapping[Card, int]  # sides
    played: tuple[Card, ...]

    def kicked(self, rank: int, times: int) -> "Account":
        others = [kick for kick in self.kicks if kick != rank]
        return replace(self, kicks=(*others, *[rank] * times))

    def with_gift(self, *, given: bool) -> "Account":
        return replace(self, given=given)

    def calling(self, call: Call) -> "Account":
        """Nobody has High only if no trump was out, and then nobody has Low or Jack."""
        of_trumps = THE_FOUR[:3]
        calls = dict(self.calls)
        if call == Call(Point.HIGH, None):
            calls |= {point: Call(point, None) for point in of_trumps}
        elif call.seat is not None and call.point in of_trumps:
            nobody = Call(Point.HIGH, None), Call(Point.LOW, None)
            calls = {point: made for point, made in calls.items() if made not in nobody}
        return replace(self, calls={**calls, call.point: call})

    def capturing(self, card: Card, pile: int) -> "Account":
        """Moves the card to that pile or trick, or takes it out if it is there."""
        piles = [replace(one, cards=tuple(c for c in one.cards if c != card)) for one in self.piles]
        if card not in self.piles[pile].cards:
            piles[pile] = replace(piles[pile], cards=(*piles[pile].cards, card))
        return replace(self, piles=tuple(piles))

    def won_by(self, trick: int, side: int) -> "Account":
        piles = list(self.piles)
        piles[trick] = replace(piles[trick], seat=side)
        return replace(self, piles=tuple(piles))

    def with_another_trick(self) -> "Account":
        return replace(self, piles=(*self.piles, ev.Took(0, (), trick=True)))

    def held_by(self, card: Card, side: int) -> "Account":
        return replace(self, holders={**self.holders, card: side})

    def playing(self, place: int, card: Card) -> "Account":
        """A card that was played elsewhere changes places with the one that is here."""
        swap = {self.played[place]: card, card: self.played[place]}
        return replace(self, played=tuple(swap.get(one, one) for one in self.played))


def account_of(deal: Deal) -> Account:
    calls = {call.point: _by_side(deal, call) for call in deal.calls}
    for point, found in flow.answered(deal).items():
        calls.setdefault(point, Call(point, found.side, found.hung))
    return Account(
        tuple(up.rank or 0 for up, _points in turn_up.kicks(deal)),
        deal.given,
        calls,
        _piles(deal),
        {card: deal.side(seat) for seat, card in deal.held},
        tuple(card for _seat, card in deal.played),
    )


def mended(start: Table, entries: Events, account: Account) -> Events:
    """Returns a deal's entries with as little changed as the account allows, or refuses."""
    deal = after(start, entries).deal
    was = account_of(deal)
    before_play = list(takewhile(lambda entry: isinstance(entry, _TURN_UP), entries[1:]))
    play = _with_cards_played(entries[1 + len(before_play) :], account.played)
    if account.calls != was.calls:
        play = _with_calls(play, account, was)
    if (account.piles, account.holders) != (was.piles, was.holders):
        play = _with_piles(play, account)
    if (Counter(account.kicks), account.given) == (Counter(was.kicks), was.given):
        return _told(start, [entries[0], *before_play, *play], account)[1]
    for turn_ups in _keeping_the_suits(deal, before_play, account):
        with suppress(Refusal):
            table, told = _told(start, [entries[0], *turn_ups, *play], account)
            if Counter(account_of(table.deal).kicks) == Counter(account.kicks):
                return told
    return _told(start, [entries[0], *_kicks_alone(deal, account), *play], account)[1]


def _by_side(deal: Deal, call: Call) -> Call:
    return call if call.seat is None else replace(call, seat=deal.side(call.seat))


def _piles(deal: Deal) -> tuple[ev.Took, ...]:
    """Returns each trick, or else one pile for each side."""
    if not deal.by_piles:
        return ()
    if deal.piles and all(pile.trick for pile in deal.piles):
        return tuple(replace(pile, seat=deal.side(pile.seat)) for pile in deal.piles)
    return tuple(
        ev.Took(side, tuple(c for p in deal.piles if deal.side(p.seat) == side for c in p.cards))
        for side in range(deal.sides)
    )


def _keeping_the_suits(deal: Deal, entries: list[Event], account: Account) -> Iterator[list[Event]]:
    """Yields each way of giving the kicks to the turn-ups that were noted."""
    if account.given != deal.given:
        entries = [entry for entry in entries if not isinstance(entry, ev.Stand | ev.Beg | ev.Give)]
        named = [entry for entry in entries if isinstance(entry, ev.Trumps)]
        gift = [ev.Give()] if account.given else []
        entries = [*(entry for entry in entries if entry not in named), *gift, *named]
    scoring = [up for up, _points in turn_up.kicks(deal)]
    missing = list(account.kicks)
    entries = list(entries)
    free = []
    for place, entry in enumerate(entries):
        if isinstance(entry, ev.Turn) and entry in scoring and entry.rank in missing:
            missing.remove(entry.rank)
        elif isinstance(entry, ev.Turn):
            entries[place] = replace(entry, rank=None) if entry in scoring else entry
            free.append(place)
    for places in permutations(reversed(free), len(missing)):
        ranks = dict(zip(places, missing, strict=True))
        turned = (
            replace(entry, rank=ranks[place])
            if isinstance(entry, ev.Turn) and place in ranks
            else entry
            for place, entry in enumerate(entries)
        )
        yield [entry for entry in turned if entry != _UNNOTED]


def _kicks_alone(deal: Deal, account: Account) -> list[Event]:
    """Returns the turn-ups as Quick has them, for kicks that the noted ones have no place for."""
    entries: list[Event] = [ev.Turn(rank, None) for rank in account.kicks]
    if account.given:
        entries.append(ev.Give())
    elif deal.rounds:  # the hands keep their size
        entries += [ev.Run()] * (deal.runs - max(len(account.kicks) - 1, 0))
    if deal.void is Void.PACK_RAN_OUT:
        entries.append(ev.Redeal())
    elif deal.trump and (deal.by_piles or deal.rounds):
        entries.append(ev.Trumps(deal.trump))
    return entries


def _with_cards_played(entries: Sequence[Event], played: Sequence[Card]) -> list[Event]:
    cards = iter(played)
    return [
        ev.Play(tuple(next(cards) for _card in entry.cards))
        if isinstance(entry, ev.Play)
        else entry
        for entry in entries
    ]


def _with_calls(entries: list[Event], account: Account, was: Account) -> list[Event]:
    changed = [point for point in THE_FOUR if account.calls.get(point) != was.calls.get(point)]
    kept = [entry for entry in entries if not (isinstance(entry, Call) and entry.point in changed)]
    new: list[Event] = [account.calls[point] for point in changed if point in account.calls]
    if Point.GAME in changed and Point.JACK not in account.calls and ev.JackOpen() not in kept:
        new.insert(0, ev.JackOpen())
    return _before_the_close(kept, new)


def _with_piles(entries: list[Event], account: Account) -> list[Event]:
    kept = [entry for entry in entries if not isinstance(entry, _FROM_THE_CARDS)]
    counted = [entry for entry in entries if isinstance(entry, ev.Count)]
    return _before_the_close(kept, [*account.piles, *counted])


def _before_the_close(entries: list[Event], new: Sequence[Event]) -> list[Event]:
    still_open = list(takewhile(lambda entry: not isinstance(entry, End | Abandon), entries))
    return [*still_open, *new, *entries[len(still_open) :]]


def _told(table: Table, entries: Sequence[Event], account: Account) -> tuple[Table, Events]:
    """What cannot follow a win is left out, and a holder is told where the count needs one."""
    told = list[Event]()
    for entry in entries:
        while isinstance(entry, ev.Count) and (card := flow.unknown_holder(table)):
            if card not in account.holders:
                break
            told.append(ev.Held(account.holders[card], (card,)))
            table = table.apply(told[-1])
        is_moot = table.won_before_play or isinstance(entry, Abandon)
        if not (told and is_moot and refusal_by(table.apply, entry)):
            table = table.apply(entry)
            told.append(entry)
    return table, tuple(told)

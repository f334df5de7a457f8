"""An evening's own sum and the tab, for one currency. A player can check either on paper.

An evening's own sum is its dues, less the payments that were made for it. The tab is all dues,
less all payments. Each says what a player is owed, or with a minus owes.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from companion.rules.settling import Transfer, settle

Sums = Mapping[str, int]  # by player. Those who are square are left out


class State(StrEnum):
    """How an evening stands, with the least settled first. `chalk evening` prints the values."""

    OPEN = "open"
    ON_THE_TAB = "on the tab"
    PAID = "paid"


def added_up(lines: Iterable[tuple[str, int]]) -> dict[str, int]:
    sums = Counter[str]()
    for who, amount in lines:
        sums[who] += amount
    return {who: amount for who, amount in sums.items() if amount}


def state_of(own: Sums, tab: Sums, people: Iterable[str], *, taken_in: bool, latest: bool) -> State:
    if taken_in:
        return State.ON_THE_TAB
    if not own:
        return State.PAID
    if latest and any(who in tab for who in people):
        return State.OPEN
    return State.ON_THE_TAB


def plan(sums: Sums, order: Sequence[str]) -> list[Transfer[str]]:
    """Returns the fewest payments. `order` has everybody, and decides between equally few."""
    by_place = settle({place: sums.get(who, 0) for place, who in enumerate(order)})
    return [Transfer(order[payer], order[payee], amount) for payer, payee, amount in by_place]


def with_the_old_tab(before: Sums, tab: Sums, people: Sequence[str]) -> dict[str, int]:
    """Returns as much of these people's tab as can be settled among them.

    The rest is between them and the absent. It stays first with whoever had most `before`
    the evening. No payment of tonight's changes that, so a tick leaves the other lines alone.
    """
    theirs = {who: tab.get(who, 0) for who in people}
    stays = sum(theirs.values())
    sign = 1 if stays > 0 else -1
    for who in sorted(people, key=lambda who: -sign * before.get(who, 0)):
        kept = sign * max(0, min(sign * theirs[who], sign * stays))
        theirs[who] -= kept
        stays -= kept
    return added_up(theirs.items())


def furthest_the_other_way(bill: int, sums: Sums, others: Sequence[str]) -> str:
    """Returns the one with whom a leaver settles, in one payment."""
    return min(others, key=lambda who: bill * sums.get(who, 0))


class Cleared(NamedTuple):
    """Chips that one player lost to another in one session, and that a payment has paid."""

    session: int
    loser: str
    winner: str
    chips: int


def chips_cleared(paid: Transfer[str], unpaid: Mapping[int, Sums], owed: Sums) -> list[Cleared]:
    """Returns the losses that a payment in chips pays, from these sessions in their order.

    If Bo lost to Anna and Anna to Cia, his payment to Cia pays both. Anna's part in it is
    whatever she won from him and is not `owed`.
    """
    left = {session: Counter(sums) for session, sums in unpaid.items()}
    balances = Counter(owed)
    cleared = []
    paying = [(paid.payer, paid.amount)]
    for loser, chips in paying:
        for one in _losses(loser, chips, paid.payee, left):
            cleared.append(one)
            if one.winner != paid.payee:
                kept = min(one.chips, max(0, balances[one.winner]))
                balances[one.winner] -= kept
                paying.append((one.winner, one.chips - kept))
    return cleared


def _losses(loser: str, chips: int, payee: str, left: dict[int, Counter[str]]) -> Iterator[Cleared]:
    for session, sums in left.items():
        for winner in sorted(sums, key=lambda who: who != payee):
            if (part := min(chips, -sums[loser], sums[winner])) > 0:
                sums[loser] += part
                sums[winner] -= part
                chips -= part
                yield Cleared(session, loser, winner, part)

"""Two payments by one payer of which neither had seen the other, as when two phones ticked one."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from sqlmodel import Session, col, select

from companion.notation.record import Paid, payment_version
from companion.notation.versions import Versions
from companion.services.money import old_payments
from companion.services.money.payments import ARRIVAL, as_paid
from companion.services.store import departures, evenings, tab
from companion.services.store.changing import changing
from companion.services.store.repository import Repository
from models.people import Payment, Player
from models.sessions import GameSession
from models.summaries import Posting

LATEST = 200  # payments to reach this device
_A_DAY = 24 * 3600  # seconds

Pair = tuple[Payment, Payment]


class Double(NamedTuple):
    """Two payments that may be one. Every device has the same one second."""

    first: Paid
    second: Paid

    @property
    def are_alike(self) -> bool:
        return (self.first.payee, self.first.amount) == (self.second.payee, self.second.amount)


async def suspected(repository: Repository, group: str | None = None) -> list[Double]:
    await old_payments.refresh(repository)
    with repository.database.read() as db:
        return within(db, group)


def within(db: Session, group: str | None) -> list[Double]:
    latest = db.exec(select(Payment).order_by(ARRIVAL.desc()).limit(LATEST)).all()
    seen = _Seen(latest)
    by_payer = defaultdict[str | None, list[Payment]](list)
    for payment in sorted(latest, key=lambda payment: (payment.made_at, payment.id)):
        if not payment.balancing:
            by_payer[db.get_one(Player, payment.payer_id).key].append(payment)
    return [
        Double(as_paid(db, first), as_paid(db, second))
        for theirs in by_payer.values()
        for first, second in _to_ask_about(db, theirs, seen)
        if group in (None, *(db.get_one(Player, p.payer_id).group_id for p in (first, second)))
    ]


async def confirm(repository: Repository, double: Double) -> None:
    """Notes that both were really paid."""
    async with changing(repository) as db:
        payment = db.get_one(Payment, double.second.id)
        payment.besides = str(Versions.read(f"{payment.besides} {double.first.version}"))


class _Seen:
    """Which payments each had seen, by way of those that it names."""

    def __init__(self, payments: Sequence[Payment]) -> None:
        self._versions = {payment.id: payment_version(payment.id) for payment in payments}
        self._after = {self._versions[one.id]: one.after.split() for one in payments}
        self._by = {payment.id: self._reached(payment.after.split()) for payment in payments}

    def either(self, one: Payment, other: Payment) -> bool:
        versions, by = self._versions, self._by
        return versions[one.id] in by[other.id] or versions[other.id] in by[one.id]

    def is_whole(self, one: Payment, other: Payment) -> bool:
        """Returns whether no payment that is not here could lead from either to the other."""
        return (self._by[one.id] ^ self._by[other.id]) <= self._after.keys()

    def _reached(self, waiting: list[str]) -> set[str]:
        reached = set[str]()
        while waiting:
            if (version := waiting.pop()) not in reached:
                reached.add(version)
                waiting += self._after.get(version, ())
        return reached


def _to_ask_about(db: Session, payments: list[Payment], seen: _Seen) -> Iterator[Pair]:
    """Those with the same payee pair first, and no payment is in two questions at a time."""
    unseen = (pair for pair in combinations(payments, 2) if not seen.either(*pair))
    apart = [pair for pair in unseen if _are_comparable(db, *pair)]
    to_one = [pair for pair in apart if _are_to_one(db, *pair)]
    to_one.sort(key=lambda pair: pair[0].minor != pair[1].minor)
    paired = {payment.id for pair in to_one for payment in pair}
    others = [(first, second) for first, second in apart if not paired & {first.id, second.id}]
    asked = set[str]()
    for first, second in to_one + others:
        if asked & {first.id, second.id} or _is_answered(first, second):
            continue
        is_sure = _are_to_one(db, first, second) and seen.is_whole(first, second)
        if (is_sure and _share_a_history(db, first, second)) or _overpays(db, first, second):
            asked |= {first.id, second.id}
            yield first, second


def _is_answered(first: Payment, second: Payment) -> bool:
    is_confirmed = second.confirmed or payment_version(first.id) in second.besides.split()
    return bool(is_confirmed or first.undone or second.undone)


def _currencies(db: Session, payment: Payment) -> set[str]:
    """Chips count as money too, once they have a value."""
    posted = select(Posting.currency).where(col(Posting.payment_id) == payment.id)
    return {payment.currency, *db.exec(posted)}


def _are_comparable(db: Session, first: Payment, second: Payment) -> bool:
    has_moved = bool(first.moved or second.moved) and _may_be_one(db, first, second)
    is_one_payer = first.payer_id == second.payer_id or has_moved
    return is_one_payer and bool(_currencies(db, first) & _currencies(db, second))


def _are_to_one(db: Session, first: Payment, second: Payment) -> bool:
    return db.get_one(Player, first.payee_id).key == db.get_one(Player, second.payee_id).key


def _may_be_one(db: Session, first: Payment, second: Payment) -> bool:
    """Returns whether they are alike and of one night or one tab, or were for one evening."""
    are_near = second.made_at - first.made_at < _A_DAY
    if first.minor == second.minor and (are_near or _have_parted(db, first, second)):
        return True
    both = {payment_version(first.id), payment_version(second.id)}
    named = (db.get(GameSession, one.session_id) for one in (first, second) if one.session_id)
    return any(row and both <= set(row.ticks.split()) for row in named)


def _have_parted(db: Session, *both: Payment) -> bool:
    """Returns whether either has left a group in which the other is or was."""
    left, other_left = (departures.groups_left_by(db, payment.id) for payment in both)
    group, other_group = (db.get_one(Player, payment.payer_id).group_id for payment in both)
    return bool(left & other_left) or group in other_left or other_group in left


def _evening(db: Session, payment: Payment) -> list[GameSession]:
    row = db.get(GameSession, payment.session_id) if payment.session_id else None
    return evenings.around(db, row) if row else []


def _share_a_history(db: Session, first: Payment, second: Payment) -> bool:
    """After a merge or a move, one device's own payments need not have seen each other."""
    if first.paid_by == second.paid_by and not (first.moved or second.moved):
        return True
    is_one_evening = bool(evening := _evening(db, first)) and evening == _evening(db, second)
    return is_one_evening or _may_be_one(db, first, second)


def _overpays(db: Session, first: Payment, second: Payment) -> bool:
    """Returns whether the payer is now owed something, by the tab or by the evening of both."""
    owed = tab.of_everybody(db)
    evening = _evening(db, first)
    is_theirs = evening == _evening(db, second)
    return any(
        owed.get((first.payer_id, currency), 0) > 0
        or (is_theirs and evenings.own_sum(db, evening, currency).get(first.payer_id, 0) > 0)
        for currency in _currencies(db, first) & _currencies(db, second)
    )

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
from companion.services.store import evenings, tab
from companion.services.store.changing import changing
from companion.services.store.repository import Repository
from models.people import Payment, Player
from models.sessions import GameSession
from models.summaries import Posting

LATEST = 200  # payments to reach this device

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
        latest = db.exec(select(Payment).order_by(ARRIVAL.desc()).limit(LATEST)).all()
        seen = _Seen(latest)
        by_payer = defaultdict[str, list[Payment]](list)
        for payment in sorted(latest, key=lambda payment: (payment.made_at, payment.id)):
            if not payment.balancing:
                by_payer[payment.payer_id].append(payment)
        return [
            Double(as_paid(db, first), as_paid(db, second))
            for payer, theirs in by_payer.items()
            if group in (None, db.get_one(Player, payer).group_id)
            for first, second in _to_ask_about(db, theirs, seen)
        ]


async def confirm(repository: Repository, double: Double) -> None:
    """Notes that both were really paid."""
    async with changing(repository) as db:
        payment = db.get_one(Payment, double.second.id)
        payment.besides = str(Versions.read(f"{payment.besides} {double.first.version}"))
        payment.sent = False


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
    apart = [pair for pair in combinations(payments, 2) if not seen.either(*pair)]
    to_one = [(a, b) for a, b in apart if a.payee_id == b.payee_id and _are_comparable(db, a, b)]
    paired = {payment.id for pair in to_one for payment in pair}
    others = [(a, b) for a, b in apart if not paired & {a.id, b.id} and _are_comparable(db, a, b)]
    asked = set[str]()
    for first, second in [
        *sorted(to_one, key=lambda pair: pair[0].minor != pair[1].minor),
        *others,
    ]:
        if asked & {first.id, second.id} or _is_answered(first, second):
            continue
        is_sure = first.payee_id == second.payee_id and seen.is_whole(first, second)
        if (is_sure and _share_a_history(db, first, second)) or _overpays(db, first, second):
            asked |= {first.id, second.id}
            yield first, second


def _is_answered(first: Payment, second: Payment) -> bool:
    is_confirmed = second.confirmed or payment_version(first.id) in second.besides.split()
    return bool(is_confirmed or first.undone or second.undone)


def _currencies(db: Session, payment: Payment) -> set[str]:
    """Chips count as money too, once they have a value."""
    posted = select(Posting.currency).where(col(Posting.payment_id) == payment.id)
    return set(db.exec(posted)) | ({payment.currency} if payment.undone else set())


def _are_comparable(db: Session, first: Payment, second: Payment) -> bool:
    return bool(_currencies(db, first) & _currencies(db, second))


def _evening(db: Session, payment: Payment) -> list[GameSession]:
    row = db.get(GameSession, payment.session_id) if payment.session_id else None
    return evenings.around(db, row) if row else []


def _share_a_history(db: Session, first: Payment, second: Payment) -> bool:
    """After a merge or a move, one device's own payments need not have seen each other."""
    if first.paid_by == second.paid_by and not (first.moved or second.moved):
        return True
    return bool(evening := _evening(db, first)) and evening == _evening(db, second)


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

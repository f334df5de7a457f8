"""Who has paid, and the running tab of what is still owed across evenings."""

from collections import defaultdict
from datetime import datetime
from typing import NamedTuple

from sqlmodel import Session, col, or_, select

from companion.notation.record import Paid
from companion.problem import Problem
from companion.rules.money import ONE_CHIP, Money
from companion.rules.session import transfers
from companion.rules.settling import settle
from companion.rules.statistics import Figure
from companion.services.store import players, summaries
from companion.services.store.clock import new_identity, now
from companion.services.store.live import LiveSession
from companion.services.store.repository import Repository
from companion.words.forms import money
from companion.words.language import _
from models.people import Payment, Player
from models.summaries import Total

_STANDS = col(Payment.undone).is_(None)


class Debt(NamedTuple):
    """A payment that is due, from one session or on the running tab."""

    payer: Player
    payee: Player
    amount: Money  # still to pay
    session_id: int | None = None


async def running_tab(repository: Repository) -> list[Debt]:
    """The fewest payments that clear every evening, each currency apart."""
    await summaries.refresh(repository)
    with repository.database.read() as db:
        return _running_tab(db)


def session_debts(repository: Repository, live: LiveSession) -> list[Debt]:
    """What is left of a session's payments after those that were ticked off there."""
    with repository.database.read() as db:
        return _session_debts(db, live)


def carried_to_tab(repository: Repository, live: LiveSession) -> bool:
    """The tab has been paid into since, so ticking here as well could pay a debt twice."""
    ids = [player.id for player in live.people]
    since = select(Payment).where(
        _STANDS,
        col(Payment.session_id).is_(None),
        Payment.made_at >= live.row.started_at,
        Payment.currency == live.row.currency,
        or_(col(Payment.payer_id).in_(ids), col(Payment.payee_id).in_(ids)),
    )
    with repository.database.read() as db:
        return db.exec(since.limit(1)).first() is not None


async def pay(repository: Repository, debt: Debt, amount: Money | None = None) -> None:
    """Ticks off a debt, or this much of it."""
    amount = amount or debt.amount
    if amount.currency != debt.amount.currency or not 0 < amount.minor <= debt.amount.minor:
        words = _("Enter an amount above nothing and up to {owed}.")
        raise Problem(words.format(owed=money(debt.amount)))
    live = repository.live_session(debt.session_id) if debt.session_id else None
    await summaries.refresh(repository)
    async with repository.database.write() as db:
        # A second tap, or a second screen, must not pay the same debt again.
        owed = _session_debts(db, live) if live else _running_tab(db)
        if _key(debt) not in map(_key, owed):
            raise Problem(_("That debt has changed. Look at the list again."))
        paid = Paid(debt.payer.name, debt.payee.name, amount, now(), new_identity())
        add_payment(db, paid, debt.payer, debt.payee, debt.session_id)


async def untick(repository: Repository, payment_id: str) -> None:
    async with repository.database.write() as db:
        mark_undone(db, db.get_one(Payment, payment_id), now())


def payments(
    repository: Repository, session_id: int | None = None, most: int | None = 50
) -> list[Paid]:
    """Newest first, those that were unticked included."""
    query = select(Payment).order_by(col(Payment.made_at).desc(), col(Payment.id)).limit(most)
    if session_id:
        query = query.where(Payment.session_id == session_id)
    with repository.database.read() as db:
        return [as_paid(db, payment) for payment in db.exec(query).all()]


def as_paid(db: Session, payment: Payment) -> Paid:
    payer, payee = db.get_one(Player, payment.payer_id), db.get_one(Player, payment.payee_id)
    amount, made = Money(payment.minor, payment.currency), datetime.fromisoformat(payment.made)
    undone = datetime.fromisoformat(payment.undone) if payment.undone else None
    return Paid(payer.name, payee.name, amount, made, payment.id, undone)


def add_payment(
    db: Session, paid: Paid, payer: Player, payee: Player, session_id: int | None
) -> None:
    payment = Payment(
        id=paid.id,
        session_id=session_id,
        payer_id=payer.id,
        payee_id=payee.id,
        minor=paid.amount.minor,
        currency=paid.amount.currency,
        made=paid.at.isoformat(),
        made_at=paid.at.timestamp(),
    )
    db.add(payment)
    summaries.count_payment(db, payment)
    if paid.undone:
        mark_undone(db, payment, paid.undone)


def mark_undone(db: Session, payment: Payment, when: datetime) -> None:
    if payment.undone is None:
        payment.undone = when.isoformat()
        summaries.count_payment(db, payment, -1)


def _key(debt: Debt) -> tuple[str, str, Money]:
    return debt.payer.id, debt.payee.id, debt.amount


def _running_tab(db: Session) -> list[Debt]:
    people = {player.id: player for player in players.everyone(db)}
    owed: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for total in db.exec(select(Total).where(Total.figure == Figure.OWED, Total.value != 0)):
        owed[total.about][total.player_id] = total.value
    return [
        Debt(people[payer], people[payee], Money(minor, currency))
        for currency in sorted(owed)
        for payer, payee, minor in settle(owed[currency])
    ]


def _session_debts(db: Session, live: LiveSession) -> list[Debt]:
    chip, people = live.chip or ONE_CHIP, live.people
    seat_of = {player.id: seat for seat, player in enumerate(people)}
    owed = dict.fromkeys(range(len(people)), 0)
    for payer, payee, chips in transfers(live.table):
        owed[payer] -= chip.times(chips).minor
        owed[payee] += chip.times(chips).minor
    made = select(Payment).where(Payment.session_id == live.id, _STANDS)
    for payment in db.exec(made.where(Payment.currency == chip.currency)):
        if payment.payer_id in seat_of and payment.payee_id in seat_of:
            owed[seat_of[payment.payer_id]] += payment.minor
            owed[seat_of[payment.payee_id]] -= payment.minor
    return [
        Debt(people[payer], people[payee], Money(minor, chip.currency), live.id)
        for payer, payee, minor in settle(owed)
    ]

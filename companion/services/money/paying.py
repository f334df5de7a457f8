"""Making a payment, which records what it was for, and taking one back."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from sqlmodel import Session, col, select

from companion.notation.record import ChipsFor, Paid, Purpose, Share
from companion.problem import Problem
from companion.rules.bills import State
from companion.rules.money import CHIPS, Money
from companion.services.money import bills, chips, old_payments, payments, statements
from companion.services.money.bills import Bill
from companion.services.money.payments import ARRIVAL, BETWEEN_TWO, STANDS
from companion.services.money.tab import Debt, debts
from companion.services.store import departures, evenings, intake, ledger, players, sessions, tab
from companion.services.store.changing import changing
from companion.services.store.clock import new_identity, now
from companion.services.store.evenings import Evening
from companion.services.store.groups import is_unnamed
from companion.services.store.repository import Repository
from companion.words.language import _
from models.people import Payment, Player
from models.sessions import GameSession


class Leaver(NamedTuple):
    """The one of a payment's two who is leaving, with their share of the game in progress."""

    player: Player
    share: Share | None


async def tick_off(
    repository: Repository,
    paid: Sequence[Debt],
    session_id: int | None = None,
    *,
    with_the_old_tab: bool = False,
) -> None:
    """Pays lines of the Tab, or of this session's evening. A second tap pays none again."""
    async with changing(repository, shown=True) as db:
        old_payments.place(db)
        if session_id is None:
            offered = [
                debt for group in {d.payer.group_id for d in paid} for debt in debts(db, group)
            ]
        else:
            night = bills.of_night(db, sessions.session_row(db, session_id))
            lists = (bill.with_the_old_tab if with_the_old_tab else bill.offered for bill in night)
            offered = [debt for plan in lists for debt in plan]
        if not {debt.facts for debt in offered}.issuperset(debt.facts for debt in paid):
            raise has_changed()
        # One on the tab would take the evening in, before its own lines had been paid for it.
        for debt in sorted(paid, key=lambda debt: _open_evening_for(db, debt) is None):
            store(db, debt, None if with_the_old_tab else session_id)


async def record(
    repository: Repository,
    payer_id: str,
    payee_id: str,
    amount: Money,
    session_id: int | None = None,
) -> None:
    """Takes any amount between any two. A session says that it was entered under its evening."""
    async with changing(repository, shown=True) as db:
        old_payments.place(db)
        payer, payee = players.required(db, payer_id), players.required(db, payee_id)
        if payer.id == payee.id or payer.group_id != payee.group_id or amount.minor <= 0:
            raise Problem(_("A payment needs two people, and an amount above nothing."))
        store(db, Debt(payer, payee, amount), session_id)


async def untick(repository: Repository, payment_id: str) -> None:
    async with changing(repository, shown=True) as db:
        old_payments.place(db)
        payment = db.get(Payment, payment_id)
        if payment is None:
            raise Problem(_("There is no such payment."))
        if payment.balancing:
            raise Problem(_("That was carried over when an evening moved, and is no payment."))
        mark_undone(db, payment, now())


async def count_unpaid(repository: Repository, session_id: int) -> None:
    """Puts on the tab an evening that waits for a payment which will never come."""
    async with changing(repository) as db:
        intake.stop_waiting(db, evenings.around(db, sessions.session_row(db, session_id)))


def has_changed() -> Problem:
    return Problem(_("That debt has changed. Look at the list again."))


def store(db: Session, debt: Debt, under: int | None, leaver: Leaver | None = None) -> None:
    """Stores a payment that was entered under this session's evening, or else anywhere."""
    payer, payee, amount = debt
    evening = _evening_under(db, under, debt) if under else None
    evening = evening or _open_evening_for(db, debt)
    taken_in = [] if evening else _left_open_by(db, debt)
    paid = Paid(
        payer.name,
        payee.name,
        amount,
        now(),
        new_identity(),
        after=payments.seen_by_the_next(db, payer.id),
        purpose=Purpose.EVENING if evening else Purpose.TAB,
        chips=tuple(_chips_paid(db, debt, evening, leaver)) if amount.currency == CHIPS else (),
        share=leaver.share if leaver else None,
    )
    named = evenings.with_money(db, evening, amount.currency)[-1].id if evening else None
    payments.add(db, paid, payer.id, payee.id, named)
    for row in evenings.counting(evening or []):
        intake.note_tick(row, paid.id)
    for one in taken_in:
        intake.note(db, evenings.with_money(db, one, amount.currency), paid.id, amount.currency)


def mark_undone(db: Session, payment: Payment, when: datetime) -> None:
    """Lets out the evenings that it took in, but for those whose people have paid since."""
    if payment.undone:
        return
    payment.undone = when.isoformat()
    ledger.post_payment(db, payment)
    rows = intake.taken_in_by(db, payment)
    for row in rows:
        row.stale |= departures.is_away(db, row)
    for row in {evenings.key_of(row): row for row in rows}.values():
        evening = evenings.around(db, row)
        if not intake.takers(db, evening, payment.currency):
            _keep_in(db, evening, payment)


def _keep_in(db: Session, evening: Evening, unticked: Payment) -> None:
    currency = unticked.currency
    people = evenings.own_sum(db, evening, currency).keys()
    arrival = db.exec(select(ARRIVAL).select_from(Payment).where(Payment.id == unticked.id)).one()
    theirs = col(Payment.payer_id).in_(people) | col(Payment.payee_id).in_(people)
    on_the_tab = col(Payment.session_id).is_(None) & (col(Payment.currency) == currency)
    since = select(Payment).where(theirs, on_the_tab, STANDS, BETWEEN_TWO, arrival < ARRIVAL)
    if later := db.exec(since.order_by(ARRIVAL).limit(1)).first():
        intake.note(db, evenings.with_money(db, evening, currency), later.id, currency)


def _evening_under(db: Session, session_id: int, debt: Debt) -> Evening | None:
    """Returns the session's evening if that is Open, or has nothing to pay only as yet."""
    night = evenings.listed_with(db, sessions.session_row(db, session_id))
    evening = [row for row in night if row.players_group == debt.payer.group_id]
    if not evening or is_unnamed(debt.payer.group_id):
        return evening
    bill = _bill(db, evening[0], debt)
    state = bill.state if bill else State.PAID
    is_in_play = not all(row.ended for row in evenings.counting(evening))
    return evening if state is State.OPEN or (state is State.PAID and is_in_play) else None


def _open_evening_for(db: Session, debt: Debt) -> Evening | None:
    """Returns the Open evening, if this is a line of its plan or the tab holds nothing else."""
    for row in bills.latest(db, debt.payer.group_id):
        bill = _bill(db, row, debt)
        if bill and bill.state is State.OPEN:
            is_its_line = debt.facts in (line.facts for line in bill.own_plan)
            if is_its_line or bill.own == bill.tab:
                return bill.evening
    return None


def _bill(db: Session, row: GameSession, debt: Debt) -> Bill | None:
    theirs = debt.payer.group_id, debt.amount.currency
    night = bills.of_night(db, row)
    return next((b for b in night if (b.evening[0].players_group, b.currency) == theirs), None)


def _left_open_by(db: Session, debt: Debt) -> list[Evening]:
    """Returns each evening that is not in yet, and that leaves something to either of the two."""
    currency = debt.amount.currency
    sums = (one for who in debt[:2] for one in statements.sums_of(db, who.id, currency))
    left = {one.session_id for one in sums if one.session_id} - intake.sessions_in(db, currency)
    rows = (sessions.session_row(db, session) for session in sorted(left))
    found = (evenings.around(db, row) for row in {evenings.key_of(r): r for r in rows}.values())
    return [evening for evening in found if not intake.takers(db, evening, currency)]


def _chips_paid(
    db: Session, debt: Debt, evening: Evening | None, leaver: Leaver | None
) -> Sequence[ChipsFor]:
    """A leaver's share of the game in progress is paid too, though it is not due yet."""
    payer, payee, amount = debt
    parts = [ChipsFor(leaver.share.session, -leaver.share.minor)] if leaver and leaver.share else []
    among = [row.id for row in evening] if evening else None
    if leaver and among:
        sign = 1 if leaver.player.id == payer.id else -1
        return parts + chips.taken_over(db, leaver.player, among, sign)
    rest = amount.minor - sum(part.chips for part in parts)
    tabs = tab.of_group(db, payer.group_id)
    owed = evenings.own_sum(db, evening, CHIPS) if evening else tabs.get(CHIPS, {})
    return [*parts, *chips.sessions_paid(db, payer.id, payee.id, rest, owed, among)]

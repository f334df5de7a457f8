"""A debt that seems to have been ticked off twice, as when two devices each ticked it."""

from collections import defaultdict
from datetime import timedelta
from itertools import pairwise
from typing import NamedTuple

from sqlmodel import Session, col, select

from companion.notation.record import Paid
from companion.rules.money import Money
from companion.services.money.payments import BETWEEN_TWO, STANDS, as_paid, in_group
from companion.services.store import ledger, summaries
from companion.services.store.repository import Repository
from models.people import Payment

_LATEST = 100  # payments
_WITHIN = timedelta(days=7).total_seconds()


class Double(NamedTuple):
    """Two payments that are alike, of which the second left its payer overpaid."""

    first: Paid
    second: Paid


async def suspected(repository: Repository, group: str | None = None) -> list[Double]:
    await summaries.refresh(repository)
    latest = select(Payment).where(STANDS, BETWEEN_TWO).order_by(col(Payment.made_at).desc())
    if group is not None:
        latest = latest.where(in_group(group))
    alike = defaultdict[tuple[str, str, Money], list[Payment]](list)
    with repository.database.read() as db:
        for payment in sorted(
            db.exec(latest.limit(_LATEST)), key=lambda one: (one.made_at, one.id)
        ):
            alike[payment.payer_id, payment.payee_id, ledger.worth(db, payment)].append(payment)
        return [
            Double(as_paid(db, first), as_paid(db, second))
            for payments in alike.values()
            for first, second in pairwise(payments)
            if _same_debt(first, second) and not second.confirmed and _overpaid(db, second)
        ]


async def confirm(repository: Repository, double: Double) -> None:
    """Both were really paid."""
    async with repository.database.write() as db:
        db.get_one(Payment, double.second.id).confirmed = True


def _same_debt(first: Payment, second: Payment) -> bool:
    if first.session_id and first.session_id == second.session_id:
        return True
    return second.made_at - first.made_at < _WITHIN


def _overpaid(db: Session, payment: Payment) -> bool:
    for line, balance in ledger.since_square(
        db, payment.payer_id, ledger.worth(db, payment).currency
    ):
        if line.payment_id == payment.id or line.at < payment.made_at:
            return line.payment_id == payment.id and balance > 0
    return False

"""Payments as they are stored and listed. `paying` makes them."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, Integer, literal_column
from sqlmodel import Session, col, select

from companion.notation.record import Paid, Purpose, payment_version
from companion.notation.versions import Versions
from companion.rules.money import Money
from companion.rules.table import Table
from companion.services.store import ledger, players
from companion.services.store.ledger import Parts
from companion.services.store.live import LiveSession
from companion.services.store.repository import Repository
from models.people import Payment, Player
from models.sessions import Departure, GameSession
from models.summaries import Posting

STANDS = col(Payment.undone).is_(None)
BETWEEN_TWO = col(Payment.payer_id) != col(Payment.payee_id)  # who have not been merged since
ARRIVAL = literal_column("payment.rowid", Integer)  # the order in which this device got them
_LATEST = 100  # of one payer's


class Made(NamedTuple):
    """A payment, with the session that it names if it was made for an evening."""

    paid: Paid
    session: GameSession | None


def in_group(group: str) -> ColumnElement[bool]:
    return select(Player).where(Player.id == Payment.payer_id, Player.group_id == group).exists()


def listed(
    repository: Repository,
    group: str | None = None,
    sessions: Sequence[int] | None = None,
    most: int | None = 20,
) -> list[Made]:
    """Returns those that count and those that were unticked, the newest first."""
    counts = select(Posting.id).where(Posting.payment_id == Payment.id).exists()
    query = select(Payment).where(BETWEEN_TWO, counts | ~STANDS)
    if group is not None:
        query = query.where(in_group(group))
    if sessions is not None:
        query = query.where(col(Payment.session_id).in_(sessions))
    newest = query.order_by(col(Payment.made_at).desc(), ARRIVAL.desc()).limit(most)
    with repository.database.read() as db:
        return [as_made(db, payment) for payment in db.exec(newest).all()]


def has_paid_chips(repository: Repository, row: GameSession) -> bool:
    with repository.database.read() as db:
        standing = (Parts.of(paid) for paid in ledger.naming(db, row) if not paid.undone)
        return any(part.session == row.identity for parts in standing for part in parts.chips)


def undo_touches_payments(repository: Repository, live: LiveSession) -> bool:
    """Returns whether it would change what the session makes owing, after something was paid."""
    change = live.undoing()
    if change is None or _owing(live.tables_after(change)[-1]) == _owing(live.table):
        return False
    row = live.row
    ids = [player.id for player in live.people]
    theirs = col(Payment.payer_id).in_(ids) | col(Payment.payee_id).in_(ids)
    ways = col(Payment.session_id) == row.id, theirs & (col(Payment.made_at) >= row.started_at)
    with repository.database.read() as db:
        return any(db.exec(select(Payment.id).where(STANDS, way).limit(1)).first() for way in ways)


def as_made(db: Session, payment: Payment) -> Made:
    session = db.get(GameSession, payment.session_id) if payment.session_id else None
    return Made(as_paid(db, payment), session)


def as_paid(db: Session, payment: Payment) -> Paid:
    purpose = Purpose.EVENING if payment.session_id else Purpose.TAB
    chips, share = Parts.of(payment)
    return Paid(
        db.get_one(Player, payment.payer_id).name,
        db.get_one(Player, payment.payee_id).name,
        Money(payment.minor, payment.currency),
        datetime.fromisoformat(payment.made),
        payment.id,
        undone=datetime.fromisoformat(payment.undone) if payment.undone else None,
        after=Versions.read(payment.after),
        moved=Versions.read(payment.moved),
        parties=(payment.paid_by, payment.paid_to),
        confirmed=payment.confirmed,
        balancing=payment.balancing,
        purpose=purpose if payment.placed else None,
        chips=chips,
        share=share,
        besides=Versions.read(payment.besides),
    )


def add(db: Session, paid: Paid, paid_by: str, paid_to: str, session_id: int | None) -> Payment:
    payment = Payment(
        id=paid.id,
        session_id=session_id,
        payer_id=players.required(db, paid_by).id,
        payee_id=players.required(db, paid_to).id,
        paid_by=paid_by,
        paid_to=paid_to,
        minor=paid.amount.minor,
        currency=paid.amount.currency,
        made=paid.at.isoformat(),
        made_at=paid.at.timestamp(),
        undone=paid.undone.isoformat() if paid.undone else None,
        confirmed=paid.confirmed,
        balancing=paid.balancing,
        after=str(paid.after),
        moved=str(paid.moved),
        placed=paid.purpose is not None,
        parts=str(Parts(paid.chips, paid.share)),
        besides=str(paid.besides),
    )
    db.add(payment)
    ledger.post_payment(db, payment)
    return payment


def seen_by_the_next(db: Session, payer_id: str) -> Versions:
    """Returns those of the payer's payments that no other had seen. They lead to all the rest."""
    payer = players.required(db, payer_id)
    theirs = select(Payment).where(col(Payment.paid_by).in_(players.identities(db, payer_id)))
    moved_out = (
        select(Payment)
        .join(Departure, col(Departure.identity) == Payment.id)
        .join(Player, col(Player.id) == Payment.payer_id)
        .where(Departure.group_id == payer.group_id, Player.key == payer.key)
    )
    here, gone = (
        db.exec(query.order_by(ARRIVAL.desc()).limit(_LATEST)).all()
        for query in (theirs, moved_out)
    )
    # The group may lack those that have moved out, so none of its own is reached through them.
    return _unseen(here, by=here) | _unseen(gone, by=[*here, *gone])


def _unseen(payments: Sequence[Payment], by: Sequence[Payment]) -> Versions:
    seen = Versions.read(" ".join(payment.after for payment in by))
    return Versions.of(payment_version(payment.id) for payment in payments).beyond(seen)


def _owing(table: Table) -> dict[int, int]:
    return {seat: chips for seat, chips in table.net.items() if chips and table.can_settle}

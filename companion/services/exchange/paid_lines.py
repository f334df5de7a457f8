"""A file's payments into the ledger. Each has an identity, so two devices' ticks add up."""

from collections.abc import Iterable

from sqlmodel import Session

from companion.notation.record import Paid
from companion.problem import Problem
from companion.services.exchange.identifying import FilePeople
from companion.services.money import payments
from companion.services.store import ledger
from companion.words.language import _
from companion.words.payments import paid_line
from models.people import Payment, Player
from models.sessions import GameSession


def take_in(
    db: Session, lines: Iterable[Paid], people: FilePeople, row: GameSession | None
) -> bool:
    """True if any is news. `row` is the session whose file they are in."""
    news = False
    for paid in lines:
        if known := db.get(Payment, paid.id):
            _require_same(db, known, paid, people)
            news |= _catch_up(db, known, paid, row)
        else:
            payer, payee = people.player(paid.payer), people.player(paid.payee)
            payments.add(db, paid, payer, payee, row.id if row else None)
            news = True
    return news


def _require_same(db: Session, known: Payment, paid: Paid, people: FilePeople) -> None:
    ours = payments.as_paid(db, known)
    sides = [
        (paid.payer, db.get_one(Player, known.payer_id)),
        (paid.payee, db.get_one(Player, known.payee_id)),
    ]
    same_time = paid.at == ours.at or paid.at.replace(tzinfo=None) == ours.at.replace(tzinfo=None)
    same_people = all(people.which_of(name, [player]) == 0 for name, player in sides)
    if not (paid.amount == ours.amount and same_time and same_people):
        words = _(
            "The identity '{identity}' belongs to another payment: {payment}. "
            "Give this one an identity of its own."
        )
        payment = paid_line(ours.payer, ours.payee, ours.amount)
        raise Problem(words.format(identity=paid.id, payment=payment))
    for name, player in sides:
        people.is_also(name, player)


def _catch_up(db: Session, known: Payment, paid: Paid, row: GameSession | None) -> bool:
    """Unticking is for good. Of two sessions that claim it, every device picks the same."""
    before = known.undone, known.session_id
    if paid.undone:
        payments.mark_undone(db, known, paid.undone)
    claimed = db.get(GameSession, known.session_id) if known.session_id else None
    if row and (claimed is None or row.origin < claimed.origin):
        known.session_id = row.id
        ledger.post_payment(db, known)
    return (known.undone, known.session_id) != before

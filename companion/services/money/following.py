"""What an evening's payments do when its sessions leave for another day or another group."""

from collections.abc import Sequence

from sqlmodel import Session

from companion.notation.versions import Versions
from companion.services.money import old_payments
from companion.services.store import departures, evenings, intake, ledger
from companion.services.store.evenings import Evening
from models.people import Payment
from models.sessions import GameSession


def before_leaving(db: Session, rows: Sequence[GameSession]) -> None:
    """A payment stays for as long as any of the money that it was for does."""
    old_payments.place(db)
    for row in {evenings.key_of(row): row for row in rows}.values():
        evening = evenings.around(db, row)
        _share_what_took_it_in(db, evening)
        for payment in evenings.own_payments(db, evening):
            if departures.is_paid_elsewhere(db, payment):
                continue
            with_money = evenings.with_money(db, evening, _currency(db, payment))
            staying = [one for one in with_money if one not in rows]
            is_leaving = payment.session_id in [one.id for one in rows]
            if is_leaving == bool(staying):
                name(db, payment, (staying or with_money)[-1])


def name(db: Session, payment: Payment, row: GameSession) -> None:
    """Makes it a payment for this session's evening, as a change that travels."""
    if payment.session_id:
        intake.note_tick(db.get_one(GameSession, payment.session_id), payment.id)
    intake.note_tick(row, payment.id)
    payment.session_id = row.id
    payment.moved = str(Versions.read(payment.moved).changed())
    ledger.post_payment(db, payment)


def _currency(db: Session, payment: Payment) -> str:
    """Chips count in the currency that their session has since been given."""
    return payment.currency or db.get_one(GameSession, payment.session_id).currency


def _share_what_took_it_in(db: Session, evening: Evening) -> None:
    """A session that was played after the evening went on the tab is on it too."""
    for mark in {mark for row in evening for mark in intake.of_session(db, row) if not mark.lapsed}:
        intake.note(
            db, evenings.with_money(db, evening, mark.currency), mark.payment, mark.currency
        )

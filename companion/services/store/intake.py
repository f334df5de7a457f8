"""Which payments on the tab have taken an evening in. It is noted with the evening's sessions."""

from collections.abc import Iterable, Sequence

from sqlmodel import Session, col, select

from companion.notation.record import Intake, payment_version
from companion.notation.versions import Versions
from companion.rules.money import CHIPS
from companion.services.store import evenings
from companion.services.store.evenings import Evening
from models.people import Payment, Player
from models.sessions import GameSession, TakenIn


def takers(db: Session, evening: Evening, currency: str | None = None) -> list[Payment | None]:
    """Returns those that still stand. None is one that has not reached this device."""
    found = {
        mark.payment_id: payment
        for row, mark, payment in _marks(db, evening)
        if currency in (None, *_currencies(row, mark)) and _stands(db, row, mark, payment)
    }
    return list(found.values())


def sessions_in(db: Session, currency: str) -> set[int]:
    """Returns many of those that are taken in at once, which spares asking about each."""
    marked = select(TakenIn.session_id).join(Payment, col(Payment.id) == TakenIn.payment_id)
    stands = col(Payment.undone).is_(None) & (col(Payment.payer_id) != col(Payment.payee_id))
    on_its_tab = select(Player.group_id).where(Player.id == Payment.payer_id).scalar_subquery()
    theirs = marked.join(GameSession, col(GameSession.id) == TakenIn.session_id)
    same = col(GameSession.players_group) == on_its_tab
    return set(db.exec(theirs.where(TakenIn.currency == currency, stands, same)))


def awaiting(db: Session) -> list[tuple[Evening, str]]:
    """Returns each evening and currency that only a payment which is not here has taken in."""
    is_here = select(Payment.id).where(Payment.id == TakenIn.payment_id).exists()
    lacking = select(GameSession, TakenIn).join(TakenIn).where(~is_here, ~col(TakenIn.lapsed))
    rows = {
        (evenings.key_of(row), currency): row
        for row, mark in db.exec(lacking)
        for currency in _currencies(row, mark)
    }
    found = [(evenings.around(db, row), currency) for (_key, currency), row in rows.items()]
    return [
        (evening, currency) for evening, currency in found if not any(takers(db, evening, currency))
    ]


def note(db: Session, rows: Iterable[GameSession], payment_id: str, currency: str) -> None:
    """Notes it as a change, which travels."""
    for row in rows:
        if take(db, row, [Intake(payment_id, currency)]):
            note_tick(row, payment_id)


def note_tick(row: GameSession, payment_id: str) -> None:
    """A deletion that had not seen this payment then leaves the session alone."""
    row.ticks = str(Versions.read(f"{row.ticks} {payment_version(payment_id)}"))


def take(db: Session, row: GameSession, intakes: Iterable[Intake]) -> bool:
    """Adds what the session lacks, and returns whether it lacked any."""
    is_news = False
    for payment_id, currency, lapsed in intakes:
        mark = db.get(TakenIn, (row.id, payment_id))
        if mark is None:
            db.add(
                TakenIn(session_id=row.id, payment_id=payment_id, currency=currency, lapsed=lapsed)
            )
            is_news = True
        elif lapsed and not mark.lapsed and db.get(Payment, payment_id) is None:
            mark.lapsed = is_news = True
    return is_news


def of_session(db: Session, row: GameSession) -> tuple[Intake, ...]:
    return tuple(
        Intake(mark.payment_id, mark.currency, lapsed=not _stands(db, row, mark, payment))
        for _row, mark, payment in _marks(db, [row])
    )


def taken_in_by(db: Session, payment: Payment) -> Sequence[GameSession]:
    theirs = select(GameSession).join(TakenIn).where(TakenIn.payment_id == payment.id)
    return db.exec(theirs).all()


def stop_waiting(db: Session, evening: Evening) -> None:
    """Counts an evening whose payment will never come, as when it was lost with a phone."""
    for _row, mark, payment in _marks(db, evening):
        mark.lapsed |= payment is None


def _marks(db: Session, evening: Evening) -> list[tuple[GameSession, TakenIn, Payment | None]]:
    rows = {row.id: row for row in evening}
    marks = select(TakenIn, Payment).outerjoin(Payment, col(Payment.id) == TakenIn.payment_id)
    theirs = marks.where(col(TakenIn.session_id).in_(rows)).order_by(col(TakenIn.payment_id))
    return [(rows[mark.session_id], mark, payment) for mark, payment in db.exec(theirs)]


def _currencies(row: GameSession, mark: TakenIn) -> set[str]:
    """Chips that went on the tab are still on it once they have a value."""
    return {CHIPS, row.currency} if mark.currency == CHIPS else {mark.currency}


def _stands(db: Session, row: GameSession, mark: TakenIn, payment: Payment | None) -> bool:
    if payment is None:
        return not mark.lapsed
    is_on_its_tab = db.get_one(Player, payment.payer_id).group_id == row.players_group
    counts = payment.undone is None and payment.payer_id != payment.payee_id
    return counts and is_on_its_tab and payment.session_id is None

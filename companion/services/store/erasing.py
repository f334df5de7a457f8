"""Removes for good what was never the user's own: the sample, or a code that is taken back."""

from collections.abc import Sequence

from sqlmodel import Session, col, delete, or_, select, update

from companion.services.store import ledger, sessions, summaries
from companion.services.store.clock import now
from models.leagues import Link
from models.people import Merge, Payment, Player, Season
from models.sessions import GameSession, LogRow, Seat, TakenIn, VacatedSeat


def erase_payment(db: Session, payment: Payment) -> None:
    payment.undone = now().isoformat()
    ledger.post_payment(db, payment)
    db.delete(payment)


def erase_players(db: Session, group: str) -> None:
    """With the group's seasons."""
    db.exec(delete(Season).where(col(Season.group_id) == group))
    theirs = select(Player.id).where(Player.group_id == group)
    db.exec(delete(Merge).where(or_(col(Merge.gone).in_(theirs), col(Merge.kept).in_(theirs))))
    db.exec(delete(Player).where(col(Player.group_id) == group))


def erase_sessions(db: Session, ids: Sequence[int]) -> None:
    """With their links, since a later session may get the same number."""
    for session_id in ids:
        summaries.take_back(db, session_id)
        ledger.post_session(db, sessions.session_row(db, session_id), [], {})
    origins = db.exec(select(GameSession.origin).where(col(GameSession.id).in_(ids))).all()
    for table in (Seat, VacatedSeat, LogRow, TakenIn):
        db.exec(delete(table).where(col(table.session_id).in_(ids)))
    db.exec(delete(Link).where(col(Link.role) != "board", col(Link.target).in_(ids)))
    db.exec(delete(GameSession).where(col(GameSession.id).in_(ids)))
    db.exec(update(GameSession).where(col(GameSession.origin).in_(origins)).values(stale=True))

"""A sample evening for a first look, which leaves nothing behind when it is removed."""

from sqlmodel import col, delete, or_, select

from companion.paths import SEEDS
from companion.services.exchange.importing import import_file
from companion.services.money import payments
from companion.services.store import ledger, sessions, summaries
from companion.services.store.clock import now
from companion.services.store.repository import Repository
from models.people import Payment, Player
from models.sessions import GameSession, LogRow, Seat, VacatedSeat

_MARK = "chalk-sample-"
_SESSIONS = select(GameSession.id).where(col(GameSession.identity).startswith(_MARK))


def is_loaded(repository: Repository) -> bool:
    with repository.database.read() as db:
        return db.exec(_SESSIONS.limit(1)).first() is not None


async def load(repository: Repository) -> None:
    for path in sorted((SEEDS / "sample").glob("*.txt")):
        await import_file(repository, path.read_bytes(), path.name)


async def remove(repository: Repository) -> None:
    """A sample player who has since sat at a real table stays."""
    async with repository.database.write() as db:
        ids = db.exec(_SESSIONS).all()
        for session_id in ids:
            summaries.take_back(db, session_id)
            ledger.post_session(db, sessions.session_row(db, session_id), [], {})
        for table in (Seat, VacatedSeat, LogRow):
            db.exec(delete(table).where(col(table.session_id).in_(ids)))
        sample = select(Player.id).where(col(Player.id).startswith(_MARK))
        idle = db.exec(sample.where(col(Player.id).not_in(select(Seat.player_id)))).all()
        payer, payee = col(Payment.payer_id), col(Payment.payee_id)
        theirs = or_(col(Payment.session_id).in_(ids), payer.in_(idle), payee.in_(idle))
        for payment in db.exec(select(Payment).where(theirs)).all():
            payments.mark_undone(db, payment, now())
            db.delete(payment)
        db.flush()
        db.exec(delete(GameSession).where(col(GameSession.id).in_(ids)))
        db.exec(delete(Player).where(col(Player.id).in_(idle)))
    repository.reload()

"""An evening's games are numbered through all its sessions."""

from sqlmodel import Session

from companion.services.store import sessions
from companion.services.store.repository import Repository
from models.sessions import GameSession


def games_before(repository: Repository, row: GameSession) -> int:
    """A league's table numbers its own."""
    if repository.in_a_match(row.id):
        return 0
    with repository.database.read() as db:
        return won_before(db, row)


def won_before(db: Session, row: GameSession) -> int:
    place = row.started_at, row.id
    earlier = [one for one in sessions.evening_with(db, row) if (one.started_at, one.id) < place]
    return won_in(db, earlier) if earlier else 0


def won_in(db: Session, rows: list[GameSession]) -> int:
    # A night's first table starts without these.
    from companion.services.store.summaries import result_of
    from models.summaries import Summary

    found = (db.get(Summary, row.id) for row in rows)
    return sum(len(result_of(summary).games) for summary in found if summary)

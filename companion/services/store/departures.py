"""Sessions that have moved to another group, which is news in the one that they left.

A device that hears of it keeps its copy out of the book, until the new group's news brings it.
"""

from collections.abc import Sequence

from sqlmodel import Session, col, select

from companion.notation.record import Departed, Detail
from companion.notation.versions import Versions
from companion.services.store import intake, sessions, unsent
from companion.services.store.groups import is_real
from models.sessions import Departure, GameSession


def note(db: Session, row: GameSession, left: str) -> Departure | None:
    """Notes a move that has been made, so that the session has its new versions."""
    if not is_real(left) or left == row.players_group:
        return None
    versions = str(sessions.versions_of(row)[Detail.PLAYERS])
    return db.merge(Departure(identity=row.identity, group_id=left, versions=versions))


def take(db: Session, departed: Departed, group: str) -> bool:
    """Returns whether it is news."""
    known = db.get(Departure, (departed.session, group))
    if known and not departed.versions.supersedes(Versions.read(known.versions)):
        return False
    db.merge(Departure(identity=departed.session, group_id=group, versions=str(departed.versions)))
    if row := sessions.with_identity(db, departed.session):
        row.stale = True
    return True


def tell_again(db: Session, row: GameSession) -> None:
    """Is for when somebody has sent the session as it was before it moved."""
    theirs = select(Departure).where(Departure.identity == row.identity)
    for departure in db.exec(theirs.where(Departure.group_id != row.group_id)):
        unsent.again(departure)


def from_group(db: Session, group: str) -> Sequence[Departure]:
    theirs = select(Departure).where(Departure.group_id == group)
    return db.exec(theirs.order_by(col(Departure.identity))).all()


def is_away(db: Session, row: GameSession) -> bool:
    """Returns whether it has moved on another device. One that the tab has taken in cannot."""
    moves = db.exec(select(Departure.versions).where(Departure.identity == row.identity))
    later = (
        Versions.read(m).supersedes(sessions.versions_of(row)[Detail.PLAYERS]) for m in moves.all()
    )
    return any(later) and not intake.takers(db, [row])

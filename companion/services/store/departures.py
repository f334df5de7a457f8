"""Sessions that have moved to another group, which is news in the one that they left.

A device that hears of it keeps its copy out of the book, until the new group's news brings it.
"""

from collections.abc import Sequence

from sqlmodel import Session, col, select, update

from companion.notation.record import Departed, Detail
from companion.notation.versions import Versions
from companion.services.store import intake, sessions
from companion.services.store.groups import is_real
from models.sessions import Departure, GameSession


def note(db: Session, row: GameSession, left: str, *, sent: bool = False) -> None:
    """Notes a move that has been made, so that the session has its new versions."""
    if is_real(left) and left != row.players_group:
        versions = str(sessions.versions_of(row)[Detail.PLAYERS])
        db.merge(Departure(identity=row.identity, group_id=left, versions=versions, sent=sent))


def take(db: Session, departed: Departed, group: str, *, sent: bool) -> bool:
    """Returns whether it is news."""
    known = db.get(Departure, (departed.session, group))
    if known and not departed.versions.supersedes(Versions.read(known.versions)):
        return False
    versions = str(departed.versions)
    db.merge(Departure(identity=departed.session, group_id=group, versions=versions, sent=sent))
    if row := sessions.with_identity(db, departed.session):
        row.stale = True
    return True


def tell_again(db: Session, row: GameSession) -> None:
    """Is for when somebody has sent the session as it was before it moved."""
    theirs = (col(Departure.identity) == row.identity) & (col(Departure.group_id) != row.group_id)
    db.exec(update(Departure).where(theirs).values(sent=False))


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

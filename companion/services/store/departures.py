"""Sessions and payments that have moved to another group, which is news in the one they left.

A device that hears of it keeps its copy out of the book, until the new group's news brings it.
"""

from collections.abc import Sequence

from sqlmodel import Session, col, select

from companion.notation.record import Departed, Detail, payment_version
from companion.notation.versions import Versions
from companion.services.store import intake, sessions, unsent
from companion.services.store.groups import is_real
from models.people import Payment, Player
from models.sessions import Departure, GameSession


def note(db: Session, row: GameSession, left: str) -> Departure | None:
    """Notes a move that has been made, so that the session has its new versions."""
    if not is_real(left) or left == row.players_group:
        return None
    versions = str(sessions.versions_of(row)[Detail.PLAYERS])
    return db.merge(Departure(identity=row.identity, group_id=left, versions=versions))


def note_payment(db: Session, payment: Payment, left: str) -> None:
    """The group may know it by another session than the one that it went with."""
    if payment.moved and is_real(left) and left != db.get_one(Player, payment.payer_id).group_id:
        db.merge(Departure(identity=payment.id, group_id=left, versions=payment.moved))


def take(db: Session, departed: Departed, group: str) -> bool:
    """Returns whether it is news."""
    known = db.get(Departure, (departed.identity, group))
    if known and not departed.versions.supersedes(Versions.read(known.versions)):
        return False
    db.merge(Departure(identity=departed.identity, group_id=group, versions=str(departed.versions)))
    if row := sessions.with_identity(db, departed.identity):
        row.stale = True
    return True


def tell_again(db: Session, row: GameSession) -> None:
    """Is for when somebody has sent the session as it was before it moved."""
    theirs = select(Departure).where(Departure.identity == row.identity)
    for departure in db.exec(theirs.where(Departure.group_id != row.group_id)):
        departure.versions = str(sessions.versions_of(row)[Detail.PLAYERS])
        unsent.again(departure)


def from_group(db: Session, group: str) -> Sequence[Departure]:
    theirs = select(Departure).where(Departure.group_id == group)
    return db.exec(theirs.order_by(col(Departure.identity))).all()


def groups_left_by(db: Session, identity: str) -> set[str]:
    return set(db.exec(select(Departure.group_id).where(Departure.identity == identity)))


def is_away(db: Session, row: GameSession) -> bool:
    """Returns whether it has moved on another device, and no payment on the tab keeps it here."""
    moves = _of_session(db, row)
    takers = intake.of_session(db, row) if moves else ()
    standing = Versions.of(payment_version(one.payment) for one in takers if not one.lapsed)
    return any(move.covers(standing) for move in moves)


def is_paid_elsewhere(db: Session, payment: Payment) -> bool:
    """Returns whether it has moved on another device, with the session that it names or another."""
    row = db.get(GameSession, payment.session_id) if payment.session_id else None
    if row is None:
        return False
    if _of_session(db, row):
        return is_away(db, row)
    return bool(_moves_since(db, payment.id, Versions.read(payment.moved)))


def _of_session(db: Session, row: GameSession) -> list[Versions]:
    return _moves_since(db, row.identity, sessions.versions_of(row)[Detail.PLAYERS])


def _moves_since(db: Session, identity: str, here: Versions) -> list[Versions]:
    moves = db.exec(select(Departure.versions).where(Departure.identity == identity))
    return [move for move in map(Versions.read, moves) if move.supersedes(here)]

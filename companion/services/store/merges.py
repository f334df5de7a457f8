"""Which identities are one person. Seats and payments keep their own, so a merge can be undone."""

from collections.abc import Collection

from sqlmodel import Session, col, or_, select, update

from companion.notation.record import Answered
from companion.notation.versions import Versions
from companion.services.store import intake, ledger, players, unsent
from models.people import Merge, Payment
from models.sessions import GameSession, Seat


def between(db: Session, first: str, second: str) -> Answered | None:
    row = db.get(Merge, (first, second)) or db.get(Merge, (second, first))
    return _as_answered(row) if row else None


def touching(db: Session, identities: Collection[str]) -> list[Answered]:
    about = or_(col(Merge.gone).in_(identities), col(Merge.kept).in_(identities))
    rows = db.exec(select(Merge).where(about).order_by(Merge.gone, Merge.kept))
    return [_as_answered(row) for row in rows]


def note(db: Session, answer: Answered) -> None:
    """In place of any earlier word on the two. Nobody is merged or parted by this alone."""
    if reversed_row := db.get(Merge, (answer.kept, answer.gone)):
        db.delete(reversed_row)
    gone, kept, name, same, versions = answer
    db.merge(Merge(gone=gone, kept=kept, name=name, same=same, versions=str(versions)))
    db.flush()


def ways_from(db: Session, identity: str) -> dict[str, list[Answered]]:
    """Every identity of this person, with the fewest merges that lead to it."""
    ways = {identity: list[Answered]()}
    reached = [identity]
    for here in reached:
        for merge in touching(db, [here]):
            there = merge.kept if merge.gone == here else merge.gone
            if merge.same and there not in ways:
                ways[there] = [*ways[here], merge]
                reached.append(there)
    return ways


def follow(db: Session, identities: Collection[str]) -> None:
    """Gives the seats and payments of these identities to whoever they are now."""
    for identity in identities:
        player = players.required(db, identity)
        elsewhere = (col(Seat.sat_as) == identity) & (col(Seat.player_id) != player.id)
        theirs = select(Seat.session_id).where(elsewhere)
        db.exec(update(GameSession).where(col(GameSession.id).in_(theirs)).values(stale=True))
        db.exec(update(Seat).where(elsewhere).values(player_id=player.id))
    paid = or_(col(Payment.paid_by).in_(identities), col(Payment.paid_to).in_(identities))
    for payment in db.exec(select(Payment).where(paid)).all():
        if payment.payer_id == payment.payee_id:  # so it has been left out of what was sent
            unsent.again(payment)
        ledger.set_parties(db, payment, payment.paid_by, payment.paid_to)
        if payment.payer_id == payment.payee_id:  # the others must not wait for it
            for row in intake.taken_in_by(db, payment):
                unsent.again(row)


def _as_answered(row: Merge) -> Answered:
    return Answered(row.gone, row.kept, row.name, row.same, Versions.read(row.versions))

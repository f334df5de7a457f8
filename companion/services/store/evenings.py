"""An evening as its money sees it: with its deleted sessions, since a payment may name one."""

from collections.abc import Sequence

from sqlmodel import Session, col, select

from companion.rules.bills import added_up
from models.people import Payment
from models.sessions import GameSession
from models.summaries import Posting

Evening = Sequence[GameSession]  # in the order played, and all with one group's players


def around(db: Session, row: GameSession) -> list[GameSession]:
    """Returns the evening that this session is in. One with no date is an evening by itself."""
    return [one for one in listed_with(db, row) if one.players_group == row.players_group]


def listed_with(db: Session, row: GameSession) -> list[GameSession]:
    """Returns the night's sessions, with those of any unnamed table."""
    if row.undated:
        return [row]
    that_night = select(GameSession).where(
        GameSession.group_id == row.group_id,
        col(GameSession.deleted).in_([False, True]),  # so that the index is used
        GameSession.evening == row.evening,
        ~col(GameSession.undated),
    )
    return list(db.exec(that_night.order_by(col(GameSession.started_at), col(GameSession.id))))


def key_of(row: GameSession) -> tuple[str, str, int]:
    """Returns what is equal for the sessions of one evening."""
    return row.players_group, row.evening, row.id if row.undated else 0


def counting(evening: Evening) -> list[GameSession]:
    return [row for row in evening if not (row.deleted or row.spare)]


def postings(db: Session, evening: Evening) -> list[Posting]:
    """Returns its dues, and then the payments that were made for it."""
    ids = [row.id for row in evening]
    dues = select(Posting).where(col(Posting.session_id).in_(ids))
    paid = select(Posting).join(Payment, col(Payment.id) == Posting.payment_id)
    in_order = col(Posting.at), col(Posting.id)
    return [
        *db.exec(dues.order_by(*in_order)),
        *db.exec(paid.where(col(Payment.session_id).in_(ids)).order_by(*in_order)),
    ]


def own_sum(db: Session, evening: Evening, currency: str) -> dict[str, int]:
    lines = (line for line in postings(db, evening) if line.currency == currency)
    return added_up((line.player_id, line.minor) for line in lines)


def with_money(db: Session, evening: Evening, currency: str) -> Evening:
    """Returns the sessions that have dues in this currency, or else the nearest thing to those."""
    lines = [line for line in postings(db, evening) if line.currency == currency]
    due = {line.session_id for line in lines}
    if found := [row for row in evening if row.id in due] or counting(evening):
        return found
    paid = {db.get_one(Payment, line.payment_id).session_id for line in lines}
    return [row for row in evening if row.id in paid] or evening


def own_payments(db: Session, evening: Evening) -> Sequence[Payment]:
    theirs = col(Payment.session_id).in_([row.id for row in evening])
    return db.exec(select(Payment).where(theirs)).all()

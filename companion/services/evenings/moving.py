"""Moving sessions to another group, with the payments that were made for them."""

from collections.abc import Mapping, Sequence

from sqlmodel import Session

from companion.problem import Problem
from companion.services.money import following, old_payments, payments
from companion.services.people import groups
from companion.services.store import evenings, intake, sessions
from companion.words.language import _
from companion.words.names import listed
from companion.words.payments import paid_line
from models.sessions import GameSession


def move(session_ids: Sequence[int], group: str, new_names: Mapping[str, str], db: Session) -> None:
    """Its players become that group's of the same name, or of the one that is given for them."""
    old_payments.place(db)
    chosen = (sessions.session_row(db, session_id) for session_id in session_ids)
    rows = [row for row in chosen if row.players_group != group]
    for row in rows:
        _require_off_the_tab(db, row)
    following.before_leaving(db, rows)
    for row in rows:
        groups.move_session(db, row, group, new_names)


def _require_off_the_tab(db: Session, row: GameSession) -> None:
    takers = intake.takers(db, evenings.around(db, row))
    if not takers:
        return
    known = [payments.as_paid(db, payment) for payment in takers if payment]
    in_the_way = [paid_line(paid.payer, paid.payee, paid.amount) for paid in known]
    words = _(
        "This evening cannot move, since it was paid with others on the tab: {payments}. "
        "Untick that on the Tab first."
    )
    raise Problem(words.format(payments=listed(in_the_way or [_("a payment on another phone")])))

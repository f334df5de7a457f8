"""Puts the rows back as they were before a code was received."""

from sqlmodel import Session, col, delete, select, update

from companion.problem import Problem
from companion.services.exchange.row_changes import RowChange, RowChanges
from companion.services.people import merging
from companion.services.store import erasing, ledger, merges, players, seats, summaries, unsent
from companion.services.store.clock import new_identity
from companion.services.store.groups import FIRST
from companion.words.language import _
from models.people import Group, Merge, Payment, Player
from models.sessions import Departure, GameSession, LogRow, TakenIn


def reverse(db: Session, changes: RowChanges) -> None:
    people = {change.key["id"] for change in changes.of(Player)}
    for change in changes.of(Merge):
        people |= {change.key["gone"], change.key["kept"]}
    for change in [*changes.of(Player), *changes.of(Merge)]:
        if not _is_as_it_was_left(db, change):
            raise _people_have_changed()
    db.connection().exec_driver_sql("PRAGMA defer_foreign_keys = ON")
    _remove_what_came(db, changes)
    db.exec(update(Player).where(col(Player.id).in_(people)).values(key=None))
    for change in changes.rows:
        if change.model is not Group and not (change.model is Player and change.before is None):
            _put_back(db, change)
    _put_people_back(db, people, {c.key["id"] for c in changes.of(Player) if c.before is None})
    for change in changes.of(Group):  # one that came stays, if somebody has played in it since
        has_players = db.exec(select(Player).where(Player.group_id == change.key["id"])).first()
        if change.before or change.key["id"] == FIRST or not has_players:
            _put_back(db, change)
    departed = [change.key["identity"] for change in changes.of(Departure)]
    moved = col(GameSession.identity).in_(departed)
    marked = (change.key["session_id"] for change in changes.of(TakenIn))
    touched = col(GameSession.id).in_({*changes.sessions, *marked})
    for row in db.exec(select(GameSession).where(touched | moved)).all():
        row.stale = True
        if row.id in changes.sessions:
            row.head = new_identity()
        if row.id in changes.sessions.intersection(changes.sent):
            unsent.note_sent(db, [unsent.held(db, row)])
    for identity in [*departed, *(change.key["id"] for change in changes.of(Payment))]:
        if payment := db.get(Payment, identity):
            ledger.set_parties(db, payment, payment.paid_by, payment.paid_to)
    summaries.catch_up(db)


def _remove_what_came(db: Session, changes: RowChanges) -> None:
    for session_id, first in changes.logs.items():
        since = (col(LogRow.session_id) == session_id) & (col(LogRow.number) >= first)
        db.exec(delete(LogRow).where(since))
    for change in changes.of(Payment):
        if change.before is None and (payment := db.get(Payment, change.key)):
            erasing.erase_payment(db, payment)
            if payment.id not in changes.awaited:
                db.exec(delete(TakenIn).where(col(TakenIn.payment_id) == payment.id))
    in_added = col(Payment.session_id).in_(changes.added_sessions)
    were_here = col(Payment.id).in_([change.key["id"] for change in changes.of(Payment)])
    for payment in db.exec(select(Payment).where(in_added, ~were_here)).all():
        payment.session_id = None  # it was made here since, and stays on the tab
        payment.placed = False  # so that its evening has it again, if that comes back
        ledger.post_payment(db, payment)
    erasing.erase_sessions(db, changes.added_sessions)


def _put_back(db: Session, change: RowChange) -> None:
    """A payment that has been changed again stays as it is."""
    row = db.get(change.model, change.key)
    if row is None and change.after is None:
        db.add(change.model(**change.before or {}))
    elif row and change.before is None:
        db.delete(row)
    elif row and change.before and _is_as_it_was_left(db, change):
        row.sqlmodel_update(change.before)
    db.flush()


def _put_people_back(db: Session, people: set[str], newcomers: set[str]) -> None:
    """A newcomer who has played here since stays."""
    came = db.exec(select(Player).where(col(Player.id).in_(newcomers))).all()
    for player in came:
        if player.merged_into and seats.is_in_use(db, player.id):
            raise _people_have_changed()
    for player in came:
        if not seats.is_in_use(db, player.id):
            db.delete(player)
    rows = db.exec(select(Player).where(col(Player.id).in_(people))).all()
    if not all(merging.is_in_order(db, player) for player in rows):
        raise _people_have_changed()
    merges.follow(db, [player.id for player in rows])
    if any(seats.has_two_at_a_table(db, player.id) for player in rows):
        raise _people_have_changed()
    for group in {player.group_id for player in rows}:
        players.number_namesakes(db, group)


def _is_as_it_was_left(db: Session, change: RowChange) -> bool:
    row = db.get(change.model, change.key)
    if row is None or change.after is None:
        return row is None
    values = {
        name: value for name, value in change.after.items() if name not in ("last_sent", "name")
    }
    return all(getattr(row, name) == value for name, value in values.items())


def _people_have_changed() -> Problem:
    return Problem(_("Its players have been renamed, merged or seated since. First undo that."))

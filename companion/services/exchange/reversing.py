"""Puts the rows back as they were before a code was received."""

from typing import Any

from sqlmodel import Session, col, delete, select, update

from companion.services.exchange.row_changes import RowChange, RowChanges
from companion.services.store import erasing, ledger, players, seats, summaries
from companion.services.store.clock import new_identity
from models.people import Group, Payment, Player
from models.sessions import GameSession, LogRow, Seat


def reverse(db: Session, changes: RowChanges) -> None:
    added = changes.added_sessions
    db.connection().exec_driver_sql("PRAGMA defer_foreign_keys = ON")
    for session_id, first in changes.logs.items():
        db.exec(
            delete(LogRow).where(col(LogRow.session_id) == session_id, col(LogRow.number) >= first)
        )
    for change in changes.of(Payment):
        if change.before is None and (payment := db.get(Payment, change.key)):
            erasing.erase_payment(db, payment)
    in_erased = col(Payment.session_id).in_(added)
    moved = [change.key["id"] for change in changes.of(Payment) if change.before]
    db.exec(update(Payment).where(in_erased, col(Payment.id).not_in(moved)).values(session_id=None))
    erasing.erase_sessions(db, added)
    for change in changes.rows:
        if change.model not in (Player, Group):
            _put_back(db, change)
    _put_players_back(db, changes.of(Player))
    for change in changes.of(Group):
        if not db.exec(select(Player).where(Player.group_id == change.key["id"])).first():
            _put_back(db, change)
    touched = changes.sessions | {change.key["session_id"] for change in changes.of(Seat)}
    for row in db.exec(select(GameSession).where(col(GameSession.id).in_(touched))).all():
        row.head, row.stale = new_identity(), True
    for payment in db.exec(select(Payment).where(col(Payment.id).in_(moved))).all():
        ledger.post_payment(db, payment)
    summaries.catch_up(db)


def _put_back(db: Session, change: RowChange) -> None:
    """A row that has been changed again stays as it is."""
    row = db.get(change.model, change.key)
    if row is None and change.after is None:
        db.add(change.model(**change.before or {}))
    elif row and change.before is None:
        db.delete(row)
    elif row and change.before and _still_has(row, change):
        row.sqlmodel_update(change.before)
    db.flush()


def _put_players_back(db: Session, changes: list[RowChange]) -> None:
    """Names come last, since they may have changed hands. A newcomer who has played on stays."""
    restored = []
    for change in changes:
        player = db.get(Player, change.key)
        if change.before and (_still_has(player, change) if player else change.after is None):
            values: dict[str, Any] = change.before | {"key": None}
            restored.append(
                db.merge(player.sqlmodel_update(values) if player else Player(**values))
            )
    came = select(Player).where(col(Player.id).in_([c.key["id"] for c in changes if not c.before]))
    for player in db.exec(came.order_by(col(Player.merged_into).is_(None))).all():
        seats.forget_if_idle(db, player.id)
    for player in restored:
        if not player.merged_into:
            players.call(db, player, player.name)


def _still_has(row: object, change: RowChange) -> bool:
    return all(getattr(row, name) == value for name, value in (change.after or {}).items())

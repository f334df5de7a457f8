"""Which rows a transaction changed, as plain data that can be stored and reversed."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import sqlalchemy
from sqlmodel import Session, SQLModel, col, func, or_, select

from companion.notation.record import Record
from companion.services.exchange.reading import Delivery
from companion.services.exchange.taking_sessions import found_here
from companion.services.store import unsent
from companion.services.store.clock import evening_of
from models.people import Group, Merge, Payment, Player, Season
from models.preferences import Preset
from models.sessions import Departure, GameSession, LogRow, Seat, TakenIn, VacatedSeat

Values = dict[str, Any]

TABLES: dict[str, type[SQLModel]] = {
    str(model.__tablename__): model
    for model in (
        *(Group, Season, Preset, Player, Merge),
        *(GameSession, Seat, VacatedSeat, TakenIn, Departure, Payment),
    )
}
# These follow from the others, or belong to this device alone.
_DERIVED = {"stale", "ended", "spare", "twin", "unsound", "touched", "head", "last_played", "key"}
_ONLY_GROWS = "ticks"  # so a tick that is made here afterwards does not bar taking a code back


class RowChange(NamedTuple):
    """A row that was added, removed or altered. An altered one has only the columns that differ."""

    table: str
    key: Values
    before: Values | None
    after: Values | None

    @property
    def model(self) -> type[SQLModel]:
        return TABLES[self.table]


class RowChanges(NamedTuple):
    """With the first new row of each session's log, which only grows."""

    rows: list[RowChange]
    logs: dict[int, int]
    awaited: list[str]  # payments that had taken an evening in before they came
    sent: list[int]  # sessions that the group had been sent as they were

    @property
    def sessions(self) -> set[int]:
        return {*self.logs, *(change.key["id"] for change in self.of(GameSession))}

    @property
    def added_sessions(self) -> list[int]:
        return [change.key["id"] for change in self.of(GameSession) if change.before is None]

    def of(self, model: type[SQLModel]) -> list[RowChange]:
        return [change for change in self.rows if change.model is model]


class Recorder:
    """Made before the changes. It looks only at the sessions and payments that may be touched."""

    def __init__(self, db: Session, deliveries: Sequence[Delivery]) -> None:
        self._db = db
        records = [record for delivery in deliveries for record in delivery.records]
        self._payments = {paid.id for record in records for paid in record.paid}
        self._were_here = {
            session
            for record in records
            if isinstance(record, Record)
            for session in _near(db, record)
        }
        self._last_here = db.exec(select(func.max(GameSession.id))).one() or 0
        took_in = select(TakenIn.payment_id).where(col(TakenIn.payment_id).in_(self._payments))
        self._awaited = list(db.exec(took_in.distinct()))
        near = db.exec(select(GameSession).where(col(GameSession.id).in_(self._were_here))).all()
        self._sent = [row.id for row in near if unsent.is_sent(db, row)]
        self._before = self._rows()
        self._logs = self._log_ends()

    def changes(self) -> RowChanges:
        now = self._rows()
        found = []
        for table, key in self._before | now:
            before, after = self._before.get((table, key)), now.get((table, key))
            if before == after:
                continue
            if before and after:
                differing = [name for name in before if before[name] != after[name]]
                before, after = ({name: row[name] for name in differing} for row in (before, after))
            found.append(RowChange(table, dict(key), before, after))
        grown = self._log_ends().items() - self._logs.items()
        logs = {session: self._logs.get(session, 0) + 1 for session, _end in grown}
        return RowChanges(found, logs, self._awaited, self._sent)

    def _log_ends(self) -> dict[int, int]:
        ends = select(LogRow.session_id, func.max(LogRow.number)).group_by(col(LogRow.session_id))
        return dict(self._db.exec(ends.where(col(LogRow.session_id).in_(self._sessions()))).all())

    def _sessions(self) -> Sequence[int]:
        added = select(GameSession.id).where(GameSession.id > self._last_here)
        return [*self._were_here, *self._db.exec(added)]

    def _rows(self) -> dict[tuple[str, tuple[tuple[str, Any], ...]], Values]:
        sessions = self._sessions()
        paid = or_(col(Payment.session_id).in_(sessions), col(Payment.id).in_(self._payments))
        self._payments |= set(self._db.exec(select(Payment.id).where(paid)))
        scopes = {
            GameSession: col(GameSession.id).in_(sessions),
            Seat: col(Seat.session_id).in_(sessions),
            VacatedSeat: col(VacatedSeat.session_id).in_(sessions),
            TakenIn: col(TakenIn.session_id).in_(sessions),
            Payment: col(Payment.id).in_(self._payments),
        }
        found = {}
        for name, model in TABLES.items():
            table = SQLModel.metadata.tables[name]
            columns = (
                column for column in table.columns if column.name not in {*_DERIVED, _ONLY_GROWS}
            )
            query = sqlalchemy.select(*columns).where(scopes.get(model, sqlalchemy.true()))
            for row in self._db.connection().execute(query).mappings():
                key = tuple((column.name, row[column.name]) for column in table.primary_key)
                found[name, key] = dict(row)
        return found


def _near(db: Session, record: Record) -> Sequence[int]:
    """Returns the sessions that a file may change: its copies, and those that it may be like."""
    identity, row = found_here(db, record)
    origins = {row.origin if row else identity, record.copy_of}
    near = [select(GameSession.id).where(col(GameSession.origin).in_(origins))]
    if row is None:
        night: sqlalchemy.ColumnElement[bool] = col(GameSession.undated).is_(True)
        if record.started:
            night = col(GameSession.evening) == evening_of(record.started).isoformat()
        near.append(select(GameSession.id).where(night))
    return [session for query in near for session in db.exec(query)]

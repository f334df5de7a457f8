"""Which rows a transaction changed, as plain data that can be stored and reversed."""

from typing import Any, NamedTuple

import sqlalchemy
from sqlmodel import Session, SQLModel, col, func, select

from models.leagues import MatchTable
from models.people import Group, Payment, Player
from models.preferences import Preset
from models.sessions import GameSession, LogRow, Seat, VacatedSeat

Values = dict[str, Any]

TABLES: dict[str, type[SQLModel]] = {
    str(model.__tablename__): model
    for model in (Group, Preset, Player, GameSession, Seat, VacatedSeat, Payment, MatchTable)
}
# These follow from the others, or belong to this device alone.
_DERIVED = {"stale", "ended", "spare", "twin", "unsound", "touched", "head", "last_played"}
_ROW_ID = sqlalchemy.literal_column("rowid", sqlalchemy.Integer)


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

    def __bool__(self) -> bool:
        return bool(self.rows or self.logs)

    @property
    def sessions(self) -> set[int]:
        return {*self.logs, *(change.key["id"] for change in self.of(GameSession))}

    @property
    def added_sessions(self) -> list[int]:
        return [change.key["id"] for change in self.of(GameSession) if change.before is None]

    def of(self, model: type[SQLModel]) -> list[RowChange]:
        return [change for change in self.rows if change.model is model]


class Recorder:
    """Made before the changes, in their transaction."""

    def __init__(self, db: Session) -> None:
        self._db, self._before = db, _rows(db)
        self._last_logged = db.exec(select(func.max(_ROW_ID)).select_from(LogRow)).one() or 0

    def changes(self) -> RowChanges:
        now, found = _rows(self._db), []
        for table, key in self._before | now:
            before, after = self._before.get((table, key)), now.get((table, key))
            if before == after:
                continue
            if before and after:
                differing = [name for name in before if before[name] != after[name]]
                before, after = ({name: one[name] for name in differing} for one in (before, after))
            found.append(RowChange(table, dict(key), before, after))
        logged = select(LogRow.session_id, func.min(LogRow.number)).where(
            self._last_logged < _ROW_ID
        )
        return RowChanges(found, dict(self._db.exec(logged.group_by(col(LogRow.session_id))).all()))


def _rows(db: Session) -> dict[tuple[str, tuple[tuple[str, Any], ...]], Values]:
    db.flush()
    found = {}
    for name in TABLES:
        table = SQLModel.metadata.tables[name]
        query = sqlalchemy.select(*(one for one in table.columns if one.name not in _DERIVED))
        for row in db.connection().execute(query).mappings():
            found[name, tuple((one.name, row[one.name]) for one in table.primary_key)] = dict(row)
    return found

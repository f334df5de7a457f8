"""Two copies' word on a session's chip, place, date and deletion. The later word holds."""

from datetime import datetime

from sqlmodel import Session

from companion.notation.entries import Entries
from companion.notation.record import Detail, Record
from companion.services.store import sessions
from companion.services.store.clock import milliseconds
from models.sessions import GameSession


def differing(row: GameSession, record: Record) -> list[Detail]:
    differs = {
        Detail.CHIP: record.chip != sessions.chip_of(row),
        Detail.PLACE: record.place != row.place,
        Detail.DATE: not _same_start(row, record),
    }
    return [detail for detail in differs if differs[detail]]


def disputed(row: GameSession, record: Record) -> list[Detail]:
    """Those that differ, with nothing to say which came later."""
    ours = sessions.changes_of(row)
    return [one for one in differing(row, record) if ours.get(one) == record.changed.get(one)]


def take_later(db: Session, row: GameSession, record: Record, entries: Entries) -> bool:
    """True if anything changed. `entries` are the session's, with the file's taken in."""
    before, ours = _shown(row), sessions.changes_of(row)
    if record.started and _same_start(row, record) and _is_better(record, row):
        _take(db, row, record, Detail.DATE)
    for detail, at in record.changed.items():
        if at > ours.get(detail, 0):
            _take(db, row, record, detail)
            sessions.note_change(row, detail, at)
    played = max((entry.at or 0 for entry in entries), default=0)
    if row.deleted and 0 < sessions.changes_of(row).get(Detail.DELETED, 0) < played:
        sessions.set_deleted(row, deleted=False)  # whoever deleted it had not seen all of it
        sessions.note_change(row, Detail.DELETED, played)
    return _shown(row) != before


def settled(row: GameSession, record: Record, details: list[Detail]) -> dict[Detail, int]:
    """The times of both, with these details as chosen now."""
    ours = sessions.changes_of(row)
    latest = {one: max(ours.get(one, 0), record.changed.get(one, 0)) for one in Detail}
    latest |= {one: milliseconds(after=latest[one]) for one in details}
    return {one: at for one, at in latest.items() if at}


def _take(db: Session, row: GameSession, record: Record, detail: Detail) -> None:
    row.stale = True
    if detail is Detail.CHIP:
        sessions.set_chip(row, record.chip)
    elif detail is Detail.PLACE:
        sessions.set_place(row, record.place)
    elif detail is Detail.DELETED:
        sessions.set_deleted(row, deleted=record.deleted)
    elif detail is Detail.DATE and record.started:
        row.undated = record.undated
        sessions.set_start(db, row, record.started)


def _same_start(row: GameSession, record: Record) -> bool:
    """A file with no date, or no offset, gets another on each device."""
    ours, theirs = sessions.started_of(row), record.started
    if theirs is None or row.undated or record.undated:
        return True
    return ours == theirs or _on_the_wall(ours) == _on_the_wall(theirs)


def _is_better(record: Record, row: GameSession) -> bool:
    """Of two that will both do, every device picks the same."""
    if record.offset_assumed and not row.undated:
        return False
    return (record.undated, record.started) < (row.undated, sessions.started_of(row))


def _on_the_wall(when: datetime) -> datetime:
    return when.replace(tzinfo=None)


def _shown(row: GameSession) -> object:
    return sessions.chip_of(row), row.place, row.started, row.deleted

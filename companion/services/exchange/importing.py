"""Files into the database: each whole or not at all, and never over something different."""

from dataclasses import replace
from datetime import UTC

from sqlmodel import Session

from companion.notation.reader import Scored, read_file
from companion.notation.record import Record, TabRecord
from companion.problem import Problem
from companion.services.exchange import paid_lines
from companion.services.exchange.exporting import fingerprint
from companion.services.exchange.identifying import FilePeople
from companion.services.exchange.meeting import Meeting, add_file
from companion.services.exchange.outcomes import Changed, IfChanged, Outcome
from companion.services.store import sessions
from companion.services.store.repository import Repository
from companion.storage.errors import NotSaved, Unusable
from companion.words.language import _
from models.sessions import GameSession


async def import_file(
    repository: Repository, data: bytes, source: str, if_changed: IfChanged = IfChanged.REFUSE
) -> Outcome:
    if data.startswith(b"SQLite format 3"):
        words = _("{file} is a whole backup, not a session. Restore it instead.")
        raise Problem(words.format(file=source))
    found = read_file(data, source)
    try:
        async with repository.database.write() as db:
            if isinstance(found, TabRecord):
                outcome = _store_tab(db, found)
            else:
                outcome = _store_session(db, found, source, if_changed)
    except (Changed, NotSaved, Unusable):
        raise
    except Problem as problem:
        raise Problem(f"{source}: {problem}") from None
    repository.reload()
    return outcome


def _store_tab(db: Session, tab: TabRecord) -> Outcome:
    people = FilePeople(db, tab.people)
    if paid_lines.take_in(db, tab.paid, people, None):
        return Outcome.PAYMENTS
    return Outcome.UPDATED if people.news else Outcome.KNOWN


def _store_session(db: Session, scored: Scored, source: str, if_changed: IfChanged) -> Outcome:
    record, people = scored.record, FilePeople(db, scored.record.people)
    identity, here = _found_here(db, record)
    if here is None:
        row = add_file(db, scored, replace(record, id=identity), people, record.copy())
        paid_lines.take_in(db, record.paid, people, row)
        return Outcome.ADDED
    meeting = Meeting(db, here, scored, people)
    outcome = meeting.take_in(source, if_changed) if record.id else meeting.recognise()
    paid = paid_lines.take_in(db, record.paid, people, meeting.row)
    if outcome not in (Outcome.KNOWN, Outcome.OLDER):
        return outcome
    if paid or people.news:
        return Outcome.PAYMENTS if paid else Outcome.UPDATED
    return Outcome.DELETED if here.deleted else outcome


def _found_here(db: Session, record: Record) -> tuple[str, GameSession | None]:
    """A typed file has no identity, so its content serves as one, whatever the time zone."""
    identity = record.id or fingerprint(record)
    here = sessions.with_identity(db, identity)  # format 1 let the zone into it
    if not (here or record.id) and record.started and record.offset_assumed:
        identity = fingerprint(replace(record, started=record.started.replace(tzinfo=UTC)))
        here = sessions.with_identity(db, identity)
    return identity, here

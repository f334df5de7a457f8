"""Sessions out of the database, as files in the notation."""

import hashlib
from collections.abc import Iterator
from dataclasses import replace

from sqlalchemy import ColumnElement
from sqlmodel import Session, col, func, select

from companion.notation.record import Paid, Record, TabRecord
from companion.notation.writer import write_session, write_tab
from companion.rules.events import Join
from companion.services.money.tab import as_paid
from companion.services.store import players, sessions
from companion.services.store.repository import Repository
from models.people import Payment
from models.sessions import GameSession

TAB_FILE = "tab.txt"
_LIVE = col(GameSession.deleted).is_(False)


def record_of(db: Session, row: GameSession) -> Record:
    people, log = sessions.people_of(db, row.id), sessions.log_of(db, row)
    # A seat whose joining was undone appears nowhere in the file.
    joined = {event.seat for event in (*log.events, *log.aside) if isinstance(event, Join)}
    present = [p for seat, p in enumerate(people) if seat < row.players or seat in joined]
    paid = _paid(db, col(Payment.session_id) == row.id)
    return Record(
        sessions.setup_of(row),
        tuple(player.name for player in people),
        tuple(log.events),
        sessions.chip_of(row),
        sessions.started_of(row),
        row.place,
        row.identity,
        {player.name: player.id for player in present} | _people_in(db, paid),
        paid,
        log.aside,
    )


def session_file(repository: Repository, session_id: int) -> tuple[str, str]:
    with repository.database.read() as db:
        row = sessions.session_row(db, session_id)
        return file_stem(row) + ".txt", write_session(record_of(db, row))


def file_stem(row: GameSession) -> str:
    # The identity may have been typed, so it is hashed rather than trusted as a file name.
    mark = hashlib.sha256(row.identity.encode()).hexdigest()[:10]
    return f"{row.evening}-{row.game.lower().replace(' ', '-')}-{mark}"


def session_count(repository: Repository) -> int:
    with repository.database.read() as db:
        return db.exec(select(func.count(col(GameSession.id))).where(_LIVE)).one()


def all_files(repository: Repository) -> Iterator[tuple[str, str]]:
    """Each session's name and text, one at a time, then the tab if anything was paid into it."""
    with repository.database.read() as db:
        ids = db.exec(select(GameSession.id).where(_LIVE)).all()
        gone = select(GameSession.id).where(col(GameSession.deleted).is_(True))
        session = col(Payment.session_id)
        paid = _paid(db, session.is_(None) | session.in_(gone))
        tab = TabRecord(_people_in(db, paid), paid)
    yield from (session_file(repository, session_id) for session_id in ids)
    if tab.paid:
        yield TAB_FILE, write_tab(tab)


def fingerprint(record: Record) -> str:
    """Equal for two records of the same play, whatever their identity and payments."""
    text = write_session(replace(record, id="", people={}, paid=()))
    return hashlib.sha256(text.casefold().encode()).hexdigest()[:24]


def _paid(db: Session, which: ColumnElement[bool]) -> tuple[Paid, ...]:
    query = select(Payment).where(which)
    found = db.exec(query.order_by(col(Payment.made_at), col(Payment.id))).all()
    return tuple(as_paid(db, payment) for payment in found)


def _people_in(db: Session, paid: tuple[Paid, ...]) -> dict[str, str]:
    names = dict.fromkeys(name for one in paid for name in (one.payer, one.payee))
    return {name: player.id for name in names if (player := players.named(db, name))}

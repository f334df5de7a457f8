"""Sessions to and from their rows."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from functools import reduce
from operator import or_
from typing import Any

import sqlalchemy
from sqlmodel import Session, col, insert, select, update

from companion.notation.entries import Copy
from companion.notation.options import read_rules, write_rules
from companion.notation.record import Detail, Record, payment_version
from companion.notation.text import folded
from companion.notation.versions import Versions
from companion.problem import Problem
from companion.rules.money import Money
from companion.rules.session import Setup
from companion.rules.table import Game
from companion.services.store import evenings, groups, seats
from companion.services.store.clock import evening_of, new_identity, now
from companion.services.store.log import Log, StoredStep
from companion.words.language import _
from models.people import Payment, Player
from models.sessions import GameSession, LogRow, Seat

# What reading a session can raise, if its rows are not as any Chalk would write them.
CANNOT_BE_READ = Problem, LookupError, ValueError

_HEAD = select(GameSession.head).where(GameSession.id == sqlalchemy.bindparam("session"))
_ADD_ROW = insert(LogRow)
_ADVANCE = update(GameSession).where(
    col(GameSession.id) == sqlalchemy.bindparam("session"),
    col(GameSession.head) == sqlalchemy.bindparam("follows"),
)


class Stale(Problem):
    """The session changed after the key was drawn."""

    def __init__(self) -> None:
        super().__init__(_("Another screen was quicker. Check the score, then tap again."))


class Gone(Problem):
    """The session was never here, or a restore or an import has put another in its place."""

    def __init__(self) -> None:
        super().__init__(_("That session is not here any more."))


def add_session(
    db: Session, record: Record, people: Sequence[Player], listed_in: str, copy: Copy | None = None
) -> GameSession:
    """With the record's header and the copy's entries. `listed_in` is for unnamed players."""
    identity = record.id or new_identity()
    row = GameSession(
        identity=identity,
        origin=record.copy_of or identity,
        players_group=people[0].group_id,
        group_id=listed_in if groups.is_unnamed(people[0].group_id) else people[0].group_id,
        head=new_identity(),
        note=record.note,
        for_fun=record.for_fun,
        deleted=record.deleted,
        undated=record.undated,
        **setup_columns(record.setup),
    )
    set_versions(row, record.versions)
    set_chip(row, record.chip)
    set_place(row, record.place)
    set_start(db, row, record.started or now())
    db.add(row)
    db.flush()
    entries = copy.entries + copy.aside if copy else ()
    seats.arrange(db, row, people, seats.in_use(row.players, entries))
    if copy and any(copy):
        log = Log(record.setup.game)
        append(db, row, log, log.row_to_become(copy))
    return row


def append(db: Session, row: GameSession, log: Log, step: StoredStep, **also: object) -> str:
    """Stores the log's next row and gives the new head, unless `row` is no longer what is there."""
    head = new_identity()
    connection = db.connection()
    which = {"session": row.id, "follows": row.head}
    values = {"head": head, "stale": True, **also}
    if not connection.execute(_ADVANCE, which | values).rowcount:
        raise Stale
    number = log.last_number + 1
    connection.execute(_ADD_ROW, {"session_id": row.id, "number": number, **step._asdict()})
    if row in db:
        db.expire(row)
    return head


def head_of(db: Session, session_id: int) -> str | None:
    return db.connection().scalar(_HEAD, {"session": session_id})


def log_of(db: Session, row: GameSession) -> Log:
    log = Log(Game(row.game))
    columns = (getattr(LogRow, field) for field in StoredStep._fields)
    number = col(LogRow.number)
    query = sqlalchemy.select(number, *columns).where(col(LogRow.session_id) == row.id)
    for stored in db.connection().execute(query.order_by(number)):
        log.add(StoredStep(*stored[1:]), stored.number)
    return log


def with_identity(db: Session, identity: str) -> GameSession | None:
    return db.exec(select(GameSession).where(GameSession.identity == identity)).first()


def copies_of(db: Session, origin: str) -> list[GameSession]:
    """The first copy first, and the others in the same order on every device."""
    found = db.exec(select(GameSession).where(GameSession.origin == origin)).all()
    return sorted(found, key=lambda row: (row.identity != origin, row.identity))


def of_evening(db: Session, group: str, evening: str) -> list[GameSession]:
    """A group's sessions of one night that count, in the order played."""
    theirs = select(GameSession).where(
        GameSession.group_id == group,
        col(GameSession.deleted).is_(False),
        GameSession.evening == evening,
    )
    found = db.exec(theirs.order_by(col(GameSession.started_at), col(GameSession.id)))
    return [row for row in found if not (row.undated or row.spare)]


def evening_with(db: Session, row: GameSession) -> list[GameSession]:
    """One that has no date or does not count is an evening by itself."""
    if row.undated or row.deleted or row.spare:
        return [row]
    return of_evening(db, row.group_id, row.evening)


def session_row(db: Session, session_id: int) -> GameSession:
    row = db.get(GameSession, session_id)
    if row is None:
        raise Gone
    return row


def setup_of(row: GameSession) -> Setup:
    rules = read_rules(Game(row.game), json.loads(row.options))
    return Setup(row.preset, rules, row.players, row.dealer, tuple(json.loads(row.score)))


def chip_of(row: GameSession) -> Money | None:
    return Money(row.chip_minor, row.currency) if row.chip_minor else None


def started_of(row: GameSession) -> datetime:
    return datetime.fromisoformat(row.started)


def versions_of(row: GameSession) -> dict[Detail, Versions]:
    stored = json.loads(row.changed)
    return {detail: Versions.read(stored.get(detail, "")) for detail in Detail}


def has_same_players(row: GameSession, record: Record) -> bool:
    """Neither has been moved without the other."""
    return versions_of(row)[Detail.PLAYERS] == record.all_versions[Detail.PLAYERS]


def set_versions(row: GameSession, versions: Mapping[Detail, Versions]) -> None:
    changed = {detail: str(versions[detail]) for detail in Detail if versions.get(detail)}
    row.changed = json.dumps(changed)


def note_change(row: GameSession, detail: Detail) -> None:
    versions = versions_of(row)
    versions[detail] = versions[detail].changed()
    set_versions(row, versions)
    row.stale = True


def note_deletion(db: Session, row: GameSession, *, deleted: bool) -> None:
    """Its versions take in all that it had seen, so that it can travel without any of that."""
    set_deleted(row, deleted=deleted)
    # Another device may yet note with this session a payment that was made for its evening.
    paid = Versions.read(" ".join(one.ticks for one in evenings.around(db, row)))
    set_versions(row, versions_of(row) | {Detail.DELETED: all_seen(db, row) | paid})
    note_change(row, Detail.DELETED)


def payments_seen(db: Session, row: GameSession) -> Versions:
    own = select(Payment.id).where(
        Payment.session_id == row.id, Payment.payer_id != Payment.payee_id
    )
    return Versions.read(row.ticks) | Versions.of(map(payment_version, db.exec(own)))


def all_seen(db: Session, row: GameSession) -> Versions:
    """Returns the versions of its play, its details and its payments."""
    seen = reduce(or_, versions_of(row).values(), payments_seen(db, row))
    with suppress(*CANNOT_BE_READ):
        seen |= log_of(db, row).copy().seen
    return seen


def setup_columns(setup: Setup) -> dict[str, Any]:
    return {
        "game": setup.game,
        "preset": setup.preset,
        "options": json.dumps(write_rules(setup.rules)),
        "players": setup.players,
        "dealer": setup.dealer,
        "score": json.dumps(setup.score),
    }


def set_deleted(row: GameSession, *, deleted: bool) -> None:
    """With a new head, so that a table that has it open looks again before it writes."""
    row.deleted = deleted
    row.head = new_identity()


def set_chip(row: GameSession, chip: Money | None) -> None:
    row.chip_minor, row.currency = chip or (None, "")


def set_place(row: GameSession, place: str) -> None:
    row.place = place
    row.place_key = folded(place)


def set_start(db: Session, row: GameSession, started: datetime) -> None:
    row.started = started.isoformat()
    row.started_at = started.timestamp()
    row.evening = evening_of(started).isoformat()
    if row.id:
        db.exec(
            update(Seat).where(col(Seat.session_id) == row.id).values(started_at=row.started_at)
        )

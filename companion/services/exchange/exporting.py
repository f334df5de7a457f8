"""Sessions out of the database, as files in the notation."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from sqlalchemy import ColumnElement
from sqlmodel import Session, col, func, select

from companion.notation.entries import Copy
from companion.notation.record import Detail, Paid, Person, Record, TabRecord
from companion.notation.writer import write_session, write_tab
from companion.rules.events import Unreadable
from companion.services.money import payments
from companion.services.people import groups
from companion.services.store import players, seats, sessions, summaries
from companion.services.store.repository import Repository
from companion.services.store.soundness import refitted
from models.people import Payment, Player
from models.sessions import GameSession, Seat

TAB_FILE = "tab.txt"
DELETED_FOLDER = "deleted/"
_DELETED = col(GameSession.deleted).is_(True)
# A deletion travels, unless it is that of a copy that was replaced.
TRAVELS = ~_DELETED | col(GameSession.changed).contains(Detail.DELETED.value)


def record_of(db: Session, row: GameSession) -> Record:
    """With the seats numbered as a reader of the file would, and none that is vacated."""
    setup, copy = sessions.setup_of(row), sessions.log_of(db, row).copy()
    if row.unsound:
        copy = _with_misfits_aside(row, copy)
    copy = copy._replace(aside=tuple(e for e in copy.aside if not isinstance(e.event, Unreadable)))
    used, everybody = (
        seats.in_use(row.players, copy.entries + copy.aside),
        seats.people_of(db, row.id),
    )
    people, paid = (
        [everybody[seat] for seat in used],
        _payments(db, col(Payment.session_id) == row.id),
    )
    header = Record(
        setup,
        tuple(player.name for player in people),
        chip=sessions.chip_of(row),
        started=sessions.started_of(row),
        place=row.place,
        id=row.identity,
        people=persons(db, [*people, *_parties(db, paid)]),
        paid=_as_paid(db, paid),
        changed=sessions.changes_of(row),
        copy_of="" if row.origin == row.identity else row.origin,
        part_of="" if row.night == row.origin else row.night,
        group=groups.for_a_file(db, row.players_group),
        deleted=row.deleted,
        undated=row.undated,
    )
    return header.holding(copy.reseated({seat: place for place, seat in enumerate(used)}))


def session_file(repository: Repository, session_id: int) -> tuple[str, str]:
    with repository.database.read() as db:
        row = sessions.session_row(db, session_id)
        return file_stem(row) + ".txt", write_session(record_of(db, row))


def file_stem(row: GameSession) -> str:
    return f"{row.evening}-{row.game.lower().replace(' ', '-')}-{_mark(row.identity)}"


def session_count(repository: Repository) -> int:
    with repository.database.read() as db:
        return db.exec(select(func.count(col(GameSession.id))).where(~_DELETED)).one()


async def all_files(repository: Repository) -> "Export":
    await summaries.refresh(repository)  # which finds those that are unsound
    return Export(repository)


class Export:
    """Each session's name and text, one at a time, then the tab if it has anything to say."""

    def __init__(self, repository: Repository) -> None:
        self.unreadable: list[str] = []  # the names of those that had to be left out
        self._repository = repository

    def __iter__(self) -> Iterator[tuple[str, str]]:
        with self._repository.database.read() as db:
            found = db.exec(select(GameSession.id, GameSession.deleted).where(TRAVELS)).all()
            tabs = [
                tab_of(db, group) for group in db.exec(select(Player.group_id).distinct()).all()
            ]
        for session_id, deleted in found:
            yield from self._file(session_id, DELETED_FOLDER if deleted else "")
        for tab in tabs:
            if tab.people:
                yield f"tab-{_mark(tab.group.id)}.txt" if tab.group else TAB_FILE, write_tab(tab)

    def _file(self, session_id: int, folder: str) -> list[tuple[str, str]]:
        with self._repository.database.read() as db:
            row = sessions.session_row(db, session_id)
            if text := text_if_readable(db, row):
                return [(f"{folder}{file_stem(row)}.txt", text)]
            self.unreadable.append(file_stem(row))
            return []


def text_if_readable(db: Session, row: GameSession) -> str | None:
    try:
        return write_session(record_of(db, row))
    except sessions.CANNOT_BE_READ:
        if not row.unsound:
            raise
        return None


def fingerprint(record: Record) -> str:
    """Equal for two files of the same play. It names typed sessions, so it never changes."""
    play = Record(
        record.setup,
        record.names,
        record.events,
        record.chip,
        record.started,
        record.place,
        aside=record.aside,
    )
    return hashlib.sha256(write_session(play).casefold().encode()).hexdigest()[:24]


def _mark(identity: str) -> str:
    """An identity may have been typed, so it is hashed rather than trusted as a file name."""
    return hashlib.sha256(identity.encode()).hexdigest()[:10]


def _with_misfits_aside(row: GameSession, copy: Copy) -> Copy:
    """So that the file can be read anywhere."""
    fit, misfits = refitted(sessions.setup_of(row).sit_down(), copy.entries, {})
    unfit = tuple(entry for misfit in misfits for entry in misfit.entries)
    return Copy(fit, copy.aside + unfit, copy.removals + Counter(entry.id for entry in unfit))


def tab_of(db: Session, group: str) -> TabRecord:
    """With the payments of deleted sessions, and those merged players who are in no session."""
    session = col(Payment.session_id)
    loose = session.is_(None) | session.in_(select(GameSession.id).where(_DELETED))
    paid = _payments(db, loose & payments.in_group(group))
    merged = select(Player).where(
        Player.group_id == group,
        col(Player.merged_into).is_(None),
        col(Player.id).in_(select(Player.merged_into)),
    )
    seatless = db.exec(merged.where(~select(Seat).where(Seat.player_id == Player.id).exists()))
    people = persons(db, [*_parties(db, paid), *seatless])
    return TabRecord(people, _as_paid(db, paid), groups.for_a_file(db, group))


def _payments(db: Session, which: ColumnElement[bool]) -> Sequence[Payment]:
    query = select(Payment).where(which, payments.BETWEEN_TWO)
    return db.exec(query.order_by(col(Payment.made_at), col(Payment.id))).all()


def _as_paid(db: Session, paid: Iterable[Payment]) -> tuple[Paid, ...]:
    return tuple(payments.as_paid(db, payment) for payment in paid)


def _parties(db: Session, paid: Iterable[Payment]) -> list[Player]:
    return [db.get_one(Player, who) for one in paid for who in (one.payer_id, one.payee_id)]


def persons(db: Session, people: Iterable[Player]) -> tuple[Person, ...]:
    return tuple(
        Person(player.name, player.id, player.named_at, tuple(players.aliases(db, player.id)))
        for player in {player.id: player for player in people}.values()
    )

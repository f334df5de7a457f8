"""Sessions out of the database, as files in the notation."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from sqlalchemy import ColumnElement
from sqlmodel import Session, col, func, select

from companion.notation.entries import Copy, with_removals
from companion.notation.record import (
    Departed,
    Detail,
    Paid,
    People,
    Person,
    Record,
    TabRecord,
    payment_version,
)
from companion.notation.versions import Versions
from companion.notation.writer import write_session, write_tab
from companion.rules.events import Unreadable
from companion.services.exchange import archives
from companion.services.money import old_payments, payments
from companion.services.people import groups, seasons
from companion.services.store import departures, intake, merges, players, seats, sessions
from companion.services.store.repository import Repository
from companion.services.store.soundness import refitted
from models.people import Payment, Player
from models.sessions import Departure, GameSession

TAB_FILE = "tab.txt"
DELETED_FOLDER = "deleted/"
_DELETED = col(GameSession.deleted).is_(True)
# A deletion travels, unless it is that of a copy that was replaced.
TRAVELS = ~_DELETED | col(GameSession.changed).contains(Detail.DELETED.value)


def header_of(row: GameSession) -> Record:
    """What the session's own row says."""
    return Record(
        sessions.setup_of(row),
        names=(),
        chip=sessions.chip_of(row),
        started=sessions.started_of(row),
        place=row.place,
        id=row.identity,
        note=row.note,
        for_fun=row.for_fun,
        versions=sessions.versions_of(row),
        copy_of="" if row.origin == row.identity else row.origin,
        deleted=row.deleted,
        undated=row.undated,
    )


def record_of(db: Session, row: GameSession) -> Record:
    """With the seats numbered as a reader of the file would, and none that is vacated."""
    copy = sessions.log_of(db, row).copy()
    if row.unsound:
        copy = _with_misfits_aside(row, copy)
    copy = copy._replace(aside=tuple(e for e in copy.aside if not isinstance(e.event, Unreadable)))
    used = seats.in_use(row.players, copy.entries + copy.aside)
    seated = seats.people_of(db, row.id)
    sat_as = seats.identities_in(db, row.id)
    paid = payments_for(db, row.id)
    people = people_of(db, [*(sat_as[seat] for seat in used), *_parties(paid)])
    header = replace(
        header_of(row),
        names=tuple(seated[seat].name for seat in used),
        people=people,
        paid=_as_paid(db, paid, people),
        group=groups.for_a_file(db, row.players_group),
        intakes=intake.of_session(db, row),
        ticks=Versions.read(row.ticks).beyond(Versions.of(payment_version(p.id) for p in paid)),
    )
    return header.holding(copy.reseated({seat: place for place, seat in enumerate(used)}))


def record_to_send(db: Session, row: GameSession) -> Record:
    """A deleted session goes as its bare header. Only its payments may need its play."""
    record = record_of(db, row)
    if not row.deleted:
        return record
    versions = record.all_versions | {Detail.DELETED: sessions.all_seen(db, row)}
    del versions[Detail.PLACE], versions[Detail.NOTE]
    record = replace(record, place="", note="", versions=versions)
    if record.payments_seen:
        return record
    sat_as = seats.identities_in(db, row.id)
    people = people_of(db, (sat_as[seat] for seat in range(row.players)))
    return replace(record, names=record.names[: row.players], people=people).holding(Copy())


def session_file(repository: Repository, session_id: int) -> tuple[str, str]:
    with repository.database.read() as db:
        row = sessions.session_row(db, session_id)
        return file_stem(row) + ".txt", write_session(record_of(db, row))


def evening_file(repository: Repository, rows: Sequence[GameSession]) -> tuple[str, bytes]:
    """Returns one session's text file, or a zip of several."""
    files = [session_file(repository, row.id) for row in rows]
    if len(files) == 1:
        return files[0][0], files[0][1].encode()
    return f"{rows[0].evening}-chalk.zip", archives.packed(files)


def file_stem(row: GameSession) -> str:
    return f"{row.evening}-{row.game.lower().replace(' ', '-')}-{_mark(row.identity)}"


def session_count(repository: Repository) -> int:
    with repository.database.read() as db:
        return db.exec(select(func.count(col(GameSession.id))).where(~_DELETED)).one()


async def all_files(repository: Repository) -> "Export":
    await old_payments.refresh(repository)  # which also finds those that are unsound
    return Export(repository)


class Export:
    """Each session's name and text, one at a time, then the tab if it has anything to say."""

    def __init__(self, repository: Repository) -> None:
        self.unreadable: list[str] = []  # the names of those that had to be left out
        self._repository = repository

    def __iter__(self) -> Iterator[tuple[str, str]]:
        with self._repository.database.read() as db:
            found = db.exec(select(GameSession.id, GameSession.deleted).where(TRAVELS)).all()
            books = db.exec(select(Player.group_id).distinct()).all()
            tabs = [whole_tab(db, group, []) for group in books]
        for session_id, deleted in found:
            yield from self._file(session_id, DELETED_FOLDER if deleted else "")
        for tab in tabs:
            if tab.paid or tab.seasons or tab.departed or tab.group_name:
                yield f"tab-{_mark(tab.group.id)}.txt" if tab.group else TAB_FILE, write_tab(tab)

    def _file(self, session_id: int, folder: str) -> list[tuple[str, str]]:
        with self._repository.database.read() as db:
            row = sessions.session_row(db, session_id)
            if text := text_if_readable(db, row):
                return [(f"{folder}{file_stem(row)}.txt", text)]
            self.unreadable.append(file_stem(row))
            return []


def text_if_readable(
    db: Session, row: GameSession, as_record: Callable[[Session, GameSession], Record] = record_of
) -> str | None:
    try:
        return write_session(as_record(db, row))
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
        for_fun=record.for_fun,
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
    moved = copy._replace(entries=fit, aside=copy.aside + unfit)
    return with_removals(moved, Counter(entry.id for entry in unfit))


def tab_of(db: Session, group: str, paid: Sequence[Payment], also: Iterable[Player]) -> TabRecord:
    people = people_of(db, [*_parties(paid), *(player.id for player in also)])
    return TabRecord(people, _as_paid(db, paid, people), groups.for_a_file(db, group))


def whole_tab(db: Session, group: str, people: Iterable[Player]) -> TabRecord:
    tab = tab_of(db, group, loose_payments(db, group), people)
    return with_group_news(db, group, tab, departures.from_group(db, group))


def with_group_news(
    db: Session, group: str, tab: TabRecord, left: Sequence[Departure]
) -> TabRecord:
    """Adds a player too, by whom another device can tell which of its groups is meant."""
    named, name = seasons.of_group(db, group), groups.name_of(db, group)
    if (named or left or name.versions) and not tab.people.persons:
        tab = tab_of(db, group, [], players.everyone(db, group)[:1])
    return replace(
        tab,
        seasons=tuple(named),
        departed=tuple(Departed(one.identity, Versions.read(one.versions)) for one in left),
        group_name=name if name.versions else None,
    )


def payments_for(db: Session, session_id: int) -> Sequence[Payment]:
    return _payments(db, col(Payment.session_id) == session_id)


def loose_payments(db: Session, group: str) -> Sequence[Payment]:
    """Returns those made on the tab, and those of sessions that do not travel."""
    session = col(Payment.session_id)
    loose = session.is_(None) | session.in_(select(GameSession.id).where(~TRAVELS))
    return _payments(db, loose & payments.in_group(group))


def _payments(db: Session, which: ColumnElement[bool]) -> Sequence[Payment]:
    query = select(Payment).where(which, payments.BETWEEN_TWO)
    return db.exec(query.order_by(col(Payment.made_at), col(Payment.id))).all()


def _as_paid(db: Session, paid: Iterable[Payment], people: People) -> tuple[Paid, ...]:
    """The parties' identities go unsaid where their `Person` lines have them."""
    identities = {person.name: person.id for person in people.persons}
    lines = []
    for payment in paid:
        line = payments.as_paid(db, payment)
        is_plain = line.parties == (identities[line.payer], identities[line.payee])
        lines.append(replace(line, parties=None) if is_plain else line)
    return tuple(lines)


def _parties(paid: Iterable[Payment]) -> list[str]:
    return [identity for payment in paid for identity in (payment.paid_by, payment.paid_to)]


def people_of(db: Session, identities: Iterable[str]) -> People:
    """Each player once, under the first of their identities that is given, if it is known."""
    persons: dict[str, Person] = {}
    for identity in dict.fromkeys(identities):
        if player := players.with_identity(db, identity):
            versions = players.versions_of(player)
            person = Person(player.name, identity, player.given, versions, player.colour)
            persons.setdefault(player.id, person)
    aliases = db.exec(select(Player.id).where(col(Player.merged_into).in_(persons)))
    return People(tuple(persons.values()), tuple(merges.touching(db, [*persons, *aliases])))

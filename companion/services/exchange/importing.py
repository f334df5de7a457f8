"""Files into the database: each whole or not at all, and never over something different."""

from dataclasses import replace
from datetime import UTC

from sqlmodel import Session

from companion.notation.reader import Scored, read_file
from companion.notation.record import Detail, Person, Record, TabRecord
from companion.problem import Problem
from companion.services.exchange import choosing, paid_lines
from companion.services.exchange.exporting import fingerprint
from companion.services.exchange.identifying import FilePeople, group_for
from companion.services.exchange.meeting import Arrival, Meeting
from companion.services.exchange.outcomes import Changed, IfChanged, Outcome
from companion.services.people import groups
from companion.services.play import presets
from companion.services.store import seats, sessions
from companion.services.store.groups import FIRST
from companion.services.store.repository import Repository
from companion.words.language import _
from models.sessions import GameSession


async def import_file(
    repository: Repository,
    data: bytes,
    source: str,
    if_changed: IfChanged = IfChanged.REFUSE,
    group: str = FIRST,
) -> Outcome:
    """`group` is for a file whose players are new, and that names none."""
    found = read(data, source)
    async with repository.database.write() as db:
        outcome = store(db, found, source, if_changed, group)
    repository.reload()
    return outcome


def read(data: bytes, source: str) -> Scored | TabRecord:
    if data.startswith(b"SQLite format 3"):
        words = _("{file} is a whole backup, not a session. Restore it instead.")
        raise Problem(words.format(file=source))
    return read_file(data, source)


def store(
    db: Session, found: Scored | TabRecord, source: str, if_changed: IfChanged, group: str
) -> Outcome:
    try:
        if isinstance(found, TabRecord):
            return _store_tab(db, found, group)
        return _store_session(db, found, source, if_changed, group)
    except Changed:
        raise
    except Problem as problem:
        raise Problem(f"{source}: {problem}") from None


def _store_tab(db: Session, tab: TabRecord, group: str) -> Outcome:
    people = FilePeople(db, tab.people, group_for(db, tab, group), group)
    invited = [one for one in tab.people if tab.invitation and not people.known(one.name)]
    for person in invited:
        people.player(person.name)
    new_rules = [rules for rules in tab.house_rules if presets.take_in(db, rules)]
    if paid_lines.take_in(db, tab.paid, people, None):
        return Outcome.PAYMENTS
    return Outcome.UPDATED if people.news or invited or new_rules else Outcome.KNOWN


def _store_session(
    db: Session, scored: Scored, source: str, if_changed: IfChanged, group: str
) -> Outcome:
    record = scored.record
    identity, here = found_here(db, record)
    if here is None:
        people = FilePeople(db, record.people, group_for(db, record, group), group)
        row = Arrival(db, scored, people).add(replace(record, id=identity), record.copy())
        paid_lines.take_in(db, record.paid, people, row)
        return Outcome.ADDED
    people = _people_of_both(db, here, record)
    meeting, outcome = Meeting(Arrival(db, scored, people), here), Outcome.KNOWN
    if record.id:
        outcome, here = choosing.take_in(meeting, source, if_changed)
    else:  # it is the very file that the session came from
        meeting.match_people()
    paid = paid_lines.take_in(db, record.paid, people, here)
    if outcome not in (Outcome.KNOWN, Outcome.OLDER):
        return outcome
    if paid or people.news:
        return Outcome.PAYMENTS if paid else Outcome.UPDATED
    return Outcome.DELETED if here.deleted else outcome


def _people_of_both(db: Session, here: GameSession, record: Record) -> FilePeople:
    """If the session was moved to another group on either device, the later move holds."""
    ours, theirs = (
        one.get(Detail.PLAYERS, 0) for one in (sessions.changes_of(here), record.changed)
    )
    if theirs < ours:
        seated = dict(zip(record.names, seats.people_of(db, here.id), strict=False))
        as_here = [Person(name, player.id) for name, player in seated.items() if player.key]
        return FilePeople(db, as_here[: here.players], here.players_group, here.group_id)
    if theirs == ours:
        return FilePeople(db, record.people, here.players_group, here.group_id)
    people = FilePeople(db, record.people, group_for(db, record, FIRST), here.group_id)
    first_players = seats.people_of(db, here.id)[: here.players]
    names = {player.id: name for player, name in zip(first_players, record.names, strict=False)}
    groups.reseat(db, here, people.group, lambda one: people.player(names.get(one.id, one.name)))
    people.news = True
    return people


def found_here(db: Session, record: Record) -> tuple[str, GameSession | None]:
    """A typed file has no identity, so its content serves as one, whatever the time zone."""
    identity = record.id or fingerprint(record)
    here = sessions.with_identity(db, identity)  # format 1 let the zone into it
    if not (here or record.id) and record.started and record.offset_assumed:
        identity = fingerprint(replace(record, started=record.started.replace(tzinfo=UTC)))
        here = sessions.with_identity(db, identity)
    return identity, here

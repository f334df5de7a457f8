"""Files into the database: each whole or not at all, and never over something different."""

from collections.abc import Mapping
from dataclasses import replace
from enum import Enum, auto

from sqlmodel import Session, col, select, update

from companion.marking import N_
from companion.notation.reader import Scored, read_file
from companion.notation.record import Paid, Record, TabRecord
from companion.notation.text import folded
from companion.problem import Problem
from companion.services.exchange.exporting import fingerprint, record_of
from companion.services.money import tab
from companion.services.store import players, sessions, summaries
from companion.services.store.clock import new_identity
from companion.services.store.repository import Repository
from companion.words.language import _
from models.leagues import MatchTable
from models.people import Payment, Player
from models.sessions import GameSession


class IfChanged(Enum):
    """What to do with a file whose session is here already but differs."""

    REFUSE = auto()
    REPLACE = auto()
    KEEP_BOTH = auto()


class Outcome(Enum):
    """What an import did, in words."""

    ADDED = N_("added")
    KNOWN = N_("already here")
    DELETED = N_("already here, among the deleted sessions")
    PAYMENTS = N_("payments brought up to date")
    REPLACED = N_("replaced; the earlier copy is among the deleted sessions")


class Changed(Problem):
    """The file's session differs from the one here, and nobody has said which to keep."""

    def __init__(self, source: str, here: Record, there: Record) -> None:
        words = _(
            "{file}: this session is here already but differs "
            "(entries here: {here}, in the file: {there}). Nothing was changed."
        )
        super().__init__(words.format(file=source, here=len(here.events), there=len(there.events)))


async def import_file(
    repository: Repository, data: bytes, source: str, if_changed: IfChanged = IfChanged.REFUSE
) -> Outcome:
    if data.startswith(b"SQLite format 3"):
        words = _("{file} is a whole backup, not a session. Restore it instead.")
        raise Problem(words.format(file=source))
    found = read_file(data, source)
    async with repository.database.write() as db:
        if isinstance(found, TabRecord):
            news = _merge_payments(db, found.paid, found.people, None)
            return Outcome.PAYMENTS if news else Outcome.KNOWN
        outcome = _store(db, found, source, if_changed)
    if outcome is Outcome.REPLACED:
        repository.reload()
    return outcome


def _store(db: Session, scored: Scored, source: str, if_changed: IfChanged) -> Outcome:
    record = scored.record
    # A typed file has no identity, so its content serves as one.
    identity = record.id or fingerprint(record)
    here = _with_identity(db, identity)
    if here is None:
        _add(db, scored, identity, source)
        return Outcome.ADDED
    ours = record_of(db, here)
    if not record.id or _same_play(db, ours, record):
        people = {**ours.people, **record.people}
        if _merge_payments(db, record.paid, people, here.id):
            return Outcome.PAYMENTS
        return Outcome.DELETED if here.deleted else Outcome.KNOWN
    if if_changed is IfChanged.REPLACE:
        here.identity, here.deleted, here.stale = new_identity(), True, True
        db.flush()
        new = _add(db, scored, identity, source)
        db.exec(
            update(MatchTable)
            .where(col(MatchTable.session_id) == here.id)
            .values(session_id=new.id)
        )
        new.stale = True  # so that a league counts it
        db.exec(update(Payment).where(col(Payment.session_id) == here.id).values(session_id=new.id))
        return Outcome.REPLACED
    if _with_identity(db, fingerprint(record)):
        return Outcome.KNOWN  # kept beside ours on an earlier import
    if if_changed is IfChanged.REFUSE:
        raise Changed(source, ours, record)
    _add(db, scored, fingerprint(record), source)
    return Outcome.ADDED


def _same_play(db: Session, ours: Record, theirs: Record) -> bool:
    """A player who has since been renamed or merged does not make it another session."""
    identities = _by_folded_name(theirs.people)
    names = []
    for name in theirs.names:
        player = players.with_identity(db, identities.get(folded(name), ""))
        names.append(player.name if player else name)
    theirs = replace(theirs, names=tuple(names), started=theirs.started or ours.started)
    return fingerprint(theirs) == fingerprint(ours)


def _add(db: Session, scored: Scored, identity: str, source: str) -> GameSession:
    record, identities = scored.record, _by_folded_name(scored.record.people)
    people = [_person(db, name, identities) for name in record.names]
    if len({player.id for player in people}) < len(people):
        words = _("{file}: two of its players are one person here. Remove its Person lines.")
        raise Problem(words.format(file=source))
    row = sessions.add_session(db, replace(record, id=identity), people)
    summaries.summarise(db, row, people, scored.pages, scored.table)
    _merge_payments(db, record.paid, record.people, row.id)
    return row


def _merge_payments(
    db: Session, payments: tuple[Paid, ...], people: Mapping[str, str], session_id: int | None
) -> bool:
    """Payments have identities of their own, so two devices' ticks add up. True if any is news."""
    news, identities = False, _by_folded_name(people)
    for paid in payments:
        known = db.get(Payment, paid.id)
        if known is None:
            payer, payee = _person(db, paid.payer, identities), _person(db, paid.payee, identities)
            if payer.id != payee.id:
                tab.add_payment(db, paid, payer, payee, session_id)
                news = True
        elif paid.undone and not known.undone:
            tab.mark_undone(db, known, paid.undone)
            news = True
    return news


def _person(db: Session, name: str, identities: Mapping[str, str]) -> Player:
    return players.find_or_add(db, name, identities.get(folded(name)))


def _by_folded_name(people: Mapping[str, str]) -> dict[str, str]:
    return {folded(name): identity for name, identity in people.items()}


def _with_identity(db: Session, identity: str) -> GameSession | None:
    return db.exec(select(GameSession).where(GameSession.identity == identity)).first()

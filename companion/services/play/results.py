"""Putting in the book what was played without Chalk."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from sqlmodel import Session, col, func, select

from companion.notation.dates import in_milliseconds
from companion.notation.entries import Copy, Entry, versions_in
from companion.notation.record import Record
from companion.problem import Problem
from companion.rules.events import End, Event, Events
from companion.rules.refusal import Refusal
from companion.rules.table import after
from companion.services.play import presets
from companion.services.play.starting import Plan
from companion.services.store import players, sessions, summaries
from companion.services.store.changing import changing
from companion.services.store.clock import evening_of, now
from companion.services.store.repository import Repository
from companion.services.store.stamping import Writer
from companion.words.language import _
from companion.words.names import Names
from companion.words.refusals import refusal_words
from models.sessions import GameSession

_USUAL_START = time(20)
_MOST_PLACES = 6


def tonight() -> date:
    return evening_of(now())


async def put_in_the_book(
    repository: Repository, plan: Plan, results: Events, evening: date, identity: str
) -> int:
    """Stores them as one session that has ended, unless `identity` is stored already.

    It is not marked as played here, so the app does not open into it.
    """
    if evening > tonight():
        raise Problem(_("That day has not come yet."))
    preset = presets.name_for(repository, plan.game, plan.options, plan.preset)
    record = replace(plan, preset=preset).record()
    events = _to_the_end(record, results)
    async with changing(repository, shown=True) as db:
        if stored := sessions.with_identity(db, identity):
            return stored.id
        started = _start(db, plan.group, evening)
        header = replace(record, id=identity, started=started)
        people = [players.find_or_add(db, plan.group, name) for name in record.names]
        row = sessions.add_session(db, header, people, plan.group, _as_entered(events, started))
        summaries.summarise_stored(db, row)  # now, so that too much money is refused
        return row.id


def recent_places(repository: Repository, group: str) -> list[str]:
    """Where this group has played, the latest first."""
    named = (
        select(GameSession.place)
        .where(GameSession.group_id == group, GameSession.place != "", ~col(GameSession.deleted))
        .group_by(col(GameSession.place_key))
        .order_by(func.max(GameSession.started_at).desc())
    )
    with repository.database.read() as db:
        return list(db.exec(named.limit(_MOST_PLACES)))


def _to_the_end(record: Record, results: Events) -> Events:
    """With an end after them, where they do not end the session themselves."""
    try:
        table = after(record.setup.sit_down(), results)
    except Refusal as refused:
        raise Problem(refusal_words(refused, Names(record.setup.game, record.names))) from None
    return results if table.ended else (*results, End())


def _start(db: Session, group: str, evening: date) -> datetime:
    """After the evening's other sessions, since ratings and runs follow the order of play."""
    if evening == tonight():
        return now()
    usual = datetime.combine(evening, _USUAL_START).astimezone()
    that_evening = select(GameSession).where(
        GameSession.group_id == group,
        col(GameSession.deleted).is_(False),
        GameSession.evening == evening.isoformat(),
    )
    last = db.exec(that_evening.order_by(col(GameSession.started_at).desc()).limit(1)).first()
    if last is None:
        return usual
    following = sessions.started_of(last) + timedelta(minutes=1)
    return following if evening_of(following) == evening else sessions.started_of(last)


def _as_entered(events: Sequence[Event], started: datetime) -> Copy:
    """With versions of their own, as taps have, so that copies on two phones can be compared."""
    at = in_milliseconds(started)
    entries = Writer().identified(Entry(event, at=at) for event in events)
    return Copy(entries, seen=versions_in(entries, {}))

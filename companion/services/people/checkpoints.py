"""A leaderboard's tallies, kept every so many sessions so that only later ones are gone through."""

import asyncio
import json
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from sqlmodel import Session, col, delete, select, tuple_

from companion.rules.table import Game
from companion.services.people import seasons
from companion.services.people.tallies import Tallies
from companion.services.store import summaries
from companion.services.store.repository import Repository
from models.sessions import GameSession
from models.summaries import Checkpoint, Summary

EVERY = 100  # sessions between the checkpoints that are kept
_ORDER = col(Summary.at), col(Summary.session_id)
_ANY_ZONE = timedelta(days=2).total_seconds()  # within which an evening's sessions begin


class Period(NamedTuple):
    """Evenings from the first to the last."""

    first: date = date.min
    last: date = date.max

    @property
    def key(self) -> str:
        return f"{self.first} {self.last}"

    def may_hold(self, at: float) -> bool:
        first, last = (datetime.combine(day, time(), UTC).timestamp() for day in self)
        return first - _ANY_ZONE < at < last + _ANY_ZONE


async def tallies_of(repository: Repository, group: str, period: Period) -> Tallies:
    """The rating starts afresh with the period."""
    tallies = Tallies()
    stored: str | None = None

    def as_at(latest: Checkpoint | None) -> Tallies:
        if latest is None:
            return Tallies()
        return tallies if latest.tallies == stored else Tallies(latest.tallies)

    while True:
        with repository.database.read() as db:
            latest = _latest(db, group, period)
            if not _after(db, group, period, latest, 1):
                return as_at(latest)
        async with repository.database.write() as db:
            latest = _latest(db, group, period)
            tallies = as_at(latest)
            stored = _advance(db, group, period, latest, tallies)
        await asyncio.sleep(0.002)  # other tables' taps must not wait for all of these


def tallies_within(db: Session, group: str, period: Period) -> Tallies:
    """Works them out and stores nothing, as a trial of a change must."""
    latest = _latest(db, group, period)
    tallies = Tallies(latest.tallies) if latest else Tallies()
    for session in _after(db, group, period, latest, None):
        _add(tallies, *session)
    return tallies


def _advance(
    db: Session, group: str, period: Period, latest: Checkpoint | None, tallies: Tallies
) -> str | None:
    """Goes on to the next hundredth or the last, and returns what it stored for that."""
    if latest is None:
        _forget_passing_periods(db, group)
    done = latest.sessions if latest else 0
    room = EVERY - done % EVERY
    coming = _after(db, group, period, latest, room + 1)
    end = done + min(len(coming), room)
    is_the_last = len(coming) <= room  # which often changes, so the one before is kept too
    passed = col(Checkpoint.sessions) % EVERY != 0, col(Checkpoint.sessions) < end - 1
    theirs = col(Checkpoint.group_id) == group, col(Checkpoint.period) == period.key
    db.exec(delete(Checkpoint).where(*theirs, *passed))
    stored = latest.tallies if latest else None
    for number, (summary, game, evening) in enumerate(coming[:room], done + 1):
        _add(tallies, summary, game, evening)
        if number >= end - is_the_last:
            stored = tallies.stored()
            checkpoint = Checkpoint(
                group_id=group,
                period=period.key,
                sessions=number,
                at=summary.at,
                session_id=summary.session_id,
                tallies=stored,
            )
            db.add(checkpoint)
    return stored


def _add(tallies: Tallies, summary: Summary, game: str, evening: str) -> None:
    tallies.turn_to(evening)
    tallies.add(Game(game), summaries.result_of(summary), json.loads(summary.people))


def _forget_passing_periods(db: Session, group: str) -> None:
    """All time and the seasons are looked at again and again. "Tonight" is another tomorrow."""
    lasting = [Period(s.first, s.last or date.max).key for s in seasons.of_group(db, group)]
    passing = col(Checkpoint.period).not_in([Period().key, *lasting])
    db.exec(delete(Checkpoint).where(col(Checkpoint.group_id) == group, passing))


def _latest(db: Session, group: str, period: Period) -> Checkpoint | None:
    theirs = select(Checkpoint).where(Checkpoint.group_id == group, Checkpoint.period == period.key)
    return db.exec(theirs.order_by(col(Checkpoint.sessions).desc()).limit(1)).first()


def _after(
    db: Session, group: str, period: Period, latest: Checkpoint | None, most: int | None
) -> list[tuple[Summary, str, str]]:
    first, last = (datetime.combine(day, time(), UTC).timestamp() for day in period)
    start = (latest.at, latest.session_id) if latest else (first - _ANY_ZONE, 0)
    query = select(Summary, GameSession.game, GameSession.evening).join(GameSession)
    query = query.where(
        Summary.group_id == group,
        tuple_(*_ORDER) > start,
        Summary.at < last + _ANY_ZONE,  # so that the index is not read to its end
        col(GameSession.evening).between(period.first.isoformat(), period.last.isoformat()),
    )
    return list(db.exec(query.order_by(*_ORDER).limit(most)))

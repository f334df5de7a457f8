"""Who is best, at each game and in pairs, over any period."""

import asyncio
import json
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from sqlmodel import Session, col, delete, select, tuple_

from companion.rules.statistics import Feat
from companion.rules.table import Game
from companion.services.people.tallies import Board, Tallies, Tally
from companion.services.store import players, summaries
from companion.services.store.groups import FIRST
from companion.services.store.repository import Repository
from models.people import Player
from models.sessions import GameSession
from models.summaries import Checkpoint, Summary

FEWEST = {Board.ALL_FOURS: 5, Board.PAIRS: 5, Board.NEWMARKET: 3}  # games that earn a rank
_EVERY = 100  # sessions between the checkpoints that are kept
_ORDER = col(Summary.at), col(Summary.identity)


class Period(NamedTuple):
    """Evenings from the first to the last."""

    first: date
    last: date


class Line(NamedTuple):
    """A player or a pair. One with too few games has no rank."""

    people: tuple[Player, ...]
    tally: Tally
    rank: int | None = None

    @property
    def name(self) -> str:
        return " & ".join(player.name for player in self.people)


class Record(NamedTuple):
    """The largest of a feat, and all who share it."""

    feat: Feat
    size: int
    holders: list[Line]


async def boards(
    repository: Repository, group: str = FIRST, period: Period | None = None
) -> dict[Board, list[Line]]:
    """The ranked first. Every player has a line at each game, and a pair once it has played."""
    await summaries.refresh(repository)
    tallies = await (_within(repository, group, period) if period else _all_time(repository, group))
    with repository.database.read() as db:
        people = {player.id: player for player in players.everyone(db, group)}
    return {board: _ranked(board, tallies, people) for board in Board}


def busiest(found: dict[Board, list[Line]]) -> Board:
    return max(found, key=lambda board: sum(line.tally.played for line in found[board]))


def records(lines: Iterable[Line]) -> list[Record]:
    lines, found = list(lines), []
    for feat in Feat:
        best = max((line.tally.feats.get(feat, 0) for line in lines), default=0)
        if best > (feat is Feat.RUN):  # one win is no run
            found.append(
                Record(feat, best, [one for one in lines if one.tally.feats.get(feat) == best])
            )
    return found


def _ranked(board: Board, tallies: Tallies, people: dict[str, Player]) -> list[Line]:
    found = tallies.boards[board]
    everybody = list(found) if board is Board.PAIRS else [(identity,) for identity in people]
    lines = [
        Line(tuple(sorted((people[one] for one in who), key=lambda p: p.key or "")), found[who])
        for who in everybody
    ]
    lines.sort(key=lambda line: (-line.tally.mu, line.name))
    enough = [
        line
        for line in lines
        if line.tally.played >= FEWEST[board] and not any(player.retired for player in line.people)
    ]
    ratings, ranked = [line.tally.rating for line in enough], set(map(id, enough))
    others = sorted(
        (one for one in lines if id(one) not in ranked),
        key=lambda one: (-one.tally.played, -one.tally.won, one.name),
    )
    return [line._replace(rank=ratings.index(line.tally.rating) + 1) for line in enough] + others


async def _within(repository: Repository, group: str, period: Period) -> Tallies:
    """The rating starts afresh with the period, as a season's does."""
    evenings = col(GameSession.evening).between(period.first.isoformat(), period.last.isoformat())
    listed = GameSession.group_id == group, col(GameSession.deleted).is_(False), evenings
    query = select(Summary, GameSession.game).join(GameSession).where(*listed)
    with repository.database.read() as db:
        found = [one for one in db.exec(query) if one[0].group_id == group]
    tallies = Tallies()
    found.sort(key=lambda one: (one[0].at, one[0].identity))
    for number, (summary, game) in enumerate(found, 1):
        _add(tallies, summary, game)
        if number % _EVERY == 0:
            await asyncio.sleep(0.002)  # other tables' taps must not wait for all of these
    return tallies


async def _all_time(repository: Repository, group: str) -> Tallies:
    while True:
        with repository.database.read() as db:
            latest = _latest(db, group)
            if not _after(db, group, latest, 1):
                return Tallies(latest.tallies) if latest else Tallies()
        async with repository.database.write() as db:
            _advance(db, group)
        await asyncio.sleep(0.002)


def _advance(db: Session, group: str) -> None:
    """To the next hundredth or the last. The one before is kept too, as the last often changes."""
    latest = _latest(db, group)
    tallies, done = (Tallies(latest.tallies), latest.sessions) if latest else (Tallies(), 0)
    coming = _after(db, group, latest, _EVERY - done % _EVERY)
    end = done + len(coming)
    passed = col(Checkpoint.sessions) % _EVERY != 0, col(Checkpoint.sessions) < end - 1
    db.exec(delete(Checkpoint).where(col(Checkpoint.group_id) == group, *passed))
    for number, (summary, game) in enumerate(coming, done + 1):
        _add(tallies, summary, game)
        if number >= end - 1:
            db.add(
                Checkpoint(
                    group_id=group,
                    sessions=number,
                    at=summary.at,
                    identity=summary.identity,
                    tallies=tallies.stored(),
                )
            )


def _latest(db: Session, group: str) -> Checkpoint | None:
    theirs = select(Checkpoint).where(Checkpoint.group_id == group)
    return db.exec(theirs.order_by(col(Checkpoint.sessions).desc()).limit(1)).first()


def _after(
    db: Session, group: str, latest: Checkpoint | None, most: int
) -> list[tuple[Summary, str]]:
    query = select(Summary, GameSession.game).join(GameSession).where(Summary.group_id == group)
    if latest:
        query = query.where(tuple_(*_ORDER) > (latest.at, latest.identity))
    return list(db.exec(query.order_by(*_ORDER).limit(most)))


def _add(tallies: Tallies, summary: Summary, game: str) -> None:
    tallies.add(Game(game), summaries.result_of(summary), json.loads(summary.people))

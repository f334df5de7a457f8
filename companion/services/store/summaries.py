"""Keeps the caches in step, so that history and statistics cost the same at any size."""

import asyncio
import json
import logging
import time
from collections.abc import AsyncIterator, Iterable, Sequence

from sqlalchemy.dialects.sqlite import insert
from sqlmodel import Session, col, delete, select, tuple_, update

from companion.notation.entries import Entry, events_of
from companion.rules.games import rules_for
from companion.rules.sheet import SheetDeal, pages
from companion.rules.statistics import Result, shared_figures
from companion.rules.table import Table
from companion.services.store import departures, ledger, seats, sessions
from companion.services.store.marks import marks_of
from companion.services.store.repository import Repository
from companion.services.store.soundness import accepted
from models.leagues import MatchTable
from models.people import Payment, Player
from models.sessions import GameSession
from models.summaries import Balance, Checkpoint, Posting, Summary, Total

Counted = tuple[str, str, str, int]  # player, figure, about, value
Sheet = Sequence[SheetDeal[Table]]

_TURN = 0.02  # seconds, after which other tables' taps get theirs
_STALE = select(GameSession).where(col(GameSession.stale).is_(True)).limit(1)
_STORED_ORDER = (
    "deals",
    "ended",
    "net",
    "score",
    "games_won",
    "hang_jacks",
    "games",
    "feats",
    "marks",
    "given",
    "lineups",
)
_new = insert(Total)
_ADD_TO_TOTAL = _new.on_conflict_do_update(
    index_elements=["player_id", "figure", "about"],
    set_={"value": Total.value + _new.excluded.value},
)


def result_of(summary: Summary) -> Result:
    """One that was stored before a field was added has that field's default."""
    return Result(**dict(zip(_STORED_ORDER, json.loads(summary.result), strict=False)))


async def refresh(repository: Repository) -> None:
    """Summarises the sessions that have changed. A tap only marks its own as changed."""
    async for _left in counting(repository):
        pass


async def counting(repository: Repository) -> AsyncIterator[int]:
    """Does the same, and says before each turn how many sessions are left."""
    while left := repository.uncounted():
        yield left
        async with repository.database.write() as db:
            catch_up(db, until=time.monotonic() + _TURN)
        await asyncio.sleep(0.002)


def counted_anew(db: Session) -> set[int]:
    """Returns the sessions that have been summarised in this transaction."""
    counted: set[int] = db.info.setdefault("counted anew", set())
    return counted


def times_counted(db: Session) -> set[tuple[str | None, float]]:
    """Returns the group and the time of each of those, as it was and as it is."""
    times: set[tuple[str | None, float]] = db.info.setdefault("times counted", set())
    return times


def catch_up(db: Session, until: float = float("inf")) -> None:
    while row := db.exec(_STALE).first():
        try:
            summarise_stored(db, row)
        except sessions.CANNOT_BE_READ:
            logging.getLogger(__name__).info("A session cannot be counted", exc_info=True)
            row.unsound = True
            _store(db, row, Result(0, row.ended, []), [], [])
            ledger.post_session(db, row, [], {})
        if time.monotonic() > until:
            return


async def forget(repository: Repository) -> None:
    """Drops the caches, so that they are worked out again from the entries and payments."""
    async with repository.database.write() as db:
        for cache in (Total, Summary, Checkpoint, Posting, Balance):
            db.exec(delete(cache))
        db.exec(update(GameSession).values(stale=True))
        for payment in db.exec(select(Payment)).all():
            ledger.post_payment(db, payment)


def summarise_stored(db: Session, row: GameSession) -> None:
    start = sessions.setup_of(row).sit_down()
    log = sessions.log_of(db, row)
    tables = list(accepted(start, log.entries))
    people = seats.people_of(db, row.id)
    if len(people) > row.players:  # format 1 kept the seat of a join that was undone
        seats.arrange(db, row, people, seats.in_use(row.players, (*log.entries, *log.aside)))
    row.unsound = len(tables) < len(log.entries)
    sheet = list(pages(start, zip(events_of(log.entries), tables, strict=False)))
    summarise(db, row, people, sheet, log.entries)


def summarise(
    db: Session, row: GameSession, people: Sequence[Player], sheet: Sheet, entries: Sequence[Entry]
) -> None:
    """Puts a session's new summary, totals and postings in place of its old."""
    table = sheet[-1].table if sheet else sessions.setup_of(row).sit_down()
    _rank_copies(db, row)
    counts = not (row.deleted or row.spare or row.unsound)
    row.ended = table.ended
    is_owed = counts and table.can_settle and not row.for_fun
    ledger.post_session(db, row, people, table.net if is_owed else {})
    result = rules_for(table.game).result(sheet, table)
    if db.exec(select(MatchTable).where(MatchTable.session_id == row.id)).first():
        result = result._replace(marks=marks_of(sheet, entries, row.started_at))
    _store(db, row, result, people, _counted(people, sheet, table) if counts else [])


def take_back(db: Session, session_id: int) -> None:
    """Removes what a session added to the totals."""
    if old := db.get(Summary, session_id):
        _add(db, [(*about, -value) for *about, value in json.loads(old.counted)])
        _forget_checkpoints(db, old)
        db.delete(old)
        db.flush()


def _rank_copies(db: Session, changed: GameSession) -> None:
    """Of the copies of one evening that are not deleted, the first counts, unless it is away."""
    copies = sessions.copies_of(db, changed.origin)
    counted = next((row for row in copies if not row.deleted), None)
    is_away = counted is not None and departures.is_away(db, counted)
    for row in copies:
        spare = not row.deleted and (is_away or row is not counted)
        twin = bool(spare and counted and _play_of(db, row) == _play_of(db, counted))
        row.stale |= spare != row.spare
        row.spare = spare
        row.twin = twin


def _play_of(db: Session, row: GameSession) -> object:
    setup = sessions.setup_of(row)
    return setup.rules, row.dealer, row.score, row.chip_minor, sessions.log_of(db, row).events


def _store(
    db: Session, row: GameSession, result: Result, people: Sequence[Player], counted: list[Counted]
) -> None:
    take_back(db, row.id)
    _add(db, counted)
    as_stored = json.dumps([getattr(result, field) for field in _STORED_ORDER])
    summary = Summary(
        session_id=row.id,
        result=as_stored,
        counted=json.dumps(counted),
        people=json.dumps([player.id for player in people]),
        group_id=row.players_group if counted else None,
        at=row.started_at,
    )
    db.add(summary)
    _forget_checkpoints(db, summary)
    row.stale = False
    counted_anew(db).add(row.id)


def _forget_checkpoints(db: Session, changed: Summary) -> None:
    times_counted(db).add((changed.group_id, changed.at))
    place = tuple_(col(Checkpoint.at), col(Checkpoint.session_id))
    later = place >= (changed.at, changed.session_id)
    db.exec(delete(Checkpoint).where(col(Checkpoint.group_id) == changed.group_id, later))


def _add(db: Session, counted: Iterable[Counted]) -> None:
    keys = "player_id", "figure", "about", "value"
    if rows := [dict(zip(keys, figure, strict=True)) for figure in counted]:
        db.connection().execute(_ADD_TO_TOTAL, rows)


def _counted(people: Sequence[Player], sheet: Sheet, table: Table) -> list[Counted]:
    figures = shared_figures(table)
    figures.update(rules_for(table.game).figures(sheet, table))
    return [
        (people[seat].id, figure, "" if other is None else people[other].id, value)
        for (seat, figure, other), value in figures.items()
        if value
    ]

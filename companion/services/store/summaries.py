"""Keeps the caches in step, so that history and statistics cost the same at any size."""

import asyncio
import json
from collections.abc import Iterable, Sequence
from datetime import datetime

from sqlalchemy.dialects.sqlite import insert
from sqlmodel import Session, col, delete, select, update

from companion.rules.games import rules_for
from companion.rules.money import ONE_CHIP
from companion.rules.sheet import SheetDeal, sheet_of
from companion.rules.statistics import Figure, Result, shared_figures
from companion.rules.table import Table
from companion.services.store import sessions
from companion.services.store.log import Log
from companion.services.store.repository import Repository
from models.leagues import MatchTable
from models.people import Payment, Player
from models.sessions import GameSession
from models.summaries import Summary, Total

Counted = tuple[str, str, str, int]  # player, figure, about, value

_STORED_ORDER = ("deals", "ended", "net", "score", "games_won", "hang_jacks", "winners", "marks")
_new = insert(Total)
_ADD_TO_TOTAL = _new.on_conflict_do_update(
    index_elements=["player_id", "figure", "about"],
    set_={"value": Total.value + _new.excluded.value},
)


def result_of(summary: Summary) -> Result:
    return Result(**dict(zip(_STORED_ORDER, json.loads(summary.result), strict=True)))


async def refresh(repository: Repository) -> None:
    """Summarise the sessions that have changed. A tap only marks its own as changed."""
    with repository.database.read() as db:
        changed = db.exec(select(GameSession.id).where(col(GameSession.stale).is_(True))).all()
    for session_id in changed:
        async with repository.database.write() as db:
            if (row := db.get(GameSession, session_id)) and row.stale:
                start, log = sessions.setup_of(row).sit_down(), sessions.log_of(db, row)
                sheet = sheet_of(start, log.events)
                table = sheet[-1].table if sheet else start
                summarise(db, row, sessions.people_of(db, row.id), sheet, table, log)
        await asyncio.sleep(0.002)  # other tables' taps must not wait for all of these


async def rebuild(repository: Repository) -> None:
    """Drops the caches, and works them out again from the entries and payments."""
    async with repository.database.write() as db:
        db.exec(delete(Total))
        db.exec(delete(Summary))
        db.exec(update(GameSession).values(stale=True))
        for payment in db.exec(select(Payment).where(col(Payment.undone).is_(None))).all():
            count_payment(db, payment)
    await refresh(repository)


def summarise(
    db: Session,
    row: GameSession,
    people: Sequence[Player],
    sheet: Sequence[SheetDeal[Table]],
    table: Table,
    log: Log | None = None,
) -> None:
    """Puts a session's new summary and totals in place of its old."""
    take_back(db, row.id)
    counted = [] if row.deleted else _counted(row, people, sheet, table)
    _add(db, counted)
    in_league = log and db.exec(select(MatchTable).where(MatchTable.session_id == row.id)).first()
    marks = _marks(sheet, log.times()) if log and in_league else []
    result = rules_for(table.game).result(sheet, table)._replace(marks=marks)
    as_stored = json.dumps([getattr(result, field) for field in _STORED_ORDER])
    db.add(Summary(session_id=row.id, result=as_stored, counted=json.dumps(counted)))
    row.stale, row.ended = False, table.ended


def take_back(db: Session, session_id: int) -> None:
    """Removes what a session added to the totals."""
    if old := db.get(Summary, session_id):
        _add(db, [(*about, -value) for *about, value in json.loads(old.counted)])
        db.delete(old)
        db.flush()


def count_payment(db: Session, payment: Payment, sign: int = 1) -> None:
    """Adds a payment to the totals, or with a sign of -1 takes it off."""
    paid = sign * payment.minor
    sides = (payment.payer_id, paid), (payment.payee_id, -paid)
    _add(db, [(player, Figure.OWED, payment.currency, value) for player, value in sides])


def _add(db: Session, counted: Iterable[Counted]) -> None:
    keys = "player_id", "figure", "about", "value"
    if rows := [dict(zip(keys, one, strict=True)) for one in counted]:
        db.connection().execute(_ADD_TO_TOTAL, rows)


def _counted(
    row: GameSession, people: Sequence[Player], sheet: Sequence[SheetDeal[Table]], table: Table
) -> list[Counted]:
    figures = shared_figures(table)
    figures.update(rules_for(table.game).figures(sheet, table))
    counted: list[Counted] = [
        (people[seat].id, figure, "" if other is None else people[other].id, value)
        for (seat, figure, other), value in figures.items()
    ]
    if table.can_settle:
        chip = sessions.chip_of(row) or ONE_CHIP
        for seat, net in table.net.items():
            counted.append((people[seat].id, Figure.OWED, chip.currency, chip.times(net).minor))
    return [one for one in counted if one[-1]]


def _marks(sheet: Sequence[SheetDeal[Table]], times: list[str]) -> list[tuple[float, bool, int]]:
    """Each is timed by the last entry of its deal, the end of the session aside."""
    marks = []
    for page in sheet:
        entries = len(page.events) - (1 if page.table.ended else 0)
        at = datetime.fromisoformat(times[page.first + entries - 1]).timestamp()
        marks += [(at, *mark) for mark in rules_for(page.table.game).match_marks(page)]
    return marks

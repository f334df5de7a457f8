"""Keeps the caches in step, so that history and statistics cost the same at any size."""

import asyncio
import json
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy.dialects.sqlite import insert
from sqlmodel import Session, col, delete, select, update

from companion.rules.all_fours import table as all_fours
from companion.rules.money import ONE_CHIP
from companion.rules.session import SheetDeal, Table, pages, replay
from companion.rules.statistics import Figure, can_settle, figures, hung_jacks
from companion.services.store import sessions
from companion.services.store.log import Log
from companion.services.store.repository import Repository
from models.leagues import MatchTable
from models.people import Payment, Player
from models.sessions import GameSession
from models.summaries import Summary, Total

Counted = tuple[str, str, str, int]  # player, figure, about, value

_new = insert(Total)
_ADD_TO_TOTAL = _new.on_conflict_do_update(
    index_elements=["player_id", "figure", "about"],
    set_={"value": Total.value + _new.excluded.value},
)


class Result(NamedTuple):
    deals: int
    ended: bool
    net: list[tuple[int, int]]  # seat, chips
    score: list[int]
    games_won: list[int]
    hang_jacks: list[int]
    winners: str  # the winning side of each of the last ten games, a digit each
    marks: list[tuple[float, bool, int]]  # for a league table: see `Mark`


def result_of(summary: Summary) -> Result:
    return Result(*json.loads(summary.result))


async def refresh(repository: Repository) -> None:
    """Summarise the sessions that have changed. A tap only marks its own as changed."""
    with repository.database.read() as db:
        changed = db.exec(select(GameSession.id).where(col(GameSession.stale).is_(True))).all()
    for session_id in changed:
        async with repository.database.write() as db:
            if (row := db.get(GameSession, session_id)) and row.stale:
                start, log = sessions.setup_of(row).sit_down(), sessions.log_of(db, row)
                sheet = list(pages(replay(start, log.events)))
                table = sheet[-1].table if sheet else start
                summarise(db, row, sessions.people_of(db, row.id), sheet, table, log)
        await asyncio.sleep(0.002)  # other tables' taps must not wait for all of these


async def rebuild(repository: Repository) -> None:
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
    sheet: Sequence[SheetDeal],
    table: Table,
    log: Log | None = None,
) -> None:
    take_back(db, row.id)
    counted = [] if row.deleted else _counted(row, people, sheet, table)
    _add(db, counted)
    in_league = log and db.exec(select(MatchTable).where(MatchTable.session_id == row.id)).first()
    marks = _marks(sheet, log.times()) if log and in_league else []
    result = json.dumps(_result(sheet, table)._replace(marks=marks))
    db.add(Summary(session_id=row.id, result=result, counted=json.dumps(counted)))
    row.stale, row.ended = False, table.ended


def take_back(db: Session, session_id: int) -> None:
    if old := db.get(Summary, session_id):
        _add(db, [(*about, -value) for *about, value in json.loads(old.counted)])
        db.delete(old)
        db.flush()


def count_payment(db: Session, payment: Payment, sign: int = 1) -> None:
    paid = sign * payment.minor
    sides = (payment.payer_id, paid), (payment.payee_id, -paid)
    _add(db, [(player, Figure.OWED, payment.currency, value) for player, value in sides])


def _add(db: Session, counted: Iterable[Counted]) -> None:
    keys = "player_id", "figure", "about", "value"
    if rows := [dict(zip(keys, one, strict=True)) for one in counted]:
        db.connection().execute(_ADD_TO_TOTAL, rows)


def _counted(
    row: GameSession, people: Sequence[Player], sheet: Sequence[SheetDeal], table: Table
) -> list[Counted]:
    counted: list[Counted] = [
        (people[seat].id, figure, "" if other is None else people[other].id, value)
        for (seat, figure, other), value in figures(sheet, table).items()
    ]
    if can_settle(table):
        chip = sessions.chip_of(row) or ONE_CHIP
        for seat, net in table.net.items():
            counted.append((people[seat].id, Figure.OWED, chip.currency, chip.times(net).minor))
    return [one for one in counted if one[-1]]


def _marks(sheet: Sequence[SheetDeal], times: list[str]) -> list[tuple[float, bool, int]]:
    marks = []
    for page in sheet:
        last = page.first + len(page.events) - 1 - page.table.ended
        at = datetime.fromisoformat(times[last]).timestamp()
        marks += [(at, False, side) for _deal, side in hung_jacks([page])]
        if isinstance(page.table, all_fours.Table) and page.table.standing.winner is not None:
            marks.append((at, True, page.table.standing.winner))
    return marks


def _result(sheet: Sequence[SheetDeal], table: Table) -> Result:
    result = Result(table.deal.number, table.ended, list(table.net.items()), [], [], [], "", [])
    if not isinstance(table, all_fours.Table):
        return result
    sides, hung = range(table.deal.sides), [side for _deal, side in hung_jacks(sheet)]
    ends = (page.table.standing for page in sheet if isinstance(page.table, all_fours.Table))
    winners = "".join(str(end.winner) for end in ends if end.winner is not None)
    return result._replace(
        score=list(table.standing.score),
        games_won=list(table.standing.games_won),
        hang_jacks=[hung.count(side) for side in sides],
        winners=winners[-10:],
    )

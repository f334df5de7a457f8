"""Past sessions: finding them, deleting them and bringing them back."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

from sqlmodel import Session, col, func, or_, select

from companion.notation.games import notation_for
from companion.notation.text import unaccented
from companion.rules.statistics import Result
from companion.rules.table import Game
from companion.services.store import decisions, sessions, summaries
from companion.services.store.changing import changing
from companion.services.store.repository import Repository
from companion.words.forms import months
from companion.words.language import _
from companion.words.names import Names
from models.people import Player
from models.sessions import GameSession, Seat
from models.summaries import Summary

PAGE = 20  # sessions
EVENINGS = 12  # on a page of the history


class Listed(NamedTuple):
    """A session as the history lists it."""

    row: GameSession
    names: Names
    result: Result

    @property
    def evening(self) -> date:
        return date.fromisoformat(self.row.evening)


class Page(NamedTuple):
    """Of the history."""

    evenings: list[list[Listed]]  # of each, the sessions that were found, the latest first
    has_older: bool


async def find(
    repository: Repository,
    words: str = "",
    game: Game | None = None,
    *,
    group: str | None = None,
    deleted: bool = False,
    most: int | None = PAGE,
) -> list[Listed]:
    await summaries.refresh(repository)
    with repository.database.read() as db:
        return _listed(
            db, db.exec(_search(db, words, game, group, deleted=deleted).limit(most)).all()
        )


async def find_evenings(
    repository: Repository,
    words: str = "",
    game: Game | None = None,
    *,
    group: str | None = None,
    deleted: bool = False,
    skip: int = 0,
) -> Page:
    await summaries.refresh(repository)
    evenings = defaultdict[object, list[tuple[GameSession, Summary]]](list)
    with repository.database.read() as db:
        query = _search(db, words, game, group, deleted=deleted)
        with db.exec(query.execution_options(yield_per=PAGE)) as found:
            for row, summary in found:
                is_alone = row.undated or row.spare
                evenings[row.id if is_alone else (row.group_id, row.evening)].append((row, summary))
                if len(evenings) > skip + EVENINGS:
                    break
        shown = list(evenings.values())[skip : skip + EVENINGS]
        return Page([_listed(db, evening) for evening in shown], len(evenings) > skip + EVENINGS)


def _search(db: Session, words: str, game: Game | None, group: str | None, *, deleted: bool) -> Any:
    """Every word must match a player, the place, the game or the date.

    The newest come first, but the sessions of a player whom a word names come before the rest.
    """
    query = select(GameSession, Summary).join(Summary).where(GameSession.deleted == deleted)
    query = query.where(~col(GameSession.twin))
    if group is not None:
        query = query.where(GameSession.group_id == group)
    if game:
        query = query.where(GameSession.game == game)
    wanted = unaccented(words).split()[:12]
    query = query.where(*(_matches(db, word) for word in wanted)).order_by(
        *(_has_player(db, word).desc() for word in wanted)
    )
    newest = (col(GameSession.evening), col(GameSession.started_at), col(GameSession.id))
    return query.order_by(*(column.desc() for column in newest))


async def evening(repository: Repository, session_id: int) -> list[Listed]:
    """The one that this session is in, in the order played."""
    await summaries.refresh(repository)
    with repository.database.read() as db:
        return as_listed(db, sessions.evening_with(db, sessions.session_row(db, session_id)))


async def one(repository: Repository, session_id: int) -> Listed:
    await summaries.refresh(repository)
    with repository.database.read() as db:
        return as_listed(db, [sessions.session_row(db, session_id)])[0]


async def set_deleted(repository: Repository, session_id: int, *, deleted: bool) -> None:
    async with changing(repository) as db:
        mark_deleted(session_id, db, deleted=deleted)


def mark_deleted(session_id: int, db: Session, *, deleted: bool) -> None:
    row = sessions.session_row(db, session_id)
    twins = [copy for copy in sessions.copies_of(db, row.origin) if copy.twin and not row.spare]
    for one in (row, *twins) if deleted else (row,):  # a twin is not listed, and would then count
        sessions.note_deletion(db, one, deleted=deleted)
    decisions.note_deletion(db, session_id, deleted=deleted)


def as_listed(db: Session, rows: Sequence[GameSession]) -> list[Listed]:
    return _listed(db, [(row, db.get_one(Summary, row.id)) for row in rows])


def caveat(row: GameSession) -> str:
    """Why a session that is listed does not count."""
    if row.unsound:
        return _("needs mending")
    return _("a second copy, which does not count") if row.spare else ""


def counted_copy(repository: Repository, row: GameSession) -> GameSession:
    with repository.database.read() as db:
        return next((copy for copy in sessions.copies_of(db, row.origin) if not copy.deleted), row)


def as_json(listed: Listed) -> dict[str, Any]:
    row, names, result = listed
    found = {
        "id": row.identity,
        "game": row.game,
        "rules": row.preset,
        "date": row.started,
        "evening": row.evening,
        "place": row.place,
        "players": [names.player(seat) for seat, _net in result.net],
        "deals": result.deals,
        "ended": result.ended,
        "counts": not (row.deleted or row.spare or row.unsound),
        "net": {names.player(seat): net for seat, net in result.net},
    }
    return found | notation_for(names.game).history_json(result)


def _listed(db: Session, found: Sequence[tuple[GameSession, Summary]]) -> list[Listed]:
    names = _names(db, [row.id for row, _summary in found])
    results = ((row, summaries.result_of(summary)) for row, summary in found)
    return [
        Listed(row, Names(Game(row.game), names[row.id]).at(result.sitting), result)
        for row, result in results
    ]


def _has_player(db: Session, word: str) -> Any:
    named = db.exec(select(Player.id, Player.name).where(col(Player.key).is_not(None)))
    players = [identity for identity, name in named if word in unaccented(name)]
    seats = select(Seat).where(Seat.session_id == GameSession.id, col(Seat.player_id).in_(players))
    return seats.exists()


def _matches(db: Session, word: str) -> Any:
    places = db.exec(select(GameSession.place_key).distinct())
    evening = col(GameSession.evening)
    ways = [
        _has_player(db, word),
        col(GameSession.place_key).in_([place for place in places if word in unaccented(place)]),
        func.lower(GameSession.game).contains(word, autoescape=True),
    ]
    if word.isdigit() and len(word) <= 2:
        return or_(*ways, evening.endswith(f"-{word:0>2}"))
    for number, month in enumerate(months(), 1):
        if len(word) >= 3 and month.casefold().startswith(word):
            ways.append(evening.like(f"____-{number:02}-%"))
    return or_(*ways, evening.startswith(word, autoescape=True))


def _names(db: Session, ids: list[int]) -> dict[int, list[str]]:
    """By seat, with a blank for one that is vacated."""
    names = defaultdict[int, list[str]](list)
    seats = select(Seat.session_id, Seat.seat, Player.name).join(Player).order_by(col(Seat.seat))
    for start in range(0, len(ids), 500):  # SQLite limits the values in one query
        for session, seat, name in db.exec(
            seats.where(col(Seat.session_id).in_(ids[start:][:500]))
        ):
            names[session] += [*[""] * (seat - len(names[session])), name]
    return names

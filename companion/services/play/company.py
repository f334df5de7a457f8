"""Who is here tonight: all who have sat down or been tapped in, and have not left since."""

import json
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from datetime import timedelta
from typing import NamedTuple

from sqlmodel import Session, col, select

from companion.notation.text import read_name
from companion.problem import Problem
from companion.rules.turns import Rotation
from companion.services.store import groups, players, seats, sessions, summaries
from companion.services.store.changing import changing
from companion.services.store.clock import evening_of, now
from companion.services.store.repository import PER_SESSION, Repository
from companion.words.language import _
from models.leagues import MatchTable
from models.people import Player
from models.preferences import Setting
from models.sessions import GameSession, Seat
from models.summaries import Summary

_BREAK = timedelta(hours=3)  # with no tap, after which a night is over


class _Move(NamedTuple):
    """Somebody came or left."""

    at: float
    after: int  # the newest session by then, since a session's start is only known to the second
    player: str
    came: bool


@dataclass
class _Noted:
    """All about an evening's company that its sessions do not tell."""

    rotation: str = ""  # until it is chosen
    moves: list[_Move] = field(default_factory=list)
    typed_in: list[str] = field(default_factory=list)  # players who were new to the group


class Attended(NamedTuple):
    """A session, who sat at it, and who was here when it began."""

    row: GameSession
    seats: tuple[str, ...]  # as they sit now
    here: tuple[str, ...]
    by_number: dict[int, str]  # all who have sat there


class Company(NamedTuple):
    """An evening so far."""

    tables: list[Attended]
    here: list[Player]  # in the order that they came
    rotation: Rotation


def here(repository: Repository, group: str) -> list[Player]:
    """In the order that they came."""
    with repository.database.read() as db:
        return tonight(db, group).here


def waiting_at(repository: Repository, session: int, group: str) -> list[Player]:
    """Those who are here and sit at no table in play. Nobody, unless the session is tonight's."""
    with repository.database.read() as db:
        tables, present, _rotation = tonight(db, group)
    in_play = [table for table in tables if not table.row.ended]
    if session not in (table.row.id for table in in_play):
        return []
    seated = {player for table in in_play for player in table.seats}
    return [player for player in present if player.id not in seated]


def known(repository: Repository, group: str) -> list[Player]:
    """Those who may yet come, or are here. The most recent first."""
    with repository.database.read() as db:
        present = {player.id for player in tonight(db, group).here}
        everyone = players.everyone(db, group)
    return [player for player in everyone if player.id in present or not player.retired]


def is_still_on(row: GameSession) -> bool:
    """Returns whether an earlier evening's session is being played on, as across 06:00."""
    is_recent = time.time() - row.touched < _BREAK.total_seconds()
    is_last_nights = row.evening == evening_of(now() - 2 * _BREAK).isoformat()
    return is_recent and row.evening < _evening() and (is_last_nights or not row.ended)


def so_far(repository: Repository, group: str) -> Company:
    with repository.database.read() as db:
        return tonight(db, group)


def tonight(db: Session, group: str) -> Company:
    """Goes on from last night, while that is still being played."""
    noted = _read(db, group)
    rows, moves = _sessions(db, group), noted.moves
    last = select(GameSession).where(GameSession.touched > 0, ~col(GameSession.deleted))
    carried = db.exec(last.order_by(col(GameSession.touched).desc()).limit(1)).first()
    if carried and carried.group_id == group and is_still_on(carried):
        is_last_night = carried.evening == evening_of(now() - 2 * _BREAK).isoformat()
        rows += _taking_turns(
            db, sessions.evening_with(db, carried) if is_last_night else [carried]
        )
        earlier = _read(db, group, carried.evening) if is_last_night else _Noted()
        moves = earlier.moves + moves
        noted.rotation = noted.rotation or earlier.rotation
    return _company(db, [*rows, *moves], Rotation(noted.rotation or Rotation.WINNERS_STAY))


def _company(db: Session, steps: list[GameSession | _Move], rotation: Rotation) -> Company:
    present: dict[str, Player] = {}
    tables = []
    for step in sorted(steps, key=_when):
        if isinstance(step, GameSession):
            seated = _seated(db, step)
            present |= {player.id: player for player in seated.values()}
            numbers = {seat: player.id for seat, player in seated.items()}
            tables.append(Attended(step, _sitting(db, step, numbers), tuple(present), numbers))
        elif player := players.with_identity(db, step.player):
            if step.came:
                present[player.id] = player
            else:
                present.pop(player.id, None)
    return Company(tables, list(present.values()), rotation)


async def arrive(repository: Repository, group: str, player_id: str) -> None:
    async with changing(repository) as db:
        note_arrivals(db, group, [players.required(db, player_id).id])


async def arrive_by_name(repository: Repository, group: str, name: str) -> str:
    """Returns who came: somebody whom the group knows by that name, or else a new player."""
    name = read_name(name)
    async with changing(repository) as db:
        player = players.named(db, group, name)
        noted = _read(db, group)
        if player is None:
            player = players.find_or_add(db, group, name)
            noted.typed_in.append(player.id)
        elif player.id in {present.id for present in tonight(db, group).here}:
            words = _("{name} is here already. Give the other a name of their own.")
            raise Problem(words.format(name=player.name))
        noted.moves.append(_move(db, group, player.id, came=True))
        _write(db, group, noted)
        return player.id


async def leave(repository: Repository, group: str, player_id: str) -> None:
    """A name that was typed in and never played is forgotten, since it may be a slip."""
    async with changing(repository) as db:
        noted = _read(db, group)
        noted.moves.append(_move(db, group, player_id, came=False))
        _write(db, group, noted)
        if player_id in noted.typed_in:
            seats.forget_if_idle(db, player_id)


async def take_turns(repository: Repository, group: str, rotation: Rotation) -> None:
    async with changing(repository) as db:
        noted = _read(db, group)
        noted.rotation = rotation
        _write(db, group, noted)


def note_arrivals(db: Session, group: str, people: Sequence[str]) -> None:
    """Notes those whom today's sessions and notes do not have, and any way of taking turns."""
    rotation = tonight(db, group).rotation
    noted = _read(db, group)
    noted.rotation = rotation
    today = _company(db, [*_sessions(db, group), *noted.moves], rotation)
    present = {player.id for player in today.here}
    noted.moves += [
        _move(db, group, person, came=True) for person in people if person not in present
    ]
    _write(db, group, noted)


def _sessions(db: Session, group: str) -> list[GameSession]:
    return _taking_turns(db, sessions.of_evening(db, group, _evening()))


def _taking_turns(db: Session, rows: Sequence[GameSession]) -> list[GameSession]:
    """League matches and unnamed tables take no part in the turns."""
    ids = [row.id for row in rows]
    matches = db.exec(select(MatchTable.session_id).where(col(MatchTable.session_id).in_(ids)))
    left_out = set(matches)
    return [
        row
        for row in rows
        if not (row.id in left_out or row.unsound or groups.is_unnamed(row.players_group))
    ]


def _seated(db: Session, row: GameSession) -> dict[int, Player]:
    theirs = select(Seat.seat, Player).join(Player).where(Seat.session_id == row.id)
    return dict(db.exec(theirs.order_by(col(Seat.seat))).all())


def _sitting(db: Session, row: GameSession, numbers: dict[int, str]) -> tuple[str, ...]:
    summary = db.get(Summary, row.id) if len(numbers) > row.players else None
    chairs = summaries.result_of(summary).sitting if summary else ()
    return tuple(numbers[seat] for seat in chairs or numbers if seat in numbers)


def _move(db: Session, group: str, player_id: str, *, came: bool) -> _Move:
    """After every session that is known, even one from a phone whose clock is ahead."""
    rows = _sessions(db, group)
    at = max([now().timestamp(), *(row.started_at for row in rows)])
    return _Move(at, max((row.id for row in rows), default=0), player_id, came)


def _when(step: GameSession | _Move) -> tuple[float, float]:
    if isinstance(step, GameSession):
        return step.started_at, step.id
    return step.at, step.after + 0.5


def _read(db: Session, group: str, evening: str = "") -> _Noted:
    setting = db.get(Setting, _key(group, evening))
    noted = _Noted(**json.loads(setting.value)) if setting else _Noted()
    noted.moves = [_Move(*move) for move in noted.moves]
    return noted


def _write(db: Session, group: str, noted: _Noted) -> None:
    db.merge(Setting(key=_key(group), value=json.dumps(asdict(noted))))


def _key(group: str, evening: str = "") -> str:
    return f"{PER_SESSION}{evening or _evening()} {group} company"


def _evening() -> str:
    return evening_of(now()).isoformat()

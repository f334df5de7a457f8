"""Who is here tonight: all who have sat down or been tapped in, and have not left since."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import NamedTuple

from sqlmodel import Session, col, select

from companion.notation.text import read_name
from companion.problem import Problem
from companion.rules.turns import Rotation
from companion.services.store import groups, players, seats, sessions
from companion.services.store.changing import changing
from companion.services.store.clock import evening_of, now
from companion.services.store.repository import PER_SESSION, Repository
from companion.words.language import _
from models.leagues import MatchTable
from models.people import Player
from models.preferences import Setting
from models.sessions import GameSession, Seat


class _Move(NamedTuple):
    """Somebody came or left."""

    at: float
    after: int  # the newest session by then, since a session's start is only known to the second
    player: str
    came: bool


@dataclass
class _Noted:
    """All about an evening's company that its sessions do not tell."""

    rotation: str = Rotation.WINNERS_STAY
    moves: list[_Move] = field(default_factory=list)
    typed_in: list[str] = field(default_factory=list)  # players who were new to the group


class Attended(NamedTuple):
    """A session, who sat at it, and who was here when it began."""

    row: GameSession
    seats: tuple[str, ...]
    here: tuple[str, ...]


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


def tonight(db: Session, group: str, also: int | None = None) -> Company:
    """`also` is a session that counts as tonight's, whenever it began."""
    noted = _read(db, group)
    steps: list[GameSession | _Move] = [*_sessions(db, group, also), *noted.moves]
    present: dict[str, Player] = {}
    tables = []
    for step in sorted(steps, key=_when):
        if isinstance(step, GameSession):
            seated = _seated(db, step)
            present |= seated
            tables.append(Attended(step, tuple(seated), tuple(present)))
        elif player := players.with_identity(db, step.player):
            if step.came:
                present[player.id] = player
            else:
                present.pop(player.id, None)
    return Company(tables, list(present.values()), Rotation(noted.rotation))


async def arrive(repository: Repository, group: str, player_id: str) -> None:
    async with changing(repository) as db:
        note_arrivals(db, group, [players.required(db, player_id).id])


async def arrive_by_name(repository: Repository, group: str, name: str) -> None:
    """Somebody whom the group knows by that name, or else a new player."""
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
    """Of those who are not here already."""
    present = {player.id for player in tonight(db, group).here}
    noted = _read(db, group)
    noted.moves += [
        _move(db, group, person, came=True) for person in people if person not in present
    ]
    _write(db, group, noted)


def _sessions(db: Session, group: str, also: int | None = None) -> list[GameSession]:
    """League matches and unnamed tables take no part in the turns."""
    rows = sessions.of_evening(db, group, _evening())
    if also is not None and also not in [row.id for row in rows]:
        rows.append(sessions.session_row(db, also))
    ids = [row.id for row in rows]
    matches = db.exec(select(MatchTable.session_id).where(col(MatchTable.session_id).in_(ids)))
    left_out = set(matches)
    return [
        row
        for row in rows
        if not (row.id in left_out or row.unsound or groups.is_unnamed(row.players_group))
    ]


def _seated(db: Session, row: GameSession) -> dict[str, Player]:
    theirs = select(Player).join(Seat).where(Seat.session_id == row.id).order_by(col(Seat.seat))
    return {player.id: player for player in db.exec(theirs)}


def _move(db: Session, group: str, player_id: str, *, came: bool) -> _Move:
    """After every session that is known, even one from a phone whose clock is ahead."""
    rows = _sessions(db, group)
    at = max([now().timestamp(), *(row.started_at for row in rows)])
    return _Move(at, max((row.id for row in rows), default=0), player_id, came)


def _when(step: GameSession | _Move) -> tuple[float, float]:
    if isinstance(step, GameSession):
        return step.started_at, step.id
    return step.at, step.after + 0.5


def _read(db: Session, group: str) -> _Noted:
    setting = db.get(Setting, _key(group))
    noted = _Noted(**json.loads(setting.value)) if setting else _Noted()
    noted.moves = [_Move(*move) for move in noted.moves]
    return noted


def _write(db: Session, group: str, noted: _Noted) -> None:
    db.merge(Setting(key=_key(group), value=json.dumps(asdict(noted))))


def _key(group: str) -> str:
    return f"{PER_SESSION}{_evening()} {group} company"


def _evening() -> str:
    return evening_of(now()).isoformat()

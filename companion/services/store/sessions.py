"""Sessions to and from their rows."""

import json
from collections.abc import Sequence
from datetime import datetime

from sqlmodel import Session, col, select

from companion.notation.options import read_rules, write_rules
from companion.notation.record import Record
from companion.notation.text import folded
from companion.problem import Problem
from companion.rules.money import Money
from companion.rules.session import Setup
from companion.rules.table import Game
from companion.services.store.clock import evening_of, new_identity, now
from companion.services.store.log import Kind, Log, stored
from companion.words.language import _
from models.people import Player
from models.sessions import Entry, GameSession, Seat


def add_session(db: Session, record: Record, people: Sequence[Player]) -> GameSession:
    setup, started = record.setup, record.started or now()
    row = GameSession(
        identity=record.id or new_identity(),
        game=setup.game,
        preset=setup.preset,
        options=json.dumps(write_rules(setup.rules)),
        players=setup.players,
        dealer=setup.dealer,
        score=json.dumps(setup.score),
        chip_minor=record.chip.minor if record.chip else None,
        currency=record.chip.currency if record.chip else "",
        started=started.isoformat(),
        started_at=started.timestamp(),
        evening=evening_of(started).isoformat(),
        place=record.place,
        place_key=folded(record.place),
    )
    db.add(row)
    db.flush()
    for seat, player in enumerate(people):
        add_seat(db, row, seat, player)
    if record.events or record.aside:
        lines, aside = stored(setup.game, record.events), stored(setup.game, record.aside)
        made = now().isoformat()
        db.add(
            Entry(
                session_id=row.id, number=1, kind=Kind.IMPORT, made=made, lines=lines, aside=aside
            )
        )
    return row


def add_seat(db: Session, row: GameSession, seat: int, player: Player) -> None:
    db.add(Seat(session_id=row.id, seat=seat, player_id=player.id, started_at=row.started_at))
    player.last_played = max(player.last_played, row.started_at)


def session_row(db: Session, session_id: int) -> GameSession:
    row = db.get(GameSession, session_id)
    if row is None:
        raise Problem(_("That session is not here any more."))
    return row


def setup_of(row: GameSession) -> Setup:
    rules = read_rules(Game(row.game), json.loads(row.options))
    return Setup(row.preset, rules, row.players, row.dealer, tuple(json.loads(row.score)))


def chip_of(row: GameSession) -> Money | None:
    return Money(row.chip_minor, row.currency) if row.chip_minor else None


def started_of(row: GameSession) -> datetime:
    return datetime.fromisoformat(row.started)


def people_of(db: Session, session_id: int) -> list[Player]:
    seats = select(Player).join(Seat).where(Seat.session_id == session_id)
    return list(db.exec(seats.order_by(col(Seat.seat))))


def log_of(db: Session, row: GameSession) -> Log:
    log = Log(Game(row.game))
    query = select(Entry).where(Entry.session_id == row.id).order_by(col(Entry.number))
    for entry in db.connection().execute(query):  # plain rows: there may be thousands
        log.add(entry.kind, entry.made, entry.lines, entry.first, entry.aside)
    return log

"""How a table likes to enter its deals. It is kept with the session, and changes no score."""

import json
from enum import StrEnum
from typing import NamedTuple

from sqlmodel import Session

from companion.rules.table import Game
from companion.services.store.live import LiveSession
from companion.services.store.repository import PER_SESSION, Repository
from models.preferences import Setting


class Way(StrEnum):
    """How a deal is entered. The values are stored."""

    GUIDED = "guided"
    QUICK = "quick"
    CARD_BY_CARD = "card-by-card"


class Counting(StrEnum):
    """How a deal of All Fours is counted. The values are stored."""

    PILES = "piles"
    TRICKS = "tricks"
    CALLS = "calls"


class Habits(NamedTuple):
    """One table's choices."""

    way: Way = Way.GUIDED
    counting: Counting | None = None  # until the table has chosen
    suits: bool = False  # Quick notes every turn-up, and not only the kicks
    offered_quick: bool = False


def chosen(repository: Repository, identity: str) -> Habits | None:
    """None for a session that has made no choice on this device."""
    with repository.database.read() as db:
        row = db.get(Setting, _key(identity))
    if row is None:
        return None
    stored = json.loads(row.value)
    counting = Counting(stored["counting"]) if stored["counting"] else None
    return Habits(Way(stored["way"]), counting, stored["suits"], stored.get("offered_quick", False))


async def remember(repository: Repository, live: LiveSession, habits: Habits) -> None:
    await repository.remember(_key(live.row.identity), _written(habits))


def store(db: Session, identity: str, habits: Habits) -> None:
    db.merge(Setting(key=_key(identity), value=_written(habits)))


def _written(habits: Habits) -> str:
    return json.dumps(habits._asdict())


def picked_seat(repository: Repository, live: LiveSession) -> int | None:
    """Whose pile was being filled, or who was to lead, when this deal was last on screen."""
    with repository.database.read() as db:
        row = db.get(Setting, _key(live.row.identity, "seat"))
    deal, seat = json.loads(row.value) if row else (None, None)
    return int(seat) if deal == live.table.deal.number and seat in live.table.seated else None


async def pick_seat(repository: Repository, live: LiveSession, seat: int | None) -> None:
    picked = json.dumps([live.table.deal.number, seat])
    await repository.remember(_key(live.row.identity, "seat"), picked)


def way_of_preset(game: Game, preset: str) -> str:
    """Returns the setting that holds how a table scored when it saved its own preset."""
    return f"way of preset {game}: {preset}"


def carry_on(db: Session, earlier: str, identity: str) -> None:
    if row := db.get(Setting, _key(earlier)):
        db.merge(Setting(key=_key(identity), value=row.value))


def _key(identity: str, what: str = "habits") -> str:
    return f"{PER_SESSION}{identity} {what}"

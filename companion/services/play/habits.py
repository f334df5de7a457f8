"""How a table likes to enter its deals. It is kept with the session, and changes no score."""

import json
from enum import StrEnum
from typing import NamedTuple

from sqlmodel import Session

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
    counting: Counting = Counting.PILES
    suits: bool = False  # Quick notes every turn-up, and not only the kicks


def chosen(repository: Repository, identity: str) -> Habits | None:
    """None for a session that has made no choice on this device."""
    with repository.database.read() as db:
        row = db.get(Setting, _key(identity))
    if row is None:
        return None
    stored = json.loads(row.value)
    return Habits(Way(stored["way"]), Counting(stored["counting"]), stored["suits"])


async def remember(repository: Repository, live: LiveSession, habits: Habits) -> None:
    async with repository.database.write() as db:
        store(db, live.row.identity, habits)


def store(db: Session, identity: str, habits: Habits) -> None:
    stored = {"way": habits.way, "counting": habits.counting, "suits": habits.suits}
    db.merge(Setting(key=_key(identity), value=json.dumps(stored)))


def _key(identity: str) -> str:
    return f"{PER_SESSION}{identity} habits"

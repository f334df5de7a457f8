"""A short sample season for a first look. It is a group apart, and leaves nothing when removed."""

from dataclasses import replace
from functools import cache

from sqlmodel import col, or_, select

from companion.notation.reader import Scored, read_session
from companion.paths import SEEDS
from companion.rules.session import games_in
from companion.rules.sheet import sheet_of
from companion.services.exchange import reading, receiving
from companion.services.exchange.plan import Answers
from companion.services.money import payments
from companion.services.store import erasing, seats
from companion.services.store.changing import changing
from companion.services.store.groups import SAMPLE
from companion.services.store.repository import Repository
from models.people import Payment, Player
from models.sessions import GameSession

# Format 1's sample is in the first group still, if its players had sat at a real table.
_MARK = f"{SAMPLE}-"
_SESSIONS = select(GameSession.id).where(
    or_(col(GameSession.group_id) == SAMPLE, col(GameSession.identity).startswith(_MARK))
)


def is_loaded(repository: Repository) -> bool:
    with repository.database.read() as db:
        return db.exec(_SESSIONS.limit(1)).first() is not None


@cache
def comeback() -> Scored:
    """Returns the game that makes the best story, as a session by itself."""
    path = SEEDS / "sample" / "04-all-fours.txt"
    whole = read_session(path.read_bytes(), path.name)
    pages = games_in(whole.pages, whole.table)[1].pages
    start = replace(whole.record.setup, dealer=pages[0].table.deal.dealer).sit_down()
    return whole._replace(pages=sheet_of(start, (e for page in pages for e in page.events)))


async def load(repository: Repository) -> None:
    """As it was made, whatever has been tried on it since."""
    await remove(repository)
    for path in sorted((SEEDS / "sample").glob("*.txt")):
        with path.open("rb") as file:
            await receiving.apply(repository, list(reading.read_files(file, path.name)), Answers())


async def remove(repository: Repository) -> None:
    async with changing(repository, shown=True) as db:
        ids = db.exec(_SESSIONS).all()
        theirs = or_(col(Payment.session_id).in_(ids), payments.in_group(SAMPLE))
        for payment in db.exec(select(Payment).where(theirs)).all():
            erasing.erase_payment(db, payment)
        erasing.erase_sessions(db, ids)
        erasing.erase_players(db, SAMPLE)
        for player_id in db.exec(select(Player.id).where(col(Player.id).startswith(_MARK))).all():
            seats.forget_if_idle(db, player_id)

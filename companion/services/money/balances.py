"""What each player is owed, and the sessions and payments behind it."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from sqlmodel import Session, col, select

from companion.rules.money import Money
from companion.services.money.payments import Made, as_made
from companion.services.store import ledger, summaries
from companion.services.store.groups import FIRST
from companion.services.store.repository import Repository
from models.people import Payment, Player
from models.sessions import GameSession
from models.summaries import Posting


class PlayerBalance(NamedTuple):
    """What a player is owed in one currency, or with a minus owes."""

    player: Player
    balance: Money


class Source(NamedTuple):
    """What one session, or else one payment, adds to a balance."""

    amount: Money
    session: GameSession | None
    payment: Made | None


class Trace(NamedTuple):
    """A balance since its player was last square, the newest first."""

    sources: list[Source]
    earlier: Money  # the sum of those that are left out


async def standings(repository: Repository, group: str = FIRST) -> list[PlayerBalance]:
    await summaries.refresh(repository)
    with repository.database.read() as db:
        found = [
            PlayerBalance(db.get_one(Player, who), Money(minor, currency))
            for currency, owed in ledger.balances(db, group).items()
            for who, minor in owed.items()
        ]
    return in_order(found)


def in_order(found: Iterable[PlayerBalance]) -> list[PlayerBalance]:
    """By currency, and then whoever is owed most first."""
    return sorted(
        found, key=lambda one: (one.balance.currency, -one.balance.minor, one.player.name)
    )


def trace(repository: Repository, standing: PlayerBalance, most: int | None = None) -> Trace:
    balance, currency = standing.balance
    with repository.database.read() as db:
        lines = list(islice(ledger.since_square(db, standing.player.id, currency), most))
        sources = [_source(db, posting) for posting, _balance in lines]
    return Trace(sources, Money(balance - sum(source.amount.minor for source in sources), currency))


def left_out(repository: Repository, group: str = FIRST) -> list[GameSession]:
    """Sessions that count for nothing until they are mended."""
    unsound = select(GameSession).where(col(GameSession.unsound).is_(True))
    with repository.database.read() as db:
        return [row for row in db.exec(unsound) if row.group_id == group and not row.deleted]


def _source(db: Session, posting: Posting) -> Source:
    amount = Money(posting.minor, posting.currency)
    if posting.payment_id is None:
        return Source(amount, db.get_one(GameSession, posting.session_id), None)
    return Source(amount, None, as_made(db, db.get_one(Payment, posting.payment_id)))

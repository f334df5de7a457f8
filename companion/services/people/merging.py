"""Making one person of two names."""

from collections import Counter
from typing import NamedTuple

from sqlmodel import Session, col, select, update

from companion.problem import Problem
from companion.rules.money import Money
from companion.rules.statistics import Figure
from companion.services.store import ledger, players, summaries
from companion.services.store.clock import milliseconds
from companion.services.store.repository import Repository
from companion.words.language import _
from models.people import Payment, Player
from models.sessions import GameSession, Seat
from models.summaries import Total


class MergePreview(NamedTuple):
    """What each of two players has, which a merge would add together."""

    gone: Player
    kept: Player
    sessions: tuple[int, int]
    balances: list[tuple[Money, Money]]  # on the tab, for each currency


async def preview(repository: Repository, player_id: str, into_id: str) -> MergePreview:
    await summaries.refresh(repository)
    with repository.database.read() as db:
        gone, kept = _one_person(db, player_id, into_id)
        played = select(Total.player_id, Total.value).where(Total.figure == Figure.SESSIONS)
        sessions = Counter(dict(db.exec(played).all()))
        balances = [
            (Money(owed.get(gone.id, 0), currency), Money(owed.get(kept.id, 0), currency))
            for currency, owed in ledger.balances(db, kept.group_id).items()
            if gone.id in owed or kept.id in owed
        ]
    return MergePreview(gone, kept, (sessions[gone.id], sessions[kept.id]), balances)


async def merge(repository: Repository, player_id: str, into_id: str) -> None:
    async with repository.database.write() as db:
        gone, kept = _one_person(db, player_id, into_id)
        kept.named_at = milliseconds(after=max(gone.named_at, kept.named_at))
        unite(db, gone, kept)
    repository.reload()


def unite(db: Session, gone: Player, kept: Player) -> None:
    """With the sessions and payments of both, and the name that was given last."""
    theirs = select(Seat.session_id).where(Seat.player_id == gone.id)
    db.exec(update(GameSession).where(col(GameSession.id).in_(theirs)).values(stale=True))
    db.exec(update(Seat).where(col(Seat.player_id) == gone.id).values(player_id=kept.id))
    paid = (col(Payment.payer_id) == gone.id) | (col(Payment.payee_id) == gone.id)
    for payment in db.exec(select(Payment).where(paid)).all():
        payment.payer_id = kept.id if payment.payer_id == gone.id else payment.payer_id
        payment.payee_id = kept.id if payment.payee_id == gone.id else payment.payee_id
        ledger.post_payment(db, payment)
    gone.key, gone.merged_into = None, kept.id
    kept.last_played = max(kept.last_played, gone.last_played)
    if gone.named_at > kept.named_at:
        kept.named_at = gone.named_at
        players.call(db, kept, gone.name)
    elif players.alike(gone.name, kept.name) and not kept.named_at:
        players.call(db, kept, players.without_number(kept.name))


def sat_together(db: Session, one: Player, other: Player) -> bool:
    theirs = select(Seat.session_id).where(Seat.player_id == one.id)
    shared = select(Seat).where(Seat.player_id == other.id, col(Seat.session_id).in_(theirs))
    return db.exec(shared.limit(1)).first() is not None


def _one_person(db: Session, player_id: str, into_id: str) -> tuple[Player, Player]:
    gone, kept = players.required(db, player_id), players.required(db, into_id)
    if gone.id == kept.id or gone.group_id != kept.group_id or sat_together(db, gone, kept):
        words = _("{one} and {other} have sat at the same table, so they are two people.")
        raise Problem(words.format(one=gone.name, other=kept.name))
    return gone, kept

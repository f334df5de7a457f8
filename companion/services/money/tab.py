"""Each player's balance on the tab, and the fewest payments that clear it."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from sqlmodel import Session, col, select

from companion.notation.text import folded
from companion.rules import bills
from companion.rules.bills import Sums
from companion.rules.money import Money
from companion.services.store import intake, summaries, tab
from companion.services.store.groups import FIRST
from companion.services.store.repository import Repository
from models.people import Player
from models.sessions import GameSession
from models.summaries import Posting, Summary


class Debt(NamedTuple):
    """One of the payments of a plan."""

    payer: Player
    payee: Player
    amount: Money

    @property
    def facts(self) -> tuple[str, str, Money]:
        return self.payer.id, self.payee.id, self.amount


class PlayerBalance(NamedTuple):
    """What a player is owed in one currency, or with a minus owes."""

    player: Player
    balance: Money


class LeftOut(NamedTuple):
    """The sessions whose money the tab does not hold."""

    unsound: list[GameSession]
    in_progress: list[GameSession]
    awaiting: list[GameSession]  # one of each evening whose payment has not come here


async def running_tab(repository: Repository, group: str = FIRST) -> list[Debt]:
    await summaries.refresh(repository)
    with repository.database.read() as db:
        return debts(db, group)


async def standings(repository: Repository, group: str = FIRST) -> list[PlayerBalance]:
    await summaries.refresh(repository)
    with repository.database.read() as db:
        return in_order(
            PlayerBalance(db.get_one(Player, who), Money(minor, currency))
            for currency, owed in tab.of_group(db, group).items()
            for who, minor in owed.items()
        )


def in_order(found: Iterable[PlayerBalance]) -> list[PlayerBalance]:
    """Sorts by currency, and then puts whoever is owed most first."""
    return sorted(
        found, key=lambda one: (one.balance.currency, -one.balance.minor, one.player.name)
    )


def left_out(repository: Repository, group: str = FIRST) -> LeftOut:
    with repository.database.read() as db:
        unsound = db.exec(select(GameSession).where(col(GameSession.unsound).is_(True)))
        awaiting = {evening[-1].id: evening[-1] for evening, _currency in intake.awaiting(db)}
        return LeftOut(
            [row for row in unsound if row.group_id == group and not row.deleted],
            _in_progress(db, group),
            [row for row in awaiting.values() if row.group_id == group],
        )


def debts(db: Session, group: str) -> list[Debt]:
    found = []
    for currency, owed in tab.of_group(db, group).items():
        people = [db.get_one(Player, who) for who in owed]
        found += plan(owed, currency, sorted(people, key=partial(_place_in_plan, db, currency)))
    return found


def plan(sums: Sums, currency: str, people: Sequence[Player]) -> list[Debt]:
    by_identity = {player.id: player for player in people}
    return [
        Debt(by_identity[payer], by_identity[payee], Money(minor, currency))
        for payer, payee, minor in bills.plan(sums, list(by_identity))
    ]


def _in_progress(db: Session, group: str) -> list[GameSession]:
    """Returns those of the latest few sessions that have a game under way for money or chips."""
    theirs = select(GameSession, Summary).join(Summary)
    theirs = theirs.where(GameSession.group_id == group, col(GameSession.deleted).is_(False))
    latest = theirs.order_by(col(GameSession.evening).desc(), col(GameSession.started_at).desc())
    found = []
    for row, summary in db.exec(latest.limit(20)):
        result = summaries.result_of(summary)
        has_stakes = row.chip_minor or any(chips for _seat, chips in result.net)
        is_over = row.ended or result.is_just_won or row.spare or row.for_fun
        if has_stakes and result.deals and not is_over and row.players_group == group:
            found.append(row)
    return found


def _place_in_plan(db: Session, currency: str, player: Player) -> tuple[float, int, str]:
    """Goes by how they last sat, so that one session settles as its sheet says."""
    dues = select(Posting.at, Posting.seat).where(
        Posting.player_id == player.id,
        Posting.currency == currency,
        col(Posting.session_id).is_not(None),
    )
    at, seat = db.exec(
        dues.order_by(col(Posting.at).desc(), col(Posting.seat)).limit(1)
    ).first() or (0, 0)
    return -at, seat, folded(player.name)

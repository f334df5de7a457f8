"""Settling up after an evening: for tonight alone, or with the old tab. Both use one ledger."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from sqlmodel import Session

from companion.problem import Problem
from companion.rules.money import Money
from companion.services.money import balances, payments, still_to_pay, tab
from companion.services.money.balances import PlayerBalance
from companion.services.money.tab import Debt
from companion.services.store import seats, sessions, summaries
from companion.services.store.repository import Repository
from companion.words.language import _
from models.people import Player
from models.sessions import GameSession


class Settling(NamedTuple):
    """An evening's money."""

    won: list[PlayerBalance]  # by its play, whatever has been paid since
    debts: list[Debt]  # for it alone
    on_the_tab: list[Debt]  # those of the tab's own payments that its people have a part in
    people: set[str]
    chip: Money | None  # where all its sessions agree
    has_money: bool  # it made something owing, or something was paid for it

    @property
    def has_an_old_tab(self) -> bool:
        return set(map(payments.facts, self.on_the_tab)) != set(map(payments.facts, self.debts))

    @property
    def between_its_people(self) -> list[Debt]:
        return [debt for debt in self.on_the_tab if {debt.payer.id, debt.payee.id} <= self.people]


async def settling(repository: Repository, session_id: int) -> Settling:
    """Of the evening that this session is in."""
    await summaries.refresh(repository)
    with repository.database.read() as db:
        return _settling(db, _evening(db, session_id))


def left_to_pay(repository: Repository, rows: Sequence[GameSession]) -> list[list[Money]]:
    """For the evening of each of these sessions, a sum in each currency."""
    with repository.database.read() as db:
        plans = still_to_pay.plans(db, [sessions.evening_with(db, row) for row in rows])
    return [_in_all(plan) for plan in plans]


async def tick_off(repository: Repository, session_id: int, debts: Sequence[Debt]) -> None:
    """Payments of the evening's own plan. A second tap, or a second screen, pays none again."""
    await summaries.refresh(repository)
    async with repository.database.write() as db:
        evening = _evening(db, session_id)
        [plan] = still_to_pay.plans(db, [evening])
        if not set(map(payments.facts, debts)) <= set(map(payments.facts, plan)):
            raise Problem(_("That debt has changed. Look at the list again."))
        for debt in debts:
            payments.store(db, debt, [row.id for row in sessions_for(db, evening, debt)])


def sessions_for(db: Session, evening: list[GameSession], debt: Debt) -> list[GameSession]:
    """Those that a payment can be for, the likeliest first."""

    def fit(row: GameSession) -> tuple[bool, bool]:
        has_sat = debt.payer.id in {player.id for player in seats.people_of(db, row.id)}
        return row.currency == debt.amount.currency, has_sat

    theirs = [row for row in evening if row.players_group == debt.payer.group_id]
    return sorted(theirs, key=fit)[::-1]


def _in_all(debts: list[Debt]) -> list[Money]:
    sums = Counter[str]()
    for _payer, _payee, (minor, currency) in debts:
        sums[currency] += minor
    return [Money(minor, currency) for currency, minor in sums.items()]


def _evening(db: Session, session_id: int) -> list[GameSession]:
    return sessions.evening_with(db, sessions.session_row(db, session_id))


def _settling(db: Session, evening: list[GameSession]) -> Settling:
    postings = still_to_pay.postings_of(db, evening)
    dues = still_to_pay.sums([posting for posting in postings if posting.session_id])
    won = (
        PlayerBalance(db.get_one(Player, identity), Money(minor, currency))
        for (identity, currency), minor in dues.items()
    )
    people = {player.id for row in evening for player in seats.people_of(db, row.id)}
    books = dict.fromkeys(row.players_group for row in evening)
    whole_tab = (debt for group in books for debt in tab.debts(db, group))
    chips = {sessions.chip_of(row) for row in evening}
    return Settling(
        won=balances.in_order(won),
        debts=still_to_pay.plans(db, [evening])[0],
        on_the_tab=[debt for debt in whole_tab if people & {debt.payer.id, debt.payee.id}],
        people=people,
        chip=chips.pop() if len(chips) == 1 else None,
        has_money=bool(postings),
    )

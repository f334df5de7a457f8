"""The bill of somebody who leaves before the evening is over, which one payment settles."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from sqlmodel import Session, col, select

from companion.notation.record import Share
from companion.rules import bills as rules
from companion.rules.bills import State
from companion.rules.money import ONE_CHIP, Money
from companion.services.money import bills, old_payments, paying
from companion.services.money.bills import Bill
from companion.services.money.tab import Debt
from companion.services.play import company
from companion.services.store import ledger, sessions
from companion.services.store.changing import changing
from companion.services.store.live import LiveSession
from companion.services.store.repository import Repository
from models.people import Player
from models.summaries import Posting


class Leaving(NamedTuple):
    """A leaver's money in one currency."""

    player: Player
    bill: Bill | None
    share: Money  # of the game in progress, less what has been settled of it
    total: Money
    debt: Debt | None


async def bill_of(repository: Repository, live: LiveSession, player_id: str) -> list[Leaving]:
    """`live` is the table at which they have chips, or else any of the evening's."""
    await old_payments.refresh(repository)
    with repository.database.read() as db:
        return _bill_of(db, live, player_id)


async def settle(
    repository: Repository, live: LiveSession, player_id: str, shown: list[Debt]
) -> None:
    async with changing(repository, shown=True) as db:
        due = [(one.debt, one) for one in _bill_of(db, live, player_id) if one.debt]
        if [debt.facts for debt, _one in due] != [debt.facts for debt in shown]:
            raise paying.has_changed()
        for debt, one in due:
            minor = one.share.minor
            for_the_payer = minor if debt.payer.id == player_id else -minor
            share = Share(live.row.identity, for_the_payer) if minor else None
            paying.store(db, debt, live.id, paying.Leaver(one.player, share))


def _bill_of(db: Session, live: LiveSession, player_id: str) -> list[Leaving]:
    row = sessions.session_row(db, live.id)
    leaver = db.get_one(Player, player_id)
    night = {bill.currency: bill for bill in bills.of_night(db, row) if row in bill.evening}
    chip = live.chip or ONE_CHIP
    others = _still_here(db, live, night.values(), player_id)
    found = []
    for currency in sorted({*night, chip.currency}):
        bill = night.get(currency)
        so_far = (bill.tab if bill.state is State.ON_THE_TAB else bill.own) if bill else {}
        shares = _unsettled_shares(db, live) if currency == chip.currency else Counter[str]()
        sums = rules.added_up([*so_far.items(), *shares.items()])
        total = sums.get(player_id, 0)
        debt = None
        if total and others:
            other = db.get_one(Player, rules.furthest_the_other_way(total, sums, others))
            payer, payee = (other, leaver) if total > 0 else (leaver, other)
            debt = Debt(payer, payee, Money(abs(total), currency))
        if (
            total
            or shares[player_id]
            or (bill and any(p.player_id == player_id for p in bill.lines))
        ):
            share = Money(shares[player_id], currency)
            found.append(Leaving(leaver, bill, share, Money(total, currency), debt))
    return found


def _still_here(db: Session, live: LiveSession, night: Iterable[Bill], leaver: str) -> list[str]:
    """Returns those with whom the leaver could settle."""
    table = live.table
    at_the_table = [live.people[seat].id for seat in table.sitting or table.seated]
    here = {player.id for player in company.tonight(db, live.row.group_id).here}
    played = [player.id for bill in night for player in bill.people if player.id in bill.played]
    present = [who for who in [*at_the_table, *played] if who in here] or at_the_table
    return [who for who in present if who != leaver]


def _unsettled_shares(db: Session, live: LiveSession) -> Counter[str]:
    """Returns what each is up in the game, less what earlier leavers' payments count as due."""
    table = live.position.before_empty_deal  # whose antes go back when somebody leaves
    if table.can_settle or live.row.for_fun:
        return Counter()
    chip = live.chip or ONE_CHIP
    shares = Counter({live.people[s].id: chip.times(n).minor for s, n in table.net.items()})
    for payment in ledger.naming(db, live.row):
        share = ledger.Parts.of(payment).share
        if share and share.session == live.row.identity:
            its = select(Posting).where(Posting.payment_id == payment.id, col(Posting.is_share))
            shares.subtract({line.player_id: line.minor for line in db.exec(its)})
    return shares

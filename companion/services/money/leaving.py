"""The bill of somebody who leaves a game in progress, which one payment settles."""

from collections import Counter
from typing import NamedTuple

from sqlmodel import Session, col, select

from companion.notation.record import Share
from companion.rules import bills as rules
from companion.rules.bills import State
from companion.rules.money import ONE_CHIP, Money
from companion.services.money import bills, old_payments, paying
from companion.services.money.bills import Bill
from companion.services.money.tab import Debt
from companion.services.store import ledger, sessions
from companion.services.store.changing import changing
from companion.services.store.live import LiveSession
from companion.services.store.repository import Repository
from models.people import Player
from models.summaries import Posting


class Leaving(NamedTuple):
    """A leaver's money in one currency."""

    bill: Bill | None
    share: Money  # of the game in progress, less what has been settled of it
    total: Money
    debt: Debt | None


async def bill_of(repository: Repository, live: LiveSession, seat: int) -> list[Leaving]:
    await old_payments.refresh(repository)
    with repository.database.read() as db:
        return _bill_of(db, live, seat)


async def settle(repository: Repository, live: LiveSession, seat: int, shown: list[Debt]) -> None:
    async with changing(repository, shown=True) as db:
        due = [(one.debt, one.share) for one in _bill_of(db, live, seat) if one.debt]
        if [debt.facts for debt, _share in due] != [debt.facts for debt in shown]:
            raise paying.has_changed()
        for debt, (minor, _currency) in due:
            for_the_payer = minor if debt.payer.id == live.people[seat].id else -minor
            share = Share(live.row.identity, for_the_payer) if minor else None
            paying.store(db, debt, live.id, share)


def _bill_of(db: Session, live: LiveSession, seat: int) -> list[Leaving]:
    row = sessions.session_row(db, live.id)
    leaver = db.get_one(Player, live.people[seat].id)
    night = {bill.currency: bill for bill in bills.of_night(db, row) if row in bill.evening}
    gone = {live.people[one].id for one in live.table.net if one not in live.table.seated}
    chip = live.chip or ONE_CHIP
    found = []
    for currency in sorted({*night, chip.currency}):
        bill = night.get(currency)
        so_far = (bill.tab if bill.state is State.ON_THE_TAB else bill.own) if bill else {}
        shares = _unsettled_shares(db, live) if currency == chip.currency else Counter[str]()
        sums = rules.added_up([*so_far.items(), *shares.items()])
        total = sums.get(leaver.id, 0)
        here = [player.id for player in live.people if player.key]
        here += [player.id for player in bill.people if player.id in bill.played] if bill else []
        others = [who for who in here if who != leaver.id and who not in gone]
        debt = None
        if total and others:
            other = db.get_one(Player, rules.furthest_the_other_way(total, sums, others))
            payer, payee = (other, leaver) if total > 0 else (leaver, other)
            debt = Debt(payer, payee, Money(abs(total), currency))
        if total or shares[leaver.id]:
            share = Money(shares[leaver.id], currency)
            found.append(Leaving(bill, share, Money(total, currency), debt))
    return found


def _unsettled_shares(db: Session, live: LiveSession) -> Counter[str]:
    """Returns what each is up in the game, less what earlier leavers' payments count as due."""
    if live.table.can_settle or live.row.for_fun:
        return Counter()
    chip = live.chip or ONE_CHIP
    shares = Counter({live.people[s].id: chip.times(n).minor for s, n in live.table.net.items()})
    for payment in ledger.naming(db, live.row):
        share = ledger.Parts.of(payment).share
        if share and share.session == live.row.identity:
            its = select(Posting).where(Posting.payment_id == payment.id, col(Posting.is_share))
            shares.subtract({line.player_id: line.minor for line in db.exec(its)})
    return shares

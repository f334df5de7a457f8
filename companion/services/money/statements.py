"""The lines behind a balance, which add up to it."""

from collections import Counter, defaultdict
from typing import NamedTuple

from sqlmodel import Session, col, func, select

from companion.rules.bills import State
from companion.rules.money import Money
from companion.services.money import bills, old_payments
from companion.services.money.bills import Bill
from companion.services.money.payments import Made, as_made
from companion.services.money.tab import PlayerBalance
from companion.services.people import history
from companion.services.people.history import Listed
from companion.services.play import numbering
from companion.services.store import evenings, intake
from companion.services.store.repository import Repository
from models.people import Payment
from models.sessions import GameSession
from models.summaries import Posting


class OfAGame(NamedTuple):
    """What a player won in one session of an evening."""

    amount: Money
    listed: Listed
    games_before: int  # in the evening
    seat: int


class OfAnEvening(NamedTuple):
    """What an evening's own sum leaves to a player."""

    amount: Money
    row: GameSession
    is_open: bool


class OfAPayment(NamedTuple):
    """What a payment moved, or the share of a game in progress that a leaver's stands in for."""

    amount: Money
    made: Made
    is_share: bool


Line = OfAGame | OfAnEvening | OfAPayment


class Statement(NamedTuple):
    """A player's latest lines on the tab since they were last square, the oldest first."""

    earlier: Money  # the sum of those that are left out
    lines: list[Line]


class Sum(NamedTuple):
    """A player's postings for one evening, or for one payment on the tab."""

    at: float
    minor: int
    session_id: int | None
    payment_id: str | None
    is_share: bool


def of_a_bill(db: Session, bill: Bill) -> dict[str, list[Line]]:
    """Returns each player's games and payments."""
    played = history.as_listed(db, evenings.counting(bill.evening))
    games = {one.row.id: (one, numbering.won_before(db, one.row)) for one in played}
    lines = defaultdict[str, list[Line]](list)
    for posting in bill.lines:
        amount = Money(posting.minor, posting.currency)
        if posting.session_id:
            lines[posting.player_id].append(
                OfAGame(amount, *games[posting.session_id], posting.seat)
            )
        else:
            made = as_made(db, db.get_one(Payment, posting.payment_id))
            lines[posting.player_id].append(OfAPayment(amount, made, posting.is_share))
    return lines


async def on_the_tab(repository: Repository, standing: PlayerBalance, most: int) -> Statement:
    await old_payments.refresh(repository)
    left, currency = standing.balance
    lines: list[Line] = []
    with repository.database.read() as db:
        waiting = {row.id for rows, its in intake.awaiting(db) for row in rows if its == currency}
        sums = [
            one
            for one in sums_of(db, standing.player.id, currency)
            if one.session_id not in waiting
        ]
        for one in reversed(sums[-most:]):
            if not left:
                break
            lines.insert(0, _line(db, one, currency))
            left -= one.minor
    return Statement(Money(left, currency), lines)


def sums_of(db: Session, player_id: str, currency: str) -> list[Sum]:
    """Returns them in the order of time, without the evenings that leave the player nothing."""
    session = func.coalesce(Posting.session_id, Payment.session_id)
    query = (
        select(Posting.at, Posting.minor, Posting.payment_id, Posting.is_share)
        .add_columns(session, col(GameSession.evening), col(GameSession.undated))
        .add_columns(col(GameSession.started_at))
        .outerjoin(Payment, col(Payment.id) == Posting.payment_id)
        .outerjoin(GameSession, col(GameSession.id) == session)
        .where(col(Posting.player_id) == player_id, col(Posting.currency) == currency)
        .order_by(func.coalesce(GameSession.started_at, Posting.at), col(Posting.id))
    )
    first: dict[object, Sum] = {}
    totals = Counter[object]()
    for at, minor, payment, is_share, row, day, undated, began in db.connection().execute(query):
        key = (row if undated else day) if row else (payment, is_share)
        first.setdefault(key, Sum(began or at, 0, row, None if row else payment, is_share))
        totals[key] += minor
    return [one._replace(minor=totals[key]) for key, one in first.items() if totals[key]]


def _line(db: Session, one: Sum, currency: str) -> Line:
    amount = Money(one.minor, currency)
    if one.payment_id:
        return OfAPayment(amount, as_made(db, db.get_one(Payment, one.payment_id)), one.is_share)
    row = db.get_one(GameSession, one.session_id)
    evening = evenings.around(db, row)
    theirs = (bill for bill in bills.of_night(db, row) if row in bill.evening)
    is_open = any(bill.currency == currency and bill.state is State.OPEN for bill in theirs)
    return OfAnEvening(amount, (evenings.counting(evening) or evening)[-1], is_open)

"""Chips that are paid name their sessions, so that they stay paid once they have a value."""

from collections import Counter, defaultdict
from collections.abc import Collection

from sqlmodel import Session, col, select

from companion.notation.record import ChipsFor
from companion.rules import bills
from companion.rules.bills import Sums
from companion.rules.money import CHIPS
from companion.rules.settling import Transfer
from companion.services.money.payments import STANDS, in_group
from companion.services.store import ledger, sessions
from models.people import Payment, Player
from models.summaries import Posting


def sessions_paid(
    db: Session, payer: str, payee: str, chips: int, owed: Sums, among: Collection[int] | None
) -> tuple[ChipsFor, ...]:
    """Looks among these sessions, or else among all. `owed` is the sum that it is paid against."""
    paid = Transfer(payer, payee, chips)
    unpaid = _unpaid(db, db.get_one(Player, payer).group_id, among)
    parts = []
    for session, loser, winner, number in bills.chips_cleared(paid, unpaid, owed):
        row = sessions.session_row(db, session)
        places = {who: place for place, who in ledger.players_by_place(db, row).items()}
        lost_by = 0 if loser == payer else places[loser]
        won_by = 0 if winner == payee else places[winner]
        parts.append(ChipsFor(row.identity, number, lost_by, won_by))
    return tuple(parts)


def taken_over(db: Session, leaver: Player, among: Collection[int], sign: int) -> list[ChipsFor]:
    """Returns all that a leaver is down in these sessions, which one other player takes over.

    `sign` is 1 where the leaver pays, and -1 where they are paid.
    """
    return [
        ChipsFor(sessions.session_row(db, session).identity, -sign * sums[leaver.id])
        for session, sums in _unpaid(db, leaver.group_id, among).items()
        if sums[leaver.id]
    ]


def _unpaid(db: Session, group: str, among: Collection[int] | None) -> dict[int, Counter[str]]:
    """Returns the latest session first, since old ones may have cancelled out long ago."""
    dues = select(Posting.session_id, Posting.player_id, Posting.minor)
    dues = dues.join(Player, col(Player.id) == Posting.player_id)
    dues = dues.where(Player.group_id == group, Posting.currency == CHIPS)
    unpaid = defaultdict[int, Counter[str]](Counter)
    for session, who, chips in db.exec(dues.order_by(col(Posting.at).desc(), col(Posting.id))):
        if session and (among is None or session in among):
            unpaid[session][who] += chips
    for payment in db.exec(
        select(Payment).where(Payment.parts > "", STANDS, in_group(group))
    ).all():
        for row, loser, winner, chips in ledger.chips_paid(db, payment):
            if row.id in unpaid:
                unpaid[row.id].update({loser: chips, winner: -chips})
    return unpaid

"""What each player is owed: all dues, less all payments."""

from collections import Counter
from collections.abc import Iterable

from sqlmodel import Session, col, select

from companion.rules.bills import added_up
from companion.services.store import evenings, intake
from models.people import Payment, Player
from models.summaries import Balance, Posting

Account = tuple[str, str]  # a player and a currency


def of_everybody(db: Session) -> dict[Account, int]:
    """Leaves out those who are square, and any evening that waits for the payment that paid it."""
    sums = select(Balance.player_id, Balance.currency, Balance.minor).where(Balance.minor != 0)
    owed = Counter({(player, currency): minor for player, currency, minor in db.exec(sums)})
    for evening, currency in intake.awaiting(db):
        for line in evenings.postings(db, evening):
            if line.currency == currency:
                owed[line.player_id, currency] -= line.minor
    return {account: minor for account, minor in owed.items() if minor}


def of_group(db: Session, group: str) -> dict[str, dict[str, int]]:
    """Returns what each player is owed, by currency."""
    owed = of_everybody(db)
    among_them = col(Player.id).in_({player for player, _currency in owed})
    members = set(db.exec(select(Player.id).where(among_them, Player.group_id == group)))
    found: dict[str, dict[str, int]] = {}
    for (player, currency), minor in owed.items():
        if player in members:
            found.setdefault(currency, {})[player] = minor
    return dict(sorted(found.items()))


def paid_since(db: Session, when: float, people: Iterable[str], currency: str) -> dict[str, int]:
    """Returns what payments on the tab have added to these people's balances."""
    is_on_the_tab = select(Payment.id).where(
        Payment.id == Posting.payment_id, col(Payment.session_id).is_(None)
    )
    theirs = col(Posting.player_id).in_(list(people)), Posting.currency == currency
    lines = select(Posting.player_id, Posting.minor).where(*theirs, Posting.at >= when)
    return added_up(db.exec(lines.where(is_on_the_tab.exists())))

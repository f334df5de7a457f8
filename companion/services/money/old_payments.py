"""Places the payments of formats 1 to 3 and of typed files, which do not say what they were for.

One with a session is for that evening, unless it takes somebody past their share of it. Any other
is on the tab, and takes in the evenings that began before it. Nothing here is news: another
device with the same data places them alike.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence

from sqlmodel import Session, col, select

from companion.notation.record import Intake, payment_version
from companion.notation.versions import Versions
from companion.rules.money import CHIPS
from companion.services.money import chips
from companion.services.store import evenings, intake, ledger, summaries, tab
from companion.services.store.changing import change
from companion.services.store.groups import is_unnamed
from companion.services.store.ledger import Parts
from companion.services.store.repository import Repository
from companion.services.store.tab import Account
from models.people import Payment, Player
from models.sessions import GameSession, TakenIn
from models.summaries import Posting

_UNPLACED = select(Payment).where(col(Payment.placed).is_(False))
_ANOTHER_NIGHT = 3 * 24 * 3600  # seconds


async def refresh(repository: Repository) -> None:
    """Brings all that the money is read from up to date."""
    await summaries.refresh(repository)
    with repository.database.read() as db:
        if db.exec(_UNPLACED.limit(1)).first() is None:
            return
    await change(repository, place, shown=True)


def place(db: Session) -> None:
    unplaced = db.exec(_UNPLACED.order_by(col(Payment.made_at), col(Payment.id))).all()
    if not unplaced:
        return
    summaries.catch_up(db)
    book = _Book(db, {payment.id for payment in unplaced})
    came_with = {payment.id: book.evening_of(payment) for payment in unplaced}
    for payment in unplaced:
        book.keep_or_put_on_the_tab(payment)
    waiting = book.evenings_by_account()
    for payment in unplaced:
        if payment.session_id is None and book.lines[payment.id]:
            book.take_in(payment, waiting, came_with[payment.id])
        payment.placed = True
    _chain_repeats(book, unplaced)
    for payment in unplaced:
        if payment.currency == CHIPS and not payment.parts and book.lines[payment.id]:
            _name_its_sessions(db, payment)


class _Book:
    """All the ledger in memory, since an upgrade places every payment that there is."""

    def __init__(self, db: Session, unplaced: set[str]) -> None:
        self._db = db
        self._rows = {row.id: row for row in db.exec(select(GameSession))}
        self._sessions = defaultdict[object, list[GameSession]](list)
        for row in sorted(self._rows.values(), key=lambda row: row.started_at):
            self._sessions[evenings.key_of(row)].append(row)
        named = dict(db.exec(select(Payment.id, Payment.session_id)).all())
        self.own = defaultdict[object, Counter[Account]](Counter)
        self.lines = defaultdict[str, Counter[Account]](Counter)
        self.history = defaultdict[Account, list[tuple[float, int]]](list)
        self._with_dues = set[tuple[int, str]]()
        columns = Posting.player_id, Posting.currency, Posting.minor, Posting.at
        query = select(*columns).add_columns(col(Posting.session_id), col(Posting.payment_id))
        for who, currency, minor, at, session, payment in db.connection().execute(query):
            self.history[who, currency].append((at, minor))
            self._with_dues.add((session, currency))
            if payment in unplaced:
                self.lines[payment][who, currency] += minor
            elif its := self._rows.get(session or named[payment] or 0):
                self.own[evenings.key_of(its)][who, currency] += minor
        marked = set(db.exec(select(TakenIn.session_id)))
        self._marked = {evenings.key_of(self._rows[session]) for session in marked}
        self._taken = set[tuple[object, str]]()

    def evening_of(self, payment: Payment) -> object:
        return evenings.key_of(self._rows[payment.session_id]) if payment.session_id else None

    def keep_or_put_on_the_tab(self, payment: Payment) -> None:
        if payment.session_id is None:
            return
        row, lines = self._rows[payment.session_id], self.lines[payment.id]
        own = self.own[evenings.key_of(row)]
        is_past_a_share = any(minor * (own[who] + minor) > 0 for who, minor in lines.items())
        if is_past_a_share and not (payment.balancing or is_unnamed(row.players_group)):
            payment.session_id = None
            row.ticks = str(Versions.read(f"{row.ticks} {payment_version(payment.id)}"))
        else:
            own.update(lines)

    def evenings_by_account(self) -> dict[Account, list[object]]:
        """Returns the evenings that leave each player something, the latest first."""
        waiting = defaultdict[Account, list[object]](list)
        for key in sorted(self.own, key=self._began, reverse=True):
            for account in (account for account, minor in self.own[key].items() if minor):
                waiting[account].append(key)
        return waiting

    def take_in(self, payment: Payment, waiting: dict[Account, list[object]], its: object) -> None:
        for account in self.lines[payment.id]:
            theirs = waiting[account]
            if its in theirs:  # whatever the clocks said
                self._mark(its, account[1], payment)
            while theirs and self._began(theirs[-1]) <= payment.made_at:
                self._mark(theirs.pop(), account[1], payment)

    def _began(self, key: object) -> float:
        return self._sessions[key][0].started_at

    def _mark(self, key: object, currency: str, payment: Payment) -> None:
        evening = self._sessions[key]
        if (key, currency) in self._taken:
            return
        self._taken.add((key, currency))
        if key not in self._marked or not intake.takers(self._db, evening, currency):
            for row in [row for row in evening if (row.id, currency) in self._with_dues] or evening:
                intake.take(self._db, row, [Intake(payment.id, payment.currency)])


def _chain_repeats(book: _Book, unplaced: Sequence[Payment]) -> None:
    """Formats 1 and 2 left a payment that repeats its payer's last in doubt, also weeks later."""
    last: dict[str, Payment] = {}
    for payment in unplaced:
        before, last[payment.paid_by] = last.get(payment.paid_by), payment
        if before and not payment.after and payment.made_at - before.made_at > _ANOTHER_NIGHT:
            lines = book.history[payment.payer_id, payment.currency]
            if sum(minor for at, minor in lines if at <= payment.made_at) <= 0:
                payment.after = payment_version(before.id)


def _name_its_sessions(db: Session, payment: Payment) -> None:
    """Only sessions whose chips have no value yet are found, so no balance changes."""
    owed = tab.of_group(db, db.get_one(Player, payment.payer_id).group_id).get(CHIPS, {})
    paid = chips.sessions_paid(db, payment.payer_id, payment.payee_id, payment.minor, owed, None)
    payment.parts = str(Parts(paid))
    ledger.post_payment(db, payment)

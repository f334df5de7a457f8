"""An evening's bill: its own sum, its state, and the payments that its page offers."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from sqlmodel import Session, col, select
from sqlmodel.sql.expression import SelectOfScalar

from companion.rules import bills
from companion.rules.bills import State, Sums
from companion.rules.money import Money
from companion.services.money import old_payments
from companion.services.money.tab import Debt, PlayerBalance, in_order, plan
from companion.services.store import evenings, intake, seats, sessions, tab
from companion.services.store.clock import evening_of, now
from companion.services.store.evenings import Evening
from companion.services.store.groups import is_unnamed
from companion.services.store.repository import Repository
from models.people import Player
from models.sessions import GameSession
from models.summaries import Posting


@dataclass
class Bill:
    """One evening's money, in one currency and among one group's players."""

    evening: Evening
    currency: str
    lines: list[Posting]
    people: list[Player]  # as they sat at the latest table, and then any others who were paid
    played: set[str]
    tab: Sums  # an unnamed table has none but its own sum
    paid_since: Sums  # on the tab, since the evening began. Only the latest evening needs it
    is_taken_in: bool
    is_latest: bool
    awaits_its_payment: bool

    @cached_property
    def own(self) -> Sums:
        return bills.added_up((line.player_id, line.minor) for line in self.lines)

    @cached_property
    def won(self) -> Sums:
        return bills.added_up((one.player_id, one.minor) for one in self.lines if one.session_id)

    @property
    def has_payments(self) -> bool:
        return any(line.payment_id for line in self.lines)

    @property
    def state(self) -> State:
        people = (player.id for player in self.people)
        return bills.state_of(
            self.own, self.tab, people, taken_in=self.is_taken_in, latest=self.is_latest
        )

    @property
    def unpaid(self) -> Money:
        """Returns what is to pay, or what went on the tab."""
        return Money(sum(minor for minor in self.own.values() if minor > 0), self.currency)

    @property
    def own_plan(self) -> list[Debt]:
        return plan(self.own, self.currency, self.people)

    @property
    def with_the_old_tab(self) -> list[Debt]:
        here = [player.id for player in self.people if player.id in self.played]
        own = {} if self.awaits_its_payment else self.own
        tonight = bills.added_up([*own.items(), *self.paid_since.items()])
        before = {who: self.tab.get(who, 0) - tonight.get(who, 0) for who in here}
        return plan(bills.with_the_old_tab(before, self.tab, here), self.currency, self.people)

    @property
    def offered(self) -> list[Debt]:
        """Returns what its page asks for at first."""
        if self.state is State.OPEN:
            return self.own_plan
        is_asked = self.state is State.ON_THE_TAB and self.is_latest
        return self.with_the_old_tab if is_asked and not self.awaits_its_payment else []

    def credit_from_before(self, player: Player) -> Money:
        before = self.tab.get(player.id, 0) - self.own.get(player.id, 0)
        return Money(max(before, 0), self.currency)

    def balances(self, sums: Sums) -> list[PlayerBalance]:
        """Returns a row for everybody who has a line, or a figure in these sums."""
        involved = {line.player_id for line in self.lines} | sums.keys()
        return in_order(
            PlayerBalance(player, Money(sums.get(player.id, 0), self.currency))
            for player in self.people
            if player.id in involved
        )


async def of_evening(repository: Repository, session_id: int) -> list[Bill]:
    """Returns the bills of the night that this session is in."""
    await old_payments.refresh(repository)
    with repository.database.read() as db:
        return of_night(db, sessions.session_row(db, session_id))


async def of_each(repository: Repository, rows: Sequence[GameSession]) -> list[list[Bill]]:
    await old_payments.refresh(repository)
    with repository.database.read() as db:
        tabs = {group: tab.of_group(db, group) for group in {row.group_id for row in rows}}
        return [of_night(db, row, tabs[row.group_id]) for row in rows]


def session_on(repository: Repository, group: str, day: date | None) -> GameSession | None:
    """Returns one of that evening, or with no day one of the latest."""
    with repository.database.read() as db:
        if day is None:
            return next(iter(latest(db, group)), None)
        theirs = _newest_first(group).where(GameSession.evening == day.isoformat())
        return min(db.exec(theirs), key=lambda row: row.undated, default=None)


def of_night(
    db: Session, row: GameSession, tabs: dict[str, dict[str, int]] | None = None
) -> list[Bill]:
    """Returns one for each currency that the evening has, or that its people have on the tab."""
    tabs = tab.of_group(db, row.group_id) if tabs is None else tabs
    night = evenings.listed_with(db, row)
    found = []
    for group in dict.fromkeys(one.players_group for one in night):
        evening = [one for one in night if one.players_group == group]
        found += _bills(db, evening, None if is_unnamed(group) else tabs)
    return found


def latest(db: Session, group: str) -> list[GameSession]:
    """Returns a session of each evening that can be Open.

    That is the latest, but neither a date to come nor a file with no date takes tonight's place.
    """
    theirs = _newest_first(group)
    dated = theirs.where(~col(GameSession.undated))
    so_far = dated.where(GameSession.evening <= evening_of(now()).isoformat())
    rows = (db.exec(query.limit(1)).first() for query in (so_far, dated, theirs))
    return list({evenings.key_of(row)[1:]: row for row in rows if row}.values())


def _newest_first(group: str) -> SelectOfScalar[GameSession]:
    theirs = select(GameSession).where(
        GameSession.group_id == group, col(GameSession.deleted).is_(False), ~col(GameSession.spare)
    )
    order = col(GameSession.evening), col(GameSession.started_at), col(GameSession.id)
    return theirs.order_by(*(column.desc() for column in order))


def _bills(db: Session, evening: Evening, tabs: dict[str, dict[str, int]] | None) -> list[Bill]:
    lines = evenings.postings(db, evening)
    last_table_first = reversed(evenings.counting(evening))
    seated = (player for row in last_table_first for player in seats.people_of(db, row.id))
    played = {player.id: player for player in seated if player.key}
    people = played | {one.player_id: db.get_one(Player, one.player_id) for one in lines}
    newest = (evenings.key_of(row)[1:] for row in latest(db, evening[0].group_id))
    is_latest = tabs is None or evenings.key_of(evening[0])[1:] in newest
    from_before = (currency for currency, owed in (tabs or {}).items() if owed.keys() & played)
    found = []
    for currency in sorted({*(line.currency for line in lines), *from_before}):
        takers = intake.takers(db, evening, currency)
        began = min([evening[0].started_at, *(paid.made_at for paid in takers if paid)])
        bill = Bill(
            evening,
            currency,
            lines=[line for line in lines if line.currency == currency],
            people=list(people.values()),
            played=set(played),
            tab=(tabs or {}).get(currency, {}),
            paid_since=tab.paid_since(db, began, played, currency) if is_latest else {},
            is_taken_in=bool(takers),
            is_latest=is_latest,
            awaits_its_payment=bool(takers) and not any(takers),
        )
        if tabs is None:
            bill.tab = bill.own
        found.append(bill)
    return found

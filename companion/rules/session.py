"""A session of either game: how it starts, and its sheet deal by deal."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from companion.rules.all_fours import options as all_fours_options
from companion.rules.all_fours import table as all_fours
from companion.rules.all_fours.events import Adjust
from companion.rules.events import Event, NewDeal
from companion.rules.newmarket import options as newmarket_options
from companion.rules.newmarket import table as newmarket
from companion.rules.newmarket.chips import Move
from companion.rules.refusal import Refusal
from companion.rules.rulings import Ruling
from companion.rules.settling import Transfer, settle

Rules = all_fours_options.Rules | newmarket_options.Rules
Table = all_fours.Table | newmarket.Table
Step = tuple[Event, Table]  # an entry and the table after it


class Game(StrEnum):
    ALL_FOURS = "All Fours"
    NEWMARKET = "Newmarket"

    @property
    def players(self) -> range:
        return all_fours_options.PLAYERS if self is Game.ALL_FOURS else newmarket_options.PLAYERS


@dataclass(frozen=True, slots=True)
class Setup:
    preset: str  # only a label: `rules` is the session's own copy
    rules: Rules
    players: int
    dealer: int = 0
    score: tuple[int, ...] = ()

    @property
    def game(self) -> Game:
        return Game.ALL_FOURS if isinstance(self.rules, all_fours_options.Rules) else Game.NEWMARKET

    def sit_down(self) -> Table:
        if isinstance(self.rules, all_fours_options.Rules):
            return all_fours.sit_down(self.rules, self.players, self.dealer, self.score)
        return newmarket.sit_down(self.rules, self.players, self.dealer)


@dataclass(slots=True)
class SheetDeal:
    """One deal of the sheet, or one manual correction."""

    first: int  # where its entries start in the session
    table: Table  # after the last of them
    events: list[Event] = field(default_factory=list)
    moves: list[Sequence[Move]] = field(default_factory=list)  # by event, in Newmarket

    @property
    def is_deal(self) -> bool:
        return isinstance(self.events[0], NewDeal)

    @property
    def rulings(self) -> tuple[Ruling, ...]:
        return self.table.deal.rulings if self.is_deal else ()


def after(table: Table, events: Iterable[Event]) -> Table:
    for event in events:
        table = table.apply(event)
    return table


def refusal(table: Table, events: Iterable[Event]) -> Refusal | None:
    """The one check behind a key, a file and the referee."""
    try:
        after(table, events)
    except Refusal as refused:
        return refused
    return None


def replay(table: Table, events: Iterable[Event]) -> Iterator[Step]:
    for event in events:
        table = table.apply(event)
        yield event, table


def starts_page(event: Event) -> bool:
    return isinstance(event, NewDeal | Adjust)


def pages(steps: Iterable[Step], first: int = 0) -> Iterator[SheetDeal]:
    page = None
    for index, (event, table) in enumerate(steps, first):
        if page is None or starts_page(event):
            if page:
                yield page
            page = SheetDeal(index, table)
        page.table = table
        page.events.append(event)
        if isinstance(table, newmarket.Table):
            page.moves.append(table.moves)
    if page:
        yield page


def transfers(table: Table) -> list[Transfer[int]]:
    """Nobody can settle while chips lie on the table."""
    return [] if table.on_table else settle(table.net)

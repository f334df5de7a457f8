"""What every game's table offers."""

from collections.abc import Iterable
from dataclasses import Field
from enum import StrEnum
from typing import Any, ClassVar, Protocol, Self, TypeVar

from companion.rules.cards import Played
from companion.rules.events import Event
from companion.rules.refusal import Refusal
from companion.rules.rulings import Ruling


class Game(StrEnum):
    """The values are stored, and written in files."""

    ALL_FOURS = "All Fours"
    NEWMARKET = "Newmarket"


class Rules(Protocol):
    """A game's options, as a dataclass whose fields `rules.options` describes."""

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]
    game: ClassVar[Game]

    @property
    def clockwise(self) -> bool: ...


class Deal(Protocol):
    """What has been entered about one deal. Before the first, its number is 0."""

    @property
    def rules(self) -> Rules: ...
    @property
    def number(self) -> int: ...
    @property
    def dealer(self) -> int: ...
    @property
    def rulings(self) -> tuple[Ruling, ...]: ...
    @property
    def rounds(self) -> tuple[tuple[Played, ...], ...]:
        """The tricks or runs that were entered card by card."""


class Table(Protocol):
    """A session at one moment. It never changes: `apply` gives the next, or raises `Refusal`."""

    @property
    def game(self) -> Game: ...
    @property
    def deal(self) -> Deal: ...
    @property
    def ended(self) -> bool: ...
    @property
    def seated(self) -> tuple[int, ...]: ...
    @property
    def sitting(self) -> tuple[int, ...]:
        """Who is in each chair. It is empty in a game whose entries name people, and not chairs."""

    @property
    def between_deals(self) -> bool: ...
    @property
    def next_dealer(self) -> int: ...
    @property
    def next_game(self) -> int:
        """The number of the game that the next deal belongs to."""

    @property
    def net(self) -> dict[int, int]:
        """Chips won or lost, by seat."""

    @property
    def on_table(self) -> int:
        """Chips that are nobody's yet."""

    @property
    def can_settle(self) -> bool:
        """What has been won so far is owed."""

    @property
    def undecided(self) -> Ruling | None:
        """The first ruling that the table has yet to decide, and still can."""

    @property
    def match_state(self) -> object:
        """Changes whenever a league match that this table plays in would."""

    def apply(self, event: Event) -> Self: ...


T = TypeVar("T", bound=Table)


def after(table: T, events: Iterable[Event]) -> T:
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

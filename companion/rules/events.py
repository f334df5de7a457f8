"""Entries about the session and its players, whatever the game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar


@dataclass(frozen=True, slots=True)
class Event:
    """One line of a session."""

    starts_page: ClassVar[bool] = False  # on the sheet
    closes_deal: ClassVar[bool] = False  # nothing more can be decided about the latest deal
    comes_along: ClassVar[bool] = False  # with what was tapped, so it is no news in itself
    seat_fields: ClassVar[tuple[str, ...]] = ("seat",)  # where it may name a player

    @property
    def seats(self) -> dict[str, int]:
        named = {field: getattr(self, field, None) for field in self.seat_fields}
        return {field: seat for field, seat in named.items() if seat is not None}

    def reseated(self, seats: Mapping[int, int] | Sequence[int]) -> "Event":
        """The same entry, where the players have other seat numbers."""
        moved: dict[str, Any] = {f: seats[s] for f, s in self.seats.items() if seats[s] != s}
        return replace(self, **moved) if moved else self


Events = tuple[Event, ...]


@dataclass(frozen=True, slots=True)
class NewDeal(Event):
    """Begins a deal, by the player who is due unless another is named."""

    starts_page = closes_deal = comes_along = True
    seat_fields = ("dealer",)

    dealer: int | None = None


@dataclass(frozen=True, slots=True)
class GivenResult(Event):
    """How play came out that nobody scored deal by deal. Each game has its own kind."""

    starts_page = closes_deal = True


@dataclass(frozen=True, slots=True)
class Waive(Event):
    """The table lets the first open ruling against a player go."""

    seat: int


@dataclass(frozen=True, slots=True)
class End(Event):
    """Ends the session."""

    closes_deal = True


@dataclass(frozen=True, slots=True)
class Abandon(Event):
    """The game is left with no winner, and the next deal begins another."""

    closes_deal = True


@dataclass(frozen=True, slots=True)
class Join(Event):
    """A player sits down between deals, in a game that allows it."""

    closes_deal = True

    seat: int


@dataclass(frozen=True, slots=True)
class StandIn(Join):
    """A player takes another's chair between deals, where the chairs are fixed.

    Every other entry there names a chair, by the number of whoever first sat in it.
    """

    starts_page = True
    seat_fields = ("seat", "instead_of")

    instead_of: int


@dataclass(frozen=True, slots=True)
class Leave(Event):
    """A player gets up between deals. Their balance stays."""

    closes_deal = True

    seat: int


@dataclass(frozen=True, slots=True)
class Unreadable(Event):
    """A stored line that is no entry. No table takes it, but it is kept."""

    line: str

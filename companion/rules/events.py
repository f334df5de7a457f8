"""Entries about the session and its players, whatever the game."""

from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True, slots=True)
class Event:
    """One line of a session."""

    starts_page: ClassVar[bool] = False  # on the sheet
    closes_deal: ClassVar[bool] = False  # nothing more can be decided about the latest deal


Events = tuple[Event, ...]


@dataclass(frozen=True, slots=True)
class NewDeal(Event):
    """Begins a deal, by the player who is due unless another is named."""

    starts_page = closes_deal = True

    dealer: int | None = None


@dataclass(frozen=True, slots=True)
class Waive(Event):
    """The table lets the first open ruling against a player go."""

    seat: int


@dataclass(frozen=True, slots=True)
class End(Event):
    """Ends the session."""

    closes_deal = True


@dataclass(frozen=True, slots=True)
class Join(Event):
    """A player sits down between deals, in a game that allows it."""

    closes_deal = True

    seat: int


@dataclass(frozen=True, slots=True)
class Leave(Event):
    """A player gets up between deals. Their balance stays."""

    closes_deal = True

    seat: int

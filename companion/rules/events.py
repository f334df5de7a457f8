"""Entries that mean the same in both games."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Event:
    """One line of a session."""


@dataclass(frozen=True, slots=True)
class NewDeal(Event):
    dealer: int | None = None


@dataclass(frozen=True, slots=True)
class Waive(Event):
    """The table lets the first open ruling against a player go."""

    seat: int


@dataclass(frozen=True, slots=True)
class End(Event):
    pass

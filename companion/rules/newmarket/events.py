"""What a Newmarket table can enter."""

from dataclasses import dataclass

from companion.rules.cards import Card
from companion.rules.events import Event


@dataclass(frozen=True, slots=True)
class Stake(Event):
    seat: int
    card: Card
    chips: int = 1


@dataclass(frozen=True, slots=True)
class Swap(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class Pay(Event):
    seat: int
    chips: int
    to: int | None  # None is the kitty


@dataclass(frozen=True, slots=True)
class Boodle(Event):
    seat: int
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Out(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class Left(Event):
    seat: int
    number: int


@dataclass(frozen=True, slots=True)
class Lay(Event):
    """Cards played by one player: `play` in the notation."""

    seat: int
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Stop(Event):
    pass


@dataclass(frozen=True, slots=True)
class Accept(Event):
    """The table upholds the first open ruling against a player. `Pay` moves the chips."""

    seat: int


@dataclass(frozen=True, slots=True)
class Join(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class Leave(Event):
    seat: int

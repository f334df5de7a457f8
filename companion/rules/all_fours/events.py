"""What an All Fours table can enter."""

from dataclasses import dataclass
from enum import StrEnum

from companion.rules.all_fours.options import Penalty
from companion.rules.cards import Card, Suit
from companion.rules.events import Event


class Point(StrEnum):
    KICK = "kick"
    GIFT = "gift"
    PENALTY = "penalty"
    HIGH = "high"
    LOW = "low"
    JACK = "jack"
    HANG_JACK = "hang-jack"
    GAME = "game"
    ALL_FOUR = "all-four"
    ADJUST = "adjust"
    FORFEIT = "forfeit"


THE_FOUR = (Point.HIGH, Point.LOW, Point.JACK, Point.GAME)


@dataclass(frozen=True, slots=True)
class Turn(Event):
    """A turn-up. The table may have left its rank or its suit unnoted."""

    rank: int | None
    suit: Suit | None

    @property
    def card(self) -> Card | None:
        return Card(self.rank, self.suit) if self.rank and self.suit else None


@dataclass(frozen=True, slots=True)
class Trumps(Event):
    """Names the trump suit where the turn-ups do not show it."""

    suit: Suit


@dataclass(frozen=True, slots=True)
class Stand(Event):
    pass


@dataclass(frozen=True, slots=True)
class Beg(Event):
    pass


@dataclass(frozen=True, slots=True)
class Give(Event):
    pass


@dataclass(frozen=True, slots=True)
class Run(Event):
    pass


@dataclass(frozen=True, slots=True)
class Redeal(Event):
    pass


@dataclass(frozen=True, slots=True)
class Call(Event):
    point: Point
    seat: int | None
    hung: bool = False
    tie: bool = False


@dataclass(frozen=True, slots=True)
class Took(Event):
    seat: int
    cards: tuple[Card, ...]
    trick: bool = False  # one trick rather than a pile


@dataclass(frozen=True, slots=True)
class Also(Event):
    """More cards of the trick entered last, so that each tap can be stored at once."""

    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Held(Event):
    seat: int
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Count(Event):
    pass


@dataclass(frozen=True, slots=True)
class Play(Event):
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Renege(Event):
    seat: int
    penalty: Penalty | None = None  # None takes the table's option


@dataclass(frozen=True, slots=True)
class Misdeal(Event):
    pass


@dataclass(frozen=True, slots=True)
class Adjust(Event):
    seat: int
    points: int
    reason: str = ""

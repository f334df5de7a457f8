"""The house rules of Newmarket. Presets are data in `seeds/`."""

from dataclasses import dataclass
from typing import Literal

from companion.rules.cards import ACE, KING, Card, Suit

PLAYERS = range(2, 9)


@dataclass(frozen=True, slots=True)
class Rules:
    boodle: tuple[Card, ...]
    ante: Literal["once", "every-deal"]
    stake: int
    dealer_stake: int | Literal["same"]
    kitty: int
    per_card: int
    dead_hand: bool
    first_lead: Literal["eldest", "diamond"]
    after_stop: Literal["suit", "colour", "any"]
    ace: Literal["high", "low"]
    chips: int

    def height(self, card: Card) -> int:
        return 1 if card.rank == ACE and self.ace == "low" else card.rank

    def next_up(self, card: Card) -> Card | None:
        top = ACE if self.ace == "high" else KING
        return None if card.rank == top else Card(self.height(card) + 1, card.suit)

    def suits_after(self, stopped: Suit) -> tuple[Suit, ...]:
        if self.after_stop == "colour":
            return tuple(suit for suit in Suit if suit.red != stopped.red)
        return tuple(suit for suit in Suit if suit is not stopped or self.after_stop == "any")

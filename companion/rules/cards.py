"""The pack."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

TEN, JACK, QUEEN, KING, ACE = range(10, 15)
RANKS = range(2, ACE + 1)
RANK_LETTERS = dict(zip(RANKS, "23456789TJQKA", strict=True))


class Suit(StrEnum):
    """The values are the notation's letters."""

    SPADES = "S"
    HEARTS = "H"
    CLUBS = "C"
    DIAMONDS = "D"

    @property
    def red(self) -> bool:
        return self in (Suit.HEARTS, Suit.DIAMONDS)


class Card(NamedTuple):
    """Ranks run from 2 to 14, the ace."""

    rank: int
    suit: Suit

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank] + self.suit


class Played(NamedTuple):
    """A card, and the seat that played it."""

    seat: int
    card: Card


PACK = tuple(Card(rank, suit) for suit in Suit for rank in RANKS)


def as_in_a_hand(cards: Iterable[Card]) -> list[Card]:
    """By suit, and each from the ace down."""
    return sorted(cards, key=lambda card: (list(Suit).index(card.suit), -card.rank))

"""Who wins a trick, what may be played to it, and what its cards count for Game."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto

from companion.rules.all_fours.options import Rules
from companion.rules.cards import ACE, JACK, KING, QUEEN, TEN, Card, Played, Suit

GAME_VALUES = {TEN: 10, ACE: 4, KING: 3, QUEEN: 2, JACK: 1}

Trick = tuple[Played, ...]


class Legality(Enum):
    """Why a card may be played, or may not."""

    LEADS = auto()
    FOLLOWS = auto()
    TRUMPS = auto()
    ONLY_TRUMPS_LEFT = auto()
    CANNOT_FOLLOW = auto()
    MUST_FOLLOW = auto()
    MUST_FOLLOW_SUIT = auto()  # and may not trump
    UNDERTRUMPS = auto()

    @property
    def allowed(self) -> bool:
        return self not in (Legality.MUST_FOLLOW, Legality.MUST_FOLLOW_SUIT, Legality.UNDERTRUMPS)


def game_value(cards: Iterable[Card]) -> int:
    return sum(GAME_VALUES.get(card.rank, 0) for card in cards)


def best_card(cards: Sequence[Card], trump: Suit | None) -> Card:
    """The highest trump, else the highest card of the suit led."""
    return max(cards, key=lambda card: (card.suit is trump, card.suit is cards[0].suit, card.rank))


def winning(trick: Trick, trump: Suit | None) -> Played:
    """The card that is taking the trick."""
    cards = [played.card for played in trick]
    return trick[cards.index(best_card(cards, trump))]


def must_be_void(card: Card, before: Sequence[Card], trump: Suit | None, rules: Rules) -> bool:
    """It may be played only by somebody who has none of the suit led."""
    follows = not before or card.suit is before[0].suit
    return not follows and not (rules.trump_in and card.suit is trump)


def undertrumps(card: Card, before: Sequence[Card], trump: Suit | None) -> bool:
    """It is a trump below one already played to a plain lead."""
    if not before or before[0].suit is trump or card.suit is not trump:
        return False
    return any(other.suit is trump and other.rank > card.rank for other in before)


def legality(
    card: Card, rest_of_hand: Sequence[Card], before: Sequence[Card], trump: Suit, rules: Rules
) -> Legality:
    """Whether a card may be played, for a player who shows their hand."""
    if not before:
        return Legality.LEADS
    if card.suit is before[0].suit:
        return Legality.FOLLOWS
    can_follow = any(other.suit is before[0].suit for other in rest_of_hand)
    if can_follow and must_be_void(card, before, trump, rules):
        return Legality.MUST_FOLLOW if rules.trump_in else Legality.MUST_FOLLOW_SUIT
    if card.suit is not trump:
        return Legality.CANNOT_FOLLOW
    if not rules.undertrump and undertrumps(card, before, trump):
        has_plain = any(other.suit is not trump for other in rest_of_hand)
        return Legality.UNDERTRUMPS if has_plain else Legality.ONLY_TRUMPS_LEFT
    return Legality.TRUMPS if rules.trump_in else Legality.CANNOT_FOLLOW

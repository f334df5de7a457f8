"""Whether a card may be played, for a player who shows their hand."""

from collections.abc import Sequence
from enum import Enum, auto

from companion.rules.cards import Card, Suit
from companion.rules.newmarket.options import Rules


class Lead(Enum):
    """Why a card may be played, or may not."""

    GOES_ON = auto()
    LOWEST = auto()
    MUST_GO_ON = auto()
    MUST_BE_DIAMOND = auto()
    NOT_LOWEST = auto()
    MUST_CHANGE = auto()
    MUST_PASS = auto()

    @property
    def allowed(self) -> bool:
        return self in (Lead.GOES_ON, Lead.LOWEST)


def may_play(
    card: Card, rest_of_hand: Sequence[Card], last: Card | None, rules: Rules
) -> tuple[Lead, Card | None]:
    """The answer, and the card that should be played instead where there is one."""
    due = rules.next_up(last) if last else None
    if card == due:
        return Lead.GOES_ON, None
    if due in rest_of_hand:
        return Lead.MUST_GO_ON, due
    if last is None and rules.first_lead == "diamond" and card.suit is not Suit.DIAMONDS:
        return Lead.MUST_BE_DIAMOND, None
    if last and card.suit not in (allowed := rules.suits_after(last.suit)):
        can_change = any(other.suit in allowed for other in rest_of_hand)
        return Lead.MUST_CHANGE if can_change else Lead.MUST_PASS, None
    lowest = min((c for c in (card, *rest_of_hand) if c.suit is card.suit), key=rules.height)
    return (Lead.LOWEST, None) if lowest == card else (Lead.NOT_LOWEST, lowest)

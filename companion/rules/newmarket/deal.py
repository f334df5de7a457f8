"""One deal of Newmarket: the hands, the runs, and who may lead what."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from companion.rules.cards import PACK, Card, Played, Suit
from companion.rules.newmarket.options import Rules
from companion.rules.rulings import Ruling

Run = tuple[Played, ...]


@dataclass(frozen=True, slots=True)
class Deal:
    """What has been entered about one deal."""

    rules: Rules
    number: int = 0
    order: tuple[int, ...] = ()  # eldest first, the dealer last
    hands: Mapping[int, int] = field(default_factory=dict)  # cards not seen played, by seat
    dead: int = 0
    swapped: bool = False
    won: tuple[Played, ...] = ()
    out: int | None = None
    left: Mapping[int, int] = field(default_factory=dict)
    runs: tuple[Run, ...] = ()
    stop_called: bool = False
    by_result: bool = False
    rulings: tuple[Ruling, ...] = ()
    closed: bool = False  # the seating has changed since

    @property
    def dealer(self) -> int:
        return self.order[-1]

    @property
    def rounds(self) -> tuple[Run, ...]:
        return self.runs

    @property
    def unwon(self) -> list[Card]:
        """The boodle cards whose twins have not been played."""
        won = {card for _seat, card in self.won}
        return [card for card in self.rules.boodle if card not in won]

    @property
    def uncounted(self) -> list[int]:
        """Opponents who have yet to say how many cards they hold."""
        if self.out is None or not self.rules.per_card:
            return []
        return [seat for seat in self.order if seat != self.out and seat not in self.left]

    @property
    def finished(self) -> bool:
        return not self.number or (self.out is not None and not self.uncounted)

    @property
    def seen(self) -> set[Card]:
        return {played.card for run in self.runs for played in run}

    @property
    def wanted(self) -> Card | None:
        """The card that would go on with the run, or None when a lead is due."""
        if not self.runs or self.stop_called:
            return None
        card = self.rules.next_up(self.runs[-1][-1].card)
        return None if card in self.seen else card

    @property
    def leader(self) -> int | None:
        """Who leads next, unless they have to pass. None: whoever has the lowest diamond."""
        if self.runs:
            return self.runs[-1][-1].seat
        return self.order[0] if self.rules.first_lead == "eldest" else None

    @property
    def open_suits(self) -> tuple[Suit, ...]:
        if self.runs:
            return self.rules.suits_after(self.runs[-1][-1].card.suit)
        return tuple(Suit) if self.rules.first_lead == "eldest" else (Suit.DIAMONDS,)


def deal_round(rules: Rules, number: int, order: tuple[int, ...]) -> Deal:
    """A fresh deal, with the size of each hand."""
    if not rules.dead_hand:
        return Deal(rules, number, order, dict.fromkeys(order, len(PACK) // len(order)))
    each, odd = divmod(len(PACK), len(order) + 1)
    hands = {seat: each + (place < odd) for place, seat in enumerate(order)}
    return Deal(rules, number, order, hands, dead=each)

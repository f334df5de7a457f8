"""The house rules of Newmarket. The defaults are `swedish`; the other presets are in `seeds/`."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from companion.marking import N_
from companion.rules.cards import ACE, JACK, KING, QUEEN, Card, Suit
from companion.rules.options import Choice, FourCards, Number, Topic, YesNo
from companion.rules.table import Game

PLAYERS = range(2, 9)


@dataclass(frozen=True, slots=True)
class Rules:
    """Each option with its type, its spelling, its words and its default."""

    game: ClassVar[Game] = Game.NEWMARKET
    clockwise: ClassVar[bool] = True

    boodle: Annotated[tuple[Card, ...], FourCards("boodle", N_("Boodle cards"))] = (
        Card(ACE, Suit.HEARTS),
        Card(KING, Suit.DIAMONDS),
        Card(QUEEN, Suit.SPADES),
        Card(JACK, Suit.CLUBS),
    )
    ante: Annotated[
        Literal["once", "every-deal"],
        Choice(
            "ante",
            N_("Ante"),
            {"once": N_("Once"), "every-deal": N_("Every deal")},
            topic=Topic.COMMON,
        ),
    ] = "once"
    stake: Annotated[int, Number("stake", N_("Ante on each card"), topic=Topic.STAKES)] = 1
    dealer_stake: Annotated[
        int | Literal["same"],
        Number(
            "dealer-stake",
            N_("The dealer's ante on each card"),
            instead=("same", N_("The same")),
            topic=Topic.STAKES,
        ),
    ] = "same"
    kitty: Annotated[int, Number("kitty", N_("Ante to the kitty"), topic=Topic.STAKES)] = 0
    per_card: Annotated[
        int, Number("per-card", N_("Chips for each card left"), topic=Topic.COMMON)
    ] = 1
    dead_hand: Annotated[bool, YesNo("dead-hand", N_("Dead hand"), topic=Topic.COMMON)] = False
    first_lead: Annotated[
        Literal["eldest", "diamond"],
        Choice(
            "first-lead",
            N_("First lead"),
            {"eldest": N_("Eldest"), "diamond": N_("Lowest diamond")},
        ),
    ] = "eldest"
    after_stop: Annotated[
        Literal["suit", "colour", "any"],
        Choice(
            "after-stop",
            N_("After a stop, lead"),
            {"suit": N_("Another suit"), "colour": N_("The other colour"), "any": N_("Any suit")},
        ),
    ] = "suit"
    ace: Annotated[
        Literal["high", "low"],
        Choice("ace", N_("Aces are"), {"high": N_("Highest"), "low": N_("Lowest")}),
    ] = "high"
    chips: Annotated[
        int, Number("chips", N_("Starting stack"), step=5, own=True, topic=Topic.STAKES)
    ] = 50

    @property
    def dealers_stake(self) -> int:
        return self.stake if self.dealer_stake == "same" else self.dealer_stake

    def height(self, card: Card) -> int:
        """Its place in a run, where a low ace is 1."""
        return 1 if card.rank == ACE and self.ace == "low" else card.rank

    def next_up(self, card: Card) -> Card | None:
        """The card that goes on with a run, or None at the top of the suit."""
        top = ACE if self.ace == "high" else KING
        return None if card.rank == top else Card(self.height(card) + 1, card.suit)

    def suits_after(self, stopped: Suit) -> tuple[Suit, ...]:
        """The suits that may be led after a stop in this one."""
        if self.after_stop == "colour":
            return tuple(suit for suit in Suit if suit.red != stopped.red)
        return tuple(suit for suit in Suit if suit is not stopped or self.after_stop == "any")


def sides_for(players: int) -> int:
    """Everyone plays alone."""
    return players

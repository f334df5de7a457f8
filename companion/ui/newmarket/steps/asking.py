"""What the steps of Newmarket have in common."""

from collections.abc import Callable, Hashable
from enum import Enum, auto

from companion.rules.cards import Card
from companion.rules.newmarket.chips import Move, MoveReason
from companion.rules.newmarket.table import Table
from companion.ui.table.steps import Answer, Effect, Situation
from companion.words.language import _
from companion.words.names import card_face, card_name, chips

At = Situation[Table]

ANTE, PLAY, PAY_UP = range(3)


class Ask(Enum):
    """The side questions, which nothing that is entered calls for."""

    STAKE = auto()
    BOODLE = auto()  # which card
    OUT = auto()  # who


def seat_words(at: At, seat: int) -> str:
    """A seat as it is said aloud."""
    stack = at.position.table.stacks[seat]
    words = chips(stack) if stack >= 0 else _("owes {number}").format(number=-stack)
    return f"{at.names[seat]}: {words}"


def boodle_words(table: Table, card: Card) -> str:
    return f"{card_name(card)}: {chips(table.chips[card])}"


def seat_answers(at: At, effect: Callable[[int], Effect]) -> dict[Hashable, Answer]:
    return {
        seat: Answer(
            at.short[seat],
            effect(seat),
            spoken=seat_words(at, seat),
            side=seat,
            hotkey="ABCDFGHJ"[place],
        )
        for place, seat in enumerate(at.position.table.seated)
    }


def boodle_answers(at: At, effect: Callable[[Card], Effect]) -> dict[Hashable, Answer]:
    table = at.position.table
    return {
        card: Answer(
            card_face(card),
            effect(card),
            spoken=boodle_words(table, card),
            chosen=card == at.selection.card,
            hotkey=hotkey,
        )
        for card, hotkey in zip(table.deal.rules.boodle, "QWER", strict=True)
    }


def moves_in_deal(at: At, *reasons: MoveReason) -> list[Move]:
    """Those of the latest deal that were made for these reasons."""
    return [move for table in at.position.tables[1:] for move in table.moves if move.why in reasons]


def stages(table: Table) -> list[str]:
    return [_("Ante and deal"), _("Play"), _("Pay up")]

"""Cards as keys."""

from collections.abc import Callable, Iterable, Sequence

import flet as ft

from companion.rules.cards import RANKS, Card, Suit
from companion.ui.widgets import theme
from companion.ui.widgets.keys import Key, Keypad, blank
from companion.ui.widgets.surface import Action, current, palette
from companion.ui.widgets.theme import Look
from companion.words.names import card_face, card_name

ACROSS = 7


def card_key(card: Card, action: Action | None, look: Look | None = None) -> Key:
    look = look or (palette().card(card.suit) if action else None)
    return Key(card_face(card), action, look, card_name(card), size=17)


def in_rows(keys: Sequence[Key], across: int = ACROSS) -> list[list[Key]]:
    rows = [list(keys[start : start + across]) for start in range(0, len(keys), across)]
    return [row + [blank() for _spare in range(across - len(row))] for row in rows]


def pack_rows(
    key: Callable[[Card], Key], suits: Iterable[Suit] = Suit, *, wide: bool = False
) -> list[list[Key]]:
    """Each suit from the ace down: on two rows, so that a phone's keys are big enough."""
    across = len(RANKS) if wide else ACROSS
    in_suits = ([key(Card(rank, suit)) for rank in reversed(RANKS)] for suit in suits)
    return [row for keys in in_suits for row in in_rows(keys, across)]


def still_keys(rows: Sequence[Sequence[Key]], height: float = theme.KEY) -> ft.Control:
    """Keys on a page, where Tab must always reach them."""
    keypad = Keypad(current.get().width - 2 * theme.MARGIN, focusable=True)
    keypad.show(rows, height)
    return keypad.control

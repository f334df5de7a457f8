"""Rows of small keys on a page, such as the cards of the pack."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import flet as ft

from companion.rules.cards import RANKS, Card, Suit
from companion.ui.widgets import theme
from companion.ui.widgets.buttons import pressable
from companion.ui.widgets.surface import Action, capped, palette
from companion.ui.widgets.text import text
from companion.ui.widgets.theme import Look
from companion.words.language import _
from companion.words.names import card_face, card_name

ACROSS = 7


class Key(NamedTuple):
    """How a key looks, what it is called, and what it does. With no action it only shows."""

    label: str
    action: Action | None = None
    look: Look | None = None
    spoken: str = ""
    note: str = ""  # a second line
    size: float = 16
    chosen: bool = False  # said aloud, since it shows only as a colour
    share: int = 1  # of its row's width
    rows: int = 1  # for its label


def choice_key(label: str, action: Action, *, chosen: bool) -> Key:
    return Key(label, action, palette().chosen if chosen else None, chosen=chosen)


def card_key(card: Card, action: Action | None, look: Look | None = None) -> Key:
    return Key(card_face(card), action, look or palette().card(card.suit), card_name(card), size=17)


def in_rows(keys: Sequence[Key], across: int = ACROSS) -> list[list[Key]]:
    """The last row is filled up with blanks."""
    rows = [list(keys[start : start + across]) for start in range(0, len(keys), across)]
    return [row + [Key("")] * (across - len(row)) for row in rows]


def pack_rows(key: Callable[[Card], Key]) -> list[list[Key]]:
    """Each suit from the ace down, on two rows so that a phone's keys are big enough."""
    in_suits = ([key(Card(rank, suit)) for rank in reversed(RANKS)] for suit in Suit)
    return [row for keys in in_suits for row in in_rows(keys)]


def key_rows(rows: Sequence[Sequence[Key]], height: float = theme.KEY) -> ft.Control:
    stretch = ft.CrossAxisAlignment.STRETCH
    return ft.Column(
        [
            ft.Row(list(map(_drawn, row)), spacing=3, height=height, vertical_alignment=stretch)
            for row in rows
        ],
        spacing=3,
        tight=True,
    )


def _drawn(key: Key) -> ft.Control:
    if not key.label:
        return ft.Container(expand=True)
    look = key.look or palette().plain
    name = key.spoken or key.label
    name = _("{label}, chosen").format(label=name) if key.chosen else name
    lines: list[ft.Control] = [
        text(
            key.label,
            capped(key.size, 1),
            look.ink,
            bold=True,
            lines=key.rows,
            centre=True,
            spoken=name,
        )
    ]
    if key.note:
        unspoken = "" if key.spoken else None
        lines.append(text(key.note, capped(13, 1.1), look.ink, lines=1, spoken=unspoken))
    centre = ft.CrossAxisAlignment.CENTER
    face = ft.Column(lines, spacing=0, tight=True, horizontal_alignment=centre)
    button = pressable(face, key.action, look, ft.Padding(), name)
    button.expand = key.share
    return button

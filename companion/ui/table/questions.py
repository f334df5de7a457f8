"""Picking cards to put a question to the referee. Nothing asked is entered in the session."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

import flet as ft

from companion.rules.cards import Card, Suit
from companion.ui.widgets.pickers import Key, card_key, key_rows, pack_rows
from companion.ui.widgets.surface import palette
from companion.ui.widgets.text import note, on_slate
from companion.words.language import _
from companion.words.names import card_faces

Body = list[ft.Control | None]

BEFORE, CARD, HAND = range(3)


@dataclass
class CardQuestion:
    """Cards in three rows: those on the table, the one to be played, and the rest of the hand."""

    room: int  # for cards on the table
    rows: list[list[Card]] = field(default_factory=lambda: [[], [], []])
    filling: int = BEFORE
    trump: Suit | None = None

    def fill(self, row: int) -> None:
        self.filling = row

    def name_trumps(self, suit: Suit) -> None:
        self.trump = suit

    def add(self, card: Card) -> None:
        """A row that is full passes on to the next."""
        row = self.rows[self.filling]
        row.append(card)
        room = {BEFORE: self.room, CARD: 1}.get(self.filling)
        if room and len(row) >= room:
            del row[:-room]
            self.filling += 1

    def take_back(self, row: int, card: Card) -> None:
        """The next card that is picked takes its place."""
        self.rows[row].remove(card)
        self.filling = row


def starting_from(before: list[Card], room: int, trump: Suit | None = None) -> CardQuestion:
    """With what is known of the deal, so that there is less to pick."""
    return CardQuestion(room, [before, [], []], CARD if before else BEFORE, trump)


def may_i_play(
    question: CardQuestion, first_row: str, verdict: ft.Control, trumps: ft.Control | None = None
) -> Body:
    rows = [
        Key(
            label,
            partial(question.fill, row),
            palette().side(row) if row == question.filling else palette().marked(row),
            note=card_faces(question.rows[row]) or "–",
            size=15,
            chosen=row == question.filling,
        )
        for row, label in enumerate([first_row, _("My card"), _("I also hold")])
    ]
    return [verdict, trumps, key_rows([rows], 50), *picker(question, question.add)]


def verdict(why: str, *, allowed: bool) -> ft.Control:
    return answer(_("Yes") if allowed else _("No"), why)


def no_verdict_yet() -> ft.Control:
    return answer("?", _("Pick what is on the table, then the card, then the rest of the hand."))


def answer(title: str, why: str) -> ft.Control:
    slate = on_slate(title, why, size=30)
    slate.padding = 8
    # Room for the longest reason, so that the cards below stay where they are.
    slate.content = ft.Row(
        [ft.Container(height=96), ft.Container(slate.content, expand=True)], spacing=0
    )
    return slate


def picking_key(question: CardQuestion, add: Callable[[Card], None], card: Card) -> Key:
    """Picks a card, or takes it back."""
    for row, cards in enumerate(question.rows):
        if card in cards:
            picked = card_key(card, partial(question.take_back, row, card), palette().side(row))
            return picked._replace(chosen=True)
    return card_key(card, partial(add, card))


def picker(question: CardQuestion, add: Callable[[Card], None]) -> list[ft.Control]:
    """The whole pack."""
    return [
        key_rows(pack_rows(partial(picking_key, question, add))),
        note(_("Tap a card again to take it back.")),
    ]

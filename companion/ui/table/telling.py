"""What a game is given in order to look back, and what it gives in return."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

import flet as ft

from companion.rules.cards import Card
from companion.rules.sheet import SheetDeal
from companion.rules.table import T
from companion.ui.shell import routes
from companion.ui.shell.window import Window
from companion.ui.widgets.fields import Chosen
from companion.ui.widgets.surface import Action
from companion.words.names import Names


@dataclass(frozen=True)
class Telling(Generic[T]):
    """One game of a session, on a screen."""

    window: Window
    session: int
    names: Names
    pages: Sequence[SheetDeal[T]]
    table: T  # its latest
    redraw: Action  # for when something that was left out has been worked out
    about: str = ""  # where and when
    colours: Sequence[int] = ()  # of the players by seat, away from the table
    beside: Chosen[int | None] | None = None  # the deal that is shown beside it, given room

    def colour_of(self, seat: int) -> int:
        return self.colours[seat] if self.colours else seat

    def opening(self, deal: int) -> Action:
        if self.beside:
            return self.beside.choosing(deal)
        return self.window.going(routes.PastDeal(self.session, deal))


class Told(NamedTuple):
    """What stands over the grid and under it, and the number of a deal to mark in it."""

    above: Sequence[ft.Control | None]
    below: Sequence[ft.Control | None] = ()
    marked: int | None = None


class Round(NamedTuple):
    """One trick or run of a replay."""

    title: str
    words: str
    winners: Sequence[Card]  # which are ringed


class Replayed(NamedTuple):
    """A deal that was entered card by card."""

    about: str
    seats: Sequence[int]  # in the order of play
    sides: int
    unseen: dict[int, int]  # by seat, the cards that nobody entered
    rounds: Sequence[Round]
    one_card_each: bool  # so that a card lies in front of whoever played it
    onward: str  # on the key that leads to the next round
    ending: str  # and on the one that follows the last

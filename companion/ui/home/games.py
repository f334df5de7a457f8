"""The two games, as cards to tap."""

import flet as ft

from companion.rules.table import Game
from companion.ui.shell import routes
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import card_button, side_by_side
from companion.ui.widgets.cards import fan
from companion.ui.widgets.geometry import clamp
from companion.ui.widgets.surface import capped, palette
from companion.ui.widgets.text import column, text
from companion.words.games import words_for

_AROUND = 440  # the height of all else on the first Home


def large(window: Window) -> list[ft.Control]:
    """Each takes half of the height that the first Home has to spare."""
    height = clamp((window.device.size[1] - _AROUND) / 2, 84, 210)
    cards: list[ft.Control] = []
    for game in Game:
        words = words_for(game)
        name = [text(game, capped(24, 1.2), bold=True), text(words.in_short(), capped(15, 1.3))]
        about = column(name, 2)
        about.expand = True
        held = fan(words.EMBLEM, min(height - 16, window.width / 4.8, 104))
        row = ft.Row([ft.Container(height=height), held, ft.Container(width=6), about], spacing=4)
        cards.append(_card(window, game, row))
    return cards


def small(window: Window) -> ft.Control:
    def inside(game: Game) -> ft.Control:
        words = words_for(game)
        name = text(game, capped(20), bold=True, centre=True)
        return column([fan(words.EMBLEM), name, text(words.in_short(), capped(13), centre=True)], 2)

    return side_by_side(*(_card(window, game, inside(game)) for game in Game))


def _card(window: Window, game: Game, inside: ft.Control) -> ft.Control:
    return card_button(inside, game, window.going(routes.NewSession(game)), palette().plain)

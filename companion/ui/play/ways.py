"""Choosing how deals are entered, from the table's menu."""

from collections.abc import Callable
from typing import Any

import flet as ft

from companion.services.play.habits import Way
from companion.ui.table.game import GameScreens
from companion.ui.widgets.buttons import choice
from companion.ui.widgets.text import column, heading, note
from companion.words.language import _


def way_choice(game: GameScreens[Any], way: Way, choose: Callable[[Way], object]) -> ft.Control:
    labels = {one: _(name) for one, (name, _line) in game.WAYS.items()}
    return column(
        [heading(_("Keeping score")), choice(labels, way, choose), note(_(game.WAYS[way][1]))]
    )

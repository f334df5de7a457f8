"""The key that proposes tonight's next game."""

import flet as ft

from companion.services.people import leaderboard
from companion.services.play import next_table
from companion.services.store.groups import SAMPLE
from companion.ui.shell import routes
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import two_line_button
from companion.ui.widgets.surface import palette
from companion.words.language import _


async def next_game_key(window: Window, group: str, *, is_main: bool) -> ft.Control | None:
    if group != window.own_group or window.group == SAMPLE:
        return None
    ratings = await leaderboard.ratings(window.repository, group)
    table = await next_table.proposed(window.repository, group, ratings)
    if table is None:
        return None
    look = palette().accent if is_main else palette().plain
    return two_line_button(_("Next game"), table.words, window.going(routes.WhoIsHere()), look)

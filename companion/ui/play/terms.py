"""What a table plays for and by, and who waits for a seat. Each is a tap from more."""

from functools import partial

import flet as ft

from companion.services.play import company, starting
from companion.services.store.live import LiveSession
from companion.ui.play.common_rows import rules_title
from companion.ui.play.playing_for import open_stakes, playing_for_words
from companion.ui.shell import routes
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import value_rows
from companion.ui.widgets.surface import Action
from companion.words.language import _
from companion.words.names import listed


def terms(window: Window, live: LiveSession) -> ft.Control:
    plan = starting.same_table(window.repository, live.id)
    rows: list[tuple[str, str, Action]] = []
    if window.access.owns_data:
        stakes = partial(open_stakes, window, live.id, plan.game)
        rows.append((_("Playing for"), playing_for_words(plan), stakes))
        if waiting := company.waiting_at(window.repository, live.id, live.row.group_id):
            names = listed([player.name for player in waiting])
            rows.append((_("Next in"), names, window.going(routes.Seats(live.id))))
    played_by = rules_title(plan.game, plan.preset, plan.options)
    rows.append((_("Rules"), played_by, window.going(routes.HowToPlayHere(live.id))))
    return value_rows(*rows)

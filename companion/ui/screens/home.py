"""Where the app opens when no game is in progress."""

from functools import partial

import flet as ft

from companion.rules.session import Game
from companion.services.play import starting
from companion.ui.app import App
from companion.ui.frame import Screen
from companion.ui.screens.reminder import reminder
from companion.ui.screens.shortcuts import again, load_sample
from companion.ui.surface import Action, palette
from companion.ui.widgets.buttons import button, link, main_button, side_by_side
from companion.ui.widgets.text import heading, on_slate
from companion.words.language import _


def home(app: App) -> Screen:
    def to(route: str) -> Action:
        return partial(app.go, route)

    last, table = app.repository.last_played(), None
    if last:
        names = ", ".join(starting.same_table(app.repository, last.id).names)
        if last.ended:
            table = link(
                _("The same table again"), f"{last.game} · {names}", partial(again, app, last.id)
            )
        else:
            table = link(
                _("Back to the game"),
                f"{last.game} · {names}",
                to(f"/table/{last.id}"),
                palette().side_ink(0),
            )
    first_time = not last and not starting.recent_names(app.repository)
    body: list[ft.Control | None] = [
        ft.Container(height=6),
        on_slate("Chalk", _("Keeps the score. Settles the argument."), size=60),
        table,
        reminder(app),
        heading(_("New session")),
        side_by_side(*(main_button(game, to(f"/new/{game.name.lower()}")) for game in Game)),
        heading(_("The book")),
        link(_("History"), _("Past evenings, deal by deal"), to("/history")),
        link(_("Players"), _("Records, form and partners"), to("/players")),
        link(_("The tab"), _("Who still owes whom"), to("/tab")),
        link(_("League"), _("Fixtures, many tables and standings"), to("/league")),
        side_by_side(
            button(_("Files and backups"), to("/keep")), button(_("Settings"), to("/settings"))
        ),
        button(_("Look at a sample evening"), partial(load_sample, app)) if first_time else None,
    ]
    return Screen("Chalk", body, has_back=False)

"""Where the app opens when no game is in progress."""

from functools import partial

import flet as ft

from companion.rules.table import Game
from companion.services.people import history
from companion.services.play import starting
from companion.ui.book.reminder import reminder
from companion.ui.play.again import again
from companion.ui.settings.backups import load_sample
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import button, link, main_button, side_by_side
from companion.ui.widgets.surface import palette
from companion.ui.widgets.text import heading, on_slate
from companion.words.language import _


def home(window: Window) -> Screen:
    to = window.going

    def how_to_play(game: Game) -> ft.Control:
        spoken = _("How to play {game}").format(game=game)
        return button(_("How to play"), to(routes.HowToPlay(game)), spoken=spoken)

    last, table = window.repository.last_played(), None
    if last:
        names = ", ".join(history.names_in(window.repository, last))
        if last.ended:
            table = link(
                _("The same table again"), f"{last.game} · {names}", partial(again, window, last.id)
            )
        else:
            table = link(
                _("Back to the game"),
                f"{last.game} · {names}",
                to(routes.AtTable(last.id)),
                palette().side_ink(0),
            )
    first_time = not last and not starting.recent_names(window.repository)
    body: list[ft.Control | None] = [
        ft.Container(height=6),
        on_slate("Chalk", _("Keeps the score. Settles the argument."), size=60),
        table,
        reminder(window),
        heading(_("New session")),
        side_by_side(*(main_button(game, to(routes.NewSession(game))) for game in Game)),
        side_by_side(*map(how_to_play, Game)),
        heading(_("The book")),
        link(_("History"), _("Past evenings, deal by deal"), to(routes.History())),
        link(_("Players"), _("Records, form and partners"), to(routes.Players())),
        link(_("The tab"), _("Who still owes whom"), to(routes.Tab())),
        link(_("League"), _("Fixtures, many tables and standings"), to(routes.Competitions())),
        side_by_side(
            button(_("Files and backups"), to(routes.Files())),
            button(_("Settings"), to(routes.Settings())),
        ),
        button(_("Look at a sample evening"), partial(load_sample, window)) if first_time else None,
    ]
    return Screen("Chalk", body, has_back=False)

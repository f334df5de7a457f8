"""The latest deals of a game that has no count, with the reason for every chip."""

import flet as ft

from companion.ui.play.step_through import step_through_button
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import link
from companion.ui.widgets.sheet import deal_panel
from companion.ui.widgets.text import note
from companion.words.language import _


def reasons(window: Window, session: int) -> Screen:
    live = window.repository.live_session(session)
    latest = [
        deal_panel(page, live.names, step_through_button(window, session, page))
        for page in reversed(live.pages(3))
    ]
    whole = sheet_link(window, session)
    return Screen(_("The reasons"), [*(latest or [note(_("Nothing entered yet"))]), whole])


def sheet_link(window: Window, session: int) -> ft.Control | None:
    route, detail = routes.Review(session), _("Every deal, and corrections to earlier ones")
    return (
        link(_("Score sheet"), detail, window.going(route)) if window.access.allows(route) else None
    )

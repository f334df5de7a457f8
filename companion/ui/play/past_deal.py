"""One deal to look back at: on a screen of its own, or beside its game's story."""

import flet as ft

from companion.rules.session import PlayedGame
from companion.rules.sheet import SheetDeal
from companion.rules.table import Table
from companion.services.store.live import LiveSession
from companion.ui.games import past_count, screens_for
from companion.ui.play.game_story import telling_of
from companion.ui.shell import routes
from companion.ui.shell.page import DETAIL
from companion.ui.shell.screen import LiveScreen, Screen
from companion.ui.shell.window import Window
from companion.ui.table.forms import may_change, page_of_deal
from companion.ui.widgets.buttons import link, main_button, quiet_button, side_by_side
from companion.ui.widgets.sheet import deal_panel
from companion.ui.widgets.text import text
from companion.words import sheet
from companion.words.language import _

_AROUND = 126  # the height of the margins, the heading and the keys of a third column


def past_deal(window: Window, session: int, number: int) -> Screen | LiveScreen:
    live = window.repository.live_session(session)
    if count := past_count(live.setup.game, window, session, number):
        return count
    page = page_of_deal(live, number)
    is_from_the_table = window.navigator.behind == routes.AtTable(session)
    others = link(_("The game so far"), "", window.going(routes.SoFar(session)))
    body = [_picture(window, live, page), others if is_from_the_table else None]
    footer = side_by_side(*_ways_on(window, live, page), main_button(_("Done"), window.back))
    return Screen(sheet.heading(page, live.names), body, [footer])


def deal_column(window: Window, live: LiveSession, page: SheetDeal[Table]) -> ft.Control:
    heading = text(sheet.heading(page, live.names), 20, bold=True, lines=1)
    title = ft.Semantics(content=heading, header=True, container=True)
    stretch = ft.CrossAxisAlignment.STRETCH
    shown = ft.Column(
        [_picture(window, live, page)],
        scroll=ft.ScrollMode.AUTO,
        expand=True,
        horizontal_alignment=stretch,
    )
    above = ft.Container(title, height=36, alignment=ft.Alignment.CENTER_LEFT)
    return ft.Column([above, shown, side_by_side(*_ways_on(window, live, page))], spacing=8)


def _picture(window: Window, live: LiveSession, page: SheetDeal[Table]) -> ft.Control:
    if not page.is_deal:
        return deal_panel(page, live.names)
    size = DETAIL, window.device.size[1] - _AROUND
    telling = telling_of(window, live, PlayedGame([page], page.table))
    return screens_for(live.setup.game).deal_picture(telling, page, size)


def _ways_on(window: Window, live: LiveSession, page: SheetDeal[Table]) -> list[ft.Control]:
    ways = {}
    if may_change(window, live, page):
        ways[_("Change")] = screens_for(live.setup.game).changing(live.id, page)
    if page.is_deal and page.table.deal.rounds:
        ways[_("Replay")] = routes.Replay(live.id, page.first)
    return [
        quiet_button(label, window.going(route))
        for label, route in ways.items()
        if window.access.allows(route)
    ]

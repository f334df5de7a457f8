"""The latest deals, from which one is picked to be changed."""

from companion.rules.sheet import SheetDeal
from companion.rules.table import Table
from companion.services.store.live import LiveSession
from companion.ui.games import screens_for
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.table.forms import may_change, menu_list
from companion.ui.widgets.buttons import link
from companion.ui.widgets.text import column
from companion.words import comparing, sheet
from companion.words.language import _

PAGES = 30  # the review has the rest


def can_change_any(window: Window, live: LiveSession) -> bool:
    return any(_is_allowed(window, live, page) for page in live.pages(2))


def _is_allowed(window: Window, live: LiveSession, page: SheetDeal[Table]) -> bool:
    route = screens_for(live.setup.game).changing(live.id, page)
    is_empty = page.is_deal and len(page.events) == 1
    return not is_empty and window.access.allows(route) and may_change(window, live, page)


def earlier_deals(window: Window, session: int) -> Screen:
    live = window.repository.live_session(session)
    game = screens_for(live.setup.game)
    deals = [
        link(
            sheet.heading(page, live.names.at(page.table.sitting)),
            comparing.in_short(comparing.standing_of(page.table, live.names)),
            window.going(game.changing(session, page)),
        )
        for page in reversed(live.pages(PAGES))
        if _is_allowed(window, live, page)
    ]
    by_hand = menu_list(game.by_hand(window, live, live.position))
    return Screen(_("Change an earlier deal"), [column(deals, 4), by_hand])

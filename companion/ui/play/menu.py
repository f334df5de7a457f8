"""The table's menu: what happens less than once a deal."""

import flet as ft

from companion.rules.events import End, NewDeal
from companion.ui.games import screens_for
from companion.ui.play.panels.pad import Selection
from companion.ui.play.reasons import sheet_link
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.table.forms import ending, menu_item
from companion.ui.widgets.buttons import link
from companion.words.language import _


def menu(window: Window, session: int) -> Screen:
    live = window.repository.live_session(session)
    position, game, share = live.position, screens_for(live.setup.game), routes.ShareTable(session)

    async def back_to_ruling() -> None:
        window.draft(Selection, "picks", routes.AtTable(session)).put_off = None
        await window.back()

    body: list[ft.Control | None] = []
    if live.table.undecided:
        body.append(link(_("The open ruling"), _("Accept, change or waive it"), back_to_ruling))
    body += [
        *game.menu_items(window, live, position),
        menu_item(
            live,
            _("Change the dealer"),
            _("For the next deal"),
            window.going(routes.Dealer(session)),
            position.refusal(position.between_deals(NewDeal())),
        ),
        sheet_link(window, session),
    ]
    if window.context.sharing and window.access.allows(share):
        body.append(link(_("Share"), _("A link to watch or to score"), window.going(share)))
    cannot_end = position.refusal(position.between_deals(End()))
    detail = game.before_ending(position.before_empty_deal) or _(
        "Shares out the table and shows who pays whom"
    )
    body.append(menu_item(live, _("End the session"), detail, ending(window, live), cannot_end))
    return Screen(_("Menu"), body)

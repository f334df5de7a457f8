"""The bill of somebody who leaves a game in progress."""

import flet as ft

from companion.rules.bills import State
from companion.rules.money import Money
from companion.services.money import leaving as leavers
from companion.services.money import statements
from companion.services.money.leaving import Leaving
from companion.services.money.tab import PlayerBalance
from companion.services.money.wording import chips_words
from companion.services.store.live import LiveSession
from companion.ui.play.colours import Colours
from companion.ui.shell import routes
from companion.ui.shell.screen import NoSuchScreen, Screen
from companion.ui.shell.window import Window
from companion.ui.tab.balances import AT_ONCE, line_row, statement_row, total_row
from companion.ui.tab.debts import debt_row
from companion.ui.widgets.buttons import main_button, quiet_button, side_by_side
from companion.ui.widgets.text import caption, note, on_slate, panel
from companion.words.forms import signed_money
from companion.words.language import _, ngettext


async def leaving(window: Window, session: int, seat: int) -> Screen:
    live = window.repository.live_session(session)
    if seat not in live.table.net:
        raise NoSuchScreen
    name = live.names[seat]
    sums = await leavers.bill_of(window.repository, live, seat)
    debts = [one.debt for one in sums if one.debt]
    to_the_table = window.going(routes.AtTable(session))

    async def settle() -> None:
        await leavers.settle(window.repository, live, seat, debts)
        await to_the_table()

    colours = Colours(window, live.row.group_id)
    totals = [signed_money(one.total) for one in sums if one.total.minor]
    body: list[ft.Control | None] = [on_slate(name, *totals or [_("All square")])]
    body += [panel(*await _lines(window, live, seat, one), spacing=0, padding=6) for one in sums]
    keys: ft.Control = main_button(_("Done"), to_the_table)
    if debts:
        body += [
            caption(ngettext("{n} payment settles it", "{n} payments settle it", len(debts))),
            *(panel(debt_row(debt, colours)) for debt in debts),
            note(_("It is made with whoever is furthest the other way, and counts in their bill.")),
        ]
        later = quiet_button(_("Pay later"), to_the_table)
        keys = side_by_side(later, main_button(_("Paid, and gone"), settle))
    return Screen(_("{name} is leaving").format(name=name), body, [keys])


async def _lines(window: Window, live: LiveSession, seat: int, one: Leaving) -> list[ft.Control]:
    player, rows = live.people[seat], []
    if one.bill and one.bill.state is State.ON_THE_TAB:
        so_far = Money(one.total.minor - one.share.minor, one.total.currency)
        earlier, lines = await statements.on_the_tab(
            window.repository, PlayerBalance(player, so_far), AT_ONCE
        )
        rows += [statement_row(_("Earlier"), "", earlier)] if earlier.minor else []
        rows += [line_row(window, player.name, line, dated=True) for line in lines]
    elif one.bill:
        lines = statements.of_a_bill(window.repository, one.bill, player.id)
        rows += [line_row(window, player.name, line, dated=False) for line in lines]
    if one.share.minor:
        rows.append(statement_row(live.row.game, chips_words(live.table.net[seat]), one.share))
    return [*rows, total_row(player.name, one.total)]

"""The tab: each balance with what lies behind it, and then the fewest payments."""

from collections.abc import Iterator
from datetime import date
from functools import partial

import flet as ft

from companion.services.money import paying, payments
from companion.services.money import tab as the_tab
from companion.services.money.wording import debt_lines
from companion.services.people import profiles
from companion.ui.play.colours import Colours
from companion.ui.settings.empty import nothing_yet
from companion.ui.settings.whose_book import whose_book
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.tab.balances import tab_panels
from companion.ui.tab.debts import Ticks, doubts, ticked_off, to_pay
from companion.ui.tab.paying import open_payment
from companion.ui.widgets.buttons import button, copy_button, link, quiet_button, side_by_side
from companion.ui.widgets.text import on_slate, panel, text
from companion.words.forms import short_day
from companion.words.language import _, ngettext
from companion.words.payments import awaiting_line


async def tab(window: Window) -> Screen:
    repository = window.repository
    group = window.group
    people = profiles.everyone(repository, group)
    gathers = _("What is left unpaid after an evening gathers here.")
    if not people:
        return Screen(
            _("The tab"),
            nothing_yet(window, _("All square"), gathers),
            main=True,
            under_title=whose_book(window),
        )
    colours = Colours(window, group)
    ticks = window.draft(Ticks)
    standings = ticks.in_their_places(await the_tab.standings(repository, group))
    debts = await the_tab.running_tab(repository, group)
    body = [
        *await doubts(window, group),
        *await tab_panels(window, standings, colours),
        None if standings else on_slate(_("All square"), gathers),
        *_left_out(window),
    ]
    keys = [button(_("Record a payment"), partial(open_payment, window, None))]
    if debts:
        chat = "\n".join(debt_lines(debts))
        copied = partial(window.notice, _("Copied"))
        keys.append(copy_button(_("Copy for a chat"), chat, copied))
    paid = ticked_off(window, payments.listed(repository, group, most=10))
    title = ngettext("{n} payment settles it", "{n} payments settle it", len(debts))
    title = title if debts else _("All square")
    plan = to_pay(window, debts, title, colours, partial(paying.tick_off, repository))
    beside = [*(plan if debts or ticks else []), side_by_side(*keys), *paid]
    return Screen(
        _("The tab"),
        body,
        main=True,
        under_title=whose_book(window),
        beside=beside,
        redraw_on=repository.reloaded,
    )


def _left_out(window: Window) -> Iterator[ft.Control]:
    repository = window.repository
    unsound, in_progress, awaiting = the_tab.left_out(repository, window.group)
    for why, rows in (
        (_("Left out until it is mended"), unsound),
        (_("A game in progress is not counted yet"), in_progress),
    ):
        for row in rows:
            which = f"{short_day(date.fromisoformat(row.evening))} · {row.game}"
            yield link(why, which, window.going(routes.Review(row.id)))
    for row in awaiting:
        counting = quiet_button(
            _("Count it as unpaid"), partial(paying.count_unpaid, repository, row.id)
        )
        yield panel(text(awaiting_line(date.fromisoformat(row.evening))), counting)

"""The tab: each balance with what lies behind it, and then the fewest payments."""

from functools import partial

from companion.services.money import balances, payments
from companion.services.money.tab import running_tab
from companion.services.people import profiles
from companion.ui.book.balances import balance_panels, session_words
from companion.ui.book.debts import Ticks, debt_lines, doubts, ticked_off, to_pay
from companion.ui.book.empty import nothing_yet
from companion.ui.book.paying import open_payment
from companion.ui.book.whose_book import whose_book
from companion.ui.play.colours import Colours
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import button, copy_button, link, side_by_side
from companion.ui.widgets.text import on_slate
from companion.words.language import _, ngettext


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
    ticks = window.draft(Ticks, "ticks")
    standings = ticks.in_their_places(await balances.standings(repository, group))
    debts = await running_tab(repository, group)
    mend = _("Left out until it is mended")
    body = [
        *await doubts(window, group),
        *(
            link(mend, session_words(row.evening, row.game), window.going(routes.Review(row.id)))
            for row in balances.left_out(repository, group)
        ),
        *balance_panels(window, standings, colours),
        None if standings else on_slate(_("All square"), gathers),
    ]
    keys = [button(_("Record a payment"), partial(open_payment, window, None))]
    if debts:
        chat = "\n".join(debt_lines(debts))
        copied = partial(window.notice, _("Copied"))
        keys.append(copy_button(_("Copy for a chat"), chat, copied))
    paid = ticked_off(window, payments.listed(repository, group, most=10))
    title = ngettext("{n} payment settles it", "{n} payments settle it", len(debts))
    paying = to_pay(window, debts, title, colours, partial(payments.tick_off_all, repository))
    beside = [*(paying if debts or ticks else []), side_by_side(*keys), *paid]
    return Screen(_("The tab"), body, main=True, under_title=whose_book(window), beside=beside)

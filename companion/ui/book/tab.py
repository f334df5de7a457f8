"""The tab: each balance with what lies behind it, and then the fewest payments."""

from datetime import date
from functools import partial
from itertools import groupby

import flet as ft

from companion.services.money import balances, payments
from companion.services.money.balances import Source, Standing
from companion.services.money.tab import running_tab
from companion.services.people import profiles
from companion.ui.book.debts import debt_lines, doubts, ticked_off, to_pay
from companion.ui.book.empty import nothing_yet
from companion.ui.book.paying import open_payment
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets import theme
from companion.ui.widgets.buttons import button, copy_button, link, row_button, side_by_side
from companion.ui.widgets.fields import Chosen
from companion.ui.widgets.people import badge, colours_for
from companion.ui.widgets.surface import capped, current, palette
from companion.ui.widgets.text import caption, note, on_slate, panel, text
from companion.words.forms import short_day, signed_money
from companion.words.language import _

AT_ONCE = 8  # sources of a balance

_Opened = Chosen[tuple[str, str, int] | None]  # a player, a currency, and how many sources


async def tab(window: Window) -> Screen:
    repository, group, opened = window.repository, window.group, window.draft(lambda: _Opened(None))
    standings, debts = (
        await balances.standings(repository, group),
        await running_tab(repository, group),
    )
    body: list[ft.Control | None] = [*await doubts(window, group)]
    body += [
        link(
            _("Left out until it is mended"),
            _session_words(row.evening, row.game),
            window.going(routes.Review(row.id)),
        )
        for row in balances.left_out(repository, group)
    ]
    by_currency = [
        list(same) for _key, same in groupby(standings, lambda one: one.balance.currency)
    ]
    colours = colours_for(player.id for player in profiles.everyone(repository, group))
    for same in by_currency:
        currency, largest = same[0].balance.currency, max(abs(one.balance.minor) for one in same)
        rows = (
            row
            for one in same
            for row in _balance(window, one, colours[one.player.id], largest, opened)
        )
        body += [
            caption(currency or _("Chips with no value")) if len(by_currency) > 1 else None,
            panel(*rows, spacing=0, padding=6),
        ]
    gathers = _("What is left unpaid after an evening gathers here.")
    if not colours:
        return Screen(_("The tab"), nothing_yet(window, _("All square"), gathers), main=True)
    body.append(None if standings else on_slate(_("All square"), gathers))
    keys = [button(_("Record a payment"), partial(open_payment, window, None))]
    if debts:
        chat, copied = "\n".join(debt_lines(debts)), partial(window.notice, _("Copied"))
        keys.append(copy_button(_("Copy for a chat"), chat, copied))
    paid = ticked_off(window, payments.listed(repository, group, most=10))
    return Screen(
        _("The tab"), body, main=True, beside=[*to_pay(window, debts), side_by_side(*keys), *paid]
    )


def _session_words(evening: str, game: str) -> str:
    return f"{short_day(date.fromisoformat(evening))} · {game}"


def _balance(
    window: Window, standing: Standing, colour: int, largest: int, opened: _Opened
) -> list[ft.Control]:
    player, balance = standing
    account = player.id, balance.currency
    most = opened.value[2] if opened.value and opened.value[:2] == account else 0
    amount = text(signed_money(balance), capped(16, 1.4), bold=True)
    arrow = text(theme.Icon.ONWARD, capped(20, 1), palette().soft, font=theme.ICONS)
    arrow.rotate = 1.57 if most else 0
    roomy = current.get().width / current.get().text_scale >= 340
    row = ft.Row(
        [
            badge(player.name, colour),
            text(player.name, 17, bold=True, lines=1, expand=True),
            *([_bar(standing, colour, largest)] if roomy else []),
            ft.Container(
                amount,
                alignment=ft.Alignment.CENTER_RIGHT,
                width=84 if roomy and len(amount.value) < 11 else None,
            ),
            arrow,
        ],
        spacing=8,
    )
    line = row_button(
        row,
        f"{player.name}: {amount.value}",
        opened.choosing(None if most else (*account, AT_ONCE)),
    )
    if not most:
        return [line]
    sources, earlier = balances.trace(window.repository, standing, most)
    rows = [_source(window, player.name, source) for source in sources]
    if earlier.minor:
        more = opened.choosing((*account, most + 3 * AT_ONCE))
        rows.append(
            row_button(
                _traced(_("Earlier"), signed_money(earlier)),
                f"{_('Earlier')}: {signed_money(earlier)}",
                more,
                0,
            )
        )
    return [line, *rows]


def _bar(standing: Standing, colour: int, largest: int) -> ft.Control:
    """From the middle: to the right for who is owed, to the left for who owes."""
    half = min(120, current.get().width * 0.12)
    length = max(4, half * abs(standing.balance.minor) / largest)
    bar = ft.Container(
        left=half if standing.balance.minor > 0 else half - length,
        width=length,
        height=14,
        border_radius=4,
        bgcolor=palette().side_ink(colour),
    )
    return ft.Stack([bar], width=2 * half, height=14)


def _source(window: Window, name: str, source: Source) -> ft.Control:
    row, amount = source.session, signed_money(source.amount)
    words = _session_words(row.evening, row.game) if row else ""
    if source.payment:
        paid, row = source.payment
        what = _("Paid to {name}") if paid.payer == name else _("Paid by {name}")
        other = paid.payee if paid.payer == name else paid.payer
        words = f"{short_day(paid.at.date())} · {what.format(name=other)}"
        if row and (row.deleted or not row.ended):
            why = (
                _("for a session that is deleted")
                if row.deleted
                else _("for a session that has not ended")
            )
            words += f", {why}"
    if row is None:
        return ft.Semantics(content=_traced(words, amount), container=True)
    return row_button(
        _traced(words, amount), f"{words}: {amount}", window.going(routes.Review(row.id)), 0
    )


def _traced(words: str, amount: str) -> ft.Control:
    label = note(words)
    label.expand = True
    return ft.Container(ft.Row([label, note(amount)]), padding=ft.Padding(48, 13, 34, 13))

"""Each player's balance, which opens into the lines that add up to it."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

import flet as ft

from companion.rules.money import Money
from companion.services.evenings.recap import Recap
from companion.services.money import statements
from companion.services.money.statements import Line, OfAGame, OfAnEvening
from companion.services.money.tab import PlayerBalance
from companion.services.money.wording import line_words
from companion.ui.play.colours import Colours
from companion.ui.shell import routes
from companion.ui.shell.window import Window
from companion.ui.widgets import theme
from companion.ui.widgets.buttons import row_button
from companion.ui.widgets.fields import Chosen
from companion.ui.widgets.surface import Action, capped, current, palette
from companion.ui.widgets.text import caption, panel, small_capitals, text
from companion.words.forms import signed_money
from companion.words.language import _
from companion.words.payments import balance_words

AT_ONCE = 8  # lines of a statement
_INDENT = 48

Rows = list[ft.Control]


class _Opened(NamedTuple):
    player: str = ""
    currency: str = ""
    lines: int = AT_ONCE


async def tab_panels(window: Window, standings: Sequence[PlayerBalance], colours: Colours) -> Rows:
    opened = window.draft(lambda: Chosen(_Opened()))

    async def inside(standing: PlayerBalance) -> Rows:
        most, name = opened.value.lines, standing.player.name
        earlier, lines = await statements.on_the_tab(window.repository, standing, most)
        more = opened.choosing(opened.value._replace(lines=most + 3 * AT_ONCE))
        rows = [statement_row(_("Earlier"), "", earlier, more)] if earlier.minor else []
        rows += [line_row(window, name, line, dated=True) for line in lines]
        return [*rows, total_row(name, standing.balance)]

    return await _opening(standings, colours, opened, inside)


async def bill_panels(
    window: Window, recap: Recap, colours: Colours, *, is_stored: bool = True
) -> Rows:
    """Each name has what it won, and opens into its games and payments."""
    bills = [bill for bill in recap.bills if bill.lines]
    opened = window.draft(lambda: Chosen(_Opened()))
    theirs = {(line.player_id, bill.currency): bill for bill in bills for line in bill.lines}

    async def inside(standing: PlayerBalance) -> Rows:
        player, won = standing
        bill = theirs[player.id, won.currency]
        lines = recap.statements[player.id, won.currency]
        left = won._replace(minor=bill.own.get(player.id, 0))
        rows = (
            line_row(window if is_stored else None, player.name, line, dated=False)
            for line in lines
        )
        return [*rows, total_row(player.name, left)]

    standings = [standing for bill in bills for standing in bill.balances(bill.won)]
    return await _opening(standings, colours, opened, inside)


def bar_panel(
    head: tuple[str, str, Action],
    standings: Sequence[PlayerBalance],
    colours: Colours,
    opening: Callable[[str], Action],
) -> ft.Control:
    """Draws the same for Home, under a title, a remark and what those open."""
    title, remark, action = head
    label = small_capitals(title, palette().soft)
    label.expand = True
    arrow = text(theme.Icon.ONWARD, capped(20, 1), palette().soft, font=theme.ICONS)
    line = ft.Row([label, text(remark, capped(14), palette().soft), arrow], spacing=2)
    rows = [row_button(line, ". ".join(filter(None, [title, remark])), action, 12)]
    for standing in standings:
        alike = (
            one.balance for one in standings if one.balance.currency == standing.balance.currency
        )
        largest = max(abs(balance.minor) for balance in alike) or 1
        cells = ft.Row(_cells(standing, colours, largest, 32), spacing=8)
        rows.append(row_button(cells, _spoken(standing), opening(standing.player.name)))
    return panel(*rows, spacing=0, padding=4)


def line_row(window: Window | None, name: str, line: Line, *, dated: bool) -> ft.Control:
    """With a window, it opens its game or its evening."""
    action = None
    if window and isinstance(line, OfAGame):
        action = window.going(routes.Review(line.listed.row.id))
    elif window and isinstance(line, OfAnEvening):
        action = window.going(routes.Evening(line.row.id))
    return statement_row(*line_words(name, line, dated=dated), line.amount, action)


def statement_row(what: str, more: str, amount: Money, action: Action | None = None) -> ft.Control:
    label = text("", capped(14, 1.4), palette().soft, expand=True)
    strong = ft.TextStyle(size=capped(15, 1.4), color=palette().ink)
    label.spans = [ft.TextSpan(what, strong), ft.TextSpan(f" {more}")]
    figure = signed_money(amount)
    line = ft.Container(ft.Row([label, text(figure, 15)]), padding=ft.Padding(_INDENT, 13, 34, 13))
    spoken = f"{what} {more}".strip() + f": {figure}"
    if action is None:
        return ft.Semantics(content=line, label=spoken, exclude_semantics=True, container=True)
    return row_button(line, spoken, action, 0)


def total_row(name: str, balance: Money) -> ft.Control:
    words, figure = balance_words(name, balance)
    line = ft.Row([text(words, 15, bold=True, expand=True), text(figure, 15, bold=True)])
    ruled = ft.Container(
        line,
        padding=ft.Padding(0, 10, 0, 10),
        margin=ft.Margin(_INDENT, 0, 34, 4),
        border=ft.Border(top=ft.BorderSide(1, palette().faint)),
    )
    return ft.Semantics(content=ruled, container=True)


async def _opening(
    standings: Sequence[PlayerBalance],
    colours: Colours,
    opened: Chosen[_Opened],
    inside: Callable[[PlayerBalance], Awaitable[Rows]],
) -> Rows:
    def is_open(standing: PlayerBalance) -> bool:
        return opened.value[:2] == (standing.player.id, standing.balance.currency)

    lines = [row for standing in filter(is_open, standings) for row in await inside(standing)]

    def rows(standing: PlayerBalance, largest: int) -> Rows:
        arrow = text(theme.Icon.ONWARD, capped(20, 1), palette().soft, font=theme.ICONS)
        arrow.rotate = 1.57 if is_open(standing) else 0
        line = ft.Row([*_cells(standing, colours, largest), arrow], spacing=8)
        this = _Opened(standing.player.id, standing.balance.currency)
        toggle = partial(opened.choose, _Opened() if is_open(standing) else this)
        return [row_button(line, _spoken(standing), toggle), *(lines if is_open(standing) else [])]

    return _by_currency(standings, rows)


def _by_currency(
    standings: Sequence[PlayerBalance], rows: Callable[[PlayerBalance, int], list[ft.Control]]
) -> list[ft.Control]:
    """`rows` is given the largest amount in its panel."""
    panels = list[ft.Control]()
    several = len({standing.balance.currency for standing in standings}) > 1
    for currency, found in groupby(standings, lambda standing: standing.balance.currency):
        same = list(found)
        largest = max(abs(standing.balance.minor) for standing in same) or 1
        lines = [line for standing in same for line in rows(standing, largest)]
        panels += [caption(currency or _("Chips with no value"))] if several else []
        panels.append(panel(*lines, spacing=0, padding=6))
    return panels


def _spoken(standing: PlayerBalance) -> str:
    return f"{standing.player.name}: {signed_money(standing.balance)}"


def _cells(
    standing: PlayerBalance, colours: Colours, largest: int, size: int = 34
) -> list[ft.Control]:
    name = standing.player.name
    label = text(name, capped(17, 1.4), bold=True, expand=True)
    cells = [colours.badge(name, size), label]
    ink = palette().trend(standing.balance.minor) if standing.balance.minor else None
    figure = text(signed_money(standing.balance), capped(16, 1.4), ink, bold=True)
    scale = current.get().text_scale
    longest = signed_money(standing.balance._replace(minor=largest))
    if current.get().width / scale < 340 or len(longest) >= 12:
        return [*cells, figure]
    aligned = ft.Container(figure, alignment=ft.Alignment.CENTER_RIGHT, width=90 * scale)
    return [*cells, _bar(standing.balance.minor / largest), aligned]


def _bar(share: float) -> ft.Control:
    """From the middle: to the right for who is owed, to the left for who owes."""
    half = max(24, (current.get().width - 300) / 2.6)  # of what the names and the amounts leave
    length = max(4, half * abs(share)) if share else 0
    left = half if share > 0 else half - length
    bar = ft.Container(
        left=left, width=length, height=12, border_radius=4, bgcolor=palette().trend(share)
    )
    return ft.Stack([bar], width=2 * half, height=12)

"""Each player's balance, which opens into the sessions and payments behind it."""

from collections.abc import Callable, Sequence
from datetime import date
from itertools import groupby
from typing import NamedTuple

import flet as ft

from companion.services.money import balances
from companion.services.money.balances import PlayerBalance, Source
from companion.services.money.payments import Made
from companion.ui.play.colours import Colours
from companion.ui.shell import routes
from companion.ui.shell.window import Window
from companion.ui.widgets import theme
from companion.ui.widgets.buttons import row_button
from companion.ui.widgets.fields import Chosen
from companion.ui.widgets.people import badge
from companion.ui.widgets.surface import Action, capped, current, palette
from companion.ui.widgets.text import caption, note, panel, text
from companion.words.forms import short_day, signed_money
from companion.words.language import _

AT_ONCE = 8  # sources of a balance


class _Opened(NamedTuple):
    player: str = ""
    currency: str = ""
    sources: int = AT_ONCE


def balance_panels(
    window: Window, standings: Sequence[PlayerBalance], colours: Colours
) -> list[ft.Control]:
    opened = window.draft(lambda: Chosen(_Opened()))

    def rows(standing: PlayerBalance, largest: int) -> list[ft.Control]:
        this = _Opened(standing.player.id, standing.balance.currency)
        is_open = opened.value[:2] == this[:2]
        arrow = text(theme.Icon.ONWARD, capped(20, 1), palette().soft, font=theme.ICONS)
        arrow.rotate = 1.57 if is_open else 0
        line = ft.Row([*_cells(standing, colours, largest), arrow], spacing=8)
        key = row_button(line, _spoken(standing), opened.choosing(_Opened() if is_open else this))
        return [key, *(_sources(window, standing, opened) if is_open else [])]

    return _by_currency(standings, rows)


def bar_panels(standings: Sequence[PlayerBalance], colours: Colours) -> list[ft.Control]:
    """The same, with nothing to open."""

    def rows(standing: PlayerBalance, largest: int) -> list[ft.Control]:
        line = ft.Container(ft.Row(_cells(standing, colours, largest, 28), spacing=8), padding=5)
        said = _spoken(standing)
        return [ft.Semantics(content=line, label=said, exclude_semantics=True, container=True)]

    return _by_currency(standings, rows)


def session_words(evening: str, game: str) -> str:
    return f"{short_day(date.fromisoformat(evening))} · {game}"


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
    cells = [badge(name, colours[name], size), label]
    figure = text(signed_money(standing.balance), capped(16, 1.4), bold=True)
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


def _sources(window: Window, standing: PlayerBalance, opened: Chosen[_Opened]) -> list[ft.Control]:
    most = opened.value.sources
    sources, earlier = balances.trace(window.repository, standing, most)
    rows = [_source(window, standing.player.name, source) for source in sources]
    if earlier.minor:
        more = opened.choosing(opened.value._replace(sources=most + 3 * AT_ONCE))
        rows.append(_traced(_("Earlier"), signed_money(earlier), more))
    return rows


def _source(window: Window, name: str, source: Source) -> ft.Control:
    row = source.session
    words = ""
    if source.payment:
        row = source.payment.session
        words = _payment_words(name, source.payment)
    elif row:
        words = session_words(row.evening, row.game)
    return _traced(
        words, signed_money(source.amount), window.going(routes.Review(row.id)) if row else None
    )


def _payment_words(name: str, made: Made) -> str:
    paid, row = made
    what = _("Paid to {name}").format(name=paid.payee)
    if paid.payer != name:
        what = _("Paid by {name}").format(name=paid.payer)
    if row and row.deleted:
        what += ", " + _("for a session that is deleted")
    elif row and not row.ended:
        what += ", " + _("for a session that has not ended")
    return f"{short_day(paid.at.date())} · {what}"


def _traced(words: str, amount: str, action: Action | None) -> ft.Control:
    label = note(words)
    label.expand = True
    line = ft.Container(ft.Row([label, note(amount)]), padding=ft.Padding(48, 13, 34, 13))
    if action is None:
        return ft.Semantics(content=line, container=True)
    return row_button(line, f"{words}: {amount}", action, 0)

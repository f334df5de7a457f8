"""Each player's balance, which opens into the sessions and payments behind it."""

from collections.abc import Mapping, Sequence
from datetime import date
from itertools import groupby
from typing import NamedTuple

import flet as ft

from companion.services.money import balances
from companion.services.money.balances import Source, Standing
from companion.services.money.payments import Made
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
    window: Window, standings: Sequence[Standing], colours: Mapping[str, int]
) -> list[ft.Control]:
    """One for each currency."""
    opened, panels = window.draft(lambda: Chosen(_Opened())), list[ft.Control]()
    several = len({one.balance.currency for one in standings}) > 1
    for currency, found in groupby(standings, lambda one: one.balance.currency):
        same, rows = list(found), list[ft.Control]()
        largest = max(abs(one.balance.minor) for one in same) or 1
        for one in same:
            this = _Opened(one.player.id, currency)
            is_open = opened.value[:2] == this[:2]
            toggle = opened.choosing(_Opened() if is_open else this)
            rows.append(_balance(one, colours[one.player.id], largest, toggle, is_open=is_open))
            rows += _sources(window, one, opened) if is_open else []
        panels += [caption(currency or _("Chips with no value"))] if several else []
        panels.append(panel(*rows, spacing=0, padding=6))
    return panels


def session_words(evening: str, game: str) -> str:
    return f"{short_day(date.fromisoformat(evening))} · {game}"


def _balance(
    standing: Standing, colour: int, largest: int, toggle: Action, *, is_open: bool
) -> ft.Control:
    name, amount = standing.player.name, signed_money(standing.balance)
    figure: ft.Control = text(amount, capped(16, 1.4), bold=True)
    cells = [badge(name, colour), text(name, capped(17, 1.4), bold=True, lines=1, expand=True)]
    scale, longest = (
        current.get().text_scale,
        signed_money(standing.balance._replace(minor=largest)),
    )
    if current.get().width / scale >= 340 and len(longest) < 12:
        cells.append(_bar(standing.balance.minor / largest, colour))
        figure = ft.Container(figure, alignment=ft.Alignment.CENTER_RIGHT, width=90 * scale)
    arrow = text(theme.Icon.ONWARD, capped(20, 1), palette().soft, font=theme.ICONS)
    arrow.rotate = 1.57 if is_open else 0
    return row_button(ft.Row([*cells, figure, arrow], spacing=8), f"{name}: {amount}", toggle)


def _bar(share: float, colour: int) -> ft.Control:
    """From the middle: to the right for who is owed, to the left for who owes."""
    half = current.get().width * 0.11
    length = max(4, half * abs(share))
    left = half if share > 0 else half - length
    bar = ft.Container(
        left=left, width=length, height=14, border_radius=4, bgcolor=palette().side_ink(colour)
    )
    return ft.Stack([bar], width=2 * half, height=14)


def _sources(window: Window, standing: Standing, opened: Chosen[_Opened]) -> list[ft.Control]:
    most = opened.value.sources
    sources, earlier = balances.trace(window.repository, standing, most)
    rows = [_source(window, standing.player.name, source) for source in sources]
    if earlier.minor:
        more = opened.choosing(opened.value._replace(sources=most + 3 * AT_ONCE))
        rows.append(_traced(_("Earlier"), signed_money(earlier), more))
    return rows


def _source(window: Window, name: str, source: Source) -> ft.Control:
    row, words = source.session, ""
    if source.payment:
        row, words = source.payment.session, _payment_words(name, source.payment)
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

"""How a screen's title, body, footer and bar share the window."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import flet as ft

from companion.ui.shell.main_bar import RAIL
from companion.ui.shell.route import Route
from companion.ui.shell.screen import Screen
from companion.ui.widgets import theme
from companion.ui.widgets.buttons import icon_button
from companion.ui.widgets.surface import Action, capped, current, palette
from companion.ui.widgets.text import column, text
from companion.ui.widgets.theme import MARGIN
from companion.words.language import _

WIDEST = 620  # of a column that stands alone
RAIL_FROM = 720
WIDE_FROM = 900
THREE_FROM = 1180  # the width that has room for a third column
DETAIL = 360  # of that column
_STRETCH = ft.CrossAxisAlignment.STRETCH


class Whereabouts(NamedTuple):
    """Where a window is, and the ways on from there. A guest has no bar."""

    route: Route
    back: Action
    bar: Callable[..., ft.Control] | None = None


def laid_out(screen: Screen, place: Whereabouts, width: float, height: float) -> ft.Control:
    is_wide = width >= WIDE_FROM
    has_rail = width >= RAIL_FROM if screen.main else is_wide and screen.has_back
    rail = place.bar(upright=True) if place.bar and has_rail else None
    body, beside, footer = (
        [control for control in part if control]
        for part in (screen.body, screen.beside, screen.footer)
    )
    if not is_wide:
        body, beside = body + beside, []
    # With large text or a low window a fixed footer would leave no room, so it scrolls along.
    if height / current.get().text_scale < 480:
        body, footer = body + footer, []
    title = _title(screen, place.back)
    over_first, over_all = (title, []) if screen.detail else ([], title)
    first = ft.Column([*over_first, _scrolling(body), *_keys(footer)], spacing=0)
    first.expand = screen.shares[0]
    columns: list[ft.Control] = [first]
    if beside:
        columns.append(_scrolling(beside, screen.shares[1]))
    if screen.detail:
        margin = ft.Margin(0, 10, MARGIN, 12)
        columns.append(ft.Container(screen.detail, width=DETAIL, margin=margin))
    parts = [*over_all, ft.Row(columns, spacing=0, expand=True, vertical_alignment=_STRETCH)]
    if screen.main and place.bar and not rail:
        parts.append(place.bar(upright=False))
    room = width - RAIL if rail else width
    page = ft.Column(parts, spacing=0, width=room if beside else min(room, WIDEST), expand=not rail)
    # Under the same key Flet sends only what changed, which keeps the scroll and the focus.
    key = place.route.path + screen.part
    if rail is None:
        page.key = key
        return page
    centred = ft.Container(page, expand=True, alignment=ft.Alignment.TOP_CENTER)
    return ft.Row([rail, centred], spacing=0, expand=True, vertical_alignment=_STRETCH, key=key)


def _keys(footer: list[ft.Control]) -> list[ft.Control]:
    keys = ft.Column(footer, spacing=8, horizontal_alignment=_STRETCH)
    return [ft.Container(keys, padding=ft.Padding(MARGIN, 8, MARGIN, 12))] if footer else []


def _title(screen: Screen, back: Action) -> list[ft.Control]:
    if not (screen.main or screen.has_back):
        return []
    title: ft.Control = text(screen.title, capped(22, 1.3), bold=True, lines=1)
    if screen.main:
        size = 28 if screen.under_title else 34
        title = text(screen.title, capped(size, 1), font=palette().lettering, lines=1)
    if screen.under_title:
        title = column([title, text(screen.under_title, capped(13, 1), palette().soft, lines=1)], 0)
    row: list[ft.Control | None] = [
        None if screen.main else icon_button(theme.Icon.BACK, _("Back"), back),
        ft.Semantics(content=title, header=True, container=True, expand=True),
        screen.action,
    ]
    padding = ft.Padding(MARGIN + 2, 6, MARGIN, 0) if screen.main else ft.Padding(4, 2, MARGIN, 2)
    shown = ft.Row([control for control in row if control], spacing=2, height=48)
    return [ft.Container(shown, padding=padding)]


def _scrolling(controls: Sequence[ft.Control], share: int = 1) -> ft.Control:
    inside = ft.Column(list(controls), spacing=12, horizontal_alignment=_STRETCH)
    padded = ft.Container(inside, padding=ft.Padding(MARGIN, 10, MARGIN, 20))
    return ft.Column([padded], scroll=ft.ScrollMode.AUTO, expand=share)

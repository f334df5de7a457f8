"""How a screen's title, body, footer and bar share the window."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import flet as ft

from companion.ui.shell.main_bar import RAIL, main_bar
from companion.ui.shell.routes import Route
from companion.ui.shell.screen import Screen
from companion.ui.widgets import theme
from companion.ui.widgets.buttons import icon_button
from companion.ui.widgets.surface import Action, capped, current
from companion.ui.widgets.text import text
from companion.ui.widgets.theme import MARGIN
from companion.words.language import _

WIDEST = 620  # of one column
RAIL_FROM, TWO_COLUMNS_FROM = 720, 900
_STRETCH = ft.CrossAxisAlignment.STRETCH


class Place(NamedTuple):
    """Where a window is, and the ways on from there."""

    route: Route
    back: Action
    going: Callable[[Route], Action]


def laid_out(screen: Screen, place: Place, width: float, height: float) -> ft.Control:
    has_rail = screen.main and width >= RAIL_FROM
    body, beside, footer = (
        [c for c in part if c] for part in (screen.body, screen.beside, screen.footer)
    )
    if width < TWO_COLUMNS_FROM:
        body, beside = body + beside, []
    # With large text or a low window a fixed footer would leave no room, so it scrolls along.
    if height / current.get().text_scale < 480:
        body, footer = body + footer, []
    columns = [_scrolling(part) for part in (body, beside) if part]
    parts = [
        *_title(screen, place.back),
        ft.Row(columns, spacing=0, expand=True, vertical_alignment=_STRETCH),
    ]
    if footer:
        keys = ft.Column(footer, spacing=8, horizontal_alignment=_STRETCH)
        parts.append(ft.Container(keys, padding=ft.Padding(MARGIN, 8, MARGIN, 12)))
    if screen.main and not has_rail:
        parts.append(main_bar(place.route, place.going, upright=False))
    room = width - RAIL if has_rail else width
    page = ft.Column(
        parts, spacing=0, width=min(room, WIDEST * max(1, len(columns))), expand=not has_rail
    )
    # Under the same key Flet sends only what changed, which keeps the scroll and the focus.
    key = place.route.path + screen.part
    if not has_rail:
        page.key = key
        return page
    centred = ft.Container(page, expand=True, alignment=ft.Alignment.TOP_CENTER)
    rail = main_bar(place.route, place.going, upright=True)
    return ft.Row([rail, centred], spacing=0, expand=True, vertical_alignment=_STRETCH, key=key)


def _title(screen: Screen, back: Action) -> list[ft.Control]:
    if not (screen.main or screen.has_back):
        return []
    if screen.main:
        title = text(screen.title, capped(34, 1), font=theme.CHALK, lines=1)
    else:
        title = text(screen.title, capped(22, 1.3), bold=True, lines=1)
    row: list[ft.Control | None] = [
        None if screen.main else icon_button(theme.Icon.BACK, _("Back"), back),
        ft.Semantics(content=title, header=True, container=True, expand=True),
        screen.action,
    ]
    padding = ft.Padding(MARGIN + 2, 6, MARGIN, 0) if screen.main else ft.Padding(4, 2, MARGIN, 2)
    return [ft.Container(ft.Row([c for c in row if c], spacing=2, height=48), padding=padding)]


def _scrolling(controls: Sequence[ft.Control]) -> ft.Control:
    inside = ft.Column(list(controls), spacing=12, horizontal_alignment=_STRETCH)
    padded = ft.Container(inside, padding=ft.Padding(MARGIN, 10, MARGIN, 20))
    return ft.Column([padded], scroll=ft.ScrollMode.AUTO, expand=True)

"""A player away from the table, where they have a colour of their own."""

import zlib

import flet as ft

from companion.ui.widgets import theme
from companion.ui.widgets.surface import capped
from companion.ui.widgets.text import text


def colour_number(identity: str) -> int:
    """The same on every screen and device."""
    return zlib.crc32(identity.encode()) % len(theme.SIDES)


def badge(name: str, identity: str, size: float = 34) -> ft.Control:
    initial = text(name[:1].upper(), capped(size / 2, 1), theme.CARD_BLACK, bold=True)
    return ft.Container(
        ft.Semantics(content=initial, exclude_semantics=True),
        width=size,
        height=size,
        alignment=ft.Alignment.CENTER,
        bgcolor=theme.SIDES[colour_number(identity)],
        shape=ft.BoxShape.CIRCLE,
    )

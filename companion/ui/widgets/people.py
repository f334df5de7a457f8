"""A player away from the table, where they have a colour of their own."""

import zlib
from collections.abc import Iterable, Sequence

import flet as ft

from companion.ui.widgets import theme
from companion.ui.widgets.surface import capped, palette
from companion.ui.widgets.text import text


def colours_for(identities: Iterable[str]) -> dict[str, int]:
    """Each has the same on every screen, unless somebody beside them has it too."""
    colours, count = dict[str, int](), len(theme.SIDES)
    for identity in sorted(set(identities)):
        own = zlib.crc32(identity.encode())
        nearest = [(own + step) % count for step in range(count)]
        colours[identity] = next(
            (one for one in nearest if one not in colours.values()), nearest[0]
        )
    return colours


def form_dots(form: Sequence[bool], colour: int) -> ft.Control:
    """Filled for a win, and the latest last."""
    ink = palette().side_ink(colour)
    dots: list[ft.Control] = [
        ft.Container(
            width=10,
            height=10,
            shape=ft.BoxShape.CIRCLE,
            bgcolor=ink if won else None,
            border=None if won else ft.Border.all(1, palette().soft),
        )
        for won in form
    ]
    return ft.Row(dots, spacing=3, tight=True)


def badge(name: str, colour: int, size: float = 34) -> ft.Control:
    initial = text(name[:1].upper(), capped(size / 2, 1), theme.CARD_BLACK, bold=True)
    return ft.Container(
        ft.Semantics(content=initial, exclude_semantics=True),
        width=size,
        height=size,
        alignment=ft.Alignment.CENTER,
        bgcolor=theme.SIDES[colour],
        shape=ft.BoxShape.CIRCLE,
    )

"""The players round a table at set-up, where tapping two seats swaps them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import flet as ft

from companion.ui.widgets import theme
from companion.ui.widgets.buttons import pressable
from companion.ui.widgets.surface import capped
from companion.ui.widgets.text import text
from companion.ui.widgets.theme import Look


class Seat(NamedTuple):
    """One player's seat, at a place from -1 to 1 across and down."""

    label: str
    spoken: str
    look: Look
    place: tuple[float, float]


def seating(seats: Sequence[Seat], tap: Callable[[int], object], *, clockwise: bool) -> ft.Control:
    arrow = text("↻" if clockwise else "↺", capped(44, 1), theme.CHALK_DUST, spoken="")
    felt = ft.Container(
        arrow,
        bgcolor=theme.FELT,
        border=ft.Border.all(5, theme.SLATE_FRAME),
        border_radius=200,
        margin=ft.Margin(30, 22, 30, 22),
        alignment=ft.Alignment.CENTER,
    )
    layers: list[ft.Control] = [felt]
    for number, (label, spoken, look, place) in enumerate(seats):
        name = text(label, capped(14, 1), look.ink, bold=True, lines=2, centre=True, spoken=spoken)
        key = pressable(name, partial(tap, number), look, ft.Padding(2, 0, 2, 0), spoken)
        key.width, key.height = 84 if len(seats) > 6 else 100, theme.KEY
        layers.append(ft.Container(key, alignment=ft.Alignment(*place)))
    return ft.Stack(layers, height=170 if len(seats) <= 4 else 220)

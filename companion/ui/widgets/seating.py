"""The players round a table at set-up, where tapping two seats swaps them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import flet as ft

from companion.ui.widgets import theme
from companion.ui.widgets.buttons import pressable
from companion.ui.widgets.surface import Action, capped, current
from companion.ui.widgets.text import text
from companion.ui.widgets.theme import Look

_SEAT = 96  # its width


class Chair(NamedTuple):
    """One player's seat, at a place from -1 to 1 across and down."""

    label: str
    spoken: str
    look: Look
    place: tuple[float, float]


def seating(
    seats: Sequence[Chair],
    tap: Callable[[int], object],
    middle: Sequence[ft.Control],
    height: float,
) -> ft.Control:
    between_seats = current.get().width - 2 * (theme.MARGIN + _SEAT + 4)
    centre = ft.Column(
        list(middle),
        spacing=2,
        tight=True,
        width=min(between_seats, 260) if len(seats) > 2 else 230,
        horizontal_alignment=ft.CrossAxisAlignment.CENTER,
    )
    felt = ft.Container(
        centre,
        gradient=ft.RadialGradient(colors=[theme.FELT_GLOW, theme.FELT], radius=0.9),
        border=ft.Border.all(5, theme.SLATE_FRAME),
        border_radius=200,
        margin=ft.Margin(26, 20, 26, 20),
        alignment=ft.Alignment.CENTER,
    )
    layers: list[ft.Control] = [felt]
    for number, (label, spoken, look, place) in enumerate(seats):
        name = text(label, capped(14, 1), look.ink, bold=True, lines=2, centre=True, spoken=spoken)
        padding = ft.Padding(4, 0, 4, 0)
        key = pressable(name, partial(tap, number), look, padding, spoken, radius=22, rim=2)
        key.width = 84 if len(seats) > 6 else _SEAT
        key.height = theme.KEY
        layers.append(ft.Container(key, alignment=ft.Alignment(*place)))
    return ft.Stack(layers, height=height)


def felt_words(words: str) -> ft.Control:
    return text(words, capped(13, 1), theme.CHALK_DUST, centre=True, lines=4)


def felt_key(label: str, spoken: str, action: Action) -> ft.Control:
    look = Look(theme.SEAT, theme.CHALK_WHITE, theme.CHALK_DUST)
    words = text(label, capped(14, 1), look.ink, bold=True, lines=2, centre=True, spoken=spoken)
    key = pressable(words, action, look, ft.Padding(8, 0, 8, 0), spoken)
    key.height = theme.KEY
    return key

"""The players round a table, seen from above."""

from collections.abc import Callable, Sequence
from functools import partial
from math import cos, sin, tau

import flet as ft

from companion.ui.widgets import theme
from companion.ui.widgets.buttons import pressable
from companion.ui.widgets.surface import capped
from companion.ui.widgets.text import text
from companion.ui.widgets.theme import Look
from companion.words.language import _


def seating(
    names: Sequence[str],
    looks: Sequence[Look],
    dealer: int,
    choose: Callable[[int], object],
    *,
    clockwise: bool,
) -> ft.Control:
    arrow = text("↻" if clockwise else "↺", capped(44, 1), theme.CHALK_DUST, spoken="")
    felt = ft.Container(
        arrow,
        bgcolor="#1D5C45",
        border=ft.Border.all(5, theme.SLATE_FRAME),
        border_radius=200,
        margin=ft.Margin(40, 22, 40, 22),
        alignment=ft.Alignment.CENTER,
    )
    layers: list[ft.Control] = [felt]
    for seat, (name, look) in enumerate(zip(names, looks, strict=True)):
        angle = tau * seat / len(names) * (1 if clockwise else -1)
        words = _("{name} deals first") if seat == dealer else _("Let {name} deal first")
        label = text(
            f"♠ {name}" if seat == dealer else name,
            capped(15),
            look.ink,
            bold=True,
            lines=1,
            spoken=words.format(name=name),
        )
        key = pressable(label, partial(choose, seat), look, ft.Padding(6, 0, 6, 0))
        key.width, key.height = 96, theme.KEY
        across = max(-1, min(1, -1.25 * sin(angle)))
        layers.append(ft.Container(key, alignment=ft.Alignment(across, cos(angle))))
    return ft.Stack(layers, height=170 if len(names) <= 4 else 270)

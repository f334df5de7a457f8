"""A row of amounts to tap."""

from collections.abc import Callable, Mapping
from functools import partial

import flet as ft

from companion.rules.money import Money
from companion.ui.widgets.buttons import pressable
from companion.ui.widgets.surface import capped, palette
from companion.ui.widgets.text import text
from companion.words.language import _


def amount_keys(
    about: str, labels: Mapping[Money, str], chosen: Money | None, choose: Callable[[Money], object]
) -> ft.Control:
    """Each is read out with what it is `about`, since a page can have several such rows."""
    keys: list[ft.Control] = []
    for amount, label in labels.items():
        name = f"{about}: {label}"
        spoken = _("{label}, chosen").format(label=name) if amount == chosen else name
        look = palette().chosen if amount == chosen else palette().plain
        words = text(label, capped(15, 1.1), look.ink, bold=True, centre=True, spoken=spoken)
        key = pressable(words, partial(choose, amount), look, ft.Padding(2, 14, 2, 14), name)
        key.expand = True
        keys.append(key)
    stretch = ft.CrossAxisAlignment.STRETCH
    return ft.Row(keys, spacing=6, intrinsic_height=True, vertical_alignment=stretch)

"""A player away from the table, where they have a colour of their own."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

import flet as ft

from companion.ui.widgets import theme
from companion.ui.widgets.buttons import pressable
from companion.ui.widgets.surface import Action, capped, palette
from companion.ui.widgets.text import text
from companion.words.language import _
from companion.words.short_names import letters_for

T = TypeVar("T")

PERSON_HEIGHT = 70
_PERSON_WIDTH = 64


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


def badge(letters: str, colour: int, size: float = 34) -> ft.Control:
    initial = text(letters, capped(size / 2, 1), theme.CARD_BLACK, bold=True, lines=1)
    return ft.Container(
        ft.Semantics(content=initial, exclude_semantics=True),
        width=size,
        height=size,
        alignment=ft.Alignment.CENTER,
        bgcolor=theme.SIDES[colour],
        shape=ft.BoxShape.CIRCLE,
    )


def person_key(
    initial: str, label: str, name: str, action: Action, side: int | None = None
) -> ft.Control:
    """Filled in a side's colour for somebody who is chosen, and otherwise an outline."""
    colours = palette()
    look = theme.Look(theme.CLEAR, colours.soft) if side is None else colours.side(side)
    disc = ft.Container(
        text(initial, capped(20, 1), look.ink, bold=True),
        width=theme.KEY,
        height=theme.KEY,
        alignment=ft.Alignment.CENTER,
        bgcolor=look.ground,
        border=ft.Border.all(1.5, colours.faint) if side is None else None,
        shape=ft.BoxShape.CIRCLE,
    )
    ink = colours.soft if side is None else colours.ink
    under = text(label, capped(13 if len(label) < 8 else 11, 1), ink, bold=True, lines=1)
    both = ft.Column(
        [disc, under], spacing=2, tight=True, horizontal_alignment=ft.CrossAxisAlignment.CENTER
    )
    spoken = name if side is None else _("{label}, chosen").format(label=name)
    inside = ft.Semantics(content=both, label=spoken, exclude_semantics=True)
    key = pressable(inside, action, colours.bare, ft.Padding(), spoken)
    key.height = PERSON_HEIGHT
    return key


def one_person(
    names: Mapping[T, str],
    chosen: T | None,
    choose: Callable[[T], object],
    colour: Callable[[T], int],
) -> ft.Control:
    """A choice of one, who is then filled in their colour."""
    letters = letters_for(names.values())
    keys: list[ft.Control] = []
    for who, name in names.items():
        side = colour(who) if who == chosen else None
        key = person_key(letters[name], name, name, partial(choose, who), side)
        keys.append(ft.Container(key, width=_PERSON_WIDTH))
    return ft.Row(keys, wrap=True, spacing=2, run_spacing=4)

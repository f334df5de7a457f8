"""Buttons and choices for pages. The table's keys, which must be quicker, are in `keys`."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import TypeVar

import flet as ft

from companion.ui import theme
from companion.ui.surface import Action, capped, current, handler, palette
from companion.ui.theme import Icon, Look
from companion.ui.widgets.text import column, note, text
from companion.words.language import _

T = TypeVar("T")


def pressable(
    content: ft.Control,
    do: Action | None,
    look: Look,
    padding: ft.Padding,
    bounce: object = None,
    action: ft.ClientAction | None = None,
) -> ft.TextButton:
    edge = {
        ft.ControlState.FOCUSED: ft.BorderSide(3, focus_colour(look)),
        ft.ControlState.DEFAULT: ft.BorderSide(1.5, look.edge),
    }
    style = ft.ButtonStyle(
        bgcolor=look.ground,
        side=edge,
        shape=ft.RoundedRectangleBorder(radius=10),
        padding=padding,
        visual_density=ft.VisualDensity.STANDARD,
    )
    on_click = handler(do, bounce) if do else None
    return ft.TextButton(content, style=style, on_click=on_click, action=action, disabled=not do)


def focus_colour(look: Look) -> str:
    return palette().ink if look.ground != palette().ink else theme.SIDES[1]


def button(
    label: str,
    do: Action | None,
    look: Look | None = None,
    spoken: str | None = None,
    action: ft.ClientAction | None = None,
) -> ft.TextButton:
    look = (look or palette().plain) if do else palette().off
    words = text(label, 16, look.ink, bold=True, centre=True, spoken=spoken)
    return pressable(words, do, look, ft.Padding(14, 13, 14, 13), label, action)


def main_button(label: str, do: Action | None) -> ft.TextButton:
    return button(label, do, palette().accent)


def copy_button(label: str, words: str, copied: Action) -> ft.TextButton:
    return button(label, copied, action=ft.CopyToClipboard(words))


def icon_button(icon: Icon, spoken: str, do: Action | None, look: Look | None = None) -> ft.Control:
    look = look or palette().bare
    ink = look.ink if do else palette().faint
    glyph = text(icon, capped(24, 1), ink, font=theme.ICONS, spoken=spoken)
    key = pressable(glyph, do, look, ft.Padding())
    key.width = key.height = theme.KEY
    return key


def link(title: str, detail: str, do: Action | None, colour: str | None = None) -> ft.TextButton:
    """A line of a list or a menu."""
    ink = (colour or palette().ink) if do else palette().faint
    words = column([text(title, 17, ink, bold=True), note(detail) if detail else None], 2)
    words.expand = True
    arrow = text(Icon.ONWARD if do else "", capped(22, 1), palette().soft, font=theme.ICONS)
    row = ft.Row([words, ft.Semantics(content=arrow, exclude_semantics=True)])
    return pressable(row, do, Look(palette().panel, ink), ft.Padding(14, 12, 8, 12), title)


def side_by_side(*controls: ft.Control) -> ft.Control:
    if current.get().text_scale > 1.3:
        return column(controls)
    for control in controls:
        control.expand = True
    return ft.Row(list(controls), spacing=8, intrinsic_height=True, vertical_alignment=_STRETCH)


def wrapped(controls: Iterable[ft.Control]) -> ft.Row:
    return ft.Row(list(controls), wrap=True, spacing=6, run_spacing=6)


def toggle(label: str, chosen: bool, do: Action, look: Look | None = None) -> ft.Control:
    look = (look or palette().chosen) if chosen else None
    return button(label, do, look, _("{label}, chosen").format(label=label) if chosen else None)


def choice(labels: Mapping[T, str], chosen: T | None, choose: Callable[[T], object]) -> ft.Row:
    return wrapped(toggle(labels[one], one == chosen, partial(choose, one)) for one in labels)


def stepper(label: str, value: str, less: Action | None, more: Action | None) -> ft.Control:
    shown = text(value, capped(18, 1.4), bold=True, centre=True)
    shown.width = 64
    down = icon_button(Icon.MINUS, _("Less: {label}").format(label=label), less, palette().plain)
    up = icon_button(Icon.PLUS, _("More: {label}").format(label=label), more, palette().plain)
    keys = ft.Row([down, shown, up], spacing=0, tight=True)
    if current.get().text_scale > 1.3:
        return column([text(label), keys], 4)
    return ft.Row([text(label, expand=True), keys])


def counter(
    label: str, value: int, change: Callable[[int], object], least: int = 0, most: int = 1_000_000
) -> ft.Control:
    less = partial(change, value - 1) if value > least else None
    return stepper(
        label,
        str(value).replace("-", "−"),
        less,
        partial(change, value + 1) if value < most else None,
    )


_STRETCH = ft.CrossAxisAlignment.STRETCH

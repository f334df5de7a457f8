"""Buttons and choices for pages. The table's keys, which must be quicker, are in `scene`."""

import inspect
from collections.abc import Awaitable, Callable, Iterable, Mapping
from functools import partial
from math import pi
from typing import TypeVar

import flet as ft

from companion.problem import Problem
from companion.ui.widgets import theme
from companion.ui.widgets.surface import Action, capped, current, handler, palette
from companion.ui.widgets.text import column, note, panel, text
from companion.ui.widgets.theme import Icon, Look
from companion.words.language import _

T = TypeVar("T")
VALUE_ROW = 47  # its height
# A browser picks and copies only in the tap itself. Elsewhere Python asks, and hears of a failure.
InTheTap = ft.ClientAction | Callable[[], Awaitable[None]]


def pressable(
    content: ft.Control,
    action: Action | None,
    look: Look,
    padding: ft.Padding,
    name: str = "",
    in_browser: InTheTap | None = None,
    *,
    repeats: bool = False,
    radius: float = 10,
    rim: float = 1.5,
    hovered: str | None = None,
) -> ft.TextButton:
    """Any content as a button that Tab reaches. `hovered` is an edge for a face that hides it."""
    edge = {
        ft.ControlState.FOCUSED: ft.BorderSide(3, focus_colour(look)),
        ft.ControlState.HOVERED: ft.BorderSide(rim, hovered or look.edge),
        ft.ControlState.DEFAULT: ft.BorderSide(rim, look.edge),
    }
    style = ft.ButtonStyle(
        bgcolor=look.ground,
        side=edge,
        shape=ft.RoundedRectangleBorder(radius=radius),
        padding=padding,
        visual_density=ft.VisualDensity.STANDARD,
    )
    clock = current.get().guard.page_button(name, repeats=repeats) if name else None
    if callable(in_browser):
        action = action and partial(_in_turn, in_browser, action)
        in_browser = None
    on_click = handler(action, clock) if action else None
    return ft.TextButton(
        content, style=style, on_click=on_click, action=in_browser, disabled=not action
    )


async def _in_turn(first: Callable[[], Awaitable[None]], then: Action) -> None:
    await first()
    done = then()
    if inspect.isawaitable(done):
        await done


def focus_colour(look: Look) -> str:
    return palette().ink if look.ground != palette().ink else theme.SIDES[1]


def button(
    label: str,
    action: Action | None,
    look: Look | None = None,
    spoken: str | None = None,
    in_browser: InTheTap | None = None,
) -> ft.TextButton:
    look = (look or palette().plain) if action else palette().off
    words = text(label, 16, look.ink, bold=True, centre=True, spoken=spoken)
    return pressable(words, action, look, ft.Padding(14, 13, 14, 13), spoken or label, in_browser)


def main_button(label: str, action: Action | None) -> ft.TextButton:
    return button(label, action, palette().accent)


def two_line_button(label: str, detail: str, action: Action, look: Look) -> ft.TextButton:
    lines = [
        text(label, capped(17, 1.3), look.ink, bold=True, centre=True),
        text(detail, capped(13, 1.3), look.ink, centre=True, lines=1),
    ]
    spoken = f"{label}. {detail}"
    inside = ft.Semantics(content=column(lines, 0), label=spoken, exclude_semantics=True)
    return pressable(inside, action, look, ft.Padding(14, 9, 14, 9), spoken)


def quiet_button(label: str, action: Action, spoken: str | None = None) -> ft.TextButton:
    """An outline, for a key that a screen has several of."""
    return button(label, action, Look(theme.CLEAR, palette().ink, palette().faint), spoken)


def pill(label: str, action: Action, spoken: str | None = None) -> ft.TextButton:
    """Beside a screen's title."""
    words = text(label, capped(14, 1.2), bold=True, lines=1, spoken=spoken)
    key = pressable(
        words, action, palette().plain, ft.Padding(14, 0, 14, 0), spoken or label, radius=22
    )
    key.height = theme.KEY
    return key


def card_button(
    content: ft.Control, spoken: str, action: Action, look: Look | None = None, rim: float = 1.5
) -> ft.TextButton:
    """A whole panel, which is read out as one."""
    inside = ft.Semantics(content=content, label=spoken, exclude_semantics=True)
    look = look or Look(palette().panel, palette().ink)
    return pressable(inside, action, look, ft.Padding.all(12), spoken, radius=14, rim=rim)


def segments(labels: Mapping[T, str], chosen: T, choose: Callable[[T], object]) -> ft.Control:
    """One of a few, across the whole width."""
    keys = []
    for value, label in labels.items():
        look = (
            palette().chosen
            if value == chosen
            else Look(theme.CLEAR, palette().ink, palette().faint)
        )
        spoken = _("{label}, chosen").format(label=label) if value == chosen else label
        words = text(label, 15, look.ink, bold=True, centre=True, spoken=spoken)
        keys.append(pressable(words, partial(choose, value), look, ft.Padding(2, 14, 2, 14), label))
    return side_by_side(*keys)


def row_button(
    content: ft.Control, spoken: str, action: Action, padding: float = 6
) -> ft.TextButton:
    """A line inside a panel, which is read out as one."""
    inside = ft.Semantics(content=content, label=spoken, exclude_semantics=True)
    return pressable(inside, action, palette().bare, ft.Padding.all(padding), spoken)


def tick_row(label: str, action: Action, *, ticked: bool) -> ft.TextButton:
    """A line inside a panel, with a box that is ticked or empty."""
    look = palette().accent if ticked else Look(theme.CLEAR, theme.CLEAR)
    box = ft.Container(
        text("✓", capped(15, 1), look.ink, bold=True),
        width=24,
        height=24,
        alignment=ft.Alignment.CENTER,
        bgcolor=look.ground,
        border=None if ticked else ft.Border.all(1.5, palette().soft),
        border_radius=6,
    )
    spoken = _("{label}, chosen").format(label=label) if ticked else label
    return row_button(ft.Row([box, text(label, expand=True)], spacing=12), spoken, action, 10)


def refusing(reason: str) -> Action:
    """For a key that must stay and cannot be used yet: it says why when tapped."""

    def refuse() -> None:
        raise Problem(reason)

    return refuse


def copy_button(label: str, words: str, copied: Action) -> ft.TextButton:
    return button(label, copied, in_browser=copying(words))


def copying(words: str) -> InTheTap:
    async def copy() -> None:
        await ft.Clipboard().set(words)

    return ft.CopyToClipboard(words) if ft.context.page.web else copy


def icon_button(
    icon: Icon, spoken: str, action: Action | None, look: Look | None = None, size: float = 24
) -> ft.Control:
    look = look or palette().bare
    ink = look.ink if action else palette().faint
    glyph = text(icon, capped(size, 1), ink, font=theme.ICONS, spoken=spoken)
    key = pressable(
        glyph, action, look, ft.Padding(), spoken, repeats=icon in (Icon.PLUS, Icon.MINUS)
    )
    key.width = key.height = theme.KEY
    return key


def link(
    title: str, detail: str, action: Action | None, colour: str | None = None
) -> ft.TextButton:
    """A line of a list or a menu."""
    ink = (colour or palette().ink) if action else palette().faint
    words = column([text(title, 17, ink, bold=True), note(detail) if detail else None], 2)
    words.expand = True
    arrow = text(Icon.ONWARD if action else "", capped(22, 1), palette().soft, font=theme.ICONS)
    row = ft.Row([words, ft.Semantics(content=arrow, exclude_semantics=True)])
    return pressable(
        row, action, Look(palette().panel, ink), ft.Padding(14, 12, 8, 12), title + detail
    )


def tile(
    title: str,
    detail: str,
    action: Action,
    colour: str | None = None,
    in_browser: InTheTap | None = None,
) -> ft.TextButton:
    """A key of a menu that has two across."""
    ink = colour or palette().ink
    lines = [
        text(title, capped(16, 1.5), ink, bold=True),
        text(detail, capped(12.5, 1.5), palette().soft, lines=2, spoken=detail) if detail else None,
    ]
    words = ft.Container(column(lines, 1), alignment=ft.Alignment.CENTER_LEFT)
    look = Look(palette().panel, ink)
    return pressable(words, action, look, ft.Padding(12, 9, 8, 9), title + detail, in_browser)


def tiles(keys: Iterable[ft.Control | None]) -> ft.Control:
    shown = [key for key in keys if key]
    return column(side_by_side(*shown[start : start + 2]) for start in range(0, len(shown), 2))


def value_rows(*rows: tuple[str, str, Action]) -> ft.Control:
    """Rows that lead elsewhere: each with its name, its value and what it opens."""
    keys = [part for row in rows for part in (row_divider(), value_row(*row))]
    return panel(*keys[1:], spacing=0, padding=2)


def value_row(name: str, value: str, action: Action, *, unfolded: bool | None = None) -> ft.Control:
    """Its arrow points onward, or on a row that unfolds, the way that it would move."""
    shown = text(value, capped(16, 1.3), bold=True, lines=1, expand=True)
    shown.text_align = ft.TextAlign.END
    arrow = text(Icon.ONWARD, capped(20, 1), palette().soft, font=theme.ICONS)
    if unfolded is not None:
        arrow.rotate = -pi / 2 if unfolded else pi / 2
    line = ft.Row([text(name, capped(16, 1.3), palette().soft), shown, arrow], spacing=6)
    key = row_button(line, f"{name}: {value}" if value else name, action, 10)
    key.height = VALUE_ROW - 1
    return key


def row_divider() -> ft.Container:
    return ft.Container(height=1, bgcolor=palette().key, margin=ft.Margin(12, 0, 12, 0))


def option_line(title: str, detail: str, action: Action, *, chosen: bool) -> ft.TextButton:
    """One of several choices that each need a line to explain them."""
    look = palette().chosen if chosen else Look(palette().panel, palette().ink)
    spoken = _("{label}, chosen").format(label=title) if chosen else title
    words = column(
        [text(title, 16, bold=True, spoken=spoken), text(detail, 14) if detail else None], 0
    )
    room = 8 if detail else 14
    return pressable(words, action, look, ft.Padding(14, room, 14, room), spoken)


def side_by_side(*controls: ft.Control) -> ft.Control:
    if current.get().text_scale > 1.3:
        return column(controls)
    for control in controls:
        control.expand = True
    return ft.Row(list(controls), spacing=8, intrinsic_height=True, vertical_alignment=_STRETCH)


def wrapped(controls: Iterable[ft.Control]) -> ft.Row:
    return ft.Row(list(controls), wrap=True, spacing=6, run_spacing=6)


def toggle(label: str, action: Action, look: Look | None = None, *, chosen: bool) -> ft.Control:
    look = (look or palette().chosen) if chosen else None
    return button(label, action, look, _("{label}, chosen").format(label=label) if chosen else None)


def choice(labels: Mapping[T, str], chosen: T | None, choose: Callable[[T], object]) -> ft.Row:
    """One of several, side by side."""
    return wrapped(
        toggle(labels[value], partial(choose, value), chosen=value == chosen) for value in labels
    )


def stepper(label: str, value: str, less: Action | None, more: Action | None) -> ft.Control:
    """A value between a minus and a plus."""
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
    """A stepper for a whole number within limits."""
    less = partial(change, value - 1) if value > least else None
    return stepper(
        label,
        str(value).replace("-", "−"),
        less,
        partial(change, value + 1) if value < most else None,
    )


_STRETCH = ft.CrossAxisAlignment.STRETCH

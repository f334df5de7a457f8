"""A game's grid on the screen, where a row opens its deal."""

from collections.abc import Callable, Sequence

import flet as ft

from companion.ui.widgets import theme
from companion.ui.widgets.buttons import pressable
from companion.ui.widgets.surface import Action, capped, palette
from companion.ui.widgets.text import column, panel, text
from companion.words.grid import Grid, Mark, Row
from companion.words.language import _

_LABEL = 32  # the width of the first column
# Each side has its own shape, since a mark such as "+2" has only that and its colour.
_CORNERS = 3, 13, ft.BorderRadius(13, 2, 2, 13)
_SIDEWAYS = ft.Padding(2, 6, 2, 6)

Colouring = Callable[[int], int]  # from a side to its colour


def grid_panel(
    grid: Grid,
    opening: Callable[[Row], Action | None],
    marked: int | None = None,
    colour_of: Colouring = int,
) -> ft.Control | None:
    """`marked` is the number of a deal that stands out."""
    if not grid.rows:
        return None
    size = 14 if len(grid.head) <= 6 else 12
    lines: list[ft.Control] = (
        [_head(grid.head, colour_of)] if any(row.cells for row in grid.rows) else []
    )
    for row in grid.rows:
        is_marked = marked is not None and row.deal == marked
        lines += [ft.Container(height=1, bgcolor=palette().key)] if lines else []
        lines.append(_row(row, size, colour_of, opening(row), is_marked=is_marked))
    return panel(*lines, spacing=0, padding=6)


def _head(marks: Sequence[Mark], colour_of: Colouring) -> ft.Control:
    def title(mark: Mark) -> ft.Control:
        ink = palette().soft if mark.side is None else palette().side_ink(colour_of(mark.side))
        return text(mark.text, capped(12, 1), ink, bold=True, lines=1, centre=True, expand=True)

    line = ft.Row([_label(_("Deal"), 12), *map(title, marks)], spacing=2)
    return ft.Semantics(content=ft.Container(line, padding=_SIDEWAYS), exclude_semantics=True)


def _row(
    row: Row, size: float, colour_of: Colouring, action: Action | None, *, is_marked: bool
) -> ft.Control:
    cells = ft.Row(
        [_label(row.label, 14), *(_cell(cell, size, colour_of) for cell in row.cells)], spacing=2
    )
    note = text(row.note, capped(13 if row.cells else 14), palette().soft, centre=True)
    shown = column([cells if row.cells else None, note if row.note else None], 2)
    inside = ft.Semantics(content=shown, label=row.spoken, exclude_semantics=True)
    if action is None:
        inside.container = True
        return ft.Container(inside, padding=ft.Padding(2, 10, 2, 10))
    look = palette().plain if is_marked else palette().bare
    return pressable(inside, action, look, ft.Padding(2, 10, 2, 10), row.spoken, radius=8)


def _label(words: str, size: float) -> ft.Control:
    label = text(words, capped(size, 1), palette().soft, lines=1, centre=True)
    label.width = _LABEL
    return label


def _cell(marks: Sequence[Mark], size: float, colour_of: Colouring) -> ft.Control:
    shown = [_mark(mark, size, colour_of) for mark in marks] or [
        text("–", capped(size, 1), palette().soft)
    ]
    centre = ft.CrossAxisAlignment.CENTER
    return ft.Column(shown, spacing=2, tight=True, horizontal_alignment=centre, expand=True)


def _mark(mark: Mark, size: float, colour_of: Colouring) -> ft.Control:
    if mark.side is not None:
        letters = text(mark.text, capped(13, 1), theme.CARD_BLACK, bold=True, lines=1)
        ground = palette().side(colour_of(mark.side)).ground
        corners = _CORNERS[mark.side % len(_CORNERS)]
        return ft.Container(letters, bgcolor=ground, border_radius=corners, padding=5)
    ink = palette().trend(mark.trend) if mark.trend else palette().ink
    figure = text(mark.text, capped(size, 1), ink, bold=True, centre=True)
    if mark.under:
        small = ft.TextStyle(size=capped(11, 1), color=palette().ink, font_family=theme.BODY)
        figure.spans = [ft.TextSpan(f"\n{mark.under}", small)]
    return figure

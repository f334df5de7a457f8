"""A result laid out: names on the left, figures on the right, the winner first and brightest."""

from collections.abc import Sequence

import flet as ft

from companion.ui.widgets import theme
from companion.ui.widgets.surface import capped, palette
from companion.ui.widgets.text import column, slate, text
from companion.words.lines import Placing

_MANY = 4


def spoken(placings: Sequence[Placing]) -> str:
    return ", ".join(f"{placing.name} {placing.figure}" for placing in placings)


def rows(placings: Sequence[Placing], size: float, *, chalked: bool = False) -> ft.Control:
    lines = []
    for placing in placings:
        name, figure = _colours(placing, placings, chalked=chalked)
        label = text(
            placing.name,
            capped(max(17, size * 0.46), 1.4),
            name,
            bold=placing.ahead or chalked,
            expand=True,
        )
        lines.append(
            ft.Row(
                [
                    label,
                    text(placing.figure, capped(size, 1.2), figure, font=_font(chalked=chalked)),
                ]
            )
        )
    return column(lines, 2)


def result_slate(above: str, placings: Sequence[Placing], below: str = "") -> ft.Control:
    lines = [
        text(above, 14, theme.CHALK_DUST) if above else None,
        rows(placings, 46 if len(placings) < _MANY else 32, chalked=True),
        text(below, 14, theme.CHALK_DUST) if below else None,
    ]
    said = ". ".join(filter(None, [above, spoken(placings), below]))
    return slate(
        ft.Semantics(content=column(lines, 6), label=said, exclude_semantics=True, container=True)
    )


def _font(*, chalked: bool) -> str:
    return theme.CHALK if chalked else palette().lettering


def _colours(one: Placing, placings: Sequence[Placing], *, chalked: bool) -> tuple[str, str]:
    """Of the name and of the figure."""
    bright = one.ahead or not any(other.ahead for other in placings)
    if chalked:
        return theme.SIDES[
            one.side % len(theme.SIDES)
        ], theme.CHALK_WHITE if bright else theme.CHALK_DUST
    if one.ahead:
        return palette().side_ink(one.side), palette().ink
    return (palette().ink,) * 2 if bright else (palette().soft,) * 2

"""A deal in words, with the reason for every point or chip."""

import flet as ft

from companion.rules.sheet import SheetDeal
from companion.rules.table import Table
from companion.ui.widgets.surface import capped, palette
from companion.ui.widgets.text import column, note, panel, text
from companion.words import sheet
from companion.words.language import _
from companion.words.lines import Line
from companion.words.names import Names


def deal_panel(page: SheetDeal[Table], names: Names, *more: ft.Control | None) -> ft.Control:
    names = names.at(page.table.sitting)
    standing = sheet.standing(page.table, names)
    title = text(sheet.heading(page, names), bold=True, expand=True)
    lines = [_line(line, names) for line in sheet.lines(page, names)] or [note(_("Nothing yet."))]
    if not any(letter.isalpha() for letter in standing):  # a bare score fits beside the title
        return panel(ft.Row([title, text(standing, 20, bold=True)]), column(lines, 4), *more)
    return panel(ft.Row([title]), column(lines, 4), text(standing, 15, bold=True), *more)


def _line(line: Line, names: Names) -> ft.Control:
    if line.side is None:
        return note(line.text)
    colour = palette().side_ink(line.side)
    side = names.side(line.side)
    points = text(line.points, capped(15, 1.3), colour, bold=True)
    points.width = 30
    lead = "" if side in line.text else f"{side} · "
    words = text(lead, 15, colour, expand=True, spoken=f"{side}. {line.text}")
    words.spans = [ft.TextSpan(line.text, ft.TextStyle(color=palette().ink))]
    return ft.Row([points, words], spacing=2, vertical_alignment=ft.CrossAxisAlignment.START)

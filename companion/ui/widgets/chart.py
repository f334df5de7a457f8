"""Lines on a slate: stacks deal by deal, and a rating by date."""

from collections.abc import Mapping, Sequence
from datetime import date
from math import ceil
from typing import TypeVar

import flet as ft
import flet_charts as charts

from companion.ui.widgets import theme
from companion.ui.widgets.buttons import wrapped
from companion.ui.widgets.surface import capped
from companion.ui.widgets.text import column, slate, text
from companion.words.forms import short_day

Line = Sequence[tuple[int, int]]
Spot = TypeVar("Spot")

MOST_POINTS = 120
_DASHES = (None, [8, 5], [2, 5], [12, 4, 2, 4])
_SAMPLES = ("━━", "╍╍", "┅┅", "━╺")


def chart(title: str, lines: Mapping[str, Line], colours: Mapping[str, int]) -> ft.Control | None:
    """Lines differ in their dashes as well as their colour."""
    spots = [spot for line in lines.values() for spot in line]
    if len({x for x, _y in spots}) < 3:
        return None
    last = max(x for x, _y in spots)
    low, high = min(y for _x, y in spots) - 1, max(y for _x, y in spots) + 1
    step = round_step(high - low)
    across = round_step(last)
    low, high = low // step * step, ceil(high / step) * step
    inks = {name: theme.SIDES[colours[name] % len(theme.SIDES)] for name in lines}
    drawn = charts.LineChart(
        data_series=[_line(place, lines[name], inks[name]) for place, name in enumerate(lines)],
        left_axis=axis({y: str(y) for y in range(low, high + 1, step)}, step, 34),
        bottom_axis=axis({x: str(x) for x in range(0, last + 1, across)}, across, 22),
        horizontal_grid_lines=charts.ChartGridLines(interval=step, color="#33413F", width=1),
        min_y=low,
        max_y=high,
        min_x=0,
        max_x=last,
        interactive=False,
        height=170,
    )
    legend = wrapped(
        text(f"{_SAMPLES[place % 4]} {name} ", 14, inks[name], bold=True, spoken=name)
        for place, name in enumerate(lines)
    )
    picture = ft.Semantics(
        content=ft.Container(drawn, padding=ft.Padding(0, 8, 10, 0)), exclude_semantics=True
    )
    caption = text(title, 14, theme.CHALK_DUST)
    return slate(column([caption, picture, legend if len(lines) > 1 else None]), 10)


def by_date(ratings: Sequence[tuple[date, int]], colour: str) -> ft.Control:
    """One line, with its first and last day under it."""
    first, last = ratings[0][0], ratings[-1][0]
    low, high = min(y for _day, y in ratings), max(y for _day, y in ratings)
    step = round_step(2 * max(high - low, 20))
    low, high = low // step * step, (high // step + 1) * step
    line = charts.LineChartData(
        [charts.LineChartDataPoint((day - first).days, y) for day, y in ratings],
        color=colour,
        stroke_width=2.5,
        below_line_bgcolor=ft.Colors.with_opacity(0.16, colour),
        point=len(ratings) <= 12,
    )
    drawn = charts.LineChart(
        data_series=[line],
        left_axis=axis({y: str(y) for y in range(low, high + 1, step)}, step, 38),
        min_y=low,
        max_y=high,
        interactive=False,
        height=120,
    )
    days = [text(short_day(day), capped(12, 1), theme.CHALK_DUST) for day in (first, last)]
    ends = ft.Row([*days], alignment=ft.MainAxisAlignment.SPACE_BETWEEN)
    under = ft.Container(ends, padding=ft.Padding(38, 0, 0, 0))
    return column([ft.Container(drawn, padding=ft.Padding(0, 8, 6, 2)), under], 4)


def thinned(spots: Sequence[Spot]) -> list[Spot]:
    """As many as can be told apart, with the last."""
    return [*spots[: -1 : ceil(len(spots) / MOST_POINTS)], spots[-1]]


def _line(place: int, spots: Line, ink: str) -> charts.LineChartData:
    return charts.LineChartData(
        points=[charts.LineChartDataPoint(x, y) for x, y in thinned(spots)],
        color=ink,
        stroke_width=2.5,
        dash_pattern=_DASHES[place % 4],
        rounded_stroke_join=True,
    )


def axis(values: Mapping[int, str], step: int, room: int) -> charts.ChartAxis:
    labels = [
        charts.ChartAxisLabel(value=value, label=text(label, capped(12, 1), theme.CHALK_DUST))
        for value, label in values.items()
    ]
    return charts.ChartAxis(labels=labels, label_size=room, label_spacing=step, show_max=True)


def round_step(span: int) -> int:
    return next(
        n * int(10**power) for power in range(20) for n in (1, 2, 5) if n * 10**power * 6 >= span
    )

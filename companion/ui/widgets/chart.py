"""A score or a stack, deal by deal."""

from collections.abc import Mapping, Sequence
from math import ceil

import flet as ft
import flet_charts as charts

from companion.ui.widgets import theme
from companion.ui.widgets.buttons import wrapped
from companion.ui.widgets.surface import capped
from companion.ui.widgets.text import column, slate, text

MOST_POINTS = 120
_DASHES = (None, [8, 5], [2, 5], [12, 4, 2, 4])
_SAMPLES = ("━━", "╍╍", "┅┅", "━╺")


def chart(title: str, lines: Mapping[str, Sequence[tuple[int, int]]]) -> ft.Control | None:
    """Lines differ in their dashes as well as their colour."""
    spots = [spot for line in lines.values() for spot in line]
    if len({x for x, _y in spots}) < 2:
        return None
    last = max(x for x, _y in spots)
    low, high = min(0, *(y for _x, y in spots)), max(1, *(y for _x, y in spots))
    step = _round_step(high - low)
    low, high = low // step * step, ceil(high / step) * step
    drawn = charts.LineChart(
        data_series=[_line(place, line) for place, line in enumerate(lines.values())],
        left_axis=_axis(range(low, high + 1, step), 34),
        bottom_axis=_axis(range(0, last + 1, _round_step(last)), 22),
        horizontal_grid_lines=charts.ChartGridLines(interval=step, color="#33413F", width=1),
        min_y=low,
        max_y=high,
        min_x=0,
        max_x=last,
        interactive=False,
        height=170,
    )
    legend = wrapped(
        text(f"{_SAMPLES[place % 4]} {name} ", 14, theme.SIDES[place % 8], bold=True, spoken=name)
        for place, name in enumerate(lines)
    )
    picture = ft.Semantics(
        content=ft.Container(drawn, padding=ft.Padding(0, 8, 10, 0)), exclude_semantics=True
    )
    caption = text(title, 14, theme.CHALK_DUST)
    return slate(column([caption, picture, legend if len(lines) > 1 else None]), 10)


def _line(place: int, spots: Sequence[tuple[int, int]]) -> charts.LineChartData:
    thinned = [*spots[: -1 : ceil(len(spots) / MOST_POINTS)], spots[-1]]
    return charts.LineChartData(
        points=[charts.LineChartDataPoint(x, y) for x, y in thinned],
        color=theme.SIDES[place % 8],
        stroke_width=2.5,
        dash_pattern=_DASHES[place % 4],
        rounded_stroke_join=True,
    )


def _axis(values: range, room: int) -> charts.ChartAxis:
    labels = [
        charts.ChartAxisLabel(value=value, label=text(str(value), capped(12, 1), theme.CHALK_DUST))
        for value in values
    ]
    return charts.ChartAxis(
        labels=labels, label_size=room, label_spacing=values.step, show_max=True
    )


def _round_step(span: int) -> int:
    return next(
        n * int(10**power) for power in range(20) for n in (1, 2, 5) if n * 10**power * 6 >= span
    )

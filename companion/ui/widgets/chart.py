"""A score or a stack, deal by deal."""

from collections.abc import Mapping, Sequence
from math import ceil

import flet as ft
import flet_charts as charts

from companion.ui.widgets import theme
from companion.ui.widgets.buttons import wrapped
from companion.ui.widgets.surface import capped
from companion.ui.widgets.text import column, slate, text

Stretch = Sequence[tuple[int, int]]  # of a line, which has gaps between them

MOST_POINTS = 120
_DASHES = (None, [8, 5], [2, 5], [12, 4, 2, 4])
_SAMPLES = ("━━", "╍╍", "┅┅", "━╺")


def chart(
    title: str, lines: Mapping[str, Sequence[Stretch]], marks: Mapping[int, str] | None = None
) -> ft.Control | None:
    """Lines differ in their dashes as well as their colour. `marks` stand for the usual numbers."""
    spots = [spot for line in lines.values() for stretch in line for spot in stretch]
    if len({x for x, _y in spots}) < 3:
        return None
    last = max(x for x, _y in spots)
    low, high = min(0, *(y for _x, y in spots)), max(1, *(y for _x, y in spots))
    step, across = _round_step(high - low), _round_step(last)
    low, high = low // step * step, ceil(high / step) * step
    drawn = charts.LineChart(
        data_series=[
            _line(place, one) for place, line in enumerate(lines.values()) for one in line
        ],
        left_axis=_axis({y: str(y) for y in range(low, high + 1, step)}, step, 34),
        bottom_axis=_axis(marks, 1, 22)
        if marks
        else _axis({x: str(x) for x in range(0, last + 1, across)}, across, 22),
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


def _axis(values: Mapping[int, str], step: int, room: int) -> charts.ChartAxis:
    labels = [
        charts.ChartAxisLabel(value=value, label=text(label, capped(12, 1), theme.CHALK_DUST))
        for value, label in values.items()
    ]
    return charts.ChartAxis(labels=labels, label_size=room, label_spacing=step, show_max=True)


def _round_step(span: int) -> int:
    return next(
        n * int(10**power) for power in range(20) for n in (1, 2, 5) if n * 10**power * 6 >= span
    )

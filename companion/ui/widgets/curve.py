"""The chance of winning, deal by deal, in chalk."""

from collections.abc import Sequence
from typing import NamedTuple

import flet as ft
import flet_charts as charts

from companion.ui.widgets import theme
from companion.ui.widgets.chart import axis, round_step, thinned
from companion.ui.widgets.surface import capped
from companion.ui.widgets.text import text

MOST_DOTS = 24
_EVEN = 0.5


class Side(NamedTuple):
    """What a line is called, and its colour."""

    name: str
    colour: str


class Callout(NamedTuple):
    """A few words at one place of one side's line."""

    place: int
    side: int
    words: str


def curve(
    chances: Sequence[Sequence[float]],
    sides: Sequence[Side],
    top: int,
    callout: Callout | None = None,
    first_deal: int | None = None,
) -> ft.Control:
    """Two sides share one line, with `top` at the top. With no `first_deal` it has no numbers."""
    last = max(len(chances) - 1, 2)
    if len(sides) == 2:
        lines = [_tug_of_war(chances, sides, top, callout)]
        names = [_name(sides[top], -1), _name(sides[1 - top], 1)]
    else:
        lines = [
            _line(chances, at, side.colour, side.colour, callout) for at, side in enumerate(sides)
        ]
        legend = [_letters(*side) for side in sides]
        names = [ft.Row(legend, wrap=True, spacing=10, run_spacing=0)]
    even = [charts.LineChartDataPoint(x, 1 / len(sides)) for x in (0, last)]
    rule = charts.LineChartData(even, color=theme.CHALK_FADED, stroke_width=1, dash_pattern=[4, 4])
    drawn = charts.LineChart(
        data_series=[rule, *lines],
        min_x=0,
        max_x=last,
        min_y=0,
        max_y=1,
        interactive=False,
        expand=True,
    )
    below = 0
    if first_deal is not None:
        step = round_step(last)
        below = 22
        places = range(step, len(chances), step)
        numbers = {x: str(first_deal + x - 1) for x in places}
        drawn.bottom_axis = axis(numbers or {0: ""}, step, below)  # with none it makes up its own
    if callout:
        names.append(_callout(callout, chances, last, top if len(sides) == 2 else callout.side))
    over = ft.Container(ft.Stack(names), padding=ft.Padding(0, 0, 0, below))
    layers: list[ft.Control] = [ft.Container(drawn, padding=ft.Padding(6, 6, 8, 0)), over]
    return ft.Stack(layers, fit=ft.StackFit.EXPAND)


def _tug_of_war(
    chances: Sequence[Sequence[float]], sides: Sequence[Side], top: int, callout: Callout | None
) -> charts.LineChartData:
    line = _line(chances, top, theme.CHALK_WHITE, sides[top].colour, callout)
    line.below_line_bgcolor = ft.Colors.with_opacity(0.5, sides[top].colour)
    line.above_line_bgcolor = ft.Colors.with_opacity(0.5, sides[1 - top].colour)
    line.below_line_cutoff_y = line.above_line_cutoff_y = _EVEN
    return line


def _line(
    chances: Sequence[Sequence[float]], side: int, colour: str, ring: str, callout: Callout | None
) -> charts.LineChartData:
    points = []
    for place, row in thinned(list(enumerate(chances))):
        dot: charts.ChartCirclePoint | bool = False
        if callout and (place, side) == callout[:2]:
            dot = charts.ChartCirclePoint(color=colour, radius=4, stroke_color=ring, stroke_width=3)
        elif len(chances) <= MOST_DOTS:
            dot = charts.ChartCirclePoint(color=colour, radius=3.5)
        points.append(charts.LineChartDataPoint(place, row[side], point=dot))
    return charts.LineChartData(points, color=colour, stroke_width=2.5, point=True)


def _name(side: Side, down: float) -> ft.Control:
    return ft.Container(_letters(*side), alignment=ft.Alignment(-1, down))


def _callout(
    callout: Callout, chances: Sequence[Sequence[float]], last: int, side: int
) -> ft.Control:
    """On the far side of the dashed line from its dot, where the curve leaves room."""
    across = 2 * callout.place / last - 1
    is_low = chances[callout.place][side] < _EVEN
    words = _letters(f"{'↓' if is_low else '↑'} {callout.words}", theme.CHALK_WHITE)
    return ft.Container(words, alignment=ft.Alignment(across, -0.22 if is_low else 0.25))


def _letters(words: str, colour: str) -> ft.Control:
    return text(words, capped(13, 1), colour, bold=True, lines=1)

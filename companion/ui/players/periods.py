"""Picking the stretch of evenings that a leaderboard covers."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

import flet as ft

from companion.notation.record import NamedSeason
from companion.services.people import seasons
from companion.services.people.leaderboard import Period, period_of
from companion.services.store.clock import evening_of, now
from companion.ui.shell.window import Window
from companion.ui.widgets import days
from companion.ui.widgets.buttons import toggle, wrapped
from companion.ui.widgets.fields import Chosen
from companion.ui.widgets.text import column, panel, text
from companion.words.forms import short_day
from companion.words.language import _


class Stretch(NamedTuple):
    """A period by its name."""

    name: str
    period: Period | None = None
    is_over: bool = False  # it is a season that has been closed


@dataclass
class _Ends:
    """Two days are being picked from the calendar."""

    is_open: bool = False
    first: date | None = None

    def toggle(self) -> None:
        self.is_open = not self.is_open
        self.first = None


def current_stretch(window: Window) -> Stretch:
    season = seasons.current(window.repository, window.group)
    return _of(season) if season else Stretch(_("All time"))


def stretch_picker(
    window: Window, chosen: Stretch, choose: Callable[[Stretch], None]
) -> ft.Control:
    today = evening_of(now())
    ends = window.draft(_Ends)
    offered = [*map(_of, seasons.listed(window.repository, window.group)), *_usual(today)]
    keys = [
        toggle(stretch.name, partial(choose, stretch), chosen=stretch == chosen)
        for stretch in offered
    ]
    keys.append(toggle(_("Between two days"), ends.toggle, chosen=ends.is_open))
    if not ends.is_open:
        return panel(wrapped(keys))

    def pick(day: date) -> None:
        if ends.first is None:
            ends.first = day
            return
        period = Period(*sorted((ends.first, day)))
        ends.toggle()
        choose(Stretch(" – ".join(map(short_day, period)), period))

    month = window.draft(lambda: Chosen(today.replace(day=1)))
    asking = _("Tap the last day.") if ends.first else _("Tap the first day.")
    calendar = days.calendar(today, ends.first or date.min, month, pick)
    return column([panel(wrapped(keys)), text(asking, 18, bold=True), calendar])


def _of(season: NamedSeason) -> Stretch:
    return Stretch(season.name, period_of(season), is_over=not season.is_open)


def _usual(today: date) -> list[Stretch]:
    last_year = Period(date(today.year - 1, 1, 1), date(today.year - 1, 12, 31))
    return [
        Stretch(_("All time")),
        Stretch(_("This year"), Period(date(today.year, 1, 1), today)),
        Stretch(_("Last year"), last_year),
        Stretch(_("Three months"), Period(today - timedelta(days=91), today)),
        Stretch(_("This month"), Period(today.replace(day=1), today)),
        Stretch(_("Tonight"), Period(today, today)),
    ]

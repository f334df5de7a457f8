"""Players: who is best at each game and in pairs, over any period, and the club's records."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial

import flet as ft

from companion.notation.dates import read_moment
from companion.problem import Problem
from companion.services.people import leaderboard as ranking
from companion.services.people.leaderboard import Line, Period, Record
from companion.services.people.tallies import Board
from companion.services.store.clock import evening_of, now
from companion.ui.book.board import board_head, board_rows
from companion.ui.book.empty import nothing_yet
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets import theme
from companion.ui.widgets.buttons import button, pill, segments, side_by_side, toggle, wrapped
from companion.ui.widgets.fields import Typed, field, with_button
from companion.ui.widgets.text import caption, chalked, column, note, panel, slate, text
from companion.words.forms import short_day
from companion.words.language import _, ngettext
from companion.words.standing import feat_name

AT_ONCE = 20  # lines


@dataclass
class View:
    """What the screen is showing."""

    board: Board | None = None  # until one is chosen, the one with most play
    period: Period | None = None
    choosing: bool = False
    most: int = AT_ONCE

    def show(self, board: Board) -> None:
        self.board, self.most = board, AT_ONCE

    def show_more(self) -> None:
        self.most += AT_ONCE

    def over(self, period: Period | None) -> None:
        self.period, self.choosing = period, False

    def toggle_periods(self) -> None:
        self.choosing = not self.choosing

    @property
    def period_name(self) -> str:
        named = next((name for name, one in _periods().items() if one == self.period), "")
        return named or " – ".join(map(short_day, self.period or ()))


def board_name(board: Board) -> str:
    return _("Pairs") if board is Board.PAIRS else board.value


async def leaderboard(window: Window) -> Screen:
    view, typed = window.draft(View), window.draft(Typed, "typed")
    boards = await ranking.boards(window.repository, window.group, view.period)
    if not any(boards.values()):
        words = _(
            "Who is best at each game, with form, ratings and records, appears here once "
            "you have played."
        )
        return Screen(_("Players"), nothing_yet(window, _("Nobody yet"), words), main=True)
    board = view.board or ranking.busiest(boards)
    lines = boards[board]
    found = [line for line in lines if typed["name"].strip().casefold() in line.name.casefold()]
    ranked, others = (
        [one for one in found[: view.most] if one.rank],
        [one for one in found[: view.most] if not one.rank],
    )
    too_few = ngettext("Ranked after {n} game", "Ranked after {n} games", ranking.FEWEST[board])
    search = with_button(
        field(_("Name"), typed, "name", window.draw), button(_("Search"), window.draw)
    )
    body = [
        *(_choosing_period(view, typed) if view.choosing else []),
        segments({one: board_name(one) for one in Board}, board, view.show),
        search if len(lines) > AT_ONCE else None,
        panel(board_head(), *board_rows(window, ranked, lines), spacing=0, padding=6)
        if ranked
        else None,
        panel(board_head(too_few), *board_rows(window, others, lines), spacing=0, padding=6)
        if others
        else None,
        None if lines else note(_("Pairs appear here after a game of four.")),
        button(_("Show more"), view.show_more) if len(found) > view.most else None,
    ]
    beside = [
        *_records(lines),
        note(
            _(
                "A rating starts at 1000. It rises more for beating strong opponents, and "
                "less with a strong partner."
            )
        ),
        button(_("Share the leaderboard"), window.going(routes.BragBoard())) if ranked else None,
    ]
    period = pill(
        f"{view.period_name} ▾",
        view.toggle_periods,
        _("Period: {period}").format(period=view.period_name),
    )
    return Screen(_("Players"), body, main=True, action=period, beside=beside)


def _periods() -> dict[str, Period | None]:
    today = evening_of(now())
    return {
        _("All time"): None,
        _("This year"): Period(date(today.year, 1, 1), today),
        _("Last year"): Period(date(today.year - 1, 1, 1), date(today.year - 1, 12, 31)),
        _("Three months"): Period(today - timedelta(days=91), today),
        _("This month"): Period(today.replace(day=1), today),
        _("Tonight"): Period(today, today),
    }


def _choosing_period(view: View, typed: Typed) -> list[ft.Control]:
    def between() -> None:
        first, last = (
            read_moment(typed[end] or str(date.today())).date() for end in ("from", "to")
        )
        if first > last:
            raise Problem(_("The period ends before it begins."))
        view.over(Period(first, last))

    usual = wrapped(
        toggle(name, partial(view.over, one), chosen=one == view.period)
        for name, one in _periods().items()
    )
    ends = side_by_side(
        field(_("From"), typed, "from", between),
        field(_("Until"), typed, "to", between),
    )
    return [
        panel(
            usual,
            note(_("Or between two dates, such as 2026-03-06:")),
            ends,
            button(_("Show these dates"), between),
        )
    ]


def _records(lines: list[Line]) -> list[ft.Control]:
    tiles = [_record(record) for record in ranking.records(lines)]
    return [caption(_("Records")), side_by_side(*tiles)] if tiles else []


def _record(record: Record) -> ft.Control:
    feat, size, (first, *others) = record
    holder = (
        _("{name} and {more} more").format(name=first.name, more=len(others))
        if others
        else first.name
    )
    if len(others) == 1 and len(first.people) == 1:
        holder = f"{first.name}, {others[0].name}"
    shown = column(
        [
            text(feat_name(feat), 12, theme.CHALK_DUST, centre=True),
            chalked(str(size), 40),
            text(holder, 15, theme.CHALK_WHITE, bold=True, centre=True, lines=3),
        ],
        2,
    )
    shown.alignment = ft.MainAxisAlignment.CENTER
    said = f"{feat_name(feat)}: {size}, {holder}"
    return slate(ft.Semantics(content=shown, label=said, exclude_semantics=True, container=True), 6)

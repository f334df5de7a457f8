"""Players: who is best at each game and in pairs, over any period, and the club's records."""

import textwrap
from dataclasses import dataclass

import flet as ft

from companion.notation.text import unaccented
from companion.services.people import leaderboard as ranking
from companion.services.people.leaderboard import BestFeat, BoardLine, Column
from companion.services.people.tallies import Board
from companion.services.store.groups import SAMPLE
from companion.ui.play.colours import Colours
from companion.ui.players.board import board_head, board_name, board_rows, sorting_head
from companion.ui.players.periods import Stretch, current_stretch, stretch_picker
from companion.ui.players.seasons import champions_slate
from companion.ui.settings.empty import nothing_yet
from companion.ui.settings.whose_book import whose_book
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets import theme
from companion.ui.widgets.buttons import button, link, pill, segments, side_by_side
from companion.ui.widgets.fields import Typed, field, with_button
from companion.ui.widgets.text import caption, chalked, column, note, panel, slate, text
from companion.words.language import _, ngettext
from companion.words.standing import feat_name

AT_ONCE = 20  # lines


@dataclass
class View:
    """What the screen is showing."""

    stretch: Stretch
    board: Board | None = None  # until one is chosen, the one with most play
    column: Column = Column.RATING
    choosing: bool = False
    most: int = AT_ONCE

    @classmethod
    def opening(cls, window: Window) -> "View":
        return cls(current_stretch(window))

    def show(self, board: Board) -> None:
        self.board = board
        self.column = Column.RATING
        self.most = AT_ONCE

    def sort_by(self, column: Column) -> None:
        self.column = column

    def show_more(self) -> None:
        self.most += AT_ONCE

    def over(self, stretch: Stretch) -> None:
        self.stretch = stretch
        self.choosing = False

    def toggle_periods(self) -> None:
        self.choosing = not self.choosing


async def leaderboard(window: Window) -> Screen:
    view = window.draft(lambda: View.opening(window))
    typed = window.draft(Typed)
    colours = Colours(window, window.group)
    boards = await ranking.boards(window.repository, window.group, view.stretch.period)
    if not any(boards.values()):
        words = _(
            "Who is best at each game, with form, ratings and records, appears here once "
            "you have played."
        )
        return Screen(
            _("Players"),
            [*nothing_yet(window, _("Nobody yet"), words), _seasons_link(window)],
            main=True,
            under_title=whose_book(window),
        )
    board = view.board or ranking.busiest(boards)
    lines = ranking.sorted_by(boards[board], view.column)
    found = [line for line in lines if unaccented(typed["name"]) in unaccented(line.name)]
    ranked = [line for line in found[: view.most] if line.rank]
    others = [line for line in found[: view.most] if not line.rank]
    too_few = ngettext("Ranked after {n} game", "Ranked after {n} games", ranking.FEWEST[board])
    search = with_button(
        field(_("Name"), typed, "name", window.draw), button(_("Search"), window.draw)
    )
    unranked_head = column(
        [note(too_few), sorting_head(board, others, view.column, view.sort_by)], 0
    )

    def table(shown: list[BoardLine], head: ft.Control) -> ft.Control | None:
        rows = board_rows(window, shown, colours)
        return panel(head, *rows, spacing=0, padding=6) if shown else None

    body = [
        stretch_picker(window, view.stretch, view.over) if view.choosing else None,
        champions_slate(view.stretch.name, boards, colours) if view.stretch.is_over else None,
        segments({which: board_name(which) for which in Board}, board, view.show),
        search if len(lines) > AT_ONCE else None,
        table(ranked, sorting_head(board, ranked, view.column, view.sort_by)),
        table(others, board_head(board, too_few, others) if ranked else unranked_head),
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
        note(_("Ahead counts the players whom each finished ahead of, and behind."))
        if board.by_places
        else None,
        _seasons_link(window),
        button(_("Share the leaderboard"), window.going(routes.ShareLeaderboard()))
        if ranked
        else None,
    ]
    period = pill(
        f"{textwrap.shorten(view.stretch.name, 24, placeholder='…')} ▾",
        view.toggle_periods,
        _("Period: {period}").format(period=view.stretch.name),
    )
    return Screen(
        _("Players"), body, main=True, under_title=whose_book(window), action=period, beside=beside
    )


def _seasons_link(window: Window) -> ft.Control | None:
    if window.group == SAMPLE:
        return None
    return link(_("Seasons"), _("Name one, or close it"), window.going(routes.Seasons()))


def _records(lines: list[BoardLine]) -> list[ft.Control]:
    tiles = [_record(record) for record in ranking.records(lines)]
    return [caption(_("Records")), side_by_side(*tiles)] if tiles else []


def _record(record: BestFeat) -> ft.Control:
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

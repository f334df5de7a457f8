"""Naming a season, closing it, and its champions."""

from functools import partial

import flet as ft

from companion.notation.record import NamedSeason
from companion.services.people import leaderboard, seasons
from companion.services.people.leaderboard import BoardLine
from companion.services.people.tallies import Board
from companion.services.store.clock import evening_of, now
from companion.services.store.players import numbered
from companion.ui.play.colours import Colours
from companion.ui.play.common_rows import day_keys
from companion.ui.players.board import board_name
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets import theme
from companion.ui.widgets.buttons import button, main_button, quiet_button
from companion.ui.widgets.fields import Chosen, Typed, field, with_button
from companion.ui.widgets.folds import Fold, Folds
from companion.ui.widgets.surface import capped
from companion.ui.widgets.text import caption, column, note, on_slate, slate, small_capitals, text
from companion.words.days import looking_back
from companion.words.language import _
from companion.words.standing import season_dates, season_name_for

SHOWN = 4  # of the closed seasons. The leaderboard's periods have them all


async def seasons_screen(window: Window) -> Screen:
    repository = window.repository
    group = window.group
    listed = seasons.listed(repository, group)
    closed = [season for season in listed if not season.is_open]
    running = next((season for season in listed if season.is_open), None)
    past: list[ft.Control] = []
    for season in closed[:SHOWN]:
        boards = await leaderboard.boards(repository, group, leaderboard.period_of(season))
        title = f"{season.name} · {season_dates(season)}"
        past.append(champions_slate(title, boards, Colours(window, group)))
    if running:
        close = main_button(_("Close the season"), partial(_close, window, running))
        return Screen(_("Seasons"), _running(window, running), [close], beside=past)
    if closed:
        label = _("Open {season} again").format(season=closed[0].name)
        past.insert(1, quiet_button(label, partial(_reopen, window, closed[0])))
    form = _NewSeason(window)
    body = [*past[:2], *form.controls()]
    return Screen(
        _("Seasons"), body, [main_button(_("Begin the season"), form.begin)], beside=past[2:]
    )


def champions_slate(
    title: str, boards: dict[Board, list[BoardLine]], colours: Colours
) -> ft.Control:
    lines: list[ft.Control] = [small_capitals(title, theme.CHALK_DUST)]
    said = [title]
    for line in leaderboard.champions(boards):
        of = _("Champion: {board}").format(board=board_name(line.board))
        ink = theme.SIDES[colours[line.people[0].name]]
        name = text(line.name, capped(30, 1.2), ink, font=theme.CHALK)
        lines.append(column([name, text(of, 14, theme.CHALK_DUST)], 2))
        said.append(f"{of}, {line.name}")
    if len(lines) == 1:
        said.append(_("Nobody played enough to be champion."))
        lines.append(text(said[-1], 16, theme.CHALK_WHITE))
    label = ". ".join(said)
    return slate(
        ft.Semantics(content=column(lines, 10), label=label, exclude_semantics=True, container=True)
    )


def _running(window: Window, season: NamedSeason) -> list[ft.Control]:
    typed = window.draft(lambda: Typed(name=season.name), season.id)

    async def rename() -> None:
        await seasons.rename(window.repository, season.id, typed["name"])
        _forget_the_view(window)

    async def remove() -> None:
        await seasons.remove(window.repository, season.id)
        _forget_the_view(window)

    return [
        on_slate(season.name, season_dates(season)),
        note(_("Closing it crowns its champions. Tonight is then its last evening.")),
        with_button(field(_("Name"), typed, "name", rename), button(_("Rename"), rename)),
        quiet_button(_("Remove the season, and keep its evenings"), remove),
    ]


class _NewSeason:
    """It has a name and a first evening from the start, so nothing need be typed."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self._today = evening_of(now())
        soonest = max(self._today, seasons.earliest_start(window.repository, window.group))
        taken = {season.name for season in seasons.listed(window.repository, window.group)}
        name = numbered(season_name_for(soonest), taken.__contains__)
        self._typed = window.draft(lambda: Typed(name=name), name)
        self._first = window.draft(lambda: Chosen(soonest), soonest)
        self._folds = window.draft(Folds)

    def controls(self) -> list[ft.Control | None]:
        first = self._first.value
        days = partial(day_keys, self._folds, first, self._first.choose)
        day = Fold(_("First evening"), looking_back(first, self._today), days)
        return [
            caption(_("A new season")),
            note(_("It has a leaderboard of its own, where every rating starts at 1000.")),
            field(_("Name"), self._typed, "name", self.begin),
            self._folds.drawn({"day": day}),
        ]

    async def begin(self) -> None:
        window = self._window
        await seasons.begin(window.repository, window.group, self._typed["name"], self._first.value)
        _forget_the_view(window)
        await window.go(routes.Players())


async def _close(window: Window, season: NamedSeason) -> None:
    await seasons.close(window.repository, season.id)
    _forget_the_view(window)
    await window.go(routes.Players())


async def _reopen(window: Window, season: NamedSeason) -> None:
    await seasons.reopen(window.repository, season.id)
    _forget_the_view(window)


def _forget_the_view(window: Window) -> None:
    """So that the leaderboard opens on the season as it now is."""
    window.navigator.forget_drafts(routes.Players())

"""Where the app opens when no game is in progress: the group's life at a glance."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from companion.rules.table import Game
from companion.services.evenings import acts
from companion.services.money import tab
from companion.services.people import groups, history, leaderboard, seasons
from companion.services.people.history import Listed
from companion.services.store.groups import SAMPLE
from companion.ui.evening.proposing import next_game_key
from companion.ui.evening.recap import MOST_LINES, Recap, evening_slate
from companion.ui.evening.reminder import reminder
from companion.ui.play.again import again
from companion.ui.play.colours import Colours
from companion.ui.players.board import board_head, board_rows
from companion.ui.settings.backups import load_sample, remove_sample
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.tab.balances import bar_panels
from companion.ui.widgets import results, theme
from companion.ui.widgets.buttons import (
    button,
    card_button,
    pill,
    quiet_button,
    row_button,
    side_by_side,
    two_line_button,
)
from companion.ui.widgets.cards import fan
from companion.ui.widgets.geometry import clamp
from companion.ui.widgets.surface import capped, palette
from companion.ui.widgets.text import column, on_slate, panel, small_capitals, text
from companion.words import results as told
from companion.words.games import words_for
from companion.words.language import _

TOP = 3  # lines of the leaderboard
TOP_WHEN_WIDE = 4


async def home(window: Window) -> Screen:
    to = window.going
    recap = await _latest(window)
    advice = reminder(window)
    host = window.context.host
    comes_first = host and host.on_iphone and not recap  # before any score is kept in Safari
    last_game = recap.sessions[-1].names.game if recap else Game.ALL_FOURS
    keys = [
        quiet_button(_("How to play"), to(routes.HowToPlay(last_game))),
        quiet_button(_("Add a result"), to(routes.AddResult())),
        _come_or_go(window, recap),
    ]
    above = await _evening(window, recap) if recap else [_welcome(window)]
    spare = window.device.size[1] - _height_around(window, recap, above)
    body = [
        advice if comes_first else None,
        *above,
        side_by_side(*(_game(window, game, spare) for game in Game)),
        side_by_side(*keys),
        None if recap else quiet_button(_("Join a group"), to(routes.Receive())),
    ]
    beside = [None if comes_first else advice]
    if recap:
        beside += [await _top_of_the_table(window), *await _open_tab(window)]
    else:
        body.append(button(_("Look at a sample season"), partial(load_sample, window)))
    if window.has_two_columns:
        from companion.ui.home import showcase  # which a phone has no need of

        beside += await showcase.latest_game(window) if recap else showcase.from_the_sample(window)
    return Screen("Chalk", body, main=True, action=_whose_book(window), beside=beside)


def _welcome(window: Window) -> ft.Control:
    words = _(
        "Play with real cards. Chalk counts the points, settles the argument "
        "and remembers who owes."
    )
    return on_slate(_("Pick a game"), words, size=56 if window.has_two_columns else 34)


async def _latest(window: Window) -> Recap | None:
    """The evening of the session in play here, or else the newest."""
    last = window.repository.last_played(window.group)
    if last is None or last.ended:
        found = await history.find(window.repository, group=window.group, most=1)
        last = found[0].row if found else None
    return Recap(await history.evening(window.repository, last.id)) if last else None


async def _evening(window: Window, recap: Recap) -> list[ft.Control | None]:
    """Its slate, and the ways to play on."""
    last = recap.sessions[-1].row
    slate = evening_slate(
        recap, Colours(window, window.group), window.going(routes.Evening(last.id))
    )
    open_ = [listed for listed in recap.sessions if not (listed.result.ended or listed.row.unsound)]
    latest = max(open_, key=lambda listed: listed.row.touched, default=None)
    is_on = latest is not None and not latest.result.is_just_won
    key = await next_game_key(window, window.group, is_main=not is_on) if recap.is_tonight else None
    back = latest and _back_to(window, latest, is_main=is_on or not key)
    if key:
        return [slate, back, key] if is_on else [slate, key, back]
    if back or window.group == SAMPLE or last.unsound or window.repository.in_a_match(last.id):
        return [slate, back]
    return [slate, button(_("The same table again"), partial(again, window, last.id))]


def _back_to(window: Window, listed: Listed, *, is_main: bool) -> ft.Control:
    row, names, result = listed
    placings = told.placings(result._replace(games=()), names)  # by the score in this game
    deal = _("deal {number}").format(number=max(result.deals, 1))
    about = f"{row.game} · {deal}. {results.spoken(placings)}"
    to_the_table = window.going(routes.AtTable(row.id))
    look = palette().accent if is_main else palette().plain
    return two_line_button(_("Back to the game"), about, to_the_table, look)


def _come_or_go(window: Window, recap: Recap | None) -> ft.Control:
    if recap is None or not recap.is_tonight:
        return quiet_button(_("Who is here?"), window.going(routes.WhoIsHere()))
    session = recap.sessions[-1].row.id

    async def call_it_a_night() -> None:
        reasons = await acts.call_it_a_night(window.repository, session)
        await window.go(routes.Evening(session))
        for reason in reasons:
            window.notice(reason, warning=True)

    return quiet_button(_("Call it a night"), call_it_a_night)


def _whose_book(window: Window) -> ft.Control | None:
    if window.group == SAMPLE:
        return pill(_("Leave the sample"), partial(remove_sample, window))
    names = groups.names(window.repository)
    if len(names) == 1:
        return None
    name = names.get(window.group, "?")
    short = name if len(name) <= 18 else name[:17] + "…"
    return pill(f"{short} ▾", window.going(routes.Groups()), _("Group: {name}").format(name=name))


def _height_around(window: Window, recap: Recap | None, above: Sequence[object]) -> float:
    """Roughly what all but the two games' cards takes."""
    if not window.has_two_columns:
        return 560
    if recap is None:
        return 480
    lines = min(len(recap.sessions), MOST_LINES + 1)
    keys = len([key for key in above[1:] if key])
    return 315 + 35 * lines + 70 * keys


def _game(window: Window, game: Game, spare: float) -> ft.Control:
    """The cards grow into whatever height a window has to spare."""
    words = words_for(game)
    height = clamp(spare / 2.2, 58, window.column_width / 5.7)
    lines = [
        fan(words.EMBLEM, height),
        text(game, capped(20), bold=True, centre=True),
        text(words.in_short(), capped(13), palette().ink, centre=True),
    ]
    room = max(spare - height, 0) / 2 if window.has_two_columns else 0
    shown = ft.Container(column(lines, 2), padding=ft.Padding(0, room, 0, room))
    return card_button(shown, game, window.going(routes.NewSession(game)), palette().plain)


async def _top_of_the_table(window: Window) -> ft.Control | None:
    season = seasons.current(window.repository, window.group)
    boards = await leaderboard.boards(
        window.repository, window.group, leaderboard.period_of(season)
    )
    board = leaderboard.busiest(boards)
    top = [line for line in boards[board][: _lines(window)] if line.tally.played]
    rows = board_rows(window, top, Colours(window, window.group))
    title = f"{season.name} · {board.value}" if season else board.value
    return panel(board_head(board, title), *rows, spacing=0, padding=6) if top else None


async def _open_tab(window: Window) -> list[ft.Control]:
    standings = await tab.standings(window.repository, window.group)
    if not standings:
        return []
    largest = sorted(standings, key=lambda standing: -abs(standing.balance.minor))[:4]
    shown = [standing for standing in standings if standing in largest]
    title = small_capitals(_("On the tab"), palette().soft)
    title.expand = True
    arrow = text(theme.Icon.ONWARD, capped(20, 1), palette().soft, font=theme.ICONS)
    opening = row_button(ft.Row([title, arrow]), _("On the tab"), window.going(routes.Tab()), 10)
    return [column([opening, *bar_panels(shown, Colours(window, window.group))], 0)]


def _lines(window: Window) -> int:
    return TOP_WHEN_WIDE if window.has_two_columns else TOP

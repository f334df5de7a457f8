"""Home asks one thing. At first that is which game, and in an evening it is tonight."""

from functools import partial

import flet as ft

from companion.rules.table import Game
from companion.services.evenings import recap as recaps
from companion.services.evenings.recap import Recap
from companion.services.money import tab
from companion.services.people import groups, history, leaderboard, seasons
from companion.services.store.groups import SAMPLE
from companion.ui.evening.reminder import reminder
from companion.ui.evening.slates import evening_slate
from companion.ui.home import games
from companion.ui.home.tonight import back_to, game_in_play, tonight
from companion.ui.play.colours import Colours
from companion.ui.players.board import board_head, board_rows
from companion.ui.settings.backups import load_sample, remove_sample
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.tab.balances import bar_panel
from companion.ui.widgets.buttons import link, pill
from companion.ui.widgets.surface import capped
from companion.ui.widgets.text import column, panel, text
from companion.words.language import _

TOP = 4  # lines of the leaderboard, and of the tab
TOP_WHEN_WIDE = 6

Parts = list[ft.Control | None]


async def home(window: Window) -> Screen:
    recap = await _latest(window)
    is_wide = window.has_two_columns
    if recap is None:
        body, beside = _first(window), list[ft.Control | None]()
    elif recap.is_tonight and window.group != SAMPLE:
        body, beside = await tonight(window, recap), await _the_book(window, recap)
        body.append(games.small(window) if is_wide else None)
    else:
        body = _between_evenings(window, recap)
        top, *rest = await _the_book(window, recap)
        body, beside = (body + rest, [top]) if is_wide else (body, [top, *rest])
    if is_wide:
        from companion.ui.home import showcase  # which a phone has no need of

        beside = [*await showcase.story(window, game_in_play(recap) if recap else None), *beside]
        beside = beside if any(beside) else showcase.from_the_sample(window)
    return Screen("Chalk", body, main=True, action=_whose_book(window), beside=beside)


def _first(window: Window) -> Parts:
    words = _(
        "Play with real cards. Chalk counts the points, settles the argument "
        "and remembers who owes."
    )
    learn = window.going(routes.Lesson(Game.ALL_FOURS))
    sample = partial(load_sample, window)
    others = [
        link(_("Learn in one deal"), _("Two minutes for each game"), learn),
        link(_("Look at a sample season"), _("History, reviews and the tab"), sample),
    ]
    # On an iPhone the reminder is to install Chalk, before any score is kept in Safari.
    return [reminder(window), text(words, capped(19, 1.3)), *games.large(window), column(others, 4)]


def _between_evenings(window: Window, recap: Recap) -> Parts:
    in_play = game_in_play(recap)
    colours = Colours(window, window.group, recap.players)
    slate = evening_slate(recap, colours, window.going(routes.Evening(recap.last.id)))
    return [in_play and back_to(window, in_play), games.small(window), slate]


async def _the_book(window: Window, recap: Recap) -> Parts:
    return [await _top_of_the_table(window), await _old_tab(window, recap), reminder(window)]


async def _latest(window: Window) -> Recap | None:
    """The evening of the session in play here, or else the newest."""
    last = window.repository.last_played(window.group)
    if last is None or last.ended:
        found = await history.find(window.repository, group=window.group, most=1)
        last = found[0].row if found else None
    return await recaps.of_evening(window.repository, last.id) if last else None


def _whose_book(window: Window) -> ft.Control | None:
    if window.group == SAMPLE:
        return pill(_("Leave the sample"), partial(remove_sample, window))
    names = groups.names(window.repository)
    if len(names) == 1:
        return None
    name = names.get(window.group, "?")
    short = name if len(name) <= 18 else name[:17] + "…"
    return pill(f"{short} ▾", window.going(routes.Groups()), _("Group: {name}").format(name=name))


async def _top_of_the_table(window: Window) -> ft.Control | None:
    season = seasons.current(window.repository, window.group)
    boards = await leaderboard.boards(
        window.repository, window.group, leaderboard.period_of(season)
    )
    board = leaderboard.busiest(boards)
    most = TOP_WHEN_WIDE if window.has_two_columns else TOP
    top = [line for line in boards[board][:most] if line.tally.played]
    rows = board_rows(window, top, Colours(window, window.group))
    title = f"{season.name} · {board.value}" if season else board.value
    return panel(board_head(board, title, top), *rows, spacing=0, padding=6) if top else None


async def _old_tab(window: Window, recap: Recap) -> ft.Control | None:
    """In an evening it is shown only if it holds more than tonight."""
    standings = await tab.standings(window.repository, window.group)
    tonights = {(who, bill.currency, n) for bill in recap.bills for who, n in bill.own.items()}
    on_it = {(player.id, balance.currency, balance.minor) for player, balance in standings}
    if not standings or (recap.is_tonight and on_it <= tonights):
        return None
    largest = sorted(standings, key=lambda standing: -abs(standing.balance.minor))[:TOP]
    shown = [standing for standing in standings if standing in largest]
    opening = window.going(routes.Tab())
    colours = Colours(window, window.group)
    return bar_panel((_("On the tab"), "", opening), shown, colours, lambda _name: opening)

"""Where the screens pick the game. Only the one in play is imported."""

from typing import TYPE_CHECKING, Any

from companion.rules.table import Game
from companion.ui.shell.route import Route
from companion.ui.shell.screen import LiveScreen, Opened
from companion.ui.shell.window import Window
from companion.ui.table.game import GameScreens
from companion.ui.table.result_slate import ResultSlate

if TYPE_CHECKING:
    from companion.rules.all_fours.table import Table as AllFoursTable
    from companion.rules.newmarket.table import Table as NewmarketTable


def screens_for(game: Game) -> GameScreens[Any]:
    match game:
        case Game.ALL_FOURS:
            return _all_fours()
        case Game.NEWMARKET:
            return _newmarket()


def new_result_slate(game: Game) -> ResultSlate[Any]:
    match game:
        case Game.ALL_FOURS:
            from companion.ui.all_fours.result_slate import ScoreSlate

            return ScoreSlate()
        case Game.NEWMARKET:
            from companion.ui.newmarket.result_slate import ChipsSlate

            return ChipsSlate()


def own_screen(game: Game, window: Window, route: Route) -> Opened:
    """Returns one of the forms that only this game has."""
    match game:
        case Game.ALL_FOURS:
            from companion.ui.all_fours import room as all_fours

            return all_fours.screen_at(window, route)
        case Game.NEWMARKET:
            from companion.ui.newmarket import room as newmarket

            return newmarket.screen_at(window, route)


def past_count(game: Game, window: Window, session: int, deal: int) -> LiveScreen | None:
    """Returns the picture of a deal's count, in a game that has one."""
    match game:
        case Game.ALL_FOURS:
            from companion.ui.all_fours.past_count import PastCount

            return PastCount(window, session, deal)
        case Game.NEWMARKET:
            return None


def _all_fours() -> "GameScreens[AllFoursTable]":
    from companion.ui.all_fours import game

    return game


def _newmarket() -> "GameScreens[NewmarketTable]":
    from companion.ui.newmarket import game

    return game

"""From a route to its room, which is imported when it is first shown."""

from companion.problem import Problem
from companion.rules.table import Game
from companion.ui.shell import routes
from companion.ui.shell.consent import HeldBack
from companion.ui.shell.route import Room, Route
from companion.ui.shell.screen import NoSuchScreen, Opened, Screen
from companion.ui.shell.window import Window


def screen_at(window: Window, route: Route) -> Opened:
    match route.room, route:
        case Room.HOME, _:
            from companion.ui.home.screen import home

            return home(window)
        case Room.TABLE, routes.AtTable(session):
            from companion.ui.play.table_screen import table_screen

            return table_screen(window, session)
        case Room.CAMERA, routes.Photo(session):
            from companion.ui.camera.screen import photo

            return photo(window, session)
        case Room.ALL_FOURS | Room.NEWMARKET as room, _:
            from companion.ui.games import own_screen

            return own_screen(Game[room.name], window, route)
        case Room.PLAY, _:
            from companion.ui.play import room as play

            return play.screen_at(window, route)
        case Room.EVENING, _:
            from companion.ui.evening import room as evening

            return evening.screen_at(window, route)
        case Room.HISTORY, _:
            from companion.ui.history import room as history

            return history.screen_at(window, route)
        case Room.PLAYERS, _:
            from companion.ui.players import room as players

            return players.screen_at(window, route)
        case Room.TAB, _:
            from companion.ui.tab import room as tab

            return tab.screen_at(window, route)
        case Room.LEAGUE, _:
            from companion.ui.league import room as league

            return league.screen_at(window, route)
        case Room.EXCHANGE, _:
            from companion.ui.exchange import room as exchange

            return exchange.screen_at(window, route)
        case Room.SETTINGS, _:
            from companion.ui.settings import room as settings

            return settings.screen_at(window, route)
    raise NoSuchScreen


def held_back(window: Window, held: HeldBack) -> Screen:
    from companion.ui.history.warnings import held_back

    return held_back(window, held)


def trouble(window: Window, problem: Problem) -> Screen:
    """What is shown in place of a screen that cannot be."""
    from companion.ui.settings.trouble import explain

    return explain(window, problem)

"""The screens of Players, by their routes."""

from companion.ui.players.edit_player import edit_player
from companion.ui.players.leaderboard import leaderboard
from companion.ui.players.player import player
from companion.ui.players.seasons import seasons_screen
from companion.ui.players.share import share_leaderboard
from companion.ui.shell import routes
from companion.ui.shell.route import Route
from companion.ui.shell.screen import NoSuchScreen, Opened
from companion.ui.shell.window import Window


def screen_at(window: Window, route: Route) -> Opened:
    match route:
        case routes.Players():
            return leaderboard(window)
        case routes.ShareLeaderboard():
            return share_leaderboard(window)
        case routes.Seasons():
            return seasons_screen(window)
        case routes.Player(identity):
            return player(window, identity)
        case routes.EditPlayer(identity):
            return edit_player(window, identity)
    raise NoSuchScreen

"""The forms that only All Fours has, by their routes."""

from companion.ui.all_fours.change.screen import change
from companion.ui.all_fours.forms import adjust, mishap, renege
from companion.ui.shell import routes
from companion.ui.shell.route import Route
from companion.ui.shell.screen import NoSuchScreen, Opened
from companion.ui.shell.window import Window


def screen_at(window: Window, route: Route) -> Opened:
    match route:
        case routes.ChangeDeal(session, deal):
            return change(window, session, deal)
        case routes.Mishap(session):
            return mishap(window, session)
        case routes.Renege(session):
            return renege(window, session)
        case routes.Adjust(session):
            return adjust(window, session)
    raise NoSuchScreen

"""The screens of the tab, by their routes."""

from companion.ui.shell import routes
from companion.ui.shell.route import Route
from companion.ui.shell.screen import NoSuchScreen, Opened
from companion.ui.shell.window import Window
from companion.ui.tab.paying import any_payment
from companion.ui.tab.screen import tab


def screen_at(window: Window, route: Route) -> Opened:
    match route:
        case routes.Tab():
            return tab(window)
        case routes.PayAfter(session):
            return any_payment(window, session)
        case routes.PayOnTab():
            return any_payment(window)
    raise NoSuchScreen

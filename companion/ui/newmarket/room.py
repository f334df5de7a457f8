"""The forms that only Newmarket has, by their routes."""

from companion.ui.newmarket.forms import dead_hand, late_boodle, pay
from companion.ui.newmarket.stacks import stacks
from companion.ui.shell import routes
from companion.ui.shell.route import Route
from companion.ui.shell.screen import NoSuchScreen, Opened
from companion.ui.shell.window import Window


def screen_at(window: Window, route: Route) -> Opened:
    match route:
        case routes.Pay(session):
            return pay(window, session)
        case routes.DeadHand(session):
            return dead_hand(window, session)
        case routes.LateBoodle(session):
            return late_boodle(window, session)
        case routes.Stacks(session):
            return stacks(window, session)
    raise NoSuchScreen

"""The screens of an evening, by their routes."""

from companion.ui.evening.comings import comes_or_goes
from companion.ui.evening.leaving import person
from companion.ui.evening.screen import evening
from companion.ui.evening.seating.screen import seat_a_table
from companion.ui.evening.share import share
from companion.ui.shell import routes
from companion.ui.shell.route import Route
from companion.ui.shell.screen import NoSuchScreen, Opened
from companion.ui.shell.window import Window


def screen_at(window: Window, route: Route) -> Opened:
    match route:
        case routes.NewSession(game):
            return seat_a_table(window, game)
        case routes.Seats(session):
            return comes_or_goes(window, session)
        case routes.Evening(session):
            return evening(window, session)
        case routes.Person(session, identity):
            return person(window, session, identity)
        case routes.Share(session):
            return share(window, session)
    raise NoSuchScreen

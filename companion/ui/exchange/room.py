"""The screens of sending and receiving, by their routes."""

from companion.ui.exchange.on_a_phone import on_a_phone
from companion.ui.exchange.receive import opened_link, receive
from companion.ui.exchange.send import send_evening, send_news
from companion.ui.shell import routes
from companion.ui.shell.route import Route
from companion.ui.shell.screen import NoSuchScreen, Opened
from companion.ui.shell.window import Window


def screen_at(window: Window, route: Route) -> Opened:
    match route:
        case routes.SendEvening(session):
            return send_evening(window, session)
        case routes.SendNews():
            return send_news(window)
        case routes.Receive():
            return receive(window)
        case routes.OpenedLink(code):
            return opened_link(window, code)
        case routes.OnAPhone():
            return on_a_phone(window)
    raise NoSuchScreen

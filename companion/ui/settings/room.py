"""The screens of More, by their routes."""

from companion.ui.settings.files import files
from companion.ui.settings.groups import groups
from companion.ui.settings.more import more
from companion.ui.shell import routes
from companion.ui.shell.route import Route
from companion.ui.shell.screen import NoSuchScreen, Opened
from companion.ui.shell.window import Window


def screen_at(window: Window, route: Route) -> Opened:
    match route:
        case routes.More():
            return more(window)
        case routes.Files():
            return files(window)
        case routes.Groups():
            return groups(window)
    raise NoSuchScreen

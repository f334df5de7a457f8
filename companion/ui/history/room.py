"""The screens of History, by their routes."""

from companion.ui.history.add_result.screen import add_result
from companion.ui.history.correct import edit, keys, result
from companion.ui.history.details.screen import details
from companion.ui.history.preview import preview
from companion.ui.history.review import review
from companion.ui.history.screen import history
from companion.ui.history.warnings import confirm_undo
from companion.ui.shell import routes
from companion.ui.shell.route import Route
from companion.ui.shell.screen import NoSuchScreen, Opened
from companion.ui.shell.window import Window


def screen_at(window: Window, route: Route) -> Opened:
    match route:
        case routes.AddResult():
            return add_result(window)
        case routes.History():
            return history(window)
        case routes.Review(session):
            return review(window, session)
        case routes.Details(session):
            return details(window, session)
        case routes.EditDeal(session, first):
            return edit(window, session, first)
        case routes.EditKeys(session, first):
            return keys(window, session, first)
        case routes.EditResult(session, first):
            return result(window, session, first)
        case routes.EditPreview(session, first):
            return preview(window, session, first)
        case routes.ConfirmUndo(session):
            return confirm_undo(window, session)
    raise NoSuchScreen

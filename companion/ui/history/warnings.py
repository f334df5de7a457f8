"""The questions before a change that was held back, and before an undo that touches money."""

from functools import partial

from companion.services.effects import effects_of, preview
from companion.ui.shell import routes
from companion.ui.shell.consent import HeldBack
from companion.ui.shell.screen import NoSuchScreen, Screen
from companion.ui.shell.window import Window
from companion.ui.table.confirming import confirming
from companion.words.language import _


def held_back(window: Window, held: HeldBack) -> Screen:
    """Any tap but the one that goes ahead leaves all as it was."""
    effects = effects_of(window.repository, held.outlook)
    why = _("This changes who owes what.") if effects.tab else _("This changes a match.")
    return confirming(why, effects, _("Go ahead"), held.go_ahead, lambda: None)


async def confirm_undo(window: Window, session: int) -> Screen:
    live = window.repository.live_session(session)
    change = live.undoing()
    expected_version = live.version
    if change is None:
        raise NoSuchScreen

    async def undo() -> None:
        await live.undo(expected_version)
        await window.go(routes.AtTable(session))

    effects = await preview(window.repository, partial(live.rehearse, change, live.people))
    why = _("Money has been paid since. The payments stay, but what they were for changes.")
    return confirming(why, effects, _("Undo anyway"), undo, window.back)

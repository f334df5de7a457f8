"""What a change would do to the tab, the leaderboard and a match, shown before it is made."""

from functools import partial

from companion.services.effects import Effects, effects_of, preview
from companion.ui.shell import routes
from companion.ui.shell.consent import HeldBack
from companion.ui.shell.screen import NoSuchScreen, Screen
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import button, main_button, side_by_side
from companion.ui.widgets.comparison import About, MarkedLine, changes_panel
from companion.ui.widgets.surface import Action
from companion.ui.widgets.text import note, text
from companion.words.language import _


def effect_lines(effects: Effects) -> list[MarkedLine]:
    return [
        *(MarkedLine(About.TAB, line) for line in effects.tab),
        *(MarkedLine(About.LEADERBOARD, line) for line in effects.leaderboard),
        *(MarkedLine(About.MATCH, line) for line in effects.match),
    ]


def confirming(why: str, effects: Effects, label: str, go_ahead: Action, cancel: Action) -> Screen:
    changes = changes_panel(_("It also changes"), effect_lines(effects))
    body = [text(why, 18, bold=True), *(changes or [note(_("The tab stays the same."))])]
    keys = side_by_side(button(_("Go back"), cancel), main_button(label, go_ahead))
    return Screen(_("What changes"), body, [keys], part="sure")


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

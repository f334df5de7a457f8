"""What a change would do to the tab, the leaderboard and a match, shown before it is made."""

from companion.services.effects import Effects
from companion.ui.shell.screen import Screen
from companion.ui.widgets.buttons import button, main_button, side_by_side
from companion.ui.widgets.comparison import About, MarkedLine, changes_panel
from companion.ui.widgets.surface import Action
from companion.ui.widgets.text import note, text
from companion.words.language import _


def effect_lines(effects: Effects) -> list[MarkedLine]:
    return [
        *(MarkedLine(About.TAB, line) for line in effects.tab),
        *(MarkedLine(About.LEADERBOARD, line) for line in effects.leaderboard),
        *(MarkedLine(About.LEADERBOARD, line) for line in effects.seasons),
        *(MarkedLine(About.MATCH, line) for line in effects.match),
    ]


def confirming(why: str, effects: Effects, label: str, go_ahead: Action, cancel: Action) -> Screen:
    changes = changes_panel(_("It also changes"), effect_lines(effects))
    body = [text(why, 18, bold=True), *(changes or [note(_("The tab stays the same."))])]
    keys = side_by_side(button(_("Go back"), cancel), main_button(label, go_ahead))
    return Screen(_("What changes"), body, [keys], part="sure")

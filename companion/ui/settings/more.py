"""What is seldom needed: other phones, the league, files and groups, and the settings."""

from functools import partial

from companion.rules.table import Game
from companion.services.store.groups import SAMPLE
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import link, segments
from companion.ui.widgets.text import caption, figure, note, panel
from companion.words.language import LANGUAGES, _


def more(window: Window) -> Screen:
    to = window.going
    settings = window.settings
    sending = _("What is new, or an invitation to the group")
    body = [
        link(_("Chalk on a phone"), _("How the others get it"), to(routes.OnAPhone())),
        None
        if window.group == SAMPLE
        else link(_("To the other phones"), sending, to(routes.SendNews())),
        link(
            _("Receive"), _("An evening or an invitation from another phone"), to(routes.Receive())
        ),
        link(
            _("League"),
            _("A cup for tonight, or teams at several tables"),
            to(routes.Competitions()),
        ),
        link(
            _("How to play"),
            _("Both games, with every house rule"),
            to(routes.HowToPlay(Game.ALL_FOURS)),
        ),
        link(_("Files and backups"), _("Import, export and restore"), to(routes.Files())),
        link(_("Groups"), _("A book for each crowd that you play with"), to(routes.Groups())),
    ]
    languages = {"": _("As the device"), **LANGUAGES}
    looks = {"dark": _("Felt"), "light": _("Light"), "device": _("As the device")}
    keyboard = panel(
        figure(_("Reach and press anything"), "Tab, Enter"),
        figure(_("Go back"), "Esc"),
        figure(_("Undo and redo, at the table"), "Ctrl+Z, Ctrl+Y"),
        note(_("At the table, keys show their letters once you have pressed one.")),
    )
    beside = [
        caption(_("Language")),
        segments(languages, settings.get("language"), partial(settings.remember, "language")),
        caption(_("Look")),
        segments(looks, settings.get("theme") or "dark", partial(settings.remember, "theme")),
        *([caption(_("Keyboard")), keyboard] if window.is_wide or window.keyboard else []),
    ]
    return Screen(_("More"), body, main=True, beside=beside)

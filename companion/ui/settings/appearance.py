"""How the app looks and speaks."""

from functools import partial

from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import choice, link
from companion.ui.widgets.text import heading, note
from companion.words.language import LANGUAGES, _


def settings(window: Window) -> Screen:
    themes = {"": _("As the device"), "light": _("Light"), "dark": _("Dark")}
    languages = {"": _("As the device"), **LANGUAGES}
    body = [
        heading(_("Language")),
        choice(
            languages,
            window.settings.get("language", ""),
            partial(window.settings.remember, "language"),
        ),
        heading(_("Look")),
        choice(
            themes, window.settings.get("theme", ""), partial(window.settings.remember, "theme")
        ),
        link(
            _("Do you play with more than one crowd?"),
            _("Keep a book for each"),
            window.going(routes.Groups()),
        ),
        heading(_("Keyboard")),
        note(
            _(
                "Tab and Enter reach everything, and Esc goes back. At the table, "
                "Ctrl+Z undoes and Ctrl+Y redoes, and keys show their letters "
                "once you have pressed one."
            )
        ),
    ]
    return Screen(_("Settings"), body)

"""How the app looks and speaks."""

from functools import partial

from companion.ui.app import App
from companion.ui.frame import Screen
from companion.ui.widgets.buttons import choice
from companion.ui.widgets.text import heading, note
from companion.words.language import LANGUAGES, _


def settings(app: App) -> Screen:
    themes = {"": _("As the device"), "light": _("Light"), "dark": _("Dark")}
    languages = {"": _("As the device"), **LANGUAGES}
    body = [
        heading(_("Language")),
        choice(languages, app.settings.get("language", ""), partial(app.remember, "language")),
        heading(_("Look")),
        choice(themes, app.settings.get("theme", ""), partial(app.remember, "theme")),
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

"""Naming the group whose book is open, for somebody who has several."""

from companion.services.people import groups
from companion.services.store.groups import SAMPLE
from companion.ui.shell.window import Window
from companion.words.language import _


def whose_book(window: Window) -> str:
    if window.group == SAMPLE:
        return _("The sample")
    names = groups.names(window.repository)
    return names.get(window.group, "") if len(names) > 1 else ""

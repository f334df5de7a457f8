"""Deciding about entries that no longer fit."""

from functools import partial

import flet as ft

from companion.notation.entries import Entries
from companion.services.play import aside as set_aside
from companion.services.store.live import LiveSession
from companion.ui.widgets.buttons import button, side_by_side
from companion.ui.widgets.text import note, text, titled
from companion.words.language import _
from companion.words.names import Names
from companion.words.sheet import entry_words

MOST_SHOWN = 5  # the rest come up as these are decided


def aside_panel(live: LiveSession) -> ft.Control | None:
    if not live.log.aside:
        return None
    rows = []
    for index, entries in enumerate(set_aside.groups(live)[:MOST_SHOWN]):
        decide = partial(set_aside.decide, live, index, expected_version=live.version)
        keys = side_by_side(
            button(_("Let it go"), partial(decide, enter=False)),
            button(_("Enter it last"), partial(decide, enter=True)),
        )
        rows += [text(listed(entries, live.names)), keys]
    why = note(_("They no longer fit after a correction. Decide what becomes of them."))
    return titled(_("Entries set aside"), why, *rows)


def listed(entries: Entries, names: Names) -> str:
    return "; ".join(entry_words(entry.event, names) for entry in entries)

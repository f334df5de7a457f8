"""On the phone-only build the browser holds the only copy, so backups are asked for."""

from datetime import datetime, timedelta
from functools import partial

import flet as ft

from companion.services.store.clock import now
from companion.ui.settings.backups import save_backup
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import button
from companion.ui.widgets.text import panel, text
from companion.words.language import _

EVERY = timedelta(days=14)


def reminder(window: Window) -> ft.Control | None:
    host, last = window.context.host, window.repository.last_played()
    if host is None:
        return None
    saved = datetime.fromisoformat(window.settings.get("backup-saved", "2000-01-01T00:00Z"))
    unsaved = last is not None and last.touched > saved.timestamp() + 1
    if (last and not unsaved) or (host.persistent and (not last or now() - saved < EVERY)):
        return None
    if host.persistent:
        words = _("Your scores are only on this phone. Save a backup now and then.")
    else:
        words = _(
            "This browser has not promised to keep your scores. "
            "Add Chalk to the home screen, and save a backup."
        )
    return panel(
        text(words), button(_("Save a backup"), partial(save_backup, window)) if last else None
    )

"""The phone site and a built app hold the only copy of the scores, so they ask for backups."""

from datetime import datetime, timedelta
from functools import partial

import flet as ft

from companion.paths import built_for
from companion.services.files.unsaved import version_of_scores
from companion.services.store.clock import now
from companion.ui.settings.backups import save_backup
from companion.ui.shell import routes
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import button, link
from companion.ui.widgets.text import panel, text
from companion.words.language import _

EVERY = timedelta(days=14)


def reminder(window: Window) -> ft.Control | None:
    host = window.context.host
    if not (host or built_for()):
        return None
    scores = version_of_scores(window.repository)
    saving = button(_("Save a backup"), partial(save_backup, window)) if scores else None
    if host and host.on_iphone and not host.installed:
        return _install_first(saving)
    if host and host.on_iphone and not scores:
        bring = _("Save a backup there, and restore it here")
        return link(_("Have you kept score in Safari?"), bring, window.going(routes.Files()))
    saved = datetime.fromisoformat(window.settings.get("backup-saved", "2000-01-01T00:00Z"))
    if scores and scores == window.settings.get("backup-holds"):
        return None
    if host and scores and not host.persistent:
        words = _(
            "This browser has not promised to keep your scores. "
            "Add Chalk to the home screen, and save a backup."
        )
        return panel(text(words), saving)
    is_due = scores and now() - saved >= EVERY
    return panel(text(_only_here(window)), saving) if is_due else None


def _only_here(window: Window) -> str:
    if window.context.host:
        return _("Your scores are only on this phone. Save a backup now and then.")
    if window.context.is_a_phone_app:
        return _("Uninstalling this app deletes your scores. Save a backup now and then.")
    return _("Your scores are only on this computer. Save a backup now and then.")


def _install_first(saving: ft.Control | None) -> ft.Control:
    how = _("Tap Share, then Add to Home Screen. Open Chalk from there once while you are online.")
    apart = _("It will not see the scores that are here. Save a backup, and restore it there.")
    return panel(
        text(_("Install Chalk first"), 18, bold=True),
        text(how),
        text(apart) if saving else None,
        saving,
    )

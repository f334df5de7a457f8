"""In place of a screen that cannot be shown. For an unusable file it offers the way back."""

from functools import partial

import flet as ft

from companion.problem import Problem
from companion.services.exchange import backups
from companion.ui.app import App
from companion.ui.device import Picked
from companion.ui.frame import Screen
from companion.ui.screens.shortcuts import restore_backup
from companion.ui.widgets.buttons import button, main_button
from companion.ui.widgets.text import note, on_slate
from companion.words.forms import moment
from companion.words.language import _


def trouble(app: App, problem: Problem) -> Screen:
    body: list[ft.Control] = [
        ft.Container(height=6),
        on_slate(_("Something is wrong"), str(problem), size=28),
    ]
    if not isinstance(problem, backups.Unusable):
        return Screen(
            "Chalk", [*body, main_button(_("To the start"), partial(app.go, "/"))], has_back=False
        )

    async def picked(files: Picked) -> None:
        await app.act(partial(restore_backup, app, *files[0]))

    if backup := backups.last_good(app.context.folder):
        label = _("Restore the backup of {when}").format(when=moment(backup.made.astimezone()))
        body.append(
            main_button(
                label, lambda: restore_backup(app, backup.path.name, backup.path.read_bytes())
            )
        )
    else:
        body.append(note(_("There is no automatic backup to go back to.")))
    kept = _("A restore keeps the present file, under another name, in {folder}.")
    body += [
        button(_("Restore from a file"), app.draw, action=app.device.picking("rescue", picked)),
        note(kept.format(folder=app.context.folder)),
    ]
    return Screen("Chalk", body, has_back=False)

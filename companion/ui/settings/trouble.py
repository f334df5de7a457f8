"""In place of a screen that cannot be shown. For an unusable file it offers the way back."""

from functools import partial

import flet as ft

from companion.problem import Problem
from companion.services.files import backups
from companion.services.people import history
from companion.services.store.live import UnreadableSession, Unsound
from companion.ui.settings.backups import restore_backup
from companion.ui.shell import routes
from companion.ui.shell.access import NotAdmitted
from companion.ui.shell.picking import Picked
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import button, main_button
from companion.ui.widgets.text import note, on_slate
from companion.words.forms import moment
from companion.words.language import _


def explain(window: Window, problem: Problem) -> Screen:
    if isinstance(problem, NotAdmitted):
        return Screen("Chalk", [on_slate("Chalk", str(problem))], has_back=False)
    if not window.access.owns_data:
        return Screen("Chalk", [on_slate(_("Something is wrong"), str(problem), size=28)])
    body: list[ft.Control] = [
        ft.Container(height=6),
        on_slate(_("Something is wrong"), str(problem), size=28),
    ]
    if isinstance(problem, Unsound):
        mend = main_button(_("Review"), window.going(routes.Review(problem.session_id)))
        return Screen("Chalk", [*body, mend])
    if isinstance(problem, UnreadableSession):
        return Screen(
            "Chalk",
            [*body, button(_("Delete the session"), partial(_delete, window, problem.session_id))],
        )
    if not isinstance(problem, backups.Unusable):
        return Screen(
            "Chalk",
            [*body, main_button(_("To the start"), window.going(routes.Home()))],
            has_back=False,
        )

    async def picked(files: Picked) -> None:
        await restore_backup(window, *files[0])

    if backup := backups.last_good(window.context.folder):
        label = _("Restore the backup of {when}").format(when=moment(backup.made.astimezone()))
        body.append(
            main_button(
                label, lambda: restore_backup(window, backup.path.name, backup.path.read_bytes())
            )
        )
    else:
        body.append(note(_("There is no automatic backup to go back to.")))
    kept = _("A restore keeps the present file, under another name, in {folder}.")
    body += [
        button(
            _("Restore from a file"),
            window.draw,
            in_browser=window.pickers.files("rescue", picked),
        ),
        note(kept.format(folder=window.context.folder)),
    ]
    return Screen("Chalk", body, has_back=False)


async def _delete(window: Window, session: int) -> None:
    await history.set_deleted(window.repository, session, deleted=True)
    await window.go(routes.History())

"""Things that several screens offer with one tap."""

from functools import partial

import flet as ft

from companion.services import safekeeping, starting
from companion.services.clock import now
from companion.ui.app import App
from companion.ui.widgets.buttons import link
from companion.words.language import _


def sheet_link(app: App, session: int) -> ft.Control | None:
    route, detail = f"/history/{session}", _("Every deal, and corrections to earlier ones")
    return link(_("Score sheet"), detail, partial(app.go, route)) if app.may_go(route) else None


async def again(app: App, session: int) -> None:
    new = await starting.start(app.club, starting.same_table(app.club, session))
    await app.go(f"/table/{new}")


async def load_sample(app: App) -> None:
    from companion.services import sample  # which brings the whole notation with it

    await sample.load(app.club)
    await app.go("/history")


async def save_backup(app: App) -> None:
    if await app.device.save(*safekeeping.backup_file(app.club)):
        await app.remember("backup-saved", now().isoformat())


async def restore_backup(app: App, name: str, data: bytes) -> None:
    try:
        await safekeeping.restore(app.venue.folder, app.venue.open_club, data, name)
    except safekeeping.Unusable as problem:
        app.notice(str(problem), warning=True)  # about the backup: our own file is as it was
    else:
        await app.reopen()
        app.notice(_("Restored."))

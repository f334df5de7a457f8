"""Things that several screens offer with one tap."""

from functools import partial

import flet as ft

from companion.services.exchange import backups
from companion.services.play import starting
from companion.services.store.clock import now
from companion.ui.app import App
from companion.ui.widgets.buttons import link
from companion.words.language import _


def sheet_link(app: App, session: int) -> ft.Control | None:
    route, detail = f"/history/{session}", _("Every deal, and corrections to earlier ones")
    return link(_("Score sheet"), detail, partial(app.go, route)) if app.may_go(route) else None


async def again(app: App, session: int) -> None:
    new = await starting.start(app.repository, starting.same_table(app.repository, session))
    await app.go(f"/table/{new}")


async def load_sample(app: App) -> None:
    from companion.services.exchange import sample

    await sample.load(app.repository)
    await app.go("/history")


async def save_backup(app: App) -> None:
    if await app.device.save(*backups.backup_file(app.repository)):
        await app.remember("backup-saved", now().isoformat())


async def restore_backup(app: App, name: str, data: bytes) -> None:
    try:
        await backups.restore(app.context.folder, app.context.opened, data, name)
    except backups.Unusable as problem:
        app.notice(str(problem), warning=True)  # about the backup: our own file is as it was
    else:
        await app.reopen()
        app.notice(_("Restored."))

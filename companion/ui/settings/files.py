"""Files in and out: sessions, spreadsheets, backups and the sample."""

import io
from dataclasses import dataclass
from functools import partial

from companion.marking import N_
from companion.services.exchange import archives, exporting
from companion.services.files import backups, sample, spreadsheets
from companion.services.store import summaries
from companion.services.store.clock import now
from companion.ui.settings.backups import load_sample, remove_sample, restore_backup, save_backup
from companion.ui.settings.progress import Progress
from companion.ui.shell import routes
from companion.ui.shell.picking import Picked
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import button, link, main_button, quiet_button, side_by_side
from companion.ui.widgets.text import caption, note, panel, text
from companion.words.forms import moment
from companion.words.language import _

_REASONS = {
    "auto": N_("Automatic"),
    "before-upgrade": N_("Made before an upgrade"),
    "before-restore": N_("Made before a restore"),
}


class ToImport(list[tuple[str, bytes]]):
    """Files that were picked here, for Receive to open."""


@dataclass
class _Repairs:
    restoring: tuple[str, bytes] | None = None
    is_repairing: bool = False

    def toggle_repairs(self) -> None:
        self.is_repairing = not self.is_repairing

    def offer_to_restore(self, name: str, data: bytes) -> None:
        self.restoring = name, data

    def stop_restoring(self) -> None:
        self.restoring = None


def files(window: Window) -> Screen:
    work = window.draft(_Repairs)
    repository = window.repository
    if work.restoring:
        return _confirm_restore(window, work, *work.restoring)

    async def save_results() -> None:
        await window.device.save("results.csv", await spreadsheets.results(repository))

    async def save_payments() -> None:
        await window.device.save("payments.csv", spreadsheets.payments(repository))

    async def recount() -> None:
        await summaries.forget(repository)
        await window.count_in_sight()
        window.notice(_("Done"))

    def restore_kept(backup: backups.Backup) -> None:
        work.offer_to_restore(moment(backup.made.astimezone()), backup.path.read_bytes())

    def restore_picked(picked: Picked) -> None:
        work.offer_to_restore(*picked[0])

    async def import_picked(picked: Picked) -> None:
        window.draft(ToImport, route=routes.Receive()).extend(picked)
        await window.go(routes.Receive())

    kept = backups.kept_backups(window.context.folder)
    saving = side_by_side(
        main_button(_("Save a backup"), partial(save_backup, window)),
        button(
            _("Restore from a file"),
            work.stop_restoring,
            in_browser=window.pickers.files("restore", restore_picked),
        ),
    )
    importing = window.pickers.files("import", import_picked, many=True)
    sessions = side_by_side(
        button(_("Import"), work.stop_restoring, in_browser=importing),
        button(
            _("Export all"),
            partial(_export, window) if exporting.session_count(repository) else None,
        ),
    )
    sheets = side_by_side(button(_("Results"), save_results), button(_("Payments"), save_payments))
    repairs = [
        *(
            link(
                moment(backup.made.astimezone()),
                _(_REASONS[backup.reason]),
                partial(restore_kept, backup),
            )
            for backup in kept
        ),
        link(
            _("Count the history again"),
            _("Works out statistics and the tab afresh from every entry"),
            recount,
        ),
    ]
    body = [
        caption(_("Backups")),
        panel(
            note(_("A backup holds everything, and opens in Chalk on any phone or computer.")),
            saving,
        ),
        caption(_("Sessions")),
        panel(
            note(_("Plain text files that a person can read and type, or a zip of them.")), sessions
        ),
        caption(_("For a spreadsheet")),
        panel(sheets),
        quiet_button(_("Look at a sample season"), partial(load_sample, window)),
        quiet_button(_("Remove the sample"), partial(remove_sample, window))
        if sample.is_loaded(repository)
        else None,
        quiet_button(_("Is something lost, or wrong?"), work.toggle_repairs),
        *(repairs if work.is_repairing else []),
    ]
    return Screen(_("Files and backups"), body)


def _confirm_restore(window: Window, work: _Repairs, name: str, data: bytes) -> Screen:
    async def restore() -> None:
        work.stop_restoring()
        await restore_backup(window, name, data)

    words = _("Everything here is replaced by this backup. What is here now is backed up first.")
    cancel = button(_("Go back"), work.stop_restoring)
    footer = side_by_side(cancel, main_button(_("Restore"), restore))
    return Screen(
        _("Restore"), [panel(text(name, 18, bold=True), text(words))], [footer], part="restore"
    )


async def _export(window: Window) -> None:
    progress = Progress(window, exporting.session_count(window.repository))
    packed = io.BytesIO()
    with archives.packing(packed) as archive:
        for name, content in await exporting.all_files(window.repository):
            archive.writestr(name, content)
            await progress.step()
    await window.device.save(f"chalk-sessions-{now():%Y-%m-%d}.zip", packed.getvalue())

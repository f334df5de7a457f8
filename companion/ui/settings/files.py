"""Files in and out: sessions, spreadsheets, backups and the sample evening."""

import asyncio
import io
import time
from collections import Counter
from dataclasses import dataclass, field
from functools import partial

import flet as ft

from companion.marking import N_
from companion.problem import Problem
from companion.services.exchange import archives, backups, exporting, sample, spreadsheets
from companion.services.exchange.importing import Changed, IfChanged, Outcome, import_file
from companion.services.store import summaries
from companion.services.store.clock import now
from companion.ui.settings.backups import load_sample, restore_backup, save_backup
from companion.ui.shell.device import Picked
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import button, link, main_button, side_by_side
from companion.ui.widgets.text import heading, note, panel, text
from companion.words.forms import moment
from companion.words.language import _

_REASONS = {
    "auto": N_("Automatic"),
    "before-upgrade": N_("Made before an upgrade"),
    "before-restore": N_("Made before a restore"),
}


@dataclass
class _Work:
    said: list[str] = field(default_factory=list)
    changed: list[tuple[str, bytes, str]] = field(default_factory=list)
    restoring: tuple[str, bytes] | None = None

    def offer_to_restore(self, name: str, data: bytes) -> None:
        self.restoring = name, data

    def stop_restoring(self) -> None:
        self.restoring = None


class _Progress:
    def __init__(self, window: Window, total: int) -> None:
        self._window, self._total, self._done, self._shown = window, total, 0, time.monotonic()

    async def step(self) -> None:
        self._done += 1
        if time.monotonic() - self._shown > 0.2:
            self._window.notice(_("{done} of {total}").format(done=self._done, total=self._total))
            await asyncio.sleep(0.005)  # lets the notice out, and other tables' taps in
            self._shown = time.monotonic()


def files(window: Window) -> Screen:
    work, repository = window.draft(_Work), window.repository
    if work.restoring:
        return _confirm_restore(window, work, *work.restoring)

    async def save_results() -> None:
        await window.device.save("results.csv", await spreadsheets.results(repository))

    async def recount() -> None:
        await summaries.rebuild(repository)
        window.notice(_("Done"))

    def restore_kept(backup: backups.Backup) -> None:
        work.offer_to_restore(moment(backup.made.astimezone()), backup.path.read_bytes())

    async def import_picked(picked: Picked) -> None:
        await window.act(partial(_import, window, work, picked))

    async def restore_picked(picked: Picked) -> None:
        await window.act(partial(work.offer_to_restore, *picked[0]))

    kept = backups.kept_backups(window.context.folder)
    body = [
        panel(*map(text, work.said[:20])) if work.said else None,
        *(_changed(window, work, *changed) for changed in work.changed[:10]),
        heading(_("Sessions")),
        side_by_side(
            button(
                _("Import"),
                work.said.clear,
                in_browser=window.device.picking("import", import_picked, many=True),
            ),
            button(
                _("Export all"),
                partial(_export, window) if exporting.session_count(repository) else None,
            ),
        ),
        note(_("Plain text files that a person can read and type, or a zip of them.")),
        heading(_("For a spreadsheet")),
        side_by_side(
            button(_("Results"), save_results),
            button(
                _("Payments"),
                lambda: window.device.save("payments.csv", spreadsheets.payments(repository)),
            ),
        ),
        heading(_("Backups")),
        side_by_side(
            button(_("Save a backup"), partial(save_backup, window)),
            button(
                _("Restore from a file"),
                work.said.clear,
                in_browser=window.device.picking("restore", restore_picked),
            ),
        ),
        note(_("A backup holds everything, and opens in Chalk on any phone or computer.")),
        *(
            link(moment(b.made.astimezone()), _(_REASONS[b.reason]), partial(restore_kept, b))
            for b in kept
        ),
        link(
            _("Count the history again"),
            _("Works out statistics and the tab afresh from every entry"),
            recount,
        ),
        heading(_("The sample evening")),
        button(_("Remove the sample evening"), partial(sample.remove, repository))
        if sample.is_loaded(repository)
        else button(_("Look at a sample evening"), partial(load_sample, window)),
    ]
    return Screen(_("Files and backups"), body)


def _confirm_restore(window: Window, work: _Work, name: str, data: bytes) -> Screen:
    async def restore() -> None:
        work.stop_restoring()
        await restore_backup(window, name, data)

    words = _("Everything here is replaced by this backup. What is here now is backed up first.")
    cancel = button(_("Go back"), work.stop_restoring)
    footer = side_by_side(cancel, main_button(_("Restore"), restore))
    return Screen(
        _("Restore"), [panel(text(name, 18, bold=True), text(words))], [footer], part="restore"
    )


async def _import(window: Window, work: _Work, picked: Picked) -> None:
    outcomes = Counter[Outcome]()
    progress = _Progress(window, sum(archives.count(data, name) for name, data in picked))
    for source, data in (
        found for name, whole in picked for found in archives.unpacked(whole, name)
    ):
        try:
            outcomes[await import_file(window.repository, data, source)] += 1
        except Changed as changed:
            work.changed.append((source, data, str(changed)))
        except Problem as problem:
            work.said.append(str(problem))
        await progress.step()
    work.said[:0] = [f"{number} {_(outcome.value)}" for outcome, number in outcomes.items()]


def _changed(window: Window, work: _Work, source: str, data: bytes, words: str) -> ft.Control:
    async def decide(how: IfChanged | None) -> None:
        if how:
            work.said.append(
                f"{source}: {_((await import_file(window.repository, data, source, how)).value)}"
            )
        work.changed.remove((source, data, words))

    return panel(
        text(words),
        button(_("Keep both"), partial(decide, IfChanged.KEEP_BOTH)),
        side_by_side(
            button(_("Keep mine"), partial(decide, None)),
            button(_("Use the file's"), partial(decide, IfChanged.REPLACE)),
        ),
    )


async def _export(window: Window) -> None:
    progress, packed = _Progress(window, exporting.session_count(window.repository)), io.BytesIO()
    with archives.packing(packed) as archive:
        for name, content in exporting.all_files(window.repository):
            archive.writestr(name, content)
            await progress.step()
    await window.device.save(f"chalk-sessions-{now():%Y-%m-%d}.zip", packed.getvalue())

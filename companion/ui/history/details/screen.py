"""The evening's sessions, each with a tick, and what can be given to those that have one."""

from functools import partial

import flet as ft

from companion.services.evenings import acts
from companion.services.store.changing import change
from companion.ui.history.cards import headline_of
from companion.ui.history.details.moving import moving_row
from companion.ui.history.details.rows import facts, stakes_rows
from companion.ui.history.details.ticked import Ticked, of_the_table, ticked_at
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import link, quiet_button, tick_row
from companion.ui.widgets.folds import Folds
from companion.ui.widgets.text import caption, panel
from companion.words.evening import in_a_line
from companion.words.language import _, ngettext


async def details(window: Window, session: int) -> Screen:
    ticked = await ticked_at(window, session)
    folds = window.draft(Folds)
    first = ticked.sessions[0].row
    rows = facts(window, folds, ticked) | stakes_rows(window, folds, ticked)
    if moving := moving_row(window, folds, ticked):
        rows["moving"] = moving
    body = [
        *_ticks(window, ticked),
        folds.drawn(rows),
        None if first.deleted else _deleting(window, ticked),
    ]
    return Screen(_("Details"), body, [folds.main_key])


def _ticks(window: Window, ticked: Ticked) -> list[ft.Control | None]:
    if len(ticked.evening) == 1:
        return []
    rows = [
        tick_row(
            in_a_line(headline_of(listed)),
            partial(ticked.toggle, listed.row.id),
            ticked=listed.row.id in ticked.ticks,
        )
        for listed in ticked.evening
    ]
    whole = partial(ticked.ticks.update, of_the_table(window, ticked.evening))
    return [
        caption(_("A change is for the sessions that are ticked")),
        panel(*rows, spacing=0, padding=4),
        quiet_button(_("Tick the whole evening"), whole),
    ]


def _deleting(window: Window, ticked: Ticked) -> ft.Control:
    async def delete() -> None:
        await change(window.repository, partial(acts.delete, ticked.ids))
        await window.go(routes.History())
        window.notice(_("Deleted. You can bring it back from Deleted in the history."))

    title = ngettext("Delete this session", "Delete these {n} sessions", len(ticked.ids))
    return link(title, _("Also on the phones that get your news. It can be brought back"), delete)

"""Every effect of a correction, before it is accepted."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from companion.rules.sheet import SheetDeal
from companion.rules.table import Table
from companion.services.effects import effects_of
from companion.ui.book.aside import listed
from companion.ui.book.correct import draft_at
from companion.ui.book.warnings import MOST_LINES, compared, wider
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import button, main_button, side_by_side
from companion.ui.widgets.sheet import deal_panel
from companion.ui.widgets.text import heading, note, panel, text
from companion.words import sheet
from companion.words.games import words_for
from companion.words.language import _
from companion.words.names import Names
from companion.words.refusals import refusal_words


async def preview(window: Window, session: int, first: int) -> Screen:
    draft = draft_at(window, session, first)
    result, names, live = draft.preview(), draft.names, draft.live
    rehearsal = partial(live.rehearse, result.change, draft.people)
    effects = await effects_of(window.repository, session, rehearsal)

    async def accept() -> None:
        await draft.accept()
        await window.go(window.navigator.before(routes.EditDeal(session, first)))
        window.notice(_("Corrected. Undo at the table takes it back."))

    wins = words_for(names.game).games_won
    went, came = (
        [sheet.entry_words(e, names) for e in part] for part in result.change.difference()
    )
    body: list[ft.Control | None] = [compared(_("Entries"), went, came)]
    if result.misfits:
        body += [
            heading(_("No longer fits")),
            note(_("These are set aside and kept for you to decide.")),
        ]
    for entries, why in result.misfits[:MOST_LINES]:
        body.append(panel(text(listed(entries, names)), note(refusal_words(why, names))))
    body += [
        compared(_("Result"), sheet.outcome(live.table, names), sheet.outcome(result.table, names)),
        *wider(effects),
        compared(_("Games won"), wins(result.before, names), wins(result.after, names)),
        compared(
            _("Deal by deal"), _standings(result.before, names), _standings(result.after, names)
        ),
        deal_panel(result.after[0], names) if draft.events and result.after else None,
    ]
    footer = side_by_side(button(_("Go back"), window.back), main_button(_("Accept"), accept))
    return Screen(_("What changes"), body, [footer])


def _standings(pages: Sequence[SheetDeal[Table]], names: Names) -> list[str]:
    words = _("{standing} after deal {number}")
    return [
        words.format(standing=sheet.standing(p.table, names), number=p.table.deal.number)
        for p in pages
    ]

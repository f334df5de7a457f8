"""Every effect of a correction, before it is accepted."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from companion.rules.table import Table
from companion.services import effects
from companion.services.play.corrections import Draft, Preview
from companion.services.store.soundness import Misfit
from companion.ui.history.aside import listed
from companion.ui.history.correct import draft_at
from companion.ui.shell import routes
from companion.ui.shell.page import WIDEST
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.table.confirming import effect_lines
from companion.ui.widgets.buttons import button, main_button, side_by_side
from companion.ui.widgets.comparison import (
    MOST_LINES,
    About,
    MarkedLine,
    captioned_panel,
    changes_panel,
    headline,
    left_out,
    result_card,
)
from companion.ui.widgets.sheet import deal_panel
from companion.ui.widgets.text import caption, column, note, panel, text
from companion.words import comparing, sheet
from companion.words.language import _, ngettext
from companion.words.names import Names
from companion.words.refusals import refusal_words
from companion.words.short_names import MIDDLING, ROOMY, shortened

MOST_ENTRIES = 12


async def preview(window: Window, session: int, first: int) -> Screen:
    draft = draft_at(window, session, first)
    correction = draft.preview()
    names = draft.names
    rehearsal = partial(draft.live.rehearse, correction.change, draft.people)
    beyond = await effects.preview(window.repository, rehearsal)

    async def accept() -> None:
        await draft.accept()
        await window.go(window.navigator.before(routes.EditDeal(session, first)))
        window.notice(_("Corrected. Undo at the table takes it back."))

    start = draft.live.tables[first]
    before = [start, *(page.table for page in correction.before)]
    after = [start, *(page.table for page in correction.after)]
    games = [MarkedLine(About.GAME, line) for line in comparing.other_changes(before, after, names)]
    if draft.live.is_sound:
        what_matters = comparing.main_change(before, after, shortened(names, ROOMY))
    else:
        what_matters = _("The session would count again")
    body = [
        headline(what_matters),
        _what_you_changed(draft, correction),
        _slates(draft, correction.table, window.width),
        *changes_panel(_("It also changes"), [*effect_lines(beyond), *games]),
        *_set_aside(correction.misfits, names),
        note(_("Undo takes this back.")),
    ]
    beside = []
    if draft.events and correction.after:
        beside = [caption(_("The deal would read")), deal_panel(correction.after[0], names)]
    keys = side_by_side(button(_("Go back"), window.back), main_button(_("Correct it"), accept))
    return Screen(_title(correction), body, [keys], beside=beside)


def _title(correction: Preview) -> str:
    if correction.before and correction.before[0].is_deal:
        return _("Correct deal {number}").format(number=correction.before[0].table.deal.number)
    return _("What changes")


def _what_you_changed(draft: Draft, correction: Preview) -> ft.Control | None:
    went, came = _entries_changed(draft, correction)
    if not (went or came):
        return None
    new = _in_short(came)
    old = _in_short(went)
    if came and went:
        rows = [text(new, bold=True), note(_("Instead of “{entries}”").format(entries=old))]
    elif came:
        rows = [text(_("Added: {entries}").format(entries=new), bold=True)]
    else:
        rows = [text(_("Removed: {entries}").format(entries=old), bold=True)]
    return captioned_panel(_("You changed"), *rows)


def _in_short(entries: Sequence[str]) -> str:
    """A deal that was entered card by card has dozens."""
    told = "; ".join(entries[:MOST_ENTRIES])
    more = len(entries) - MOST_ENTRIES
    if more > 0:
        told += " " + ngettext("and {n} more", "and {n} more", more)
    return told


def _entries_changed(draft: Draft, correction: Preview) -> tuple[list[str], list[str]]:
    """What went and what came. The start of a deal is no entry of its own, but is told here."""
    names = draft.names
    removed, added = correction.change.difference()
    went = [sheet.entry_words(event, names) for event in removed]
    came = [sheet.entry_words(event, names) for event in added]
    if not (correction.before and correction.before[0].is_deal):
        return went, came
    old = sheet.heading(correction.before[0], names)
    if not (draft.events and draft.events[0].starts_page):
        return [old, *went], came
    new = sheet.heading(correction.after[0], names)
    return (went, came) if new == old else ([old, *went], [new, *came])


def _slates(draft: Draft, corrected: Table, width: float) -> ft.Control:
    names = shortened(draft.names, MIDDLING if width < WIDEST else ROOMY)
    now = comparing.standing_of(draft.live.table, names)
    if not draft.live.is_sound:
        now = now._replace(caption=_("Left out until it is mended"), notes=())
    return side_by_side(
        result_card(_("Now"), now, dimmed=True),
        result_card(_("After"), comparing.standing_of(corrected, names)),
    )


def _set_aside(misfits: Sequence[Misfit], names: Names) -> list[ft.Control]:
    if not misfits:
        return []
    rows = [
        column([text(listed(entries, names)), note(refusal_words(why, names))], 2)
        for entries, why in misfits[:MOST_LINES]
    ]
    kept = note(_("These are set aside and kept for you to decide."))
    more = left_out(len(misfits) - MOST_LINES)
    return [caption(_("No longer fits")), panel(*rows, more, kept, spacing=10)]

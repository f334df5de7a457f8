"""One session: its result, chart, highlights and sheet."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

import flet as ft

from companion.notation.header import read_chip
from companion.rules.sheet import SheetDeal
from companion.rules.table import Table
from companion.services.exchange import exporting, printing
from companion.services.people import history
from companion.services.play import starting
from companion.services.store.live import LiveSession
from companion.services.store.log import Kind
from companion.ui.games import screens_for
from companion.ui.play.step_through import step_through_button
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import (
    button,
    choice,
    copy_button,
    link,
    main_button,
    side_by_side,
    wrapped,
)
from companion.ui.widgets.fields import Chosen, Typed, field
from companion.ui.widgets.sheet import deal_panel
from companion.ui.widgets.surface import palette
from companion.ui.widgets.text import heading, note, on_slate, panel, text
from companion.words import results, sheet
from companion.words.forms import chip_as_typed, moment
from companion.words.language import _
from companion.words.presets import preset_name
from companion.words.rulebook import in_a_line
from companion.words.sheet import entry_words

AT_ONCE = 30  # deals


def review(window: Window, session: int) -> Screen:
    live, reading = window.repository.live_session(session), window.draft(lambda: Chosen(0))
    pages, names, table, row = live.pages(), live.names, live.table, live.row
    title = printing.session_title(live)
    chat = results.summary(title, pages, table, names, live.chip)
    highlights = results.highlights(pages, names)
    payments = sheet.payment_lines(table, names, live.chip)
    parts = {
        start: f"{start + 1}–{min(start + AT_ONCE, len(pages))}"
        for start in range(0, len(pages), AT_ONCE)
    }
    body = [
        main_button(
            _("Bring this session back"),
            partial(history.set_deleted, window.repository, session, deleted=False),
        )
        if row.deleted
        else None,
        on_slate(row.game, title.partition(" · ")[2], *sheet.outcome(table, names)),
        link(
            _("Entries set aside"),
            _("They no longer fit after a correction. Decide what becomes of them."),
            window.going(routes.Aside(session)),
            palette().side_ink(0),
        )
        if live.log.aside
        else None,
        link(
            _("To the table"),
            _("Undo, or play on") if table.ended else _("This session has not ended"),
            window.going(routes.AtTable(session)),
        ),
        link(_("Settle up"), "\n".join(payments), window.going(routes.Settle(session)))
        if payments
        else None,
        _chart(live, pages),
        panel(text(_("Highlights"), bold=True), *map(text, highlights)) if highlights else None,
        side_by_side(
            copy_button(_("Copy for a chat"), chat, partial(window.notice, _("Copied"))),
            button(
                _("Save to print"),
                lambda: window.device.save(
                    exporting.file_stem(row) + ".html", printing.score_sheet(live)
                ),
            ),
        ),
        heading(_("Deal by deal")),
        choice(parts, reading.value, reading.choose) if len(parts) > 1 else None,
        *(
            deal_panel(page, names, _tools(window, live, page))
            for page in pages[reading.value :][:AT_ONCE]
        ),
        *_trace(live),
        note(f"{preset_name(row.preset)}: {in_a_line(live.setup.rules)}"),
        link(
            _("Details"),
            _("Place, chip value, export and delete"),
            window.going(routes.Details(session)),
        ),
    ]
    return Screen(_("Score sheet"), body)


def details(window: Window, session: int) -> Screen:
    live = window.repository.live_session(session)
    typed = window.draft(lambda: Typed(place=live.row.place, chip=chip_as_typed(live.chip)))

    async def save() -> None:
        await starting.describe(
            window.repository,
            session,
            typed["place"],
            read_chip(typed["chip"], window.device.currency),
        )
        await window.back()

    async def export() -> None:
        name, content = exporting.session_file(window.repository, session)
        await window.device.save(name, content.encode())

    async def delete() -> None:
        await history.set_deleted(window.repository, session, deleted=True)
        await window.go(routes.History())
        window.notice(_("Deleted. You can bring it back from Deleted in the history."))

    body = [
        field(_("Place"), typed, "place", save),
        field(
            _("A chip is worth (such as 0.10 {currency})").format(currency=window.device.currency),
            typed,
            "chip",
            save,
        ),
        main_button(_("Save"), save),
        link(_("Export this session"), _("A text file that any Chalk can import"), export),
        None
        if live.row.deleted
        else link(_("Delete this session"), _("It can be brought back"), delete),
    ]
    return Screen(_("Details"), body)


def _tools(window: Window, live: LiveSession, page: SheetDeal[Table]) -> ft.Control:
    spoken = _("Edit: {deal}").format(deal=sheet.heading(page, live.names))
    edit = button(_("Edit"), window.going(routes.EditDeal(live.id, page.first)), spoken=spoken)
    tools = wrapped(filter(None, [step_through_button(window, live.id, page), edit]))
    tools.alignment = ft.MainAxisAlignment.END
    return tools


def _chart(live: LiveSession, pages: Sequence[SheetDeal[Table]]) -> ft.Control | None:
    from companion.ui.widgets.chart import chart  # flet-charts is slow to import

    tables = [live.tables[0], *(page.table for page in pages)]
    return chart(*screens_for(live.setup.game).chart(tables, live.names))


def _trace(live: LiveSession) -> list[ft.Control]:
    panels: list[ft.Control] = []
    for change in live.log.done:
        if change.kind is Kind.CORRECTION:
            before, after = change.difference()
            said = [(_("Was: {entries}"), before), (_("Now: {entries}"), after)]
            lines = [
                note(
                    words.format(entries="; ".join(entry_words(e, live.names) for e in events[:12]))
                )
                for words, events in said
                if events
            ]
            when = _("Corrected {when}").format(when=moment(datetime.fromisoformat(change.made)))
            panels.append(panel(text(when, bold=True), *lines))
    return [heading(_("Corrections")), *panels] if panels else []

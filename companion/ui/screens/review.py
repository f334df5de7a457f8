"""One session: its result, chart, highlights and sheet."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial

import flet as ft

from companion.notation.header import read_chip
from companion.rules.all_fours import table as all_fours
from companion.rules.newmarket import table as newmarket
from companion.rules.session import SheetDeal
from companion.services.exchange import exporting, printing
from companion.services.people import history
from companion.services.play import starting
from companion.services.store.live import LiveSession
from companion.services.store.log import Kind
from companion.ui.app import App
from companion.ui.frame import Screen
from companion.ui.screens.shortcuts import sheet_link
from companion.ui.screens.steps import rounds
from companion.ui.surface import palette
from companion.ui.widgets.buttons import (
    button,
    choice,
    copy_button,
    link,
    main_button,
    side_by_side,
    wrapped,
)
from companion.ui.widgets.fields import Typed, field
from companion.ui.widgets.sheet import deal_panel
from companion.ui.widgets.text import heading, note, on_slate, panel, text
from companion.words import results, sheet
from companion.words.entries import entry_words
from companion.words.forms import chip_as_typed, moment
from companion.words.language import _
from companion.words.options import in_a_line, preset_name

AT_ONCE = 30  # deals


@dataclass
class _Reading:
    start: int = 0


def why(app: App, session: int) -> Screen:
    live = app.repository.live_session(session)
    latest = [
        deal_panel(page, live.names, _steps(app, live, page)) for page in reversed(live.pages(3))
    ]
    whole = sheet_link(app, session)
    return Screen(_("The reasons"), [*(latest or [note(_("Nothing entered yet"))]), whole])


def review(app: App, session: int) -> Screen:
    live, reading = app.repository.live_session(session), app.draft(_Reading)
    pages, names, table, row = live.pages(), live.names, live.table, live.row
    title, here = printing.session_title(live), f"/history/{session}"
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
            partial(history.set_deleted, app.repository, session, False),
        )
        if row.deleted
        else None,
        on_slate(row.game, title.partition(" · ")[2], *sheet.outcome(table, names)),
        link(
            _("Entries set aside"),
            _("They no longer fit after a correction. Decide what becomes of them."),
            partial(app.go, f"{here}/aside"),
            palette().side_ink(0),
        )
        if live.log.aside
        else None,
        link(
            _("To the table"),
            _("Undo, or play on") if table.ended else _("This session has not ended"),
            partial(app.go, f"/table/{session}"),
        ),
        link(_("Settle up"), "\n".join(payments), partial(app.go, f"/table/{session}/settle"))
        if payments
        else None,
        _chart(live, pages),
        panel(text(_("Highlights"), bold=True), *map(text, highlights)) if highlights else None,
        side_by_side(
            copy_button(_("Copy for a chat"), chat, partial(app.notice, _("Copied"))),
            button(
                _("Save to print"),
                lambda: app.device.save(
                    exporting.file_stem(row) + ".html", printing.score_sheet(live)
                ),
            ),
        ),
        heading(_("Deal by deal")),
        choice(parts, reading.start, partial(setattr, reading, "start"))
        if len(parts) > 1
        else None,
        *(
            deal_panel(page, names, _tools(app, live, page))
            for page in pages[reading.start :][:AT_ONCE]
        ),
        *_trace(live),
        note(f"{preset_name(row.preset)}: {in_a_line(live.setup.rules)}"),
        link(
            _("Details"),
            _("Place, chip value, export and delete"),
            partial(app.go, f"{here}/details"),
        ),
    ]
    return Screen(_("Score sheet"), body)


def details(app: App, session: int) -> Screen:
    live = app.repository.live_session(session)
    typed = app.draft(lambda: Typed(place=live.row.place, chip=chip_as_typed(live.chip)))

    async def save() -> None:
        await starting.describe(
            app.repository, session, typed["place"], read_chip(typed["chip"], app.device.currency)
        )
        await app.back()

    async def export() -> None:
        name, content = exporting.session_file(app.repository, session)
        await app.device.save(name, content.encode())

    async def delete() -> None:
        await history.set_deleted(app.repository, session, True)
        await app.go("/history")
        app.notice(_("Deleted. You can bring it back from Deleted in the history."))

    body = [
        field(_("Place"), typed, "place", save),
        field(
            _("A chip is worth (such as 0.10 {currency})").format(currency=app.device.currency),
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


def _steps(app: App, live: LiveSession, page: SheetDeal) -> ft.Control | None:
    route = f"/table/{live.id}/steps/{page.first}"
    spoken = _("Step through deal {number}").format(number=page.table.deal.number)
    return (
        button(_("Step through"), partial(app.go, route), spoken=spoken) if rounds(page) else None
    )


def _tools(app: App, live: LiveSession, page: SheetDeal) -> ft.Control:
    spoken = _("Edit: {deal}").format(deal=sheet.heading(page, live.names))
    edit = button(
        _("Edit"), partial(app.go, f"/history/{live.id}/edit/{page.first}"), spoken=spoken
    )
    tools = wrapped(filter(None, [_steps(app, live, page), edit]))
    tools.alignment = ft.MainAxisAlignment.END
    return tools


def _chart(live: LiveSession, pages: Sequence[SheetDeal]) -> ft.Control | None:
    from companion.ui.widgets.chart import chart  # flet-charts is slow to import

    tables, names = [live.tables[0], *(page.table for page in pages)], live.names
    lines: dict[str, list[tuple[int, int]]] = {}
    for table in tables:
        if isinstance(table, newmarket.Table):
            for seat, net in table.net.items():
                spot = table.deal.number, table.deal.rules.chips + net
                lines.setdefault(names[seat], []).append(spot)
        else:
            for side, score in enumerate(table.standing.score):
                drop = (
                    [(table.deal.number, 0)]
                    if table.standing.winner is not None and table is not tables[-1]
                    else []
                )
                lines.setdefault(names.side(side), []).extend([(table.deal.number, score), *drop])
    by_score = isinstance(live.table, all_fours.Table)
    return chart(_("The score, deal by deal") if by_score else _("The stacks, deal by deal"), lines)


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

"""One session: its result, chart, highlights and sheet."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

import flet as ft

from companion.rules.sheet import SheetDeal
from companion.rules.table import Table
from companion.services.exchange import exporting, printing
from companion.services.money import tab
from companion.services.people import history
from companion.services.play.corrections import first_to_mend
from companion.services.store.live import LiveSession
from companion.services.store.log import Kind
from companion.ui.book.debts import owing_lines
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
from companion.ui.widgets.fields import Chosen
from companion.ui.widgets.sheet import deal_panel
from companion.ui.widgets.surface import handler, palette
from companion.ui.widgets.text import heading, note, on_slate, panel, text
from companion.words import results, sheet
from companion.words.forms import moment
from companion.words.language import _
from companion.words.presets import preset_name
from companion.words.rulebook import in_a_line
from companion.words.sheet import entry_words

AT_ONCE = 30  # deals


async def review(window: Window, session: int) -> Screen:
    owing = owing_lines(await tab.settling(window.repository, session))
    live, reading = window.repository.live_session(session), window.draft(lambda: Chosen(0))
    pages, names, table, row = live.pages(), live.names, live.table, live.row
    title = printing.session_title(live)
    chat = results.summary(title, pages, table, names, owing)
    highlights = results.highlights(pages, names)
    parts = {
        start: f"{start + 1}–{min(start + AT_ONCE, len(pages))}"
        for start in range(0, len(pages), AT_ONCE)
    }
    body = [
        _caveat(window, live),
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
        link(_("Settle up"), "\n".join(owing), window.going(routes.Settle(session)))
        if owing
        else None,
        _chart(live, pages),
        panel(text(_("Highlights"), bold=True), *map(text, highlights)) if highlights else None,
        side_by_side(
            copy_button(_("Copy for a chat"), chat, partial(window.notice, _("Copied"))),
            button(
                _("Save to print"),
                lambda: window.device.save(
                    exporting.file_stem(row) + ".html", printing.score_sheet(live, owing)
                ),
            ),
        ),
        heading(_("Deal by deal")),
        choice(parts, reading.value, reading.choose) if len(parts) > 1 else None,
        *(_deal(window, live, page) for page in pages[reading.value :][:AT_ONCE]),
        *_trace(live),
        note(f"{preset_name(row.preset)}: {in_a_line(live.setup.rules)}"),
        link(
            _("Details"),
            _("Place, chip value, export and delete"),
            window.going(routes.Details(session)),
        ),
    ]
    return Screen(_("Score sheet"), body)


def _caveat(window: Window, live: LiveSession) -> ft.Control | None:
    """For a session that does not count, with the way to make it."""
    if live.row.deleted:
        bring_back = partial(history.set_deleted, window.repository, live.id, deleted=False)
        return main_button(_("Bring this session back"), bring_back)
    if not live.is_sound:
        words = _("The rules refuse one of its entries, so it does not count until it is mended.")
        mend = window.going(routes.EditDeal(live.id, first_to_mend(live)))
        return panel(text(words), main_button(_("Mend it"), mend))
    if live.row.spare:
        other = history.counted_copy(window.repository, live.row)
        words = _("Only the other copy counts. Delete that one, and this counts in its place.")
        return link(_("A second copy"), words, window.going(routes.Review(other.id)))
    return None


def _deal(window: Window, live: LiveSession, page: SheetDeal[Table]) -> ft.Control:
    """A tap anywhere on it opens its entries."""
    correcting = window.going(routes.EditDeal(live.id, page.first))
    spoken = _("Correct: {deal}").format(deal=sheet.heading(page, live.names))
    edit = button(_("Correct"), correcting, spoken=spoken)
    tools = wrapped(filter(None, [step_through_button(window, live.id, page), edit]))
    tools.alignment = ft.MainAxisAlignment.END
    drawn = deal_panel(page, live.names, tools)
    return ft.GestureDetector(drawn, on_tap=handler(correcting), exclude_from_semantics=True)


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

"""One session: the story and the grid of each game, and what can be done with it."""

from datetime import datetime
from functools import partial

import flet as ft

from companion.rules.session import games_in
from companion.services.money import bills
from companion.services.money.wording import owing_lines
from companion.services.people import history
from companion.services.play import starting
from companion.services.store.live import LiveSession
from companion.ui.history.story import story
from companion.ui.play.playing_for import open_stakes, playing_for_words
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import (
    link,
    pill,
    value_rows,
)
from companion.ui.widgets.text import caption, note, panel, text
from companion.words import results
from companion.words.forms import moment
from companion.words.language import _, ngettext
from companion.words.presets import preset_name
from companion.words.rulebook import in_a_line
from companion.words.sheet import entry_words


async def review(window: Window, session: int) -> Screen:
    live = window.repository.live_session(session)
    pages = live.pages()
    above, grid, below, _page = story(window, live, games_in(pages, live.table))
    owing = owing_lines(await bills.of_evening(window.repository, session))
    highlights = results.highlights(pages, live.names)
    told = [
        panel(note(_("Note")), text(live.row.note), spacing=2) if live.row.note else None,
        panel(text(_("Highlights"), bold=True), *map(text, highlights)) if highlights else None,
    ]
    rest = [*await _ways_on(window, live, owing), *_trace(live)]
    rest.append(note(f"{preset_name(live.row.preset)}: {in_a_line(live.setup.rules, live.chip)}"))
    body, beside = [*above, *grid, *below, *told], rest
    if window.has_two_columns:
        body, beside = [*above, *below, *told], [*grid, *rest]
    return Screen(
        _("Review"),
        body,
        action=pill(_("Share"), window.going(routes.Share(session))),
        beside=beside,
    )


async def _ways_on(window: Window, live: LiveSession, owing: list[str]) -> list[ft.Control | None]:
    session = live.id
    to = window.going
    count = len(await history.evening(window.repository, session))
    about = "\n".join(owing) or ngettext("{n} session", "{n} sessions", count)
    playing_for = playing_for_words(starting.same_table(window.repository, session))
    stakes = partial(open_stakes, window, session, live.setup.game)
    at_table = _("Undo, or play on") if live.table.ended else _("This session has not ended")
    details = _("Date, place, note and stakes. Moving and deleting")
    return [
        link(_("The whole evening"), about, to(routes.Evening(session))),
        value_rows((_("Playing for"), playing_for, stakes)),
        link(_("To the table"), at_table, to(routes.AtTable(session))) if live.is_sound else None,
        link(_("Details"), details, to(routes.Details(session))),
    ]


def _trace(live: LiveSession) -> list[ft.Control]:
    panels: list[ft.Control] = []
    for change in live.log.corrections:
        before, after = change.difference()
        said = [(_("Was: {entries}"), before), (_("Now: {entries}"), after)]
        lines = [
            note(words.format(entries="; ".join(entry_words(e, live.names) for e in events[:12])))
            for words, events in said
            if events
        ]
        when = _("Corrected {when}").format(when=moment(datetime.fromisoformat(change.made)))
        panels.append(panel(text(when, bold=True), *lines))
    return [caption(_("Corrections")), *panels] if panels else []

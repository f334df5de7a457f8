"""Editing an earlier deal, seeing what that changes, and deciding about what no longer fits."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from companion.rules.events import Event, NewDeal
from companion.rules.sheet import SheetDeal
from companion.rules.table import Table
from companion.services.play import corrections
from companion.services.play.corrections import Draft
from companion.ui.play.table_screen import TableScreen
from companion.ui.shell import routes
from companion.ui.shell.screen import LiveScreen, Screen
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import button, icon_button, main_button, side_by_side
from companion.ui.widgets.sheet import deal_panel
from companion.ui.widgets.surface import palette
from companion.ui.widgets.text import heading, note, panel, text
from companion.ui.widgets.theme import Icon
from companion.words import sheet
from companion.words.games import words_for
from companion.words.language import _
from companion.words.names import Names
from companion.words.refusals import refusal_words
from companion.words.sheet import entry_words

MOST_CHANGES = 12


def edit(window: Window, session: int, first: int) -> Screen:
    draft = _draft(window, session, first)
    lines = []
    for index, event in enumerate(draft.events):
        words = (
            _("The whole deal") if isinstance(event, NewDeal) else entry_words(event, draft.names)
        )
        spoken = _("Remove: {entry}").format(entry=words)
        remove = icon_button(Icon.REMOVE, spoken, partial(draft.remove, index), palette().plain)
        lines.append(ft.Row([text(words, expand=True), remove]))

    async def look() -> None:
        draft.preview()  # an unfinished deal is refused here, where it can be mended
        await window.go(routes.EditPreview(session, first))

    body = [
        note(
            _("Remove what was wrong, then enter what was right. Nothing changes until you accept.")
        ),
        panel(*lines) if lines else note(_("The whole deal is removed.")),
        button(_("Enter more"), window.going(routes.EditKeys(session, first)) if lines else None),
    ]
    return Screen(
        _("Edit a deal"),
        body,
        [main_button(_("See what changes"), look if draft.version else None)],
    )


def keys(window: Window, session: int, first: int) -> LiveScreen | Screen:
    draft = _draft(window, session, first)
    return TableScreen(window, draft.live, draft) if draft.events else edit(window, session, first)


def preview(window: Window, session: int, first: int) -> Screen:
    draft = _draft(window, session, first)
    result, names, live = draft.preview(), draft.names, draft.live

    async def accept() -> None:
        await draft.accept()
        await window.go(routes.Review(session))
        window.notice(_("Corrected. Undo at the table takes it back."))

    wins = words_for(names.game).games_won
    payments = partial(sheet.payment_lines, names=names, chip=live.chip)
    body = [
        deal_panel(result.after[0], names) if draft.events else None,
        _compared(
            _("Result"), sheet.outcome(live.table, names), sheet.outcome(result.table, names)
        ),
        _compared(_("Games won"), wins(result.before, names), wins(result.after, names)),
        _compared(_("Payments"), payments(live.table), payments(result.table)),
        _compared(
            _("Deal by deal"), _standings(result.before, names), _standings(result.after, names)
        ),
    ]
    if result.misfits:
        body += [
            heading(_("No longer fits")),
            note(_("These are set aside and kept for you to decide.")),
        ]
    for deal, events, why in result.misfits[:MOST_CHANGES]:
        title = text(_("From deal {number}").format(number=deal), bold=True)
        body.append(panel(title, text(_listed(events, names)), note(refusal_words(why, names))))
    footer = side_by_side(button(_("Go back"), window.back), main_button(_("Accept"), accept))
    return Screen(_("What changes"), body, [footer])


def aside(window: Window, session: int) -> Screen:
    live, body = window.repository.live_session(session), list[ft.Control]()
    for index, events in enumerate(corrections.aside_groups(live)[:30]):
        decide = partial(corrections.decide_aside, live, index, expected_version=live.version)
        keys = side_by_side(
            button(_("Let it go"), partial(decide, enter=False)),
            button(_("Enter it last"), partial(decide, enter=True)),
        )
        body.append(panel(text(_listed(events, live.names)), keys))
    return Screen(_("Entries set aside"), body or [note(_("Nothing is set aside."))])


def _draft(window: Window, session: int, first: int) -> Draft:
    route = routes.EditDeal(session, first)

    def begin() -> Draft:
        return Draft(window.repository.live_session(session), first)

    if window.draft(begin, route=route).outdated:
        window.navigator.forget_drafts(route)
    return window.draft(begin, route=route)


def _compared(title: str, before: Sequence[str], after: Sequence[str]) -> ft.Control | None:
    if not before and not after:
        return None
    went = [note(_("Was: {entries}").format(entries=line)) for line in before if line not in after]
    came = [text(_("Now: {entries}").format(entries=line)) for line in after if line not in before]
    lines = [*went[:MOST_CHANGES], *came[:MOST_CHANGES]] or [note(_("No change"))]
    return panel(text(title, bold=True), *lines)


def _standings(pages: Sequence[SheetDeal[Table]], names: Names) -> list[str]:
    words = _("{standing} after deal {number}")
    return [
        words.format(standing=sheet.standing(p.table, names), number=p.table.deal.number)
        for p in pages
    ]


def _listed(events: Sequence[Event], names: Names) -> str:
    return "; ".join(entry_words(event, names) for event in events)

"""Editing an earlier deal, seeing what that changes, and deciding about what no longer fits."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from companion.rules.all_fours import table as all_fours
from companion.rules.events import Event, NewDeal
from companion.rules.session import SheetDeal
from companion.services.play import corrections
from companion.services.play.corrections import Draft
from companion.ui.app import App
from companion.ui.frame import Live, Screen
from companion.ui.surface import palette
from companion.ui.table.screen import TableScreen
from companion.ui.theme import Icon
from companion.ui.widgets.buttons import button, icon_button, main_button, side_by_side
from companion.ui.widgets.sheet import deal_panel
from companion.ui.widgets.text import heading, note, panel, text
from companion.words import sheet
from companion.words.entries import entry_words
from companion.words.language import _
from companion.words.names import Names, score_line
from companion.words.refusals import refusal_words

MOST_CHANGES = 12


def edit(app: App, session: int, first: int) -> Screen:
    draft = _draft(app, session, first)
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
        await app.go(f"{app.route}/preview")

    body = [
        note(
            _("Remove what was wrong, then enter what was right. Nothing changes until you accept.")
        ),
        panel(*lines) if lines else note(_("The whole deal is removed.")),
        button(_("Enter more"), partial(app.go, f"{app.route}/keys") if lines else None),
    ]
    return Screen(
        _("Edit a deal"),
        body,
        [main_button(_("See what changes"), look if draft.version else None)],
    )


def keys(app: App, session: int, first: int) -> Live | Screen:
    draft = _draft(app, session, first)
    return TableScreen(app, draft, session) if draft.events else edit(app, session, first)


def preview(app: App, session: int, first: int) -> Screen:
    draft = _draft(app, session, first)
    result, names, live = draft.preview(), draft.names, draft.live

    async def accept() -> None:
        await draft.accept()
        await app.go(f"/history/{session}")
        app.notice(_("Corrected. Undo at the table takes it back."))

    payments = partial(sheet.payment_lines, names=names, chip=live.chip)
    body = [
        deal_panel(result.after[0], names) if draft.events else None,
        _compared(
            _("Result"), sheet.outcome(live.table, names), sheet.outcome(result.table, names)
        ),
        _compared(_("Games won"), _wins(result.before, names), _wins(result.after, names)),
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
    footer = side_by_side(button(_("Go back"), app.back), main_button(_("Accept"), accept))
    return Screen(_("What changes"), body, [footer])


def aside(app: App, session: int) -> Screen:
    live, body = app.repository.live_session(session), list[ft.Control]()
    for index, events in enumerate(corrections.aside_groups(live)[:30]):
        decide = partial(corrections.decide_aside, live, index, expected_version=live.version)
        keys = side_by_side(
            button(_("Let it go"), partial(decide, False)),
            button(_("Enter it last"), partial(decide, True)),
        )
        body.append(panel(text(_listed(events, live.names)), keys))
    return Screen(_("Entries set aside"), body or [note(_("Nothing is set aside."))])


def _draft(app: App, session: int, first: int) -> Draft:
    route = f"/history/{session}/edit/{first}"

    def begin() -> Draft:
        return Draft(app.repository.live_session(session), first)

    if app.draft(begin, route=route).outdated:
        app.trail.forget(route)
    return app.draft(begin, route=route)


def _compared(title: str, before: Sequence[str], after: Sequence[str]) -> ft.Control | None:
    if not before and not after:
        return None
    went = [note(_("Was: {entries}").format(entries=line)) for line in before if line not in after]
    came = [text(_("Now: {entries}").format(entries=line)) for line in after if line not in before]
    lines = [*went[:MOST_CHANGES], *came[:MOST_CHANGES]] or [note(_("No change"))]
    return panel(text(title, bold=True), *lines)


def _wins(pages: Sequence[SheetDeal], names: Names) -> list[str]:
    words = _("game {game} to {side}, {score} in deal {deal}")
    return [
        words.format(
            game=end.game,
            side=names.side(end.winner),
            score=score_line(end.score),
            deal=table.deal.number,
        )
        for page in pages
        if isinstance(table := page.table, all_fours.Table)
        and (end := table.standing).winner is not None
    ]


def _standings(pages: Sequence[SheetDeal], names: Names) -> list[str]:
    words = _("{standing} after deal {number}")
    return [
        words.format(standing=sheet.standing(p.table, names), number=p.table.deal.number)
        for p in pages
    ]


def _listed(events: Sequence[Event], names: Names) -> str:
    return "; ".join(entry_words(event, names) for event in events)

"""Change: a deal's points as keys, with what each tap would do to the score."""

from functools import partial
from typing import cast

import flet as ft

from companion.problem import Problem
from companion.rules.all_fours.deal import Void
from companion.rules.all_fours.mending import Account, account_of, mended
from companion.rules.all_fours.table import Table
from companion.rules.refusal import Refusal
from companion.rules.sheet import SheetDeal
from companion.services import effects
from companion.services.play.corrections import Draft, Preview
from companion.ui.all_fours.change import cards, points
from companion.ui.shell import routes
from companion.ui.shell.screen import NoSuchScreen, Screen
from companion.ui.shell.window import Window
from companion.ui.table.confirming import confirming
from companion.ui.table.forms import may_change, page_of_deal
from companion.ui.widgets import theme
from companion.ui.widgets.buttons import (
    link,
    main_button,
    quiet_button,
    refusing,
    side_by_side,
)
from companion.ui.widgets.fields import Chosen
from companion.ui.widgets.surface import capped
from companion.ui.widgets.text import chalked, column, note, slate, small_capitals, text
from companion.words import comparing
from companion.words.all_fours.comparing import deal_change
from companion.words.language import _, ngettext
from companion.words.names import Names, score_line
from companion.words.refusals import refusal_words
from companion.words.short_names import shortened


async def change(window: Window, session: int, number: int) -> Screen:
    live = window.repository.live_session(session)
    page = page_of_deal(live, number)
    if not (isinstance(page.table, Table) and may_change(window, live, page)):
        raise NoSuchScreen
    deal = page.table.deal
    draft = Draft(live, page.first)
    names = shortened(draft.names)
    # It starts again if this very deal is changed from elsewhere.
    account = window.draft(lambda: Chosen(account_of(deal)), repr(page.events))
    confirming_of = window.draft(lambda: Chosen[Account | None](None))
    outcome, refused = _tried(draft, cast(SheetDeal[Table], page), account.value)

    async def beyond_the_table(preview: Preview) -> effects.Effects:
        rehearsal = partial(live.rehearse, preview.change, draft.people)
        return await effects.preview(window.repository, rehearsal)

    async def accept() -> None:
        await (draft.accept() if window.access.owns_data else draft.accept_as_a_tap(window))
        await window.back()
        window.notice(_("Corrected. Undo at the table takes it back."))

    async def correct(preview: Preview) -> None:
        if window.access.owns_data:
            beyond = await beyond_the_table(preview)
            if beyond.tab or beyond.match or beyond.seasons:
                return confirming_of.choose(account.value)
        return await accept()

    if isinstance(outcome, Preview) and confirming_of.value == account.value:
        beyond = await beyond_the_table(outcome)
        why = _told(draft, outcome, names)[0]
        return confirming(why, beyond, _("Correct it"), accept, confirming_of.choosing(None))
    body: list[ft.Control | None] = [note(_("A misdeal has no points to change."))]
    if deal.void is not Void.MISDEAL:
        body = [points.turn_up(deal, names, account)]
        if account.value.piles or (deal.counted and account.value.played):
            body += cards.keys(window, deal, names, account, refused)
        elif not deal.void:
            body += points.rows(deal, names, draft.names, account)
        body.append(points.kicked_again(account))
    every_entry = routes.EditDeal(session, page.first)
    if window.access.allows(every_entry):
        rare = _("Cards, penalties, a missing deal")
        body.append(link(_("Every entry"), rare, window.going(every_entry)))
    action = partial(correct, outcome) if isinstance(outcome, Preview) else refusing(outcome)
    keys = side_by_side(
        quiet_button(_("Leave it"), window.back), main_button(_("Correct it"), action)
    )
    title = _("Change deal {number}").format(number=number)
    return Screen(title, body, [_effect(draft, outcome, names), keys])


def _tried(
    draft: Draft, page: SheetDeal[Table], account: Account
) -> tuple[Preview | str, Refusal | None]:
    """Returns the correction, or else in words why there is none."""
    if account == account_of(page.table.deal):
        return _("Tap what was different."), None
    try:
        draft.rewrite(mended(page.start, tuple(page.events), account))
        return draft.preview(), None
    except Refusal as refused:
        return refusal_words(refused, draft.names), refused
    except Problem as problem:
        return str(problem), None


def _told(draft: Draft, preview: Preview, names: Names) -> list[str]:
    """What matters most comes first."""
    start = draft.live.tables[draft.first]
    before = [start, *(page.table for page in preview.before)]
    after = [start, *(page.table for page in preview.after)]
    assert isinstance(before[1], Table) and isinstance(after[1], Table)
    lines = [deal_change(before[1], after[1], names)]
    if _games_won(before[-1]) != _games_won(after[-1]):
        lines.insert(0, comparing.main_change(before, after, names))
    else:
        lines += comparing.other_changes(before, after, names)[:1]
    if spare := len(preview.misfits):
        lines.append(
            ngettext("{n} later deal is set aside.", "{n} later deals are set aside.", spare)
        )
    return lines


def _games_won(table: object) -> tuple[int, ...]:
    return table.standing.games_won if isinstance(table, Table) else ()


def _effect(draft: Draft, outcome: Preview | str, names: Names) -> ft.Control:
    now = _score(draft.live.table)
    lines, later = [str(outcome)], now
    if isinstance(outcome, Preview):
        lines, later = _told(draft, outcome, names), _score(outcome.table)
    scores = ft.Row(
        [
            _figure(_("Now"), now, theme.CHALK_FADED),
            text("→", capped(22, 1), theme.CHALK_DUST),
            _figure(_("After"), later, theme.CHALK_WHITE),
        ],
        alignment=ft.MainAxisAlignment.SPACE_EVENLY,
    )
    headline, *more = lines
    shown = column(
        [
            text(headline, capped(15), theme.CHALK_WHITE, bold=True),
            *(text(line, capped(13), theme.CHALK_DUST) for line in more),
            scores,
        ],
        2,
    )
    figures = _("Now {before}, after {after}").format(before=now, after=later)
    said = " ".join([*lines, figures])
    return slate(
        ft.Semantics(
            content=shown, label=said, exclude_semantics=True, container=True, live_region=True
        ),
        8,
    )


def _score(table: object) -> str:
    return score_line(table.standing.score) if isinstance(table, Table) else ""


def _figure(label: str, score: str, ink: str) -> ft.Control:
    size = 32 if len(score) <= 5 else 24
    return ft.Row([small_capitals(label, ink), chalked(score, size, ink)], spacing=8, tight=True)

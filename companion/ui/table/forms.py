"""What the forms and menus of both games have in common."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import NamedTuple

import flet as ft

from companion.problem import Problem
from companion.rules.events import End
from companion.rules.position import Edit, Position
from companion.rules.sheet import SheetDeal
from companion.rules.table import T, Table
from companion.services.files import backups
from companion.services.play.corrections import Draft
from companion.services.play.scorer import Scorer
from companion.services.store.live import LiveSession
from companion.ui.shell import routes
from companion.ui.shell.screen import NoSuchScreen
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import row_button, row_divider
from companion.ui.widgets.surface import Action, capped, palette
from companion.ui.widgets.text import column, note, panel, text
from companion.ui.widgets.theme import ICONS, Icon
from companion.words.language import _
from companion.words.refusals import refusal_words


def scorer_at(window: Window, session: int) -> Scorer:
    """The session, or the correction of it that this window is in the middle of."""
    draft = window.navigator.held(Draft)
    return draft if draft and draft.id == session else window.repository.live_session(session)


def session_at(window: Window, session: int, kind: type[T]) -> tuple[Scorer, Position[T]]:
    """For a form that only one game has."""
    scorer = scorer_at(window, session)
    position = scorer.position
    if not isinstance(position.table, kind):
        raise NoSuchScreen
    return scorer, position


async def show_entered(window: Window, scorer: Scorer) -> None:
    """Goes back from a form to where its entry is seen."""
    if isinstance(scorer, Draft):
        await window.go(routes.EditDeal(scorer.id, scorer.first))
    else:
        await window.go(routes.AtTable(scorer.id))


def entering(
    window: Window, scorer: Scorer, edit: Edit, drawn_for: int | None = None
) -> Callable[[], Awaitable[None]]:
    """Records from a form, and goes back to see it."""
    position = scorer.position
    expected_version = scorer.version if drawn_for is None else drawn_for

    async def record() -> None:
        if refused := position.refusal(edit):
            raise Problem(refusal_words(refused, scorer.names))
        await scorer.record(edit.events, expected_version, window, edit.drop)
        await show_entered(window, scorer)

    return record


def ending(
    window: Window, live: LiveSession, drawn_for: int | None = None
) -> Callable[[], Awaitable[None]]:
    """Ends the session, and goes on to settling up."""
    record = entering(window, live, live.position.between_deals(End()), drawn_for)

    async def end() -> None:
        await record()
        in_a_match = window.repository.in_a_match(live.id)
        onward = routes.MatchOfTable(live.id) if in_a_match else routes.Evening(live.id)
        if window.access.allows(onward):
            await window.go(onward)
            window.actions.later(
                partial(backups.back_up_if_due, window.repository, backups.AFTER_PLAY), 1
            )

    return end


class Line(NamedTuple):
    """Something in a menu that can be done now."""

    sign: str
    title: str
    action: Action
    detail: str = ""


def menu_list(lines: Sequence[Line]) -> ft.Control | None:
    keys = [part for line in lines for part in (row_divider(), _menu_key(line))]
    return panel(*keys[1:], spacing=0, padding=2) if lines else None


def _menu_key(line: Line) -> ft.Control:
    sign = text(line.sign, capped(18, 1), palette().soft, centre=True)
    sign.width = 26
    words = column([text(line.title, bold=True), note(line.detail) if line.detail else None], 0)
    words.expand = True
    arrow = text(Icon.ONWARD, capped(20, 1), palette().soft, font=ICONS)
    spoken = ". ".join(filter(None, [line.title, line.detail]))
    return row_button(ft.Row([sign, words, arrow]), spoken, line.action, 13)


def may_change(window: Window, live: LiveSession, page: SheetDeal[Table]) -> bool:
    """Somebody who was only lent the table may change its last deal, and the one in play."""
    is_recent = page.table.deal.number >= live.table.deal.number - (not live.table.between_deals)
    return window.access.owns_data or (page.is_deal and is_recent and not live.table.ended)


def page_of_deal(live: LiveSession, number: int) -> SheetDeal[Table]:
    for page in live.pages():
        if page.is_deal and page.table.deal.number == number:
            return page
    raise Problem(_("That deal is not here any more."))

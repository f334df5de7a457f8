"""What the forms and menus of both games have in common."""

from collections.abc import Awaitable, Callable
from functools import partial

import flet as ft

from companion.problem import Problem
from companion.rules.events import End
from companion.rules.position import Edit, Position
from companion.rules.refusal import Refusal
from companion.rules.sheet import SheetDeal
from companion.rules.table import T, Table
from companion.services.files import backups
from companion.services.play.corrections import Draft
from companion.services.play.scorer import Scorer
from companion.services.store.live import LiveSession
from companion.ui.shell import routes
from companion.ui.shell.screen import NoSuchScreen
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import refusing, tile
from companion.ui.widgets.surface import Action, palette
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


def menu_item(
    scorer: Scorer, title: str, detail: str, action: Action, refused: Refusal | None = None
) -> ft.Control:
    """Where the rules refuse it, it gives their reason, and says it again when tapped."""
    if refused:
        reason = refusal_words(refused, scorer.names)
        return tile(title, reason, refusing(reason), palette().soft)
    return tile(title, detail, action)


def page_of_deal(live: LiveSession, number: int) -> SheetDeal[Table]:
    for page in live.pages():
        if page.is_deal and page.table.deal.number == number:
            return page
    raise Problem(_("That deal is not here any more."))

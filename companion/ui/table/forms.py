"""What the forms and menus of both games have in common."""

from collections.abc import Awaitable, Callable
from functools import partial

import flet as ft

from companion.problem import Problem
from companion.rules.events import End
from companion.rules.position import Edit, Position
from companion.rules.refusal import Refusal
from companion.rules.table import T
from companion.services.exchange import backups
from companion.services.store.live import LiveSession
from companion.ui.shell import routes
from companion.ui.shell.screen import NoSuchScreen
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import link, refusing
from companion.ui.widgets.surface import Action, palette
from companion.words.refusals import refusal_words


def session_at(window: Window, session: int, kind: type[T]) -> tuple[LiveSession, Position[T]]:
    """For a form that only one game has."""
    live = window.repository.live_session(session)
    if not isinstance(live.table, kind):
        raise NoSuchScreen
    return live, live.position


def entering(
    window: Window, live: LiveSession, edit: Edit, drawn_for: int | None = None
) -> Callable[[], Awaitable[None]]:
    """Records from a form, and goes back to the table to see it."""
    position, expected_version = live.position, live.version if drawn_for is None else drawn_for

    async def record() -> None:
        if refused := position.refusal(edit):
            raise Problem(refusal_words(refused, live.names))
        await live.record(edit.events, expected_version, window, edit.drop)
        await window.go(routes.AtTable(live.id))

    return record


def ending(
    window: Window, live: LiveSession, drawn_for: int | None = None
) -> Callable[[], Awaitable[None]]:
    """Ends the session, and goes on to settling up."""
    record = entering(window, live, live.position.between_deals(End()), drawn_for)

    async def end() -> None:
        await record()
        if window.access.allows(settle := routes.Settle(live.id)):
            await window.go(settle)
            window.actions.later(
                partial(backups.back_up_if_due, window.repository, backups.AFTER_PLAY), 1
            )

    return end


def menu_item(
    live: LiveSession, title: str, detail: str, action: Action, refused: Refusal | None = None
) -> ft.Control:
    """Where the rules refuse it, it gives their reason, and says it again when tapped."""
    if refused:
        reason = refusal_words(refused, live.names)
        return link(title, reason, refusing(reason), palette().soft)
    return link(title, detail, action)

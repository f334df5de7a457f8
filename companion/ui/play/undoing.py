"""Undo and Redo at the table: one tap each, whether or not it entered anything."""

from collections.abc import Sequence

from companion.notation.entries import events_of
from companion.problem import Problem
from companion.services.store.live import LiveSession
from companion.services.store.log import Change, Kind
from companion.ui.games import screens_for
from companion.ui.shell import routes
from companion.ui.shell.window import Window
from companion.ui.table.steps import Selection
from companion.ui.table.trail import Trail
from companion.words.language import _


async def undo(window: Window, live: LiveSession, trail: Trail, drawn_for: int) -> None:
    if trail.undoes_a_choice:
        trail.back(drawn_for, Selection())
        return
    _require_the_scorers(window, live.log.done)
    if _touches_payments(window, live):
        if not window.access.allows(confirming := routes.ConfirmUndo(live.id)):
            raise Problem(_("Money has been paid since. Ask the organiser to undo it."))
        await window.go(confirming)
    elif live.log.done:
        undone = events_of(live.log.done[-1].added)
        await live.undo(drawn_for)
        trail.back(live.version, screens_for(live.setup.game).selection_before(undone))


async def redo(window: Window, live: LiveSession, trail: Trail, drawn_for: int) -> None:
    if trail.redoes_a_choice:
        trail.forward(drawn_for)
    elif live.log.undone:
        _require_the_scorers(window, live.log.undone)
        await live.redo(drawn_for)
        trail.forward(live.version)


def _require_the_scorers(window: Window, changes: Sequence[Change]) -> None:
    """A guest may take back or redo only a tap."""
    if not window.access.owns_data and changes and changes[-1].kind is not Kind.TAP:
        raise Problem(_("The organiser changed the score. Only they can take that back."))


def _touches_payments(window: Window, live: LiveSession) -> bool:
    from companion.services.money import payments  # the ledger would slow every start

    return payments.undo_touches_payments(window.repository, live)

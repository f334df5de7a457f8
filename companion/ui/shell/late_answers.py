"""The client's answer to a control that has left the screen, or to an earlier window.

Flet raises on either, and then reads no more taps.
"""

from contextlib import suppress
from typing import Any

from flet.messaging.session import Session

_flets_own = Session.handle_invoke_method_results


def accept_late_answers() -> None:
    Session.handle_invoke_method_results = _answered  # type: ignore[method-assign,assignment]


def _answered(session: Any, _control: int, call: str, result: object, error: str | None) -> None:
    """Each counts as meant for the page, which is always there."""
    with suppress(RuntimeError):  # nobody waits for it
        _flets_own(session, session.page._i, call, result, error)

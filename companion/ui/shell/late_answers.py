"""The client's answer to a control that has left the screen meanwhile."""

from typing import Any

import flet as ft


def accept_late_answers(page: ft.Page) -> None:
    """Flet raises on one, and then reads no more taps. So each counts as meant for the page."""
    session: Any = page.session
    flets_own = session.handle_invoke_method_results

    def answered(_control: int, call: str, result: object, error: str | None) -> None:
        flets_own(page._i, call, result, error)

    session.handle_invoke_method_results = answered

"""Asks the organiser about a result that may be a slip, before it is stored."""

from collections.abc import Awaitable, Sequence
from typing import Protocol

from companion.services.league.checks import Unconfirmed
from companion.ui.shell.screen import Screen
from companion.ui.widgets.buttons import button, main_button, side_by_side
from companion.ui.widgets.text import note, panel, text
from companion.words.language import _

MOST_SHOWN = 40


class Entering(Protocol):
    """Stores a result, or raises `Unconfirmed`."""

    def __call__(self, *, confirmed: bool) -> Awaitable[None]: ...


class Confirmation:
    """A screen's draft, which holds a result until it is confirmed or dropped."""

    def __init__(self) -> None:
        self._waiting: Entering | None = None
        self._doubts: Sequence[str] = ()

    @property
    def is_open(self) -> bool:
        return self._waiting is not None

    async def enter_or_ask(self, entering: Entering) -> None:
        try:
            await entering(confirmed=False)
        except Unconfirmed as unconfirmed:
            self._waiting = entering
            self._doubts = unconfirmed.doubts

    def screen(self, title: str, question: str, yes: str) -> Screen:
        left_out = len(self._doubts) - MOST_SHOWN
        body = [
            text(question, 20, bold=True),
            *(panel(text(doubt)) for doubt in self._doubts[:MOST_SHOWN]),
            note(_("And {count} more.").format(count=left_out)) if left_out > 0 else None,
            side_by_side(button(_("Go back"), self._drop), main_button(yes, self._confirm)),
        ]
        return Screen(title, body, part="question")

    def _drop(self) -> None:
        self._waiting = None

    async def _confirm(self) -> None:
        entering = self._waiting
        self._drop()
        if entering:
            await entering(confirmed=True)

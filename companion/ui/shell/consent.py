"""Holds back a tap that would change the tab or a match, until the user has seen how."""

import inspect
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from companion.services.store.repository import reviewer
from companion.ui.shell.navigator import Navigator
from companion.ui.widgets.surface import Action

if TYPE_CHECKING:
    from companion.services.effects import Outlook
    from companion.services.store.repository import Transaction


class HeldBack(NamedTuple):
    """What a tap would lead to, and the way to make it after all."""

    outlook: "Outlook"
    go_ahead: Callable[[], Awaitable[None]]


class _Unseen(Exception):
    def __init__(self, outlook: "Outlook") -> None:
        self.outlook = outlook


class Consent:
    """Every tap of a window runs through it, so no screen can forget to ask."""

    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator

    @property
    def held_back(self) -> HeldBack | None:
        """Returns what waits at the screen that is being drawn. Any other tap lets it go."""
        return next(iter(self._waiting), None)

    async def run(self, action: Action, seen: "Outlook | None" = None) -> None:
        self._waiting.clear()
        before = reviewer.set(partial(_review, seen))
        try:
            if inspect.isawaitable(result := action()):
                await result
        except _Unseen as unseen:
            self._waiting.append(
                HeldBack(unseen.outlook, partial(self.run, action, unseen.outlook))
            )
        finally:
            reviewer.reset(before)

    @property
    def _waiting(self) -> list[HeldBack]:
        return self._navigator.draft(list[HeldBack])


def _review(seen: "Outlook | None", db: "Transaction") -> None:
    """What was agreed to is asked about again if another screen has changed it meanwhile."""
    from companion.services.effects import outlook_after

    outlook = outlook_after(db)
    if seen is None or seen.balances.by_name != outlook.balances.by_name:
        raise _Unseen(outlook)

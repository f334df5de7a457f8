"""Who is at a window, and so where they may go."""

from typing import Protocol

from companion.problem import Problem
from companion.ui.shell import routes
from companion.ui.shell.context import AppContext
from companion.ui.shell.route import Route


class NotAdmitted(Problem):
    """Whatever let this window in has been taken back."""


class Access(Protocol):
    """The policy that a window is given."""

    @property
    def home(self) -> Route: ...
    @property
    def owns_data(self) -> bool:
        """The stored settings are theirs, and so is looking after the file."""

    def allows(self, route: Route) -> bool: ...
    def require_admitted(self, context: AppContext) -> None:
        """Called on the server before every tap and every screen. Raises `NotAdmitted`."""

    async def note_use(self, context: AppContext) -> None:
        """Called after a tap."""


class Owner:
    """Somebody at the computer or phone that holds the scores."""

    home = routes.Home()
    owns_data = True

    def allows(self, route: Route) -> bool:
        return True

    def require_admitted(self, context: AppContext) -> None:
        """An owner always is."""

    async def note_use(self, context: AppContext) -> None:
        """An owner's way in never lapses."""

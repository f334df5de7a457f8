"""Where a window is, the way back from there, and what was half entered along the way."""

from collections.abc import Callable
from typing import Any, TypeVar

from companion.ui import routes

T = TypeVar("T")


class Trail:
    """`web/page/back.js` keeps the browser's history to the same steps."""

    def __init__(self, home: str) -> None:
        self.home = home
        self.steps = [home]
        self._drafts: dict[str, dict[str, Any]] = {}

    @property
    def here(self) -> str:
        return self.steps[-1]

    @property
    def behind(self) -> str:
        came_from = self.steps[-2] if self.steps[1:] else self.home
        # A form that was reached by its address, not from its screen, still goes back to that.
        by_address = came_from == self.home and self.here.count("/") > 2
        return routes.parent(self.here) if by_address else came_from

    def arrive(self, route: str) -> None:
        if route in self.steps:
            del self.steps[self.steps.index(route) + 1 :]
        elif "/new" in self.here and not route.startswith(self.here):
            self.steps[-1] = route  # a finished setup is nothing to go back to
        else:
            self.steps.append(route)
        self._drafts = {at: kept for at, kept in self._drafts.items() if at in self.steps}

    def draft(self, make: Callable[[], T], name: str = "", route: str | None = None) -> T:
        """Kept until its screen is left."""
        drafts = self._drafts.setdefault(route or self.here, {})
        if name not in drafts:
            drafts[name] = make()
        found: T = drafts[name]
        return found

    def forget(self, route: str | None = None) -> None:
        self._drafts.pop(route or self.here, None)

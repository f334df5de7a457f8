"""Where a window is, the way back from there, and what was half entered along the way."""

import re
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
        done = (place for place, step in enumerate(self.steps) if _replaces(route, step))
        self.steps[next(done, len(self.steps)) :] = [route]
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


def _replaces(route: str, step: str) -> bool:
    """A finished setup, or the table before this one, is nothing to go back to."""
    set_up = "/new" in step and not route.startswith(step)
    other_table = step.startswith("/table/") and re.fullmatch("/table/[0-9]+", route)
    return route == step or set_up or bool(other_table)

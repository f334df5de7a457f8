"""Where a window is, the way back from there, and what was half entered along the way."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

from companion.ui.shell import routes
from companion.ui.shell.access import Access
from companion.ui.shell.routes import Route

T = TypeVar("T")

_drawn_under: ContextVar[Route | None] = ContextVar("drawn under", default=None)


class Navigator:
    """The screens that Back leads through. `web/page/back.js` keeps the browser to the same."""

    def __init__(self, access: Access) -> None:
        self._access = access
        self.steps = [access.home]
        self._typed = set[Route]()  # the steps that were reached by their address
        self._drafts: dict[Route, dict[str, Any]] = {}

    @property
    def here(self) -> Route:
        return _drawn_under.get() or self.steps[-1]

    @property
    def page(self) -> Route:
        """The one that it is at, or that its screen opens over."""
        return next(step for step in reversed(self.steps) if step.is_a_page)

    @contextmanager
    def at_its_page(self) -> Iterator[None]:
        """While that is drawn. A tap that comes meanwhile still finds the window where it is."""
        before = _drawn_under.set(self.page)
        try:
            yield
        finally:
            _drawn_under.reset(before)

    @property
    def can_go_back(self) -> bool:
        return self.here != self._access.home

    @property
    def behind(self) -> Route:
        """Where Back leads."""
        came_from = self.steps[-2] if len(self.steps) > 1 else self._access.home
        # A form that was reached by its address, not from its screen, still goes back to that.
        is_a_part = came_from == self._access.home and self.here.path.count("/") > 2
        return routes.parent(self.here) if is_a_part and self.here in self._typed else came_from

    def arrive(self, wanted: Route, *, by_address: bool = False) -> None:
        """At that screen, or at home for someone who may not open it."""
        route = wanted if self._access.allows(wanted) else self._access.home
        is_the_way_back = self.here in self._typed and route == self.behind
        if route not in self.steps and (by_address or is_the_way_back):
            self._typed.add(route)
        done = (place for place, step in enumerate(self.steps) if _replaces(route, step))
        self.steps[next(done, len(self.steps)) :] = [route]
        self._drafts = {at: kept for at, kept in self._drafts.items() if at in self.steps}
        self._typed.intersection_update(self.steps)

    def draft(self, make: Callable[[], T], name: str = "", route: Route | None = None) -> T:
        """What is half entered on a screen, kept until that screen is left."""
        drafts = self._drafts.setdefault(route or self.here, {})
        if name not in drafts:
            drafts[name] = make()
        found: T = drafts[name]
        return found

    def held(self, kind: type[T]) -> T | None:
        """A draft of this kind, on this screen or one that Back leads to."""
        drafts = (draft for kept in self._drafts.values() for draft in kept.values())
        return next((draft for draft in drafts if isinstance(draft, kind)), None)

    def before(self, route: Route) -> Route:
        """The screen from which that one was opened."""
        place = self.steps.index(route) if route in self.steps else 0
        return self.steps[place - 1] if place > 1 else routes.parent(route)

    def forget_drafts(self, route: Route | None = None) -> None:
        self._drafts.pop(route or self.here, None)


def _replaces(route: Route, step: Route) -> bool:
    """A finished form, or the table or main screen before this, is nothing to go back to."""
    is_part_of_it = route.path.startswith(step.path) or route.path.startswith("/how/")
    finished_form = step.is_a_form and not is_part_of_it
    led_to_a_table = step.path.startswith(("/table/", "/evening/"))
    other_table = isinstance(route, routes.AtTable) and led_to_a_table
    other_main = route in routes.MAIN[1:] and step in routes.MAIN[1:]
    return route == step or finished_form or other_table or other_main

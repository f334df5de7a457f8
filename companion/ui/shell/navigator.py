"""Where a window is, the way back from there, and what was half entered along the way."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from companion.services.store.repository import Repository
from companion.ui.shell import routes
from companion.ui.shell.access import Access
from companion.ui.shell.route import Route
from companion.ui.widgets.drafts import Drafts

T = TypeVar("T")

_drawn_under: ContextVar[Route | None] = ContextVar("drawn under", default=None)


class Navigator:
    """The screens that Back leads through. The browser's history follows, by `AddressBar`."""

    def __init__(self, access: Access) -> None:
        self._access = access
        self.steps = [access.home]
        self._drafts = defaultdict[Route, Drafts](Drafts)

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
        """Returns where Back leads."""
        return self.steps[-2] if len(self.steps) > 1 else self._access.home

    def arrive(self, wanted: Route, *, by_address: bool = False) -> None:
        """At that screen, or at home for someone who may not open it."""
        route = wanted if self._access.allows(wanted) else self._access.home
        is_a_part = route.path.count("/") > 2
        if by_address and is_a_part and self.steps == [self._access.home]:
            self.arrive(routes.parent(route), by_address=True)  # as if it was opened from there
        done = (place for place, step in enumerate(self.steps) if _replaces(route, step))
        self.steps[next(done, len(self.steps)) :] = [route]
        for left in self._drafts.keys() - set(self.steps):
            del self._drafts[left]

    def draft(
        self,
        make: Callable[[], T],
        about: Hashable = None,
        *,
        route: Route | None = None,
        kind: type[T] | None = None,
    ) -> T:
        """Returns what is half entered on a screen, which is kept until that screen is left."""
        return self._drafts[route or self.here].get(make, about, kind)

    def held(self, kind: type[T]) -> T | None:
        """Returns a draft of this kind, on this screen or one that Back leads to."""
        found = (drafts.of_kind(kind) for drafts in self._drafts.values())
        return next((draft for draft in found if draft is not None), None)

    def before(self, route: Route) -> Route:
        """The screen from which that one was opened."""
        place = self.steps.index(route) if route in self.steps else 0
        return self.steps[place - 1] if place > 1 else routes.parent(route)

    def forget_drafts(self, route: Route | None = None) -> None:
        self._drafts.pop(route or self.here, None)


def game_in_progress(repository: Repository) -> Route:
    """Returns where the app opens, which is not in a game that a guest scores."""
    last = repository.last_played()
    if last is None or last.ended:
        return routes.Home()
    if not repository.has_a_scorers_link(last.id):
        return routes.AtTable(last.id)
    return routes.MatchOfTable(last.id) if repository.in_a_match(last.id) else routes.Home()


def _replaces(route: Route, step: Route) -> bool:
    """A finished form, or the table or main screen before this, is nothing to go back to."""
    is_part_of_it = route.path.startswith(step.path) or route.path.startswith("/how/")
    finished_form = step.is_a_form and not is_part_of_it
    led_to_a_table = step.path.startswith(("/table/", "/evening/"))
    other_table = isinstance(route, routes.AtTable) and led_to_a_table
    other_main = route in routes.MAIN[1:] and step in routes.MAIN[1:]
    return route == step or finished_form or other_table or other_main

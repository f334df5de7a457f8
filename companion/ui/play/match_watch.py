"""A league table keeps an eye on its match."""

from collections.abc import Callable

from companion.services.league import reports, state
from companion.ui.shell.window import Window
from companion.words.language import _


class MatchWatch:
    """Has the total for the table's title, and says when the race is over or drawn again."""

    def __init__(self, window: Window, session: int, changed: Callable[[], None]) -> None:
        self.total = ""
        self._window, self._session, self._changed = window, session, changed
        self._told = window.draft(set[str], "told of the match")
        self._due = self._closed = False
        window.repository.leagues_changed.add(self._look_soon)
        window.actions.later(self._look)

    def close(self) -> None:
        self._closed = True
        self._window.repository.leagues_changed.discard(self._look_soon)

    def _look_soon(self) -> None:
        if not self._due:
            self._due = True
            self._window.actions.later(self._look, 0.5)

    async def _look(self) -> None:
        self._due = False
        found = await state.match_at(self._window.repository, self._session)
        if self._closed:
            return
        redrawn = "", _("This match has been drawn again, so this table no longer counts.")
        self.total, news = reports.for_a_table(*found) if found else redrawn
        self._changed()
        if not news:
            self._told.clear()
        elif news not in self._told:
            self._told.add(news)
            self._window.notice(news, warning=True)

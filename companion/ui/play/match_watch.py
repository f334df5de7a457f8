"""A league table keeps an eye on its match."""

from collections.abc import Callable

from companion.services.league import state
from companion.services.league.table_news import news_for
from companion.ui.play import next_match
from companion.ui.shell.window import Window
from companion.ui.widgets.fields import Chosen
from companion.words.language import _


class MatchWatch:
    """Has the total for the table's title, and says when play here stops or starts counting."""

    def __init__(self, window: Window, session: int, changed: Callable[[], None]) -> None:
        self.total = ""
        self.onward: tuple[str, str] | None = None  # once the match is over, for its organiser
        self._competition = 0
        self._window = window
        self._session = session
        self._changed = changed
        self._told = window.draft(lambda: Chosen(""))
        self._due = self._closed = False
        window.repository.leagues_changed.add(self._look_soon)
        window.actions.later(self._look)

    async def go_on(self) -> None:
        await next_match.go_on(self._window, self._competition)

    def close(self) -> None:
        self._closed = True
        self._window.repository.leagues_changed.discard(self._look_soon)

    def _look_soon(self) -> None:
        if not self._due:
            self._due = True
            self._window.actions.later(self._look, 0.5)

    async def _look(self) -> None:
        self._due = False
        news = await news_for(self._window.repository, self._session)
        self.onward = None
        if news.over_in and self._window.access.owns_data:
            self._competition = news.over_in
            league = await state.league(self._window.repository, news.over_in)
            self.onward = next_match.next_match_words(league) or (_("The standings"), "")
        if self._closed:
            return
        self.total = news.total
        self._changed()
        if news.why_stop == self._told.value:
            return
        self._told.choose(news.why_stop)
        if news.why_stop:
            self._window.notice(news.why_stop, warning=not news.over_in)
        else:
            self._window.notice(_("This table counts again. Play on."))

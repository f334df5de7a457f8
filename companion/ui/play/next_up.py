"""The table that is due next, for the keys that start it in one tap."""

from collections.abc import Callable

from companion.services.people import leaderboard
from companion.services.play import next_table
from companion.services.play.next_table import Proposal
from companion.services.store.live import LiveSession
from companion.ui.shell import routes
from companion.ui.shell.window import Window
from companion.words.language import _


async def due(window: Window, group: str) -> Proposal | None:
    ratings = await leaderboard.ratings(window.repository, group)
    return await next_table.proposed(window.repository, group, ratings)


async def sit_down(window: Window, table: Proposal) -> None:
    await window.open_book(table.group)
    await window.go(routes.AtTable(await next_table.sit_down(window.repository, table)))


class NextUp:
    """Who plays after one win. It is worked out after that has been drawn."""

    def __init__(self, window: Window, live: LiveSession, found: Callable[[], None]) -> None:
        self.version = live.version
        self.words: str | None = None  # where the same people play on
        self._window = window
        self._live = live
        self._found = found
        self._table: Proposal | None = None
        if next_table.others_are_due(window.repository, live):
            self.words = ""
            window.actions.later(self._find)

    async def start(self) -> None:
        table = self._table or await due(self._window, self._live.row.group_id)
        if table:
            await sit_down(self._window, table)
        else:
            await self._window.go(routes.NewSession(self._live.setup.game))

    async def _find(self) -> None:
        self._table = await due(self._window, self._live.row.group_id)
        self.words = self._table.words if self._table else _("Choose who plays")
        self._found()

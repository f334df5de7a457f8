"""Sends a board to its watchers whenever it changes. It is drawn once, however many watch."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import suppress

from companion.services.league import state
from companion.services.league.competition import League
from companion.services.league.links import Link, Role
from companion.services.league.table_news import news_for
from companion.services.store.live import LiveSession
from companion.services.store.repository import Repository
from companion.web import boards
from companion.words.language import speak

BOARD_REST = 0.25  # seconds between drawings of a league's board, which all its tables change
HEARTBEAT = 10  # seconds, so that a watcher can tell a quiet table from a lost connection


class Feed:
    """One link's board, and those who are watching it."""

    def __init__(self, repository: Repository, link: Link) -> None:
        self._repository = repository
        self._link = link
        self._listeners: set[asyncio.Event] = set()
        self._drawn: dict[str, str] = {}  # by language
        self._league: League | None = None
        self._changes = 0
        self._is_in_a_match = link.role != Role.BOARD and repository.in_a_match(link.target)
        self._in_play: dict[int, LiveSession] = {}

    async def boards(self, language: str) -> AsyncGenerator[str, None]:
        """Only ever the latest, so a slow phone skips updates and nothing piles up for it."""
        changed = asyncio.Event()
        self._listeners.add(changed)
        self._repository.leagues_changed.add(self._league_changed)
        try:
            while True:
                changed.clear()
                yield await self._board(language)
                if self._link.role == Role.BOARD:
                    await asyncio.sleep(BOARD_REST)
                with suppress(TimeoutError):
                    async with asyncio.timeout(HEARTBEAT):
                        await changed.wait()
        finally:
            self._listeners.discard(changed)
            if not self._listeners:
                self._repository.leagues_changed.discard(self._league_changed)
                self._follow([])
                self._league = None
                self._drawn = {}

    async def _board(self, language: str) -> str:
        speak(language)
        why_stop = ""
        if self._link.role != Role.BOARD:
            if language not in self._drawn and self._is_in_a_match:
                why_stop = (await news_for(self._repository, self._link.target)).why_stop
            self._follow([self._link.target])
        elif self._league is None:
            while True:  # reading takes several turns, in which it may change again
                changes = self._changes
                league = await state.league(self._repository, self._link.target)
                if changes == self._changes:
                    break
            self._league = league
            self._drawn.clear()
            self._follow([s for match in league.on_the_board for s in match.live_tables.values()])
        if language not in self._drawn:
            if self._league:
                self._drawn[language] = boards.league_board(self._league, self._in_play)
            else:
                live = self._in_play[self._link.target]
                self._drawn[language] = boards.session_board(live, why_stop)
        return self._drawn[language]

    def _follow(self, sessions: list[int]) -> None:
        for gone in self._in_play.keys() - sessions:
            self._in_play.pop(gone).watchers.discard(self._changed)
        for new in set(sessions) - self._in_play.keys():
            self._in_play[new] = self._repository.live_session(new)
            self._in_play[new].watchers.add(self._changed)

    def _league_changed(self) -> None:
        if self._link.role == Role.BOARD:
            self._league = None
            self._changes += 1
            self._changed()
        elif self._is_in_a_match:
            self._changed()

    def _changed(self) -> None:
        self._drawn.clear()
        for listener in self._listeners:
            listener.set()

"""Everything that a device with a link can reach. Without a live link it reaches nothing."""

import asyncio
import re
from collections import Counter
from collections.abc import Coroutine
from contextlib import aclosing, suppress
from html import escape
from string import Template
from typing import Any

import flet as ft
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from companion.problem import Problem
from companion.services.league import links
from companion.services.league.links import Link, Role
from companion.ui import screens
from companion.ui.shell.context import AppContext
from companion.ui.shell.guest import Guest
from companion.ui.shell.page_events import PageEvents
from companion.ui.shell.window import Window
from companion.web import shell
from companion.web.feeds import Feed
from companion.web.windows import FILES, run_window
from companion.words.language import LANGUAGES, _, speak

MOST_SCORERS = 64
MOST_WATCHERS = 200
MOST_ON_A_LINK = {Role.SCORER: 4, Role.WATCHER: 50, Role.BOARD: 100}
LARGEST_MESSAGE = 64 * 1024
SESSION_KEPT = 20  # seconds; after that a phone that wakes gets a fresh window on the same table
REVOKED = 4403
FULL = 4429


class Guests:
    """The pages and sockets under `/link/`, with their limits."""

    def __init__(self, context: AppContext) -> None:
        self._app_context = context
        self._feeds: dict[str, Feed] = {}
        self._here = Counter[str]()  # connections, by link and by kind

    @property
    def routes(self) -> list[BaseRoute]:
        return [
            Route("/{token}/", self._page),
            WebSocketRoute("/{token}/ws", self._socket),
        ]

    async def _page(self, request: Request) -> Response:
        language = _language(request)
        link = self._link(request)
        if link is None:
            return PlainTextResponse(_not_in_use(), 403)
        if self._full(link):
            return PlainTextResponse(_too_many(), 503)
        if link.role == Role.SCORER:
            return HTMLResponse(shell.index(FILES))
        page = Template((shell.PAGE / "watch.html").read_text(encoding="utf-8"))
        lost = escape(_("Connection lost. Trying again…"))
        return HTMLResponse(
            page.substitute(
                policy=shell.POLICY,
                files=FILES,
                language=language,
                lost=lost,
                ended=escape(_not_in_use()),
            )
        )

    async def _socket(self, socket: WebSocket) -> None:
        language = _language(socket)
        link = self._link(socket)
        if link is None:
            await socket.close(REVOKED)
        elif self._full(link):
            await socket.accept()
            await socket.close(FULL, _too_many())
        else:
            counted = [link.token, _kind(link)]
            self._here.update(counted)
            try:
                await (
                    self._score(socket, link)
                    if link.role == Role.SCORER
                    else self._watch(socket, link, language)
                )
            finally:
                self._here.subtract(counted)
                if not self._here[link.token]:
                    self._feeds.pop(link.token, None)

    async def _score(self, socket: WebSocket, link: Link) -> None:
        async def main(page: ft.Page) -> None:
            await PageEvents(Window(page, self._app_context, Guest(link), screens)).start()

        await run_window(socket, main, SESSION_KEPT, LARGEST_MESSAGE)

    async def _watch(self, socket: WebSocket, link: Link, language: str) -> None:
        repository = self._app_context.repository
        recheck = asyncio.Event()
        feed = self._feeds.setdefault(link.token, Feed(repository, link))

        async def send() -> None:
            async with aclosing(feed.boards(language)) as boards:
                async for board in boards:
                    if recheck.is_set() and not self._link(socket):
                        return
                    await socket.send_text(board)

        async def until_revoked() -> None:
            while self._link(socket):
                await recheck.wait()
                recheck.clear()

        await socket.accept()
        repository.links_changed.add(recheck.set)
        try:
            # A watcher has nothing to say, so any message ends the connection, as hanging up does.
            await _first_of(send(), until_revoked(), socket.receive())
        finally:
            repository.links_changed.discard(recheck.set)
        with suppress(RuntimeError, WebSocketDisconnect):
            await (
                socket.close(1008, "A watcher's link is read-only.")
                if self._link(socket)
                else socket.close(REVOKED)
            )

    def _link(self, asking: HTTPConnection) -> Link | None:
        try:
            return links.admitted(self._app_context.repository, asking.path_params["token"])
        except Problem:
            return None

    def _full(self, link: Link) -> bool:
        most = MOST_SCORERS if link.role == Role.SCORER else MOST_WATCHERS
        return (
            self._here[_kind(link)] >= most
            or self._here[link.token] >= MOST_ON_A_LINK[Role(link.role)]
        )


async def _first_of(*works: Coroutine[Any, Any, object]) -> None:
    tasks = [asyncio.create_task(work) for work in works]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
    for outcome in await asyncio.gather(*tasks, return_exceptions=True):
        gone = isinstance(outcome, WebSocketDisconnect | OSError | RuntimeError | Problem)
        if isinstance(outcome, Exception) and not gone:
            raise outcome


def _kind(link: Link) -> str:
    return "scorers" if link.role == Role.SCORER else "watchers"


def _language(asking: HTTPConnection) -> str:
    wanted = re.findall(r"(?:^|,) *([a-z]{2})\b", asking.headers.get("accept-language", ""))
    speak(code := next((code for code in wanted if code in LANGUAGES), "en"))
    return code


def _not_in_use() -> str:
    return _("This link is not in use. Ask the organiser for a new one.")


def _too_many() -> str:
    return _("Too many devices are connected. Close Chalk on one and try again.")

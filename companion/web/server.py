"""The routes of `chalk serve`."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache

import flet as ft
from flet_web.fastapi import app_manager
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Mount, Route, Router, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from companion.ui import screens
from companion.ui.shell.access import Owner
from companion.ui.shell.context import AppContext
from companion.ui.shell.window import Window
from companion.web import shell
from companion.web.gate import Gate
from companion.web.windows import FILES, ClientFiles, run_window

SESSION_KEPT = 600  # seconds


def chalk_app(context: AppContext, *, lan: bool) -> ASGIApp:
    async def main(page: ft.Page) -> None:
        await Window(page, context, Owner(), screens).start()

    async def index(request: Request) -> Response:
        return HTMLResponse(shell.index(FILES))

    async def window(socket: WebSocket) -> None:
        await run_window(socket, main, SESSION_KEPT)

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        await app_manager.start()
        yield
        await app_manager.shutdown()

    routes = [
        Route("/", index),
        WebSocketRoute("/ws", window),
        Mount(FILES, ClientFiles()),
        Mount("/link", _guests(context)),
    ]
    return Gate(Starlette(routes=routes, lifespan=lifespan), (FILES, "/link/"), lan=lan)


def _guests(context: AppContext) -> ASGIApp:
    """Imported for the first guest: the boards and the league would slow every launch."""

    @cache
    def router() -> Router:
        from companion.web.guests import Guests

        return Router(Guests(context).routes)

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        await router()(scope, receive, send)

    return app

"""The routes of `chalk serve`."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache

from flet_web.fastapi import app_manager
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Mount, Route, Router, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from companion.ui.launch import main_for
from companion.ui.shell.context import AppContext
from companion.web import shell
from companion.web.gate import Gate
from companion.web.uploads import UPLOADS, Uploads
from companion.web.windows import FILES, ClientFiles, run_window

SESSION_KEPT = 600  # seconds


def chalk_app(context: AppContext, *, lan: bool) -> ASGIApp:
    async def index(request: Request) -> Response:
        return HTMLResponse(shell.index(FILES))

    async def window(socket: WebSocket) -> None:
        await run_window(socket, main_for(context), SESSION_KEPT)

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        await app_manager.start()
        yield
        await app_manager.shutdown()

    context.uploads = uploads = Uploads()
    routes = [
        Route("/", index),
        WebSocketRoute("/ws", window),
        Mount(FILES, ClientFiles()),
        Route(UPLOADS + "{token}", uploads.take, methods=["PUT"]),
        Mount("/link", _guests(context)),
    ]
    return Gate(Starlette(routes=routes, lifespan=lifespan), (FILES, UPLOADS, "/link/"), lan=lan)


def _guests(context: AppContext) -> ASGIApp:
    """Imported for the first guest: the boards and the league would slow every launch."""

    @cache
    def router() -> Router:
        from companion.web.guests import Guests

        return Router(Guests(context).routes)

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        await router()(scope, receive, send)

    return app

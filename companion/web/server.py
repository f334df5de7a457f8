"""The routes of `chalk serve`."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

import flet as ft
from flet_web.fastapi import app_manager
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Mount, Route, WebSocketRoute
from starlette.types import ASGIApp
from starlette.websockets import WebSocket

from companion.ui import screens
from companion.ui.shell.access import Owner
from companion.ui.shell.context import AppContext
from companion.ui.shell.window import Window
from companion.web import shell
from companion.web.gate import Gate
from companion.web.guests import Guests
from companion.web.windows import FILES, ClientFiles, Main, run_window

SESSION_KEPT = 600  # seconds


def web_app(main: Main, guests: Sequence[BaseRoute] = (), *, lan: bool = False) -> ASGIApp:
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
        *guests,
    ]
    return Gate(Starlette(routes=routes, lifespan=lifespan), (FILES, "/link/"), lan=lan)


def chalk_app(context: AppContext, *, lan: bool) -> ASGIApp:
    async def main(page: ft.Page) -> None:
        await Window(page, context, Owner(), screens).start()

    return web_app(main, Guests(context).routes, lan=lan)

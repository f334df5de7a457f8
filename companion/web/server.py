"""`chalk serve`."""

import os
import socket
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

import flet as ft
import uvicorn
from flet_web.fastapi import app_manager
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Mount, Route, WebSocketRoute
from starlette.types import ASGIApp
from starlette.websockets import WebSocket

from companion.problem import Problem
from companion.ui import screens
from companion.ui.shell.access import Owner
from companion.ui.shell.context import AppContext
from companion.ui.shell.window import Window
from companion.web import shell
from companion.web.gate import Gate
from companion.web.guests import Guests
from companion.web.windows import FILES, ClientFiles, Main, run_window

USUAL_PORT = 8014
SESSION_KEPT = 600  # seconds
MOST_CONNECTIONS = 1000
LARGEST_MESSAGE = 256 * 2**20  # a restored backup arrives as one
LARGEST_ON_A_NETWORK = 4 * 2**20  # where guests share the limit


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


def listen(port: int | None, *, lan: bool = False) -> socket.socket:
    """A bound socket. With no port, the usual one or else any that is free."""
    try:
        listener = socket.create_server(
            ("0.0.0.0" if lan else "127.0.0.1", USUAL_PORT if port is None else port)
        )
    except OSError as error:
        if port is None:
            return listen(0, lan=lan)
        cause = os.strerror(error.errno or 0)
        raise Problem(f"Port {port} cannot be used: {cause}. Try another with --port.") from None
    # Accepted connections inherit this. Without it a tap's small messages wait for each other.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run(app: ASGIApp, listener: socket.socket, *, lan: bool = False) -> None:
    config = uvicorn.Config(
        app,
        log_level="warning",
        proxy_headers=False,
        server_header=False,
        limit_concurrency=MOST_CONNECTIONS,
        ws_max_size=LARGEST_ON_A_NETWORK if lan else LARGEST_MESSAGE,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=2,
    )
    uvicorn.Server(config).run([listener])

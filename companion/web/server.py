"""`chalk serve`."""

import asyncio
import mimetypes
import os
import socket
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

import flet as ft
import uvicorn
from flet_web.fastapi import FletApp, app_manager
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Scope
from starlette.websockets import WebSocket, WebSocketDisconnect

from companion.problem import Problem
from companion.ui.app import App
from companion.ui.venue import Venue
from companion.web import shell
from companion.web.gate import Gate

USUAL_PORT = 8014
FILES = "/app/"
LARGEST_MESSAGE = 256 * 1024 * 1024  # a backup that is being restored
SESSION_KEPT = 600  # seconds for which a window that has gone quiet can carry on where it was

Main = Callable[[ft.Page], Awaitable[None]]

# Windows takes these from its registry, where they are often wrong.
for _suffix, _type in {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
}.items():
    mimetypes.add_type(_type, _suffix)


class ClientFiles(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=shell.client_folder())
        self._own = shell.own_files()

    async def get_response(self, path: str, scope: Scope) -> Response:
        own = self._own.get(path.replace(os.sep, "/"))
        if own is None:
            return await super().get_response(path, scope)
        if isinstance(own, bytes):
            return Response(own, media_type=mimetypes.guess_type(path)[0])
        return self.file_response(own, own.stat(), scope)


async def run_window(socket: WebSocket, main: Main) -> None:
    window = FletApp(asyncio.get_running_loop(), app_manager.executor, main, None, SESSION_KEPT)
    with suppress(WebSocketDisconnect):
        await window.handle(socket)


def web_app(main: Main) -> ASGIApp:
    async def index(request: Request) -> Response:
        return HTMLResponse(shell.index(FILES))

    async def window(socket: WebSocket) -> None:
        await run_window(socket, main)

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        await app_manager.start()
        yield
        await app_manager.shutdown()

    routes = [Route("/", index), WebSocketRoute("/ws", window), Mount(FILES, ClientFiles())]
    return Gate(Starlette(routes=routes, lifespan=lifespan))


def chalk_app(venue: Venue) -> ASGIApp:
    async def main(page: ft.Page) -> None:
        await App(page, venue).start()

    return web_app(main)


def listen(port: int | None, host: str = "127.0.0.1") -> socket.socket:
    try:
        listener = socket.create_server((host, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listen(0, host)
        cause = os.strerror(error.errno or 0)
        raise Problem(f"Port {port} cannot be used: {cause}. Try another with --port.") from None
    # Accepted connections inherit this. Without it a tap's small messages wait for each other.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run(app: ASGIApp, listener: socket.socket) -> None:
    config = uvicorn.Config(
        app,
        log_level="warning",
        proxy_headers=False,
        server_header=False,
        ws_max_size=LARGEST_MESSAGE,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=2,
    )
    uvicorn.Server(config).run([listener])

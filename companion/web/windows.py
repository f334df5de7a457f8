"""Flet's client files, and the socket behind each of its windows."""

import asyncio
import gzip
import mimetypes
import os
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

import flet as ft
from flet.messaging.protocol import Message as FletMessage
from flet_web.fastapi import FletApp, app_manager
from starlette.datastructures import Headers
from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Message, Scope
from starlette.websockets import WebSocket, WebSocketDisconnect

from companion.ui.shell.late_answers import accept_late_answers
from companion.web import shell
from companion.web.gate import is_owner

FILES = "/app/"
GREETING = 30  # seconds
TOO_BIG = 1009
ECHO = "echo "  # how `page/reconnect.js` finds out that a connection has stalled

Main = Callable[[ft.Page], Awaitable[None]]


class _Connection(FletApp):  # type: ignore[misc]
    """For a moment after its socket has closed, Flet's session still sends, to no queue."""

    def send_message(self, message: FletMessage) -> None:
        if vars(self)["_FletApp__send_queue"] is not None:
            super().send_message(message)


# Windows takes these from its registry, where they are often wrong.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/javascript", ".mjs")
mimetypes.add_type("application/wasm", ".wasm")

accept_late_answers()  # one that a drop has held up can come before its window is open


class ClientFiles(StaticFiles):
    """Flet's client, with our own files in place of some of its."""

    def __init__(self) -> None:
        super().__init__(directory=shell.client_folder())
        self._own = shell.own_files() | {n: shell.PAGE / n for n in ("watch.css", "watch.js")}

    async def get_response(self, path: str, scope: Scope) -> Response:
        own = self._own.get(path.replace(os.sep, "/"))
        if own is None:
            return await _compressed(await super().get_response(path, scope), scope)
        if isinstance(own, bytes):
            return Response(own, media_type=mimetypes.guess_type(path)[0])
        return await _compressed(self.file_response(own, own.stat(), scope), scope)


async def _compressed(response: Response, scope: Scope) -> Response:
    """For a phone on the pub's Wi-Fi. This computer reads the file quicker as it is."""
    asked = Headers(scope=scope)
    wanted = "gzip" in asked.get("accept-encoding", "") and "range" not in asked
    if not isinstance(response, FileResponse) or not wanted or is_owner(scope):
        return response
    packed = await asyncio.to_thread(_gzipped, str(response.path))
    headers = {
        "content-encoding": "gzip",
        "vary": "accept-encoding",
        "etag": response.headers["etag"],
    }
    return Response(packed, headers=headers, media_type=response.media_type)


@cache
def _gzipped(path: str) -> bytes:
    return gzip.compress(Path(path).read_bytes(), 6)


async def run_window(socket: WebSocket, main: Main, kept: int, largest: int | None = None) -> None:
    """`kept` is for how many seconds a window that has gone quiet can carry on where it was."""
    greeted = False

    async def send(message: Message) -> None:
        nonlocal greeted
        greeted |= message["type"] == "websocket.send"
        with suppress(WebSocketDisconnect, RuntimeError):  # or Flet would never let the window go
            await socket.send(message)

    async def receive() -> Message:
        while True:
            message = await socket.receive()
            text = message.get("text") or ""
            if largest and len(message.get("bytes") or text) > largest:
                await socket.close(TOO_BIG, f"A message is over the limit of {largest // 1024} kB.")
                return {"type": "websocket.disconnect", "code": TOO_BIG}
            if not text.startswith(ECHO):
                return message
            with suppress(WebSocketDisconnect, RuntimeError):
                await socket.send_text(text)

    window = _Connection(
        asyncio.get_running_loop(),
        app_manager.executor,
        main,
        before_main=None,
        session_timeout_seconds=kept,
    )
    running = asyncio.create_task(window.handle(WebSocket(socket.scope, receive, send)))
    # Flet waits for ever on a socket that never says who it is.
    await asyncio.wait([running], timeout=GREETING)
    if greeted:
        await running
    else:
        running.cancel()

"""Turns away other sites' pages, and other devices that come without a link."""

import re
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LOOPBACK = ("127.0.0.1", "localhost", "::1")

_HEADERS = [
    (b"cross-origin-opener-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"x-frame-options", b"DENY"),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
    (b"cache-control", b"no-cache"),
]


def host_of(scope: Scope) -> str:
    try:
        return urlsplit("//" + Headers(scope=scope).get("host", "")).hostname or ""
    except ValueError:
        return ""


def is_owner(scope: Scope) -> bool:
    """Somebody at this computer. Any other device needs a link."""
    client = scope.get("client") or ("", 0)
    return client[0] in LOOPBACK and host_of(scope) in LOOPBACK


class Gate:
    """Checks every request's host and origin before the app sees it."""

    def __init__(self, app: ASGIApp, open_paths: tuple[str, ...], *, lan: bool) -> None:
        self._app = app
        self._lan = lan
        self._open_paths = open_paths

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        if scope["type"] == "lifespan" or not (refusal := self._refusal(scope)):
            await self._app(scope, receive, with_headers)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await PlainTextResponse(refusal, 403)(scope, receive, with_headers)

    def _refusal(self, scope: Scope) -> str:
        headers = Headers(scope=scope)
        host = host_of(scope)
        own_page = f"http://{headers.get('host')}"
        # Any other name could be a stranger's, pointed at this machine.
        our_name = host in LOOPBACK or (self._lan and re.fullmatch(r"\d+(\.\d+){3}", host))
        if not our_name or headers.get("origin", own_page) != own_page:
            return "Chalk answers only its own pages."
        if is_owner(scope) or scope["path"].startswith(self._open_paths):
            return ""
        return "This Chalk needs a link. Ask the organiser for its QR code."

"""Chalk in Flet's desktop client, or the reason why it cannot be."""

import os
import signal
import socket
from asyncio.subprocess import Process
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from typing import Any

from companion.paths import data_folder
from companion.ui.launch import run_window
from companion.ui.shell.context import AppContext

STARTING = 2  # seconds. A later crash says nothing, since the client also aborts as it is closed
_STOPS = (signal.SIGINT, signal.SIGTERM)


class NoWindow(Exception):
    """Its text is the cause."""


def show_window(data: str | None) -> None:
    """Returns when the window is closed."""
    _require_a_client()
    context = AppContext(data_folder(data))
    try:
        with _clients_started() as clients, _signals_put_back():
            seconds_open = run_window(context)
    except OSError as error:
        raise NoWindow(f"its client could not be run: {error}") from None
    finally:
        if context.opened:
            context.repository.close()
    for client in clients:
        _require_that_it_ran(client.returncode or 0, seconds_open)


def _require_a_client() -> None:
    from flet.utils import is_linux_server

    if is_linux_server():
        raise NoWindow("no display")
    if not find_spec("flet_desktop"):
        raise NoWindow("flet-desktop is not installed")
    import certifi
    import flet_desktop

    # Flet downloads with urllib, and python.org's Python for the Mac comes with no certificates.
    os.environ.setdefault("SSL_CERT_FILE", certifi.where())
    socket.setdefaulttimeout(10)
    try:
        flet_desktop.ensure_client_cached()
    except Exception as error:  # the download and the unpacking fail in many ways
        cause = getattr(error, "reason", None) or error
        raise NoWindow(f"its client could not be downloaded: {cause}") from None
    finally:
        socket.setdefaulttimeout(None)


def _require_that_it_ran(status: int, seconds_open: float | None) -> None:
    """A negative status is a signal. The client's own words are in the terminal by now."""
    if -status in _STOPS:
        return
    if seconds_open is None or (status != 0 and seconds_open < STARTING):
        how = signal.strsignal(-status) if status < 0 else f"exit status {status}"
        raise NoWindow(f"its client stopped as it started: {how}")


@contextmanager
def _clients_started() -> Iterator[list[Process]]:
    """Flet waits for its client, and does not tell how it ended."""
    import flet_desktop

    clients: list[Process] = []
    flets_own = flet_desktop.open_flet_view_async

    async def start(*arguments: Any) -> tuple[Process, str]:
        client, pid_file = await flets_own(*arguments)
        clients.append(client)
        return client, pid_file

    flet_desktop.open_flet_view_async = start
    try:
        yield clients
    finally:
        flet_desktop.open_flet_view_async = flets_own


@contextmanager
def _signals_put_back() -> Iterator[None]:
    """Flet leaves its own handlers behind, which fail once its event loop is closed."""
    handlers = {stop: signal.getsignal(stop) for stop in _STOPS}
    try:
        yield
    finally:
        for stop, handler in handlers.items():
            signal.signal(stop, handler)

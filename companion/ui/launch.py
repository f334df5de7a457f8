"""Starts the app where Flet makes the window: on the desktop, or on a phone."""

import time
from collections.abc import Awaitable, Callable

import flet as ft

from companion.paths import ASSETS, data_folder
from companion.ui.shell.context import AppContext
from companion.ui.shell.host import BrowserHost


def main_for(context: AppContext) -> Callable[[ft.Page], Awaitable[None]]:
    """What Flet calls for each of the owner's windows."""
    from companion.ui import screens
    from companion.ui.shell.access import Owner
    from companion.ui.shell.page_events import PageEvents
    from companion.ui.shell.window import Window

    async def main(page: ft.Page) -> None:
        await PageEvents(Window(page, context, Owner(), screens)).start()

    return main


def launch(host: BrowserHost | None = None) -> None:
    run_window(AppContext(data_folder(), host))


def run_window(context: AppContext) -> float | None:
    """The seconds for which a client had the app, or None where none ever asked for it."""
    main = main_for(context)
    asked: list[float] = []
    ft.run(main, before_main=lambda _page: asked.append(time.monotonic()), assets_dir=str(ASSETS))
    return time.monotonic() - asked[0] if asked else None

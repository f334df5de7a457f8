"""Starts the app where Flet makes the window: on the desktop, or on a phone."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from companion.paths import ASSETS

if TYPE_CHECKING:
    from companion.ui.shell.context import BrowserHost


@contextmanager
def quick_start() -> Iterator[None]:
    """What is imported lives for ever, so the collector need not look at it, now or later."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def launch(data: str | None = None, host: "BrowserHost | None" = None) -> None:
    with quick_start():
        import flet as ft

        from companion.services.exchange.backups import data_folder
        from companion.ui import screens
        from companion.ui.shell.access import Owner
        from companion.ui.shell.context import AppContext
        from companion.ui.shell.window import Window

    context = AppContext(data_folder(data), host)

    async def main(page: ft.Page) -> None:
        await Window(page, context, Owner(), screens).start()

    ft.run(main, assets_dir=str(ASSETS))

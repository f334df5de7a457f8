"""Starts the app where Flet makes the window: on the desktop, or on a phone."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from companion.paths import ASSETS

if TYPE_CHECKING:
    from companion.ui.venue import Pocket


@contextmanager
def quick_start() -> Iterator[None]:
    """What is imported lives for ever, so the collector need not look at it, now or later."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def launch(data: str | None = None, pocket: "Pocket | None" = None) -> None:
    with quick_start():
        import flet as ft

        from companion.services.safekeeping import data_folder
        from companion.ui.app import App
        from companion.ui.venue import Venue

    venue = Venue(data_folder(data), pocket)

    async def main(page: ft.Page) -> None:
        await App(page, venue).start()

    ft.run(main, assets_dir=str(ASSETS))
